//! The coach's own view of a board: the chance that a player who makes ordinary errors gets
//! through the next stretch of the game.

use crate::ai::expectimax::mean_over_spawns;
use crate::ai::network::Network;
use crate::ai::tuples::Shape;
use crate::ai::{Bitboard, Expert, MoveValues, Player};
use crate::engine::{Board, Direction, Rules, Spawn};

use super::JudgeChoice;

pub const SHAPE: Shape<4> = Shape { low_top: 6, high_floor: 4, top: 11 };
/// The stretch ends at random, after so many moves on average.
pub const HORIZON: f32 = 300.0;
/// An ordinary player picks a move that is worse by this much 1/e times as often.
const UNSTEADINESS: f64 = 1.0 / 12.0;

static NETWORK: Network<4> = Network::embedded(SHAPE, include_bytes!("../../assets/coach.bin"));

/// The chance after each move, before its new tile. `None` unless the board is 4×4.
pub(super) fn chances(board: &Board, spawn: Spawn) -> Option<MoveValues> {
    let board = Bitboard::lowered(board, spawn, SHAPE.top)?;
    let chance = |after| mean_over_spawns(&NETWORK, after, |board, _, _| before_a_move(board));
    Some(MoveValues::from_fn(|direction| board.slide(direction).map(chance)))
}

/// The chance on a board whose move is still to be chosen. `None` unless it is 4×4.
pub(super) fn standing(board: &Board, spawn: Spawn) -> Option<f64> {
    Bitboard::lowered(board, spawn, SHAPE.top).map(before_a_move)
}

fn before_a_move(board: Bitboard) -> f64 {
    let (mut sum, mut weights) = (0.0, f64::MIN_POSITIVE);
    for after in board.slides().into_iter().flatten() {
        let chance = NETWORK.chance(after);
        let weight = (chance / UNSTEADINESS).exp();
        (sum, weights) = (sum + weight * chance, weights + weight);
    }
    sum / weights
}

/// Plays what the hint says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Coach(pub JudgeChoice);

impl Player for Coach {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        Some(self.0.for_board(board).appraise(board, rules.spawn(), Expert::default())?.best)
    }
}
