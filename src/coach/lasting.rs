//! The coach's network. It gives the chance that a player who keeps the lessons lasts the next few hundred moves.

use super::{Home, LessonCheck, Lessons};
use crate::ai::network::Network;
use crate::ai::tuples::Shape;
use crate::ai::{Bitboard, MoveValues};
use crate::game::engine::{Board, Direction, Spawn};

pub const SHAPE: Shape<4> = Shape { low_top: 6, high_floor: 4, top: 11 };
/// The stretch ends at random, after so many moves on average.
pub const HORIZON: f32 = 300.0;
/// A board with no more empty cells than this is followed for a second move.
const CROWDED: usize = 2;
/// No tile has this rank, so that the lesson of finishing plays no part: a win is counted exactly.
const NO_GOAL: u8 = 16;

static NETWORK: Network<4, 1> = Network::embedded(SHAPE, include_bytes!("../../assets/coach.bin"));

/// The chance after each move, before its new tile. `None` unless the board is 4×4.
pub fn after_each_move(board: &Board, spawn: Spawn, home: Home) -> Option<MoveValues> {
    let slides = Bitboard::lowered(board, spawn, SHAPE.top)?.slides();
    let depth = if board.empty_count() <= CROWDED { 2 } else { 1 };
    Some(MoveValues::from_fn(|way| Some(awaiting_a_tile(slides[way.index()]?, home, depth))))
}

pub(super) fn before_a_move(board: &Board, spawn: Spawn, home: Home) -> Option<f64> {
    Some(awaiting_a_move(Bitboard::lowered(board, spawn, SHAPE.top)?, home, 0))
}

fn awaiting_a_tile(after: Bitboard, home: Home, depth: u8) -> f64 {
    let Some(left) = depth.checked_sub(1) else { return NETWORK.chance(after) };
    // The rare tile is not followed further.
    let of_cell = |[small, large]: [Bitboard; 2]| {
        0.9 * awaiting_a_move(small, home, left) + 0.1 * awaiting_a_move(large, home, 0)
    };
    after.spawns().map(of_cell).sum::<f64>() / f64::from(after.empty_cells().count_ones())
}

/// The player takes any of the moves that the lessons leave.
fn awaiting_a_move(board: Bitboard, home: Home, depth: u8) -> f64 {
    let lesson_check = LessonCheck::on_bits(board, NO_GOAL, home, Lessons::ALL);
    let chance = |way: Direction| Some(awaiting_a_tile(board.slide(way)?, home, depth));
    lesson_check.kept().filter_map(chance).fold(0.0, |sum, chance| sum + chance)
        / lesson_check.kept().count().max(1) as f64
}
