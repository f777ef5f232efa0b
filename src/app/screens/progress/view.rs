//! The progress page on the screen: a sentence, the figures and the scores as a chart.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;

use super::{LEARN, ProgressPage};
use crate::app::kit::Context;
use crate::app::widgets::layout::{BAR_ROWS, centred, take_columns, take_rows};
use crate::app::widgets::panel::{FRAME_ROWS, Row};
use crate::app::widgets::{Page, ScreenAreas, chart};
use crate::game::catalogue::t;
use crate::game::stats::Stats;
use crate::game::text::{shortened, wrapped};

const LARGEST: Size = Size::new(150, 44);
const FIGURES_WIDTH: u16 = 30;
const SMALLEST_CHART: Size = Size::new(24, 5 + FRAME_ROWS);
/// From this height on, the text has room around it and the figures have a frame.
const TALL: u16 = 16;

pub(super) fn draw(screen: &ProgressPage, cx: &Context, page: &mut Page) -> ScreenAreas {
    let whole = centred(LARGEST, page.window);
    let gap = u16::from(whole.height >= TALL);
    let mut body = Rect { height: whole.height - BAR_ROWS + 1 - gap, ..whole };
    let trend = wrapped(&screen.trend(), body.width.into());
    take_rows(&mut body, gap);
    let rows = take_rows(&mut body, trend.len() as u16);
    page.centred_rows(trend.into_iter().map(|line| line.bold()), rows);
    let row = take_rows(&mut body, 1 + gap);
    if let Some(text) = screen.next_lesson(cx) {
        page.centred_rows([text.fg(page.palette.highlight).bold()], row);
        page.click_targets.add(row, LEARN.call());
    }
    if let Some(stats) = &screen.stats {
        let has_chart = stats.games() > 0
            && body.width >= FIGURES_WIDTH + SMALLEST_CHART.width
            && body.height >= SMALLEST_CHART.height;
        let mut column = if has_chart {
            take_columns(&mut body, FIGURES_WIDTH)
        } else {
            centred(Size::new(FIGURES_WIDTH, body.height), body)
        };
        let row = |(label, figure): (String, String)| Row::labelled(label, figure, page.palette);
        let rows: Vec<Row> = screen.figures(stats, cx).into_iter().map(row).collect();
        if column.height >= rows.len() as u16 + FRAME_ROWS {
            page.panel(screen.title(), rows, &mut column);
        } else {
            page.rows(rows, column);
        }
        if has_chart {
            draw_scores(stats, page.frame(t!("progress-chart"), body), page);
        }
    }
    ScreenAreas::around(whole, page.window)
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
