//! The shape of the n-tuple network, which the trainer and the player share.
//!
//! Four tuples of six cells are read from each of the board's eight symmetries. A tuple has a
//! *head* of four cells (`H`) and a *tail* of two (`t`):
//!
//! ```text
//! H H H H    . . . .    H H t .    . . . .
//! t t . .    H H H H    H H t .    t H H .
//! . . . .    t t . .    . . . .    t H H .
//! . . . .    . . . .    . . . .    . . . .
//! ```
//!
//! A board's value is the sum of a weight for each head and a weight for each whole tuple. The
//! heads give a fair answer where a whole tuple was too rare to learn or to keep.
//!
//! Each [`Stage`] has weights of its own.

use super::Bitboard;

pub const TUPLES: usize = 4;
pub const STAGES: usize = 2;
pub const HEADS: usize = (STAGES * TUPLES) << 16;
pub const TAILS: usize = 1 << 8;
pub const FEATURES: usize = TUPLES * 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// For boards as they are, below 1024.
    Early,
    /// For boards with 8192, which is how every board from 1024 on is made to look.
    Late,
}

/// What stands in one tuple: from the top, its stage, its number, its head's ranks and its tail's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feature(pub u32);

impl Feature {
    #[inline]
    pub fn head(self) -> usize {
        (self.0 >> 8) as usize % HEADS
    }

    #[inline]
    pub fn tail(self) -> u8 {
        self.0 as u8
    }
}

/// Every tuple of a board.
#[inline]
pub fn features(board: Bitboard, stage: Stage) -> [[Feature; TUPLES]; 8] {
    let first = (stage as usize * TUPLES) as u64;
    let square = |corner: u64| corner & 0xff | corner >> 8 & 0xff00;
    let column = |top: u64| top & 0xf | top >> 12 & 0xf0;
    let feature = |tuple: u64, head: u64, tail: u64| {
        Feature(((first + tuple) << 24 | head << 8 | tail) as u32)
    };
    let mut features = [[Feature(0); TUPLES]; 8];
    for (tuples, Bitboard(bits)) in features.iter_mut().zip(board.symmetries()) {
        *tuples = [
            feature(0, bits & 0xffff, bits >> 16 & 0xff),
            feature(1, bits >> 16 & 0xffff, bits >> 32 & 0xff),
            feature(2, square(bits), column(bits >> 8)),
            feature(3, square(bits >> 20), column(bits >> 16)),
        ];
    }
    features
}
