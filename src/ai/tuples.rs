//! The shape of an n-tuple network, which its trainer and its readers share.
//!
//! Four tuples of six cells are read from each of the board's eight symmetries, and each is read
//! twice: once so that all large tiles look alike, and once so that all small ones do. What is
//! learned about small tiles then holds beside any large ones, and no board is wholly unknown.

use super::Bitboard;

pub const TUPLES: usize = 4;
/// How many weights make up the value of one board.
pub const FEATURES: usize = TUPLES * 2 * 8;

/// Rows and columns of the cells of a tuple.
type Tuple = [(usize, usize); 6];

/// ```text
/// X X X X    . . . .    X X X .    . . . .
/// X X . .    X X X X    X X X .    X X X .
/// . . . .    X X . .    . . . .    X X X .
/// . . . .    . . . .    . . . .    . . . .
/// ```
const ON_FOUR: [Tuple; TUPLES] = [
    [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)],
    [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)],
    [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)],
];

/// ```text
/// X X X    X X X    X X X    X X .
/// X X X    X X .    X . X    X X X
/// . . .    X . .    X . .    . X .
/// ```
const ON_THREE: [Tuple; TUPLES] = [
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0)],
    [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1)],
];

/// The ranks that the two readings of a tuple tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape<const SIDE: usize> {
    /// The first reading knows the ranks up to this one.
    pub low_top: u8,
    /// The second knows those from this one to `top`.
    pub high_floor: u8,
    pub top: u8,
}

impl<const SIDE: usize> Shape<SIDE> {
    pub const TUPLES: &[Tuple; TUPLES] = if SIDE == 4 { &ON_FOUR } else { &ON_THREE };

    /// The lowest rank of each reading, and how many it tells apart.
    const fn readings(self) -> [(u8, u8); 2] {
        [(0, self.low_top + 1), (self.high_floor, self.top - self.high_floor + 1)]
    }

    /// How many weights there are in all.
    pub const fn weights(self) -> usize {
        let [(_, low), (_, high)] = self.readings();
        TUPLES * ((low as usize).pow(6) + (high as usize).pow(6))
    }

    /// Where each weight of a board is.
    #[inline(always)]
    pub fn features(self, board: Bitboard<SIDE>) -> [u32; FEATURES] {
        let (mut rows, boards) = ([[0; 8]; 3], board.symmetries());
        for (row, lanes) in rows.iter_mut().enumerate() {
            for at in 0..8 {
                lanes[at] = (boards[at].0 >> (16 * row)) as u16;
            }
        }
        let [low, high] = self.readings();
        let mut features = [0; FEATURES];
        let (first, second) = features.split_at_mut(FEATURES / 2);
        Self::read(&rows, low, 0, first);
        Self::read(&rows, high, TUPLES as u32 * u32::from(low.1).pow(6), second);
        features
    }

    /// One reading of each tuple, as a number with a digit for each cell. `rows` has a lane for each
    /// symmetry, and the plain loops over the lanes compile to vector code.
    #[inline(always)]
    fn read(rows: &[[u16; 8]; 3], (floor, base): (u8, u8), first: u32, features: &mut [u32]) {
        let (floor, base) = (u16::from(floor), u16::from(base));
        let mut digits = [[0; 8]; 12];
        for (cell, lanes) in digits.iter_mut().enumerate() {
            for at in 0..8 {
                let rank = rows[cell / 4][at] >> (4 * (cell % 4)) & 0xf;
                lanes[at] = rank.saturating_sub(floor).min(base - 1);
            }
        }
        let half = base * base * base;
        for (number, tuple) in Self::TUPLES.iter().enumerate() {
            let cell = |at: usize| &digits[4 * tuple[at].0 + tuple[at].1];
            let (a, b, c, d, e, f) = (cell(0), cell(1), cell(2), cell(3), cell(4), cell(5));
            let table = first + number as u32 * u32::from(half) * u32::from(half);
            for at in 0..8 {
                let upper = (a[at] * base + b[at]) * base + c[at];
                let lower = (d[at] * base + e[at]) * base + f[at];
                features[8 * number + at] =
                    table + u32::from(upper) * u32::from(half) + u32::from(lower);
            }
        }
    }
}
