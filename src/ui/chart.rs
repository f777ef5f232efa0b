//! Columns that rise from the bottom of an area.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

const STEPS: f64 = 1000.0;

/// Draws a value and a colour for each column, scaled so that the highest fills the area.
/// A column without a value stays blank; any other shows at least a sliver.
pub fn draw(columns: &[Option<(f64, Color)>], area: Rect, buffer: &mut Buffer) {
    let top = columns.iter().flatten().map(|column| column.0).fold(f64::MIN_POSITIVE, f64::max);
    let sliver = (STEPS / f64::from(8 * area.height.max(1))).ceil();
    let bars = columns.iter().map(|column| match *column {
        Some((value, color)) => {
            SparklineBar::from((value / top * STEPS).max(sliver) as u64).style(Some(color.into()))
        }
        None => SparklineBar::from(0),
    });
    Sparkline::default().data(bars).max(STEPS as u64).render(area, buffer);
}
