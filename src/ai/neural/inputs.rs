//! What the neural network is shown of a board.

use crate::ai::Bitboard;
use crate::ai::grid::Grid;

/// A stage is the making of one more 512, so its number has a binary digit for each large tile that
/// stands meanwhile. In the last, the tiles add up to 32768 and have only to be merged.
pub const STAGES: usize = 65;
/// The rank of 512.
pub const LARGE: u8 = 9;
const STAGE_SUM: usize = 1 << LARGE;
/// A stage ends this far into the next, when its last merges have been made.
const OVERLAP: usize = 64;

/// In a run of three cells, all tiles from this rank up look alike. Each has an input of its own.
const ALIKE: u8 = 10;
const DIGITS: usize = ALIKE as usize + 1;
const RUNS: usize = 16;
/// Where each kind of input begins, after the runs.
const FIRST_TILE: usize = RUNS * DIGITS * DIGITS * DIGITS;
const FIRST_STAGE: usize = FIRST_TILE + 16 * 16;
const FIRST_SUM: usize = FIRST_STAGE + STAGES;
pub const INPUTS: usize = FIRST_SUM + STAGE_SUM / 2;

/// A head is for one part of a stage, for a block or a snake, and for six, five or fewer large tiles.
pub const HEADS: usize = 3 * 2 * PARTS;
const PARTS: usize = 8;

#[inline(always)]
fn sum(board: Bitboard) -> usize {
    board.mass(1..16) as usize
}

#[inline(always)]
pub fn stage(board: Bitboard) -> usize {
    stage_of_sum(sum(board))
}

#[inline(always)]
fn stage_of_sum(sum: usize) -> usize {
    (sum.saturating_sub(OVERLAP) / STAGE_SUM).min(STAGES - 1)
}

/// For an upright board.
#[inline(always)]
fn head(board: Bitboard, sum: usize) -> usize {
    let crowd = stage_of_sum(sum).count_ones().saturating_sub(4) as usize;
    let fills_the_row = board.0 >> 48 & 0xf >= LARGE.into();
    let part = sum.saturating_sub(OVERLAP) % STAGE_SUM * PARTS / STAGE_SUM;
    (2 * crowd + usize::from(fills_the_row)) * PARTS + part
}

/// The one symmetry of a board that the network knows. The large tiles choose it, and so it seldom
/// changes from move to move.
#[inline(always)]
pub fn upright(board: Bitboard) -> Bitboard {
    let large = Bitboard::<4>(board.0 & board.cells_from(LARGE));
    let (large, whole) = (large.symmetries(), board.symmetries());
    let mut top = (0, 0);
    for at in 0..8 {
        let is_greater = (large[at].0, whole[at].0) > top;
        top = (top.0.max(large[at].0), if is_greater { whole[at].0 } else { top.1 });
    }
    Bitboard(top.1)
}

/// The inputs that are on: each run of three cells, the stage, the sum within it, and the largest tiles.
pub struct Inputs {
    places: [u16; RUNS + 2 + 16],
    count: usize,
    pub stage: usize,
    pub head: usize,
}

/// The digits of three cells as one number, by their twelve bits.
static RUN_NUMBERS: [u16; 1 << 12] = {
    let (mut numbers, mut bits) = ([0; _], 0);
    while bits < numbers.len() {
        let mut shift = 0;
        while shift < 12 {
            let rank = (bits >> shift & 0xf) as u8;
            numbers[bits] =
                numbers[bits] * DIGITS as u16 + if rank < ALIKE { rank } else { ALIKE } as u16;
            shift += 4;
        }
        bits += 1;
    }
    numbers
};

impl Inputs {
    pub(super) const NONE: Self = Self { places: [0; _], count: 0, stage: 0, head: 0 };

    pub fn of(board: Bitboard) -> Self {
        let mut inputs = Self::NONE;
        inputs.set(upright(board));
        inputs
    }

    /// For an upright board.
    #[inline(always)]
    pub(super) fn set(&mut self, board: Bitboard) {
        let places = &mut self.places;
        let lines = [board.0, board.transposed().0];
        for (run, place) in places[..RUNS].iter_mut().enumerate() {
            let bits = lines[run / 8] >> (16 * (run % 8 / 2) + 4 * (run % 2)) & 0xfff;
            *place = (run * DIGITS * DIGITS * DIGITS) as u16 + RUN_NUMBERS[bits as usize];
        }
        let sum = sum(board);
        let stage = stage_of_sum(sum);
        places[RUNS] = (FIRST_STAGE + stage) as u16;
        places[RUNS + 1] = (FIRST_SUM + sum % STAGE_SUM / 2) as u16;
        let (mut tiles, mut count) = (board.cells_from(ALIKE), RUNS + 2);
        while tiles != 0 {
            let shift = tiles.trailing_zeros() as usize;
            places[count] = (FIRST_TILE + 4 * shift + (board.0 >> shift & 0xf) as usize) as u16;
            (tiles, count) = (tiles ^ 0xf << shift, count + 1);
        }
        (self.count, self.stage, self.head) = (count, stage, head(board, sum));
    }

    #[inline(always)]
    pub fn places(&self) -> &[u16] {
        &self.places[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_lasts_until_its_512_has_had_time_to_merge() {
        let boards = [0x11, 0xedc0_ba90_5432, 0xedc0_ba90_6000, 0xedc0_ba99_5000, 0xee60, 0xfedc];
        assert_eq!(boards.map(|bits| stage(Bitboard(bits))), [0, 62, 63, 63, 64, 64]);
    }

    #[test]
    fn a_head_goes_by_the_crowd_the_shape_and_the_part_of_the_stage() {
        let (block, snake) = (0xedc0_ba90_6000_0000, 0xedcb_009a_0006_0000);
        let boards = [0x11, 0xedc0_ba00_6000_0000, block, block | 0x8, snake, u64::MAX];
        assert_eq!(boards.map(|bits| Inputs::of(Bitboard(bits)).head), [0, 16, 32, 36, 40, 15]);
    }

    #[test]
    fn every_symmetry_has_the_same_inputs_and_none_twice() {
        for bits in [0x1, 0x3cd2_0b00_1111_0005, 0xffff_ffff_ffff_ffff] {
            let all = Bitboard(bits).symmetries().map(|it| Inputs::of(it).places().to_vec());
            let mut places = all[0].clone();
            assert!(all.iter().all(|it| *it == places));
            places.sort_unstable();
            assert!(places.is_sorted_by(|one, next| one < next));
            assert!(places.iter().all(|&it| usize::from(it) < INPUTS));
        }
    }
}
