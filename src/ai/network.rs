//! The trained network, read in place from the binary: it costs nothing until it is used.
//!
//! The weights are a sparse table by row displacement. All numbers are little-endian.
//!
//! - For each head, [`HEAD_BYTES`]: its first slot (`u32`), then its own weight (`i32`).
//! - For each slot, [`SLOT_BYTES`]: a tail (`u8`), then a weight (`i16`).
//!
//! A whole tuple's weight is in the slot `first + tail`, if that slot holds this tail; else it is
//! 0. Heads interleave their slots, and no two with weights have the same first slot, so a
//! matching tail is never another head's. Weights are in units of [`POINTS_PER_UNIT`].

use super::expectimax::Ground;
use super::tuples::{FEATURES, HEADS, Stage, features};
use super::{Bitboard, TOP_RANK};

pub const HEAD_BYTES: usize = 8;
pub const SLOT_BYTES: usize = 3;
pub const POINTS_PER_UNIT: f64 = 4.0;

/// The rank of 1024.
pub const FIRST_LATE_RANK: u8 = 10;

static WEIGHTS: &[u8] = include_bytes!("../../assets/expert.bin");

#[derive(Clone, Copy)]
pub(super) struct Network {
    heads: &'static [[u8; HEAD_BYTES]; HEADS],
    slots: &'static [[u8; SLOT_BYTES]],
    stage: Stage,
}

impl Network {
    /// The weights for a search from this board, and the board as they know it.
    pub fn for_board(board: Bitboard) -> Option<(Self, Bitboard)> {
        let is_late = board.top_rank() >= FIRST_LATE_RANK;
        let (stage, board) =
            if is_late { (Stage::Late, board.lifted()) } else { (Stage::Early, board) };
        let heads = WEIGHTS.as_chunks().0.first_chunk()?;
        Some((Self { heads, slots: WEIGHTS[HEADS * HEAD_BYTES..].as_chunks().0, stage }, board))
    }

    /// The points expected from a board that awaits its new tile.
    #[inline]
    fn value(&self, board: Bitboard) -> f64 {
        let features = features(board, self.stage);
        let mut sum = 0;
        // Two short loops keep more loads in flight than one long one.
        let mut places = [(0, 0); FEATURES];
        for (place, feature) in places.iter_mut().zip(features.as_flattened()) {
            let head = u64::from_le_bytes(self.heads[feature.head()]);
            sum += (head >> 32) as i32;
            *place = (head as u32 + u32::from(feature.tail()), feature.tail());
        }
        for (slot, tail) in places {
            if let Some(&[held, low, high]) = self.slots.get(slot as usize) {
                let weight = i16::from_le_bytes([low, high]).into();
                sum += std::hint::select_unpredictable(held == tail, weight, 0);
            }
        }
        f64::from(sum) * POINTS_PER_UNIT
    }
}

impl Ground for Network {
    type Board = Bitboard;

    #[inline]
    fn slides(&self, board: Bitboard) -> [Option<(Bitboard, f64)>; 4] {
        board.slides().map(|slid| slid.map(|(after, points)| (after, points.into())))
    }

    fn spawns(&self, board: Bitboard) -> impl Iterator<Item = [Bitboard; 2]> {
        let mut empty = board.empty_cells();
        std::iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then_some([Bitboard(board.0 | cell), Bitboard(board.0 | cell << 1)])
        })
    }

    /// The network can value a hopeless board below nothing, but staying alive beats losing.
    #[inline]
    fn outlook(&self, board: Bitboard) -> f64 {
        self.value(board).max(1.0)
    }

    /// A lone tile in a corner, with a 2 beside it.
    fn fresh_outlook(&self) -> f64 {
        self.outlook(Bitboard(0x10 | if self.stage == Stage::Late { TOP_RANK.into() } else { 2 }))
    }
}
