//! A score or a heading in letters of half blocks, three rows high.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::digits::glyph;

/// Five dots for a letter, and one below them for a comma's tail.
const DOTS_DOWN: u16 = 6;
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
        ('.', _) => vec![2],
        (' ' | '\u{a0}', _) => vec![0],
        (_, 0) => return None,
        (_, rows) => {
            let dot =
                |row: u16, column: u16| ((rows >> (14 - 3 * row - column) & 1) as u8) << (5 - row);
            (0..3).map(|column| (0..5).map(|row| dot(row, column)).sum::<u8>()).collect()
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

    /// It starts half a row down, and each dot is `scale` columns across. All is in one colour, on the
    /// background that is there, so that a change of score takes few bytes.
    pub(crate) fn draw(&self, corner: Position, scale: u16, ink: Color, buffer: &mut Buffer) {
        let is_inked = |x: u16, half_row: u16| {
            let dot = half_row.checked_sub(1).map(|it| it / scale).filter(|&it| it < DOTS_DOWN);
            dot.is_some_and(|dot| self.0[usize::from(x / scale)] >> (DOTS_DOWN - 1 - dot) & 1 == 1)
        };
        for at in Rect::new(0, 0, scale * self.width(), scale * ROWS + 1).positions() {
            let halves = usize::from(is_inked(at.x, 2 * at.y))
                + 2 * usize::from(is_inked(at.x, 2 * at.y + 1));
            if let Some(cell) =
                buffer.cell_mut((corner.x + at.x, corner.y + at.y)).filter(|_| halves > 0)
            {
                cell.set_char([' ', '▀', '▄', '█'][halves]).set_fg(ink);
            }
        }
    }
}
