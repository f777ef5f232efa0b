//! Dots smaller than a cell, drawn with block characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::geometry::DotRect;

/// By which quarters are inked, from the top left in reading order.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// How a cell is cut into dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    Halves,
    Quarters,
    Sextants,
}

impl Resolution {
    /// The dots across a cell, and down it.
    pub(crate) fn dots(self) -> (i32, i32) {
        [(1, 2), (2, 2), (2, 3)][self as usize]
    }

    /// A patch of columns and half rows, in dots.
    pub(crate) fn scaled(self, patch: DotRect) -> DotRect {
        let (across, down) = self.dots();
        DotRect {
            x: patch.x * across,
            y: patch.y * down / 2,
            width: patch.width * across,
            height: (patch.height * down / 2).max(1),
        }
    }

    /// The symbol with these dots inked, a bit for each in reading order.
    fn symbol(self, inked: u32) -> char {
        match (self, inked) {
            (Self::Halves, _) => [' ', '▀', '▄', '█'][inked as usize],
            (Self::Quarters, _) => QUARTERS[inked as usize],
            // Unicode's sextants leave out those that it had already.
            (Self::Sextants, 0 | 21 | 42 | 63) => [' ', '▌', '▐', '█'][inked as usize / 21],
            (Self::Sextants, _) => char::from_u32(0x1fb00 + inked - 1 - inked / 21).unwrap_or(' '),
        }
    }
}

/// A grid of coloured dots over some cells.
pub(crate) struct Canvas {
    area: Rect,
    pub resolution: Resolution,
    /// Each is a place in `colors`, from 1. With 0, the terminal's background shows through.
    dots: Vec<u8>,
    /// In the order in which they were first used.
    colors: Vec<Color>,
}

impl Canvas {
    pub(crate) fn new(area: Rect, resolution: Resolution) -> Self {
        let (across, down) = resolution.dots();
        Self {
            area,
            resolution,
            dots: vec![0; (across * down) as usize * area.area() as usize],
            colors: Vec::new(),
        }
    }

    /// What lies outside the canvas is dropped.
    pub(crate) fn fill(&mut self, dots: DotRect, color: Color) {
        if !self.colors.contains(&color) {
            self.colors.push(color);
        }
        let paint = self.colors.iter().position(|&it| it == color).map_or(0, |at| at as u8 + 1);
        let (across, down) = self.resolution.dots();
        let width = across * i32::from(self.area.width);
        let height = down * i32::from(self.area.height);
        let (left, right) = (dots.x.clamp(0, width), (dots.x + dots.width.max(0)).clamp(0, width));
        for y in dots.y.max(0)..(dots.y + dots.height).min(height) {
            self.dots[(y * width + left) as usize..(y * width + right) as usize].fill(paint);
        }
    }

    /// With so many steps cut from each corner.
    pub(crate) fn fill_rounded(&mut self, dots: DotRect, steps: i32, color: Color) {
        (0..=steps).for_each(|step| self.fill(dots.grown(-step, step - steps), color));
    }

    /// A cell has two colours at most. The later one is the ink, where the symbols allow, so that a tile's edges share a pen.
    pub(crate) fn render(&self, buffer: &mut Buffer) {
        let (across, down) = self.resolution.dots();
        let (across, down) = (across as usize, down as usize);
        let width = across * usize::from(self.area.width);
        let color = |paint: u8| usize::from(paint).checked_sub(1).map(|at| self.colors[at]);
        for place in self.area.intersection(buffer.area).positions() {
            let first = usize::from(place.y - self.area.y) * down * width
                + usize::from(place.x - self.area.x) * across;
            let dots =
                || (0..down).flat_map(|row| &self.dots[first + row * width..][..across]).copied();
            let (under, over) =
                dots().fold((u8::MAX, 0), |(least, most), dot| (dot.min(least), dot.max(most)));
            // In many fonts an upper half block falls short of the cell's top, which leaves a seam.
            let is_upper =
                self.resolution == Resolution::Halves && under > 0 && self.dots[first] == over;
            let (under, over) = if is_upper { (over, under) } else { (under, over) };
            let Some(ink) = color(over) else { continue };
            let cell = &mut buffer[place];
            // The terminal's own foreground cannot be had as a background.
            if under == over && ink != Color::Reset {
                cell.set_bg(ink);
            } else {
                let inked = dots().zip(0..).map(|(dot, at)| u32::from(dot == over) << at).sum();
                cell.set_char(self.resolution.symbol(inked))
                    .set_fg(ink)
                    .set_bg(color(under).unwrap_or_default());
            }
        }
    }
}
