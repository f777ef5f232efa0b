//! The page of progress: charts over time, and the commonest kinds of mistake.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, Call, ProgressPage, progress};
use crate::stats::trend;
use crate::text::{capitalised, counted, excerpt, grouped, shortened};
use crate::theme::Palette;
use crate::ui::layout::{BAR_ROWS, centred};
use crate::ui::panel::{self, FRAME_ROWS};
use crate::ui::{Places, Spots, chart, games};

const LARGEST: Size = Size::new(120, 38);
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const NARROWEST_CHART: u16 = 24;
/// From this width on, a kind of mistake and its advice share a row.
const WIDE: u16 = 100;
const PERCENT: [&str; 3] = ["100%", "50%", "0"];

pub(crate) fn draw(
    app: &App,
    page: &ProgressPage,
    window: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) -> Places {
    let (whole, palette, progress) = (centred(LARGEST, window), &app.palette, &page.progress);
    let body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let mut places = Places::around(whole, window);
    let (size, spawn) = page.league;
    if progress.games().is_empty() {
        let nothing = format!(
            "No game on {size}×{size} is won or over yet. Finish one, and your progress shows here."
        );
        games::draw_message(
            if page.is_whole() { &nothing } else { "Reviewing your games…" },
            body,
            buffer,
        );
        return places;
    }
    let games = counted(progress.games().len(), "game");
    places.status.push(match page.remaining {
        Some(remaining @ 1..) => format!("{games} reviewed, {} to go…", grouped(remaining)).into(),
        _ => format!("{games} on {size}×{size} with {spawn}, the oldest on the left").into(),
    });

    let rows_each = if body.width >= WIDE { 1 } else { 2 };
    let habit_rows = ((page.habits.len() as u16 * rows_each).max(1) + FRAME_ROWS).min(body.height);
    let [charts, habits] =
        body.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(habit_rows)]));
    draw_habits(page, rows_each, palette, habits, buffer, spots);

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
            draw_chart("Score", &scores, None, palette, area, buffer);
        } else {
            draw_chart("Accuracy", &accuracies, Some(100.0), palette, area, buffer);
        }
    }
    for (area, tile) in cells(1, 3).into_iter().rev().zip(progress.telling_tiles().rev()) {
        let shares = progress.shares_reaching(tile);
        let title = format!("Games reaching {}", shortened(tile, 5));
        draw_chart(&title, &shares, Some(100.0), palette, area, buffer);
    }
    places
}

/// Without a `top` of 100%, the scale goes up to the highest column.
fn draw_chart(
    title: &str,
    figures: &[f64],
    top: Option<f64>,
    palette: &Palette,
    area: Rect,
    buffer: &mut Buffer,
) {
    let inside = panel::frame(title, palette, area, buffer);
    let means = trend(figures, usize::from(inside.width).saturating_sub(PERCENT[0].len() + 1));
    let highest = means.iter().copied().fold(1.0, f64::max);
    let numbers = [highest, highest / 2.0, 0.0].map(|number| {
        format!("{:>4}", shortened(number as u64, if highest < 1e4 { 4 } else { 3 }))
    });
    let labels = if top.is_some() { PERCENT } else { numbers.each_ref().map(String::as_str) };
    let bars = chart::scale(labels, palette.muted, inside, buffer);
    chart::draw_spread(&means, top.unwrap_or(highest), palette.chart, bars, buffer);
}

fn draw_habits(
    page: &ProgressPage,
    rows_each: u16,
    palette: &Palette,
    area: Rect,
    buffer: &mut Buffer,
    spots: &mut Spots,
) {
    let inside = panel::frame("Your commonest mistakes", palette, area, buffer);
    if page.habits.is_empty() {
        return "None so far.".render(inside, buffer);
    }
    for ((&(habit, count), at), top) in
        page.habits.iter().zip(0..).zip(inside.rows().step_by(rows_each.into()))
    {
        let name = format!(" {}, {} ", capitalised(habit.name()), counted(count, "time"));
        let name = if at == page.selected { name.reversed().bold() } else { name.bold() };
        let advice = format!("   {}", excerpt(habit.advice(), usize::from(inside.width) - 3))
            .fg(palette.muted);
        let place = Rect { height: rows_each, ..top }.intersection(inside);
        let lines = if rows_each == 1 {
            vec![Line::from(vec![name, advice])]
        } else {
            vec![name.into(), advice.into()]
        };
        lines.into_iter().zip(place.rows()).for_each(|(line, row)| line.render(row, buffer));
        spots.add(place, Call(&progress::PRACTICE, Some(at as u64 + 1)));
    }
}
