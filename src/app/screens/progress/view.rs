//! The page of statistics and progress: a sentence, the figures, and the lessons.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::{PRACTICE, ProgressPage};
use crate::app::kit::{Context, advice};
use crate::app::widgets::layout::{BAR_ROWS, centred, take_columns, take_rows};
use crate::app::widgets::panel::{FRAME_ROWS, Row};
use crate::app::widgets::{Page, ScreenAreas, chart};
use crate::coach::{Home, Lesson, points};
use crate::game::engine::Spawn;
use crate::game::session::Record;
use crate::game::stats::Stats;
use crate::game::text::{clock, fitted, shortened, wrapped};

const LARGEST: Size = Size::new(104, 34);
const FIGURES_WIDTH: u16 = 27;
const FIGURES_HEIGHT: u16 = 5 + FRAME_ROWS;
const FASTEST_WIDTH: u16 = 26;
const NARROWEST_PANEL: u16 = 20;
const SHORTEST_CHART: u16 = 3 + FRAME_ROWS;
const NAME_WIDTH: usize = 13;
const LONGEST_HISTORY: usize = 60;
/// Short of the full height, so that the rows do not run together.
const STEPS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub(super) fn draw(screen: &ProgressPage, cx: &Context, page: &mut Page) -> ScreenAreas {
    let whole = centred(LARGEST, page.window);
    let mut body = Rect { height: whole.height - BAR_ROWS, ..whole };
    let mut places = ScreenAreas::around(whole, page.window);
    // A small window has room for the first sentences only.
    let home = screen.progress.focus().map_or(Home::BOTTOM_LEFT, |focus| focus.home);
    let (text, width) = (screen.sentence(), usize::from(body.width));
    let ends = text.match_indices(". ").map(|it| it.0 + 1).chain([text.len()]);
    let fits =
        |&end: &usize| 3 * wrapped(&text[..end], width).len() <= usize::from(body.height) + 1;
    let sentence = wrapped(&text[..ends.filter(fits).last().unwrap_or(text.len())], width);
    let rows = take_rows(&mut body, sentence.len() as u16);
    page.centred_rows(sentence.into_iter().map(|line| line.bold()), rows);

    // There is room for the longest rule, so that nothing moves with the mark.
    let wraps = |text: &String| advice::fits(text, page) && wrapped(text, width).len() > 1;
    body.height -= u16::from(Lesson::ALL.map(|lesson| lesson.in_words(home)).iter().any(wraps));
    let lessons = (Lesson::ALL.len() as u16 + FRAME_ROWS).min(body.height);
    let mut figures = take_rows(&mut { body }, body.height - lessons);
    draw_lessons(screen, Rect { y: figures.bottom(), height: lessons, ..body }, page);
    places.status.push(advice::status(screen.marked().in_words(home), page));
    let Some((stats, _)) = screen.stats.as_ref().filter(|_| figures.height > FRAME_ROWS) else {
        return places;
    };
    let record = cx.session.records().get(screen.variant);
    let has_chart = figures.height >= FIGURES_HEIGHT + SHORTEST_CHART;
    let top = take_rows(&mut figures, if has_chart { FIGURES_HEIGHT } else { u16::MAX });
    draw_figures(screen, stats, record, top, page);
    if has_chart {
        draw_scores(stats, page.frame("Score, from your first game to your last", figures), page);
    }
    places
}

