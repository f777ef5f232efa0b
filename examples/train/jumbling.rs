//! A board as a person might have left it.

use tty2048::internal::{Bitboard, SplitMix64};

/// With so many pairs of cells exchanged, and then after so many careless moves.
pub(crate) fn jumbled<const SIDE: usize>(
    mut board: Bitboard<SIDE>,
    swaps: usize,
    careless: usize,
    random: &mut SplitMix64,
) -> Bitboard<SIDE> {
    for _ in 0..swaps {
        board = board.swapped(random.draw().pick(SIDE * SIDE), random.draw().pick(SIDE * SIDE));
    }
    for _ in 0..careless {
        let slid = board.slides()[random.draw().pick(4)];
        board = slid.map_or(board, |after| after.spawned(random.draw()));
    }
    board
}
