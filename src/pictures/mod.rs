//! The board as pictures, in terminals that can move them. The board widget says what stands
//! where, and the `Gallery` turns that into the kitty graphics protocol.
//! Pictures lie over the text: with any under it, kitty 0.26 stops erasing old text.

mod font;
mod gallery;
mod raster;

pub(crate) use gallery::{Gallery, QUERY, is_welcome};

use crate::theme::Rgb;

/// A picture is known by all that it is drawn from. Measures are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// With its empty cells, which stand `gap` apart and `rim` from the edge.
    Board {
        cells: u16,
        tile: [u16; 2],
        gap: u16,
        rim: u16,
        fill: Rgb,
        empty: Rgb,
        /// Left clear for the text beneath, each from one corner to the other.
        holes: [Option<[[i16; 2]; 2]>; 4],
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

/// A picture with its middle at a pixel of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) picture: Picture,
    pub(crate) middle: [i32; 2],
    /// A higher one covers a lower.
    pub(crate) layer: u8,
}

impl Placement {
    /// Lets the text between two pixels of the window show through a board.
    pub(crate) fn cut_out(&mut self, corners: [[i32; 2]; 2]) {
        let (size, middle) = (self.picture.size(), self.middle);
        let own = |at: [i32; 2]| {
            [0, 1].map(|axis| (at[axis] - middle[axis] + size[axis] as i32 / 2) as i16)
        };
        if let Picture::Board { holes, .. } = &mut self.picture
            && let Some(hole) = holes.iter_mut().find(|hole| hole.is_none())
        {
            *hole = Some(corners.map(own));
        }
    }
}