fn draw_figures(
    screen: &ProgressPage,
    stats: &Stats,
    record: &Record,
    mut area: Rect,
    page: &mut Page,
) {
    let (size, spawn) = screen.variant;
    let width =
        if area.width >= FIGURES_WIDTH + NARROWEST_PANEL { FIGURES_WIDTH } else { area.width };
    let numbers = [
        ("Games", stats.games() as u64),
        ("Wins", stats.wins as u64),
        ("Best", record.best),
        ("Unassisted best", record.unassisted_best),
        ("Average", stats.mean().round() as u64),
    ];
    let rows = numbers.map(|(label, number)| Row::number(label, number, width, page.palette));
    let unusual = if spawn == Spawn::default() { String::new() } else { format!(" {spawn}") };
    let inside =
        page.frame(format!("Statistics {size}×{size}{unusual}"), take_columns(&mut area, width));
    page.rows(rows, inside);
    if !record.fastest.is_empty() && area.width >= FASTEST_WIDTH {
        let rows = record.fastest.iter().rev().map(|(&tile, split)| {
            let (time, moves) = (clock(Duration::from_secs(split.seconds)), fitted(split.moves, 6));
            Row(
                format!("{:>5}", shortened(tile, 5)).fg(page.palette.muted),
                format!("{time} {moves:>7}").into(),
            )
        });
        let rows = rows.collect::<Vec<_>>();
        let inside = page.frame("Quickest: time, moves", take_columns(&mut area, FASTEST_WIDTH));
        page.rows(rows, inside);
    }
    if area.width >= NARROWEST_PANEL {
        draw_tiles(stats, page.frame("Tiles reached", area), page);
    }
}

fn draw_tiles(stats: &Stats, area: Rect, page: &mut Page) {
    let room = usize::from(area.width).saturating_sub("16384  100%".len());
    let palette = page.palette;
    let row = |(tile, share): (u64, f64)| {
        // Short of the full height, so that the bars do not run together.
        let bar = format!("{:room$}", "▆".repeat((share * room as f64).ceil() as usize));
        let percent = format!(" {:>3.0}%", share * 100.0).fg(palette.muted);
        Line::from(vec![
            format!("{:>5} ", shortened(tile, 5)).into(),
            bar.fg(palette.chart),
            percent,
        ])
    };
    page.rows(stats.reached().map(row), area);
}

fn draw_scores(stats: &Stats, area: Rect, page: &mut Page) {
    let means = stats.trend(usize::from(area.width).saturating_sub(5));
    let highest = means.iter().copied().fold(0.0, f64::max);
    let digits = if highest < 1e4 { 4 } else { 3 };
    let labels = [highest, highest / 2.0, 0.0]
        .map(|number| format!("{:>4}", shortened(number as u64, digits)));
    let bars =
        chart::scale(labels.each_ref().map(String::as_str), page.palette.muted, area, page.buffer);
    chart::draw_spread(&means, highest.max(1.0), page.palette.chart, bars, page.buffer);
}

fn draw_lessons(screen: &ProgressPage, area: Rect, page: &mut Page) {
    let titles = ["Lessons kept when they came up: over time, and lately", "Lessons kept"];
    let is_narrow = usize::from(area.width) < titles[0].len() + "╭─  ╮".chars().count();
    let inside = page.frame(titles[usize::from(is_narrow)], area);
    let hidden = screen.marked().number().saturating_sub(inside.height.into());
    let columns =
        usize::from(inside.width).saturating_sub(NAME_WIDTH + "  100%".len()).min(LONGEST_HISTORY);
    for (lesson, row) in Lesson::ALL.into_iter().skip(hidden).zip(inside.rows()) {
        let step =
            |kept: Option<f64>| kept.map_or(' ', |share| STEPS[(share * 6.0).round() as usize]);
        let history: String =
            screen.progress.kept_over_time(lesson, columns).into_iter().map(step).collect();
        let name = format!("{} {}", lesson.number(), lesson.title());
        let lately = screen
            .progress
            .kept_lately(lesson)
            .map_or("-".into(), |share| format!("{}%", points(share)));
        page.put(
            Line::from(vec![format!("{name:NAME_WIDTH$}").into(), history.fg(page.palette.chart)]),
            row,
        );
        page.put(Line::from(lately).right_aligned(), row);
        if lesson == screen.marked() {
            page.buffer.set_style(
                Rect { width: row.width.min(NAME_WIDTH as u16 - 1), ..row },
                Style::new().reversed().bold(),
            );
        }
        page.click_targets.add(row, PRACTICE.call_with(lesson.number()));
    }
}
