//! The page of progress: charts over time, and the commonest kinds of mistake.

use ratatui::layout::{Constraint, Layout};

use super::{PRACTICE, ProgressPage};
use crate::screens::prelude::*;
use crate::stats::trend;

const LARGEST: Size = Size::new(120, 38);
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const NARROWEST_CHART: u16 = 24;
/// From this width on, a kind of mistake and its advice share a row.
const WIDE: u16 = 100;
const PERCENT: [&str; 3] = ["100%", "50%", "0"];

pub(super) fn draw(screen: &ProgressPage, page: &mut Page) -> Places {
    let window = page.window;
    let (whole, progress) = (centred(LARGEST, window), &screen.progress);
    let body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let mut places = Places::around(whole, window);
    let (size, spawn) = screen.league;
    if progress.games().is_empty() {
        let nothing = format!(
            "No game on {size}×{size} is won or over yet. Finish one, and your progress shows here."
        );
        page.message(
            if screen.remaining == Some(0) { &nothing } else { "Reviewing your games…" },
            body,
        );
        return places;
    }
    let games = counted(progress.games().len(), "game");
    places.status.push(match screen.remaining {
        Some(remaining @ 1..) => format!("{games} reviewed, {} to go…", grouped(remaining)).into(),
        _ => format!("{games} on {size}×{size} with {spawn}, the oldest on the left").into(),
    });

    let rows_each = if body.width >= WIDE { 1 } else { 2 };
    let habit_rows =
        ((screen.habits.len() as u16 * rows_each).max(1) + FRAME_ROWS).min(body.height);
    let [charts, habits] =
        body.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(habit_rows)]));
    draw_habits(screen, rows_each, habits, page);

    let bands = Layout::vertical(vec![
        Constraint::Fill(1);
        usize::from(charts.height / SHORTEST_CHART).min(2)
    ])
    .split(charts);
    let cells = |band: usize, count: usize| {
        let count = count.min((charts.width / NARROWEST_CHART).into());
        bands.get(band).map_or(Vec::new(), |&band| {
            Layout::horizontal(vec![Constraint::Fill(1); count]).split(band).to_vec()
        })
    };
    let (accuracies, scores) = (progress.accuracies(), progress.scores());
    for (area, is_score) in cells(0, 2).into_iter().zip([false, true]) {
        if is_score {
            draw_chart("Score", &scores, None, area, page);
        } else {
            draw_chart("Accuracy", &accuracies, Some(100.0), area, page);
        }
    }
    for (area, tile) in cells(1, 3).into_iter().rev().zip(progress.telling_tiles().rev()) {
        let shares = progress.shares_reaching(tile);
        let title = format!("Games reaching {}", shortened(tile, 5));
        draw_chart(&title, &shares, Some(100.0), area, page);
    }
    places
}

/// Without a `top` of 100%, the scale goes up to the highest column.
fn draw_chart(title: &str, figures: &[f64], top: Option<f64>, area: Rect, page: &mut Page) {
    let inside = page.frame(title, area);
    let means = trend(figures, usize::from(inside.width).saturating_sub(PERCENT[0].len() + 1));
    let highest = means.iter().copied().fold(1.0, f64::max);
    let numbers = [highest, highest / 2.0, 0.0].map(|number| {
        format!("{:>4}", shortened(number as u64, if highest < 1e4 { 4 } else { 3 }))
    });
    let labels = if top.is_some() { PERCENT } else { numbers.each_ref().map(String::as_str) };
    let bars = chart::scale(labels, page.palette.muted, inside, page.buffer);
    chart::draw_spread(&means, top.unwrap_or(highest), page.palette.chart, bars, page.buffer);
}

fn draw_habits(screen: &ProgressPage, rows_each: u16, area: Rect, page: &mut Page) {
    let inside = page.frame("Your commonest mistakes", area);
    if screen.habits.is_empty() {
        return "None so far.".render(inside, page.buffer);
    }
    for ((&(habit, count), at), top) in
        screen.habits.iter().zip(0..).zip(inside.rows().step_by(rows_each.into()))
    {
        let name = format!(" {}, {} ", capitalised(habit.name()), counted(count, "time"));
        let name = if at == screen.selected { name.reversed().bold() } else { name.bold() };
        let advice = format!("   {}", excerpt(habit.advice(), usize::from(inside.width) - 3))
            .fg(page.palette.muted);
        let place = Rect { height: rows_each, ..top }.intersection(inside);
        let lines = if rows_each == 1 {
            vec![Line::from(vec![name, advice])]
        } else {
            vec![name.into(), advice.into()]
        };
        page.rows(lines, place);
        page.spots.add(place, PRACTICE.call_with(at + 1));
    }
}
