//! The exact values of the last crisis, where the six large tiles stand still in a block:
//!
//! ```text
//! 16384 8192 4096 .
//!  2048 1024  512 .
//! ```
//!
//! A block is harder to learn than a snake, and a learner by itself would give it up too soon.

use tty2048::internal::Bitboard;
use tty2048::internal::neural::{LARGE, STAGES, stage, upright};

use crate::solver::{Problem, Solution};

/// The block's cells on an upright board, and its tiles.
const HELD: u64 = 0xfff0_fff0 << 32;
const TILES: u64 = 0xedc0_ba90 << 32;
/// The two free cells beside the 512.
const BESIDE_THE_LAST: u64 = 0x000f_00f0 << 16;

pub(super) struct Teacher(Solution);

impl Teacher {
    pub(super) fn new() -> Self {
        // The second 512 must still reach the first.
        let reward = |board: Bitboard| {
            if board.cells_from(LARGE) & !HELD & !BESIDE_THE_LAST == 0 { 0.97 } else { 0.7 }
        };
        Self(Solution::of(Problem { reward, ..Problem::of_512(HELD) }))
    }

    /// For a board that awaits its new tile, if it is of this crisis.
    pub(super) fn value(&self, board: Bitboard) -> Option<f32> {
        let board = (stage(board) == STAGES - 2).then(|| upright(board))?;
        (board.0 & board.cells_from(LARGE) == TILES).then(|| self.0.after(board))
    }
}
