//! The board as pictures, in terminals that can move them. The board widget says what stands
//! where, and the `ImageCache` turns that into the kitty graphics protocol.
//! Pictures lie over the text: with any under it, kitty 0.26 stops erasing old text. So they
//! are shown in pieces, around any text, which costs no upload.

mod font;
mod image_cache;
mod raster;

use ratatui::layout::Size;

pub(crate) use image_cache::{ImageCache, QUERY, has_room_for, is_welcome};

use crate::look::theme::Rgb;

/// A picture is known by all that it is drawn from. Measures are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// The board with its empty cells, which stand `gap` apart and `rim` from the edge.
    Board {
        cells: u16,
        tile: [u16; 2],
        gap: u16,
        rim: u16,
        fill: Rgb,
        empty: Rgb,
    },
    /// A rounded outline. A thick enough one is a dot.
    Ring {
        size: [u16; 2],
        thickness: u16,
        color: Rgb,
    },
    Tile {
        value: u64,
        size: [u16; 2],
        fill: Rgb,
        ink: Rgb,
    },
}

impl Picture {
    /// What a terminal needs to hold it.
    fn bytes(&self) -> usize {
        4 * self.size()[0] * self.size()[1]
    }
}

/// A picture with its middle at a pixel of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub picture: Picture,
    pub middle: [i32; 2],
    /// A higher one covers a lower.
    pub layer: u8,
}

/// A rectangle of a picture, where it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub picture: Picture,
    /// Its top left pixel, in the window and in the picture.
    pub corner: [i32; 2],
    pub source: [i32; 2],
    pub size: [i32; 2],
    pub layer: u8,
}

impl Placement {
    pub(crate) fn new(picture: Picture, middle: [i32; 2], layer: u8) -> Self {
        Self { picture, middle, layer }
    }

    /// The parts of it that lie on open cells of the window. `cell` is in pixels.
    pub(crate) fn pieces(&self, cell: Size, is_open: impl Fn([i32; 2]) -> bool) -> Vec<Piece> {
        let unit = [cell.width, cell.height].map(i32::from);
        let size = self.picture.size().map(|it| it as i32);
        let origin = [0, 1].map(|axis| self.middle[axis] - size[axis] / 2);
        let [columns, rows] = [0, 1].map(|axis| {
            origin[axis].div_euclid(unit[axis])
                ..(origin[axis] + size[axis] - 1).div_euclid(unit[axis]) + 1
        });
        // Runs of open cells, each from its first cell to the one past its last, grow down while they can.
        let mut areas: Vec<[[i32; 2]; 2]> = Vec::new();
        for y in rows {
            let mut rest = columns.clone();
            while let Some(left) = rest.find(|&x| is_open([x, y])) {
                let right = rest.find(|&x| !is_open([x, y])).unwrap_or(columns.end);
                match areas.iter_mut().find(|[from, to]| from[0] == left && *to == [right, y]) {
                    Some(above) => above[1][1] += 1,
                    None => areas.push([[left, y], [right, y + 1]]),
                }
            }
        }
        let piece = |[from, to]: [[i32; 2]; 2]| {
            let corner = [0, 1].map(|axis| (from[axis] * unit[axis]).max(origin[axis]));
            let end = [0, 1].map(|axis| (to[axis] * unit[axis]).min(origin[axis] + size[axis]));
            let [source, size] = [(corner, origin), (end, corner)]
                .map(|(to, from)| [to[0] - from[0], to[1] - from[1]]);
            Piece { picture: self.picture, corner, source, size, layer: self.layer }
        };
        areas.into_iter().map(piece).collect()
    }
}

#[cfg(test)]
impl Piece {
    /// Where the middle of its whole picture comes to lie.
    pub(crate) fn middle(&self) -> [i32; 2] {
        [0, 1].map(|axis| {
            self.corner[axis] - self.source[axis] + self.picture.size()[axis] as i32 / 2
        })
    }
}
