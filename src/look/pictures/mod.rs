//! The board as pictures, in terminals that can move them. The board widget says what stands
//! where, and the `Gallery` turns that into the kitty graphics protocol.
//! Pictures lie over the text: with any under it, kitty 0.26 stops erasing old text.

mod font;
mod gallery;
mod raster;

pub(crate) use gallery::{Gallery, QUERY, is_welcome};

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

/// Left clear for the text beneath, each from one corner to the other.
type Holes = [Option<[[i16; 2]; 2]>; 4];

/// A picture with its middle at a pixel of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    picture: Picture,
    middle: [i32; 2],
    /// A higher one covers a lower.
    layer: u8,
    holes: Holes,
    /// A tile that moves gets no holes, which would make a new picture of it in every frame.
    is_moving: bool,
}

impl Placement {
    pub(crate) fn new(picture: Picture, middle: [i32; 2], layer: u8) -> Self {
        Self { picture, middle, layer, holes: [None; 4], is_moving: false }
    }

    pub(crate) fn moving(self, is_moving: bool) -> Self {
        Self { is_moving, ..self }
    }

    /// Lets the text between two pixels of the window show through.
    pub(crate) fn cut_out(&mut self, corners: [[i32; 2]; 2]) {
        let (size, middle) = (self.picture.size(), self.middle);
        let within = |at: [i32; 2]| {
            [0, 1].map(|axis| {
                let side = size[axis] as i32;
                (at[axis] - middle[axis] + side / 2).clamp(0, side) as i16
            })
        };
        let [from, to] = corners.map(within);
        let is_met = from[0] < to[0] && from[1] < to[1] && !self.is_moving;
        if let Some(hole) = self.holes.iter_mut().find(|hole| is_met && hole.is_none()) {
            *hole = Some([from, to]);
        }
    }

    #[cfg(test)]
    pub(crate) fn covers(&self, pixel: [i32; 2]) -> bool {
        let image = self.picture.draw_with(self.holes);
        let [x, y] = [0, 1].map(|axis| {
            let at = pixel[axis] - self.middle[axis] + image.size[axis] as i32 / 2;
            usize::try_from(at).ok().filter(|&at| at < image.size[axis])
        });
        x.zip(y).is_some_and(|(x, y)| image.pixels[y * image.size[0] + x][3] > 0)
    }
}
