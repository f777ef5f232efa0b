//! A network gives the chance that a player *lasts*: that the game is not lost in the next few hundred moves.
//!
//! A trained n-tuple network, read in place from the binary: it costs nothing until it is used.
//!
//! Its file is the [`header`] of its shape, then a little-endian `i16` for each weight. A board's
//! weights add up to the log-odds that the player lasts, in units of [`UNIT`]. A coarse network has
//! an `i8` for each, in units of [`COARSE`] times that.

use super::Bitboard;
use super::tuples::{Shape, TUPLES};

pub const UNIT: f32 = 1.0 / 2048.0;
pub const COARSE: i16 = 16;
const MAGIC: &[u8; 16] = b"tty2048 network\n";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 6 + TUPLES * 6;

/// The shape of the expert's network for 3×3.
pub const SHAPE_3X3: Shape<3> = Shape { low_top: 6, high_floor: 3, top: 9 };

/// A line of text, then a byte each for the version, the side, the three ranks of the shape, the
/// number of tuples, and each of their cells.
pub const fn header<const SIDE: usize>(shape: Shape<SIDE>) -> [u8; HEADER_BYTES] {
    let mut bytes = [0; HEADER_BYTES];
    let (magic, rest) = bytes.split_at_mut(MAGIC.len());
    let (figures, cells) = rest.split_at_mut(6);
    magic.copy_from_slice(MAGIC);
    let Shape { low_top, high_floor, top } = shape;
    figures.copy_from_slice(&[VERSION, SIDE as u8, low_top, high_floor, top, TUPLES as u8]);
    let mut at = 0;
    while at < cells.len() {
        let (row, column) = Shape::<SIDE>::TUPLES[at / 6][at % 6];
        cells[at] = (row * SIDE + column) as u8;
        at += 1;
    }
    bytes
}

/// The rest of an embedded file. Another header stops the build.
pub(super) const fn after_header(file: &'static [u8], header: &[u8]) -> &'static [u8] {
    let ((found, rest), mut at) = (file.split_at(header.len()), 0);
    while at < header.len() {
        assert!(found[at] == header[at], "the weights are for another shape");
        at += 1;
    }
    rest
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[derive(Clone, Copy)]
pub struct Network<const SIDE: usize, const BYTES: usize = 2> {
    pub shape: Shape<SIDE>,
    weights: &'static [[u8; BYTES]],
}

impl<const SIDE: usize, const BYTES: usize> Network<SIDE, BYTES> {
    /// For a `static`, so that weights of another shape stop the build.
    ///
    /// # Panics
    /// When the file is not whole, or is for another shape.
    pub const fn embedded(shape: Shape<SIDE>, file: &'static [u8]) -> Self {
        let weights = after_header(file, &header(shape));
        assert!(weights.len() == BYTES * shape.weights(), "the weights are not whole");
        Self { shape, weights: weights.as_chunks().0 }
    }

    /// The log-odds of lasting, for a board that awaits its new tile.
    #[inline(always)]
    pub fn log_odds(&self, board: Bitboard<SIDE>) -> f32 {
        let weight = |&at: &u32| match self.weights[at as usize][..] {
            [low, high] => i32::from(i16::from_le_bytes([low, high])),
            ref byte => i32::from(COARSE * i16::from(byte[0] as i8)),
        };
        self.shape.features(board).iter().map(weight).sum::<i32>() as f32 * UNIT
    }

    /// The chance of lasting, for a board that awaits its new tile.
    #[inline]
    pub fn chance(&self, board: Bitboard<SIDE>) -> f64 {
        1.0 / (1.0 + f64::from(-self.log_odds(board)).exp())
    }
}
