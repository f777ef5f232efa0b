//! Digits of block characters. In tiles of one size they have one height and one weight.

use ratatui::style::Color;

use super::canvas::{Canvas, Resolution};
use super::geometry::DotRect;
use crate::game::text::shortened;

/// The dots across four digits of the thinnest strokes.
pub(crate) const NARROWEST: i32 = 15;

/// Three parts across and five down: an octal digit for each row, from the top.
pub(super) fn glyph(letter: char) -> u16 {
    match letter {
        '0' | 'O' => 0o75557,
        '1' => 0o62227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71111,
        '8' => 0o75757,
        '9' => 0o75717,
        'k' => 0o45655,
        'M' => 0o57555,
        'G' => 0o74557,
        'T' => 0o72222,
        'A' => 0o75755,
        'E' => 0o74647,
        'I' => 0o72227,
        'R' => 0o75655,
        'U' => 0o55557,
        'V' => 0o55552,
        'Y' => 0o55722,
        _ => 0,
    }
}

/// The measures of the digits in a tile, in dots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DigitFont {
    /// The most that a number may take across.
    room: i32,
    stroke: i32,
    /// The most between a digit's two upright strokes.
    widest_hole: i32,
    rows: [i32; 5],
}

impl DigitFont {
    pub(crate) fn for_tile(tile: DotRect, resolution: Resolution) -> Self {
        let (across, down) = resolution.dots();
        // A cell is twice as high as it is wide.
        let tallness = 2.0 * across as f32 / down as f32;
        let room = (tile.width - 2 * (tile.width / 14).max(1)).max(NARROWEST);
        let stroke = room / NARROWEST;
        let bar = ((stroke as f32 / tallness).round() as i32).max(1);
        let wanted = ((tile.height as f32 * 0.42) as i32).max(5 * bar);
        // As much room above as below.
        let holes = wanted + (tile.height - wanted) % 2 - 3 * bar;
        let widest_hole = (((holes + 3 * bar) as f32 * tallness * 0.6) as i32 - 2 * stroke)
            .clamp(stroke, 3 * stroke);
        Self { room, stroke, widest_hole, rows: [bar, holes / 2, bar, holes - holes / 2, bar] }
    }

    fn height(&self) -> i32 {
        self.rows.iter().sum()
    }

    /// Draws a number in the middle of some dots.
    pub(crate) fn draw(&self, number: u64, dots: DotRect, ink: Color, canvas: &mut Canvas) {
        let text = shortened(number, (self.room + 1) as usize / 4);
        let count = text.len() as i32;
        let stroke = self.stroke.min((self.room + 1) / (4 * count)).max(1);
        let hole = ((self.room + stroke) / count - 3 * stroke).clamp(1, self.widest_hole);
        // The upright of a 1 is its middle part.
        let columns = |letter: char| {
            if matches!(letter, '1' | 'T') { [stroke; 3] } else { [stroke, hole, stroke] }
        };
        let width = text.chars().flat_map(columns).sum::<i32>() + (count - 1) * stroke;
        let mut left = dots.x + (dots.width - width + 1) / 2;
        let top = dots.y + (dots.height - self.height()) / 2;
        for letter in text.chars() {
            let columns = columns(letter);
            for part in (0..15).filter(|part| glyph(letter) >> (14 - part) & 1 == 1) {
                let (column, row) = (part % 3, part / 3);
                let x = left + columns[..column].iter().sum::<i32>();
                let y = top + self.rows[..row].iter().sum::<i32>();
                canvas.fill(DotRect { x, y, width: columns[column], height: self.rows[row] }, ink);
            }
            left += columns.iter().sum::<i32>() + stroke;
        }
    }
}
