//! Digits of three pixels by five, in a middle size and in large ones.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::geometry::Patch;
use crate::text::shortened;

pub(crate) const HEIGHT: i32 = 5;
/// By which quarters are inked, from the top left in reading order.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The widths of a glyph's three columns, and of the space after it.
type Cut = [i32; 4];
/// In half columns, from the widest.
const MIDDLE_CUTS: [Cut; 4] = [[2, 2, 2, 2], [2, 1, 2, 1], [1, 2, 1, 1], [1, 1, 1, 1]];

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

/// Every width is odd, as a tile's is, so that a number can stand in its very middle.
fn large_cut(scale: i32) -> Cut {
    let even = 1 - scale % 2;
    [scale, scale + even, scale, scale - even]
}

fn width(text: &str, cut: Cut) -> i32 {
    cut.iter().sum::<i32>() * text.len() as i32 - cut[3]
}

/// The ink of some text, from its top left corner.
fn strokes(text: &str, cut: Cut, row_height: i32) -> impl Iterator<Item = Patch> {
    text.chars().zip(0..).flat_map(move |(letter, at)| {
        let inked = (0..15).filter(move |pixel| glyph(letter) >> (14 - pixel) & 1 == 1);
        inked.map(move |pixel: usize| Patch {
            x: at * cut.iter().sum::<i32>() + cut[..pixel % 3].iter().sum::<i32>(),
            y: row_height * (pixel / 3) as i32,
            width: cut[pixel % 3],
            height: row_height,
        })
    })
}

/// A number as large as some columns and pixels allow: its text, and its scale.
pub(crate) fn fit_large(number: u64, columns: i32, height: i32) -> (String, i32) {
    let text = shortened(number, (columns + 1) as usize / 4);
    let fits = |&scale: &i32| width(&text, large_cut(scale)) <= columns;
    let scale = (1..=height / (2 * HEIGHT)).rfind(fits).unwrap_or(1);
    (text, scale)
}

/// Draws ASCII text in the middle of a patch.
pub(crate) fn draw_large(text: &str, scale: i32, patch: Patch, ink: Color, canvas: &mut Canvas) {
    let left = patch.x + (patch.width - width(text, large_cut(scale))) / 2;
    let top = patch.y + (patch.height - scale * HEIGHT) / 2;
    for stroke in strokes(text, large_cut(scale), scale) {
        canvas.fill(Patch { x: left + stroke.x, y: top + stroke.y, ..stroke }, ink);
    }
}

/// Draws a number in the middle of a patch of `area`, within so many columns. A longer number gets
/// narrower digits, made of quarter cells.
pub(crate) fn draw_middle(
    number: u64,
    columns: i32,
    patch: Patch,
    style: Style,
    area: Rect,
    buffer: &mut Buffer,
) {
    let text = shortened(number, (2 * columns + 1) as usize / 4);
    let cut = MIDDLE_CUTS
        .into_iter()
        .find(|&cut| width(&text, cut) <= 2 * columns)
        .unwrap_or(MIDDLE_CUTS[3]);
    let left = 2 * patch.x + (2 * patch.width - width(&text, cut)) / 2;
    let top = patch.y + (patch.height - HEIGHT) / 2;
    let mut cells = std::collections::BTreeMap::new();
    for stroke in strokes(&text, cut, 1) {
        for (x, y) in (0..stroke.width).map(|x| (left + stroke.x + x, top + stroke.y)) {
            *cells.entry((x / 2, y / 2)).or_insert(0) |= 1 << (x % 2 + 2 * (y % 2));
        }
    }
    for ((x, y), quarters) in cells {
        if let Some(cell) = buffer.cell_mut(Position::new(area.x + x as u16, area.y + y as u16)) {
            cell.set_char(QUARTERS[quarters]).set_style(style);
        }
    }
}
