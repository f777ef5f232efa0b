//! The statistics of one size and spawn: figures, tiles reached and scores over time.

use std::time::Duration;

use crate::screens::prelude::*;
use crate::session::{League, Record};
use crate::stats::Stats;

const FIGURES_WIDTH: u16 = 24;
const FIGURE_ROWS: u16 = 5;
const TILES_WIDTH: u16 = 28;
const FASTEST_WIDTH: u16 = 26;
const NARROWEST_CHART: u16 = 20;

pub(super) fn draw(
    league: League,
    stats: Option<&Stats>,
    record: &Record,
    mut area: Rect,
    page: &mut Page,
) {
    let palette = page.palette;
    let title = format!("Statistics {0}×{0} {1}", league.0, league.1);
    let (none, has_splits) = (Stats::default(), !record.fastest.is_empty());
    let Some(stats) = stats.or(has_splits.then_some(&none)) else {
        let inside = page.frame(title, area);
        let text =
            "Nothing to count yet. Games that you finish or win, without autoplay, show up here.";
        return page.rows(wrapped(text, inside.width.into()), inside);
    };
    let side_by_side = area.width >= FIGURES_WIDTH + TILES_WIDTH;
    let figures = if side_by_side {
        take_columns(&mut area, FIGURES_WIDTH)
    } else {
        take_rows(&mut area, FIGURE_ROWS + FRAME_ROWS)
    };
    let numbers = [
        ("Games", stats.games() as u64),
        ("Wins", stats.wins as u64),
        ("Best", record.best),
        ("Unassisted", record.unassisted_best),
        ("Mean", stats.mean().round() as u64),
    ];
    let rows = numbers.map(|(label, number)| Row::number(label, number, figures.width, palette));
    let inside = page.frame(title, figures);
    page.rows(rows, inside);

    if has_splits && side_by_side {
        let fastest = take_columns(&mut area, FASTEST_WIDTH);
        draw_fastest(record, page.frame("Least time, moves", fastest), page);
    }
    let has_chart = area.width >= TILES_WIDTH + NARROWEST_CHART && side_by_side;
    let tiles = take_columns(&mut area, if has_chart { TILES_WIDTH } else { u16::MAX });
    if tiles.height > FRAME_ROWS && tiles.width >= NARROWEST_CHART {
        draw_tiles(stats, page.frame("Tiles reached", tiles), page);
    }
    if has_chart {
        draw_trend(stats, page.frame("Score over time", area), page);
    }
}

fn draw_fastest(record: &Record, area: Rect, page: &mut Page) {
    let rows = record.fastest.iter().rev().map(|(&tile, split)| {
        let (time, moves) = (clock(Duration::from_secs(split.seconds)), fitted(split.moves, 6));
        Row(
            format!("{:>5}", shortened(tile, 5)).fg(page.palette.muted),
            format!("{time} {moves:>7}").into(),
        )
    });
    page.rows(rows, area);
}

fn draw_tiles(stats: &Stats, area: Rect, page: &mut Page) {
    let room = usize::from(area.width).saturating_sub("16384  100%".len());
    for ((tile, share), row) in stats.reached().zip(area.rows()) {
        // Short of the full height, so that the bars do not run together.
        let bar = format!("{:room$}", "▆".repeat((share * room as f64).ceil() as usize))
            .fg(page.palette.chart);
        let percent = format!(" {:>3.0}%", share * 100.0).fg(page.palette.muted);
        Line::from(vec![format!("{:>5} ", shortened(tile, 5)).into(), bar, percent])
            .render(row, page.buffer);
    }
}

fn draw_trend(stats: &Stats, area: Rect, page: &mut Page) {
    let means = stats.trend(area.width.into());
    let top = means.iter().copied().fold(1.0, f64::max);
    chart::draw_spread(&means, top, page.palette.chart, area, page.buffer);
}
