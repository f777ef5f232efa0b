//! Pixels of half a row, drawn with block characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::geometry::Patch;

pub(crate) struct Canvas {
    area: Rect,
    /// `None` lets the terminal's background through.
    pixels: Vec<Option<Color>>,
}

impl Canvas {
    pub(crate) fn new(area: Rect) -> Self {
        Self { area, pixels: vec![None; 2 * area.area() as usize] }
    }

    /// What lies outside the canvas is dropped.
    pub(crate) fn fill(&mut self, patch: Patch, color: Color) {
        let (width, height) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        let (left, right) =
            (patch.x.clamp(0, width), (patch.x + patch.width.max(0)).clamp(0, width));
        for y in patch.y.max(0)..(patch.y + patch.height).min(height) {
            self.pixels[(y * width + left) as usize..(y * width + right) as usize]
                .fill(Some(color));
        }
    }

    pub(crate) fn render(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for place in self.area.intersection(buffer.area).positions() {
            let at =
                usize::from(place.y - self.area.y) * 2 * width + usize::from(place.x - self.area.x);
            let cell = &mut buffer[place];
            match (self.pixels[at], self.pixels[at + width]) {
                (None, None) => continue,
                // The terminal's own foreground cannot be had as a background.
                (Some(Color::Reset), Some(Color::Reset)) => cell.set_symbol("█"),
                (Some(top), Some(bottom)) if top == bottom => cell.set_bg(top),
                (Some(top), None) => cell.set_symbol("▀").set_fg(top),
                (top, Some(bottom)) => {
                    cell.set_symbol("▄").set_fg(bottom).set_bg(top.unwrap_or_default())
                }
            };
        }
    }
}
