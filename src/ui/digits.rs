//! Large digits, three pixels by five.

use ratatui::style::Color;

use super::canvas::Canvas;
use super::geometry::Patch;

pub const HEIGHT: i32 = 5;
/// A glyph and the space after it.
pub const ADVANCE: i32 = 4;

/// An octal digit for each row, from the top.
fn glyph(letter: char) -> u16 {
    match letter {
        '0' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71111,
        '8' => 0o75757,
        '9' => 0o75711,
        'k' => 0o45655,
        'M' => 0o57755,
        'G' => 0o74557,
        'T' => 0o72222,
        _ => 0,
    }
}

/// Draws ASCII text in the middle of a patch.
pub fn draw(text: &str, scale: i32, patch: Patch, ink: Color, canvas: &mut Canvas) {
    let left = patch.x + (patch.width - scale * (ADVANCE * text.len() as i32 - 1) + 1) / 2;
    let top = patch.y + (patch.height - scale * HEIGHT) / 2;
    for (letter, at) in text.chars().zip(0..) {
        for pixel in (0..3 * HEIGHT).filter(|pixel| glyph(letter) >> (14 - pixel) & 1 == 1) {
            let (x, y) = (left + scale * (ADVANCE * at + pixel % 3), top + scale * (pixel / 3));
            canvas.fill(Patch { x, y, width: scale, height: scale }, ink);
        }
    }
}
