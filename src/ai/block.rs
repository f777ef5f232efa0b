//! The last crisis before 32768, where the six large tiles stand in a block:
//!
//! ```text
//! 16384 8192 4096 .
//!  2048 1024  512 .
//! ```
//!
//! The expert builds a snake, so its own games teach it little of this. A small neural network has
//! learned it from the trainer's exact solver. Its file is the [`HEADER`], then an `i8` for each
//! weight, in [`UNIT`]s.

use std::sync::LazyLock;

use super::Bitboard;
use super::network::{after_header, logistic};

pub const HEADER: &[u8] = b"tty2048 block 1\n";
pub const UNIT: f32 = 1.0 / 64.0;

/// The block's cells on an upright board, and its tiles.
pub const HELD: u64 = 0x0fff_0fff;
const TILES: u64 = 0x09ab_0cde;
/// The rank of 512.
const LARGE: u8 = 9;
/// The two free cells beside the 512.
const BESIDE_THE_LAST: u64 = 0x0f00_f000_0000;

/// The free cells that touch. The network has an input for what each pair holds, and for the sum.
const PAIRS: [[usize; 2]; 12] = [
    [3, 7],
    [7, 11],
    [8, 9],
    [9, 10],
    [10, 11],
    [12, 13],
    [13, 14],
    [14, 15],
    [8, 12],
    [9, 13],
    [10, 14],
    [11, 15],
];
const RANKS: usize = LARGE as usize;
const SUMS: usize = 284;
pub const ACTIVE: usize = PAIRS.len() + 1;
pub const INPUTS: usize = PAIRS.len() * RANKS * RANKS + SUMS;
pub const WIDE: usize = 128;
pub const NARROW: usize = 32;
/// Each layer in turn, by its inputs.
pub const WEIGHTS: usize = INPUTS * WIDE + WIDE * NARROW + NARROW;

static FILE: &[u8] = after_header(include_bytes!("../../assets/block.bin"), HEADER);
static TRAINED: LazyLock<Vec<f32>> =
    LazyLock::new(|| FILE.iter().map(|&it| f32::from(it as i8) * UNIT).collect());

/// The board turned so that the three largest tiles begin its first row, if the other three are in
/// the second: as a block, or shifted along.
pub fn upright(board: Bitboard) -> Option<Bitboard> {
    let large = Bitboard::<4>(board.0 & board.cells_from(LARGE));
    if large.cells_from(1).count_ones() != HELD.count_ones() {
        return None;
    }
    let is_a_block = |turned: &Bitboard| turned.slides()[0].unwrap_or(*turned).0 == TILES;
    Some(board.symmetries()[large.symmetries().iter().position(is_a_block)?])
}

/// What it is worth to have made the second 512. It must still reach the first.
pub fn reward(upright: Bitboard) -> f32 {
    if upright.cells_from(LARGE) & !HELD & !BESIDE_THE_LAST == 0 { 0.97 } else { 0.7 }
}

/// The inputs that are on, for an upright board with no large tile in a free cell.
#[inline]
pub fn inputs(board: Bitboard) -> [usize; ACTIVE] {
    let rank = |cell: usize| ((board.0 & !HELD) >> (4 * cell) & 0xf) as usize;
    let half_sum: usize = (0..16).map(|cell| (1 << rank(cell)) / 2).sum();
    std::array::from_fn(|at| match PAIRS.get(at) {
        Some(&[one, other]) => (at * RANKS + rank(one)) * RANKS + rank(other),
        None => INPUTS - SUMS + half_sum.min(SUMS - 1),
    })
}

/// What each of the two hidden layers puts out, and the log-odds.
#[inline]
pub fn layers(weights: &[f32], inputs: &[usize; ACTIVE]) -> ([f32; WIDE], [f32; NARROW], f32) {
    let (first, rest) = weights.split_at(INPUTS * WIDE);
    let (second, last) = rest.split_at(WIDE * NARROW);
    let (mut wide, mut narrow) = ([0.0_f32; WIDE], [0.0_f32; NARROW]);
    for &input in inputs {
        let row = &first.as_chunks::<WIDE>().0[input];
        (0..WIDE).for_each(|at| wide[at] += row[at]);
    }
    let wide = wide.map(|sum| sum.max(0.0));
    for (row, level) in second.as_chunks::<NARROW>().0.iter().zip(wide) {
        (0..NARROW).for_each(|at| narrow[at] += row[at] * level);
    }
    let narrow = narrow.map(|sum| sum.max(0.0));
    (wide, narrow, narrow.iter().zip(last).map(|(level, weight)| level * weight).sum())
}

/// The chance of lasting, for a board that awaits its new tile and has come from an upright one.
/// `None` if the block has moved before its 512 was made.
pub(super) fn lasting(board: Bitboard) -> Option<f32> {
    let large: u32 = board.ranks().filter(|&rank| rank >= LARGE).map(|rank| 1 << rank).sum();
    match (board.0 & HELD == TILES, large >= 1 << 15) {
        (true, true) => Some(reward(board)),
        (true, false) => Some(logistic(layers(&TRAINED, &inputs(board)).2)),
        // Merges have begun.
        (false, true) if board.cells_from(LARGE).count_ones() <= HELD.count_ones() => {
            Some(reward(Bitboard(0)))
        }
        (false, _) => None,
    }
}

const _: () = assert!(FILE.len() == WEIGHTS, "the weights are not whole");
