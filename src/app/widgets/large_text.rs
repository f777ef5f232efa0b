//! A score or a heading in letters of half blocks, three rows high.

use ratatui::style::Color;

use super::canvas::Canvas;
use super::digits::glyph;
use super::geometry::DotRect;

/// Five dots for a letter, and one below them for a comma's tail.
const DOTS_DOWN: i32 = 6;
pub(crate) const ROWS: u16 = 3;

/// Each column of dots, with the top one as the highest bit.
pub(crate) struct LargeText(Vec<u8>);

fn columns(letter: char) -> Option<Vec<u8>> {
    Some(match (letter, glyph(letter)) {
        ('M', _) => vec![62, 16, 8, 16, 62],
        ('N', _) => vec![62, 16, 8, 62],
        ('W', _) => vec![62, 4, 8, 4, 62],
        ('!', _) => vec![58],
        (',', _) => vec![3],
        (' ', _) => vec![0],
        (_, 0) => return None,
        (_, rows) => {
            let dot =
                |row: u16, column: u16| ((rows >> (14 - 3 * row - column) & 1) as u8) << (5 - row);
            (0..3).map(|column| (0..5).map(|row| dot(row, column)).sum()).collect()
        }
    })
}

impl LargeText {
    /// `None` if the font lacks one of its letters.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let letters: Vec<Vec<u8>> = text.chars().map(columns).collect::<Option<_>>()?;
        Some(Self(letters.join(&0)))
    }

    pub(crate) fn width(&self) -> u16 {
        self.0.len() as u16
    }

    /// From a top left corner in columns and half rows, with each dot `scale` of those across.
    pub(crate) fn draw(&self, [left, top]: [i32; 2], scale: i32, ink: Color, canvas: &mut Canvas) {
        for (column, x) in self.0.iter().zip(0..) {
            for y in (0..DOTS_DOWN).filter(|y| column >> (DOTS_DOWN - 1 - y) & 1 == 1) {
                let (x, y) = (left + x * scale, top + y * scale);
                canvas.fill(DotRect { x, y, width: scale, height: scale }, ink);
            }
        }
    }
}
