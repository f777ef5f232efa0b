//! The stretches in which the expert's games end.

use rayon::prelude::*;
use tty2048::internal::{Bitboard, Expert, TOP_RANK, neural, play_out};
use tty2048::{Board, Game, Rules, Spawn};

use crate::Result;
use crate::late_game::BLOCK;
use crate::model_player::percent;

/// The games that the stretches are taken from.
const SEEDS: std::ops::Range<u32> = 100_000..100_060;
/// Each depth, with its tries from each board.
const TRIES: [(u8, u32); 3] = [(1, 20), (2, 4), (3, 2)];

/// The network's stage. A 32768 is not halved, since that would begin an earlier one.
fn stretch(board: &Board) -> usize {
    Bitboard::lowered(board, Spawn::TwoFour, TOP_RANK + 1).map_or(0, neural::stage)
}

/// The boards of one game at which a stretch with five or six large tiles begins.
fn starts(seed: u32) -> Vec<Board> {
    let mut game = Game::new(Rules::default(), seed);
    let reached = |wanted: usize| {
        play_out(&mut game, &mut Expert::default(), |game| stretch(game.board()) >= wanted);
        (!game.is_over()).then(|| *game.board())
    };
    (0..64).filter(|number: &usize| number.count_ones() >= 5).map_while(reached).collect()
}

/// Whether the large tiles fill three cells by two in a corner.
fn is_a_block(board: &Board) -> bool {
    Bitboard::<4>::lowered(board, Spawn::TwoFour, TOP_RANK).is_some_and(|bits| {
        bits.symmetries().iter().any(|it| it.cells_from(neural::LARGE) == BLOCK)
    })
}

/// Whether it was passed, in how many moves, and how many of those were made in a block.
fn play(board: Board, seed: u32, depth: u8) -> Option<(bool, usize, usize)> {
    let (mut game, own) = (Game::from_board(Rules::default(), seed, board).ok()?, stretch(&board));
    play_out(&mut game, &mut Expert { depth }, |game| stretch(game.board()) > own);
    let (is_passed, moves) = (!game.is_over(), game.moves().len());
    let before = std::iter::from_fn(|| game.undo().then(|| *game.board()));
    Some((is_passed, moves, before.filter(is_a_block).count()))
}

pub(crate) fn run() -> Result {
    let boards: Vec<Board> = SEEDS.into_par_iter().flat_map(starts).collect();
    for (large, (depth, tries)) in [5, 6].into_iter().flat_map(|it| TRIES.map(|tries| (it, tries)))
    {
        let own = boards.iter().filter(|board| stretch(board).count_ones() == large);
        let cases: Vec<(Board, u32)> =
            own.flat_map(|&it| vec![it; tries as usize]).zip(0..).collect();
        let ends: Vec<(bool, usize, usize)> =
            cases.into_par_iter().filter_map(|(board, seed)| play(board, seed, depth)).collect();
        let moves: usize = ends.iter().map(|end| end.1).sum();
        println!(
            "{large} large tiles, depth {depth}: {:.1}% of {} tries get past; {:.0}% of the moves in a block",
            percent(ends.iter().filter(|end| end.0).count(), ends.len()),
            ends.len(),
            percent(ends.iter().map(|end| end.2).sum(), moves),
        );
    }
    Ok(())
}
