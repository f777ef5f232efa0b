//! Columns that rise from the bottom of an area.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::layout::take_columns;

const STEPS: f64 = 1000.0;
/// A few games should not become a few slabs.
const WIDEST_COLUMN: usize = 6;

/// Draws a value and a colour for each column, scaled so that `top` fills the area.
/// A column without a value stays blank; any other shows at least a sliver.
pub(crate) fn draw(columns: &[Option<(f64, Color)>], top: f64, area: Rect, buffer: &mut Buffer) {
    let sliver = (STEPS / f64::from(8 * area.height.max(1))).ceil();
    let bars = columns.iter().map(|column| match *column {
        Some((value, color)) => {
            SparklineBar::from((value / top * STEPS).max(sliver) as u64).style(Some(color.into()))
        }
        None => SparklineBar::from(0),
    });
    Sparkline::default().data(bars).max(STEPS as u64).render(area, buffer);
}

/// Draws a few values as wide columns with gaps between them, and many as narrow ones.
pub(crate) fn draw_spread(values: &[f64], top: f64, color: Color, area: Rect, buffer: &mut Buffer) {
    let width = (usize::from(area.width) / values.len().max(1)).min(WIDEST_COLUMN);
    let column = |&value: &f64| {
        (0..width).map(move |at| (at == 0 || at + 1 < width).then_some((value, color)))
    };
    draw(&values.iter().flat_map(column).collect::<Vec<_>>(), top, area, buffer);
}

/// Labels the top, the middle and the bottom on the left of an area, and returns the rest of it.
pub(crate) fn scale(labels: [&str; 3], color: Color, mut area: Rect, buffer: &mut Buffer) -> Rect {
    let width = labels.iter().map(|label| label.len()).max().unwrap_or(0) as u16;
    let margin = Rect { width, ..take_columns(&mut area, width + 1) };
    let last = usize::from(area.height.saturating_sub(1));
    for (at, row) in margin.rows().enumerate() {
        // Only an odd number of rows has one in the middle.
        let label =
            [0, last, 2 * last].iter().position(|&place| place == 2 * at).map(|at| labels[at]);
        Line::from(label.unwrap_or("").fg(color)).right_aligned().render(row, buffer);
    }
    area
}
