//! The coach's own view of a board: the chance that a player who makes ordinary errors gets
//! through the next stretch of the game.

use rustc_hash::FxHashMap;

use crate::ai::network::Network;
use crate::ai::tuples::Shape;
use crate::ai::{Bitboard, MoveValues};
use crate::game::engine::{Board, Direction, Spawn};

pub const SHAPE: Shape<4> = Shape { low_top: 6, high_floor: 4, top: 11 };
/// The stretch ends at random, after so many moves on average.
pub const HORIZON: f32 = 300.0;
/// An ordinary player picks a move that is worse by this much 1/e times as often.
const UNSTEADINESS: f64 = 1.0 / 12.0;

static NETWORK: Network<4> = Network::embedded(SHAPE, include_bytes!("../../assets/coach.bin"));

/// Moves this near the best are followed further, the more so the fuller the board is.
const CONTENDS: f64 = 0.2;

/// After a move, before its new tile, at a glance. `None` unless the board is 4×4 and the move changes it.
pub fn after(board: &Board, spawn: Spawn, way: Direction) -> Option<f64> {
    Some(
        UnsteadyPlay::default()
            .awaiting_a_tile(Bitboard::lowered(board, spawn, SHAPE.top)?.slide(way)?, 1),
    )
}

pub(super) fn after_each_move(board: &Board, spawn: Spawn) -> Option<MoveValues> {
    let slides = Bitboard::lowered(board, spawn, SHAPE.top)?.slides();
    let mut search = UnsteadyPlay::default();
    let glance = MoveValues::from_fn(|way| Some(search.awaiting_a_tile(slides[way.index()]?, 1)));
    let top = glance.top()?.1;
    let contends = |way: Direction| glance.get(way).is_some_and(|chance| top - chance < CONTENDS);
    let depth = match board.empty_count() {
        _ if board.legal_moves().filter(|&way| contends(way)).count() < 2 => return Some(glance),
        0..=2 => 3,
        3..=6 => 2,
        _ => return Some(glance),
    };
    let mut deeper = |way: Direction| {
        Some(search.awaiting_a_tile(slides[way.index()].filter(|_| contends(way))?, depth))
    };
    Some(MoveValues::from_fn(|way| deeper(way).or(glance.get(way))))
}

pub(super) fn before_a_move(board: &Board, spawn: Spawn) -> Option<f64> {
    Some(UnsteadyPlay::default().awaiting_a_move(Bitboard::lowered(board, spawn, SHAPE.top)?, 0))
}

/// The move that the network likes best at a glance.
pub(super) fn hasty_move(board: &Board) -> Option<Direction> {
    let slides = Bitboard::lowered(board, Spawn::default(), SHAPE.top)?.slides();
    MoveValues::from_fn(|way| slides[way.index()].map(|after| NETWORK.chance(after))).best()
}

/// Many lines meet, since a new tile slides to the same place from several cells.
#[derive(Default)]
struct UnsteadyPlay(FxHashMap<(Bitboard, u8), f64>);

impl UnsteadyPlay {
    fn awaiting_a_tile(&mut self, after: Bitboard, depth: u8) -> f64 {
        if let Some(&chance) = self.0.get(&(after, depth)) {
            return chance;
        }
        let chance = if depth == 0 {
            NETWORK.chance(after)
        } else {
            // The rare tile is not followed further.

            let cells = f64::from(after.empty_cells().count_ones());
            let add = |mean: f64, [small, large]: [Bitboard; 2]| {
                mean + 0.9 / cells * self.awaiting_a_move(small, depth - 1)
                    + 0.1 / cells * self.awaiting_a_move(large, 0)
            };
            after.spawns().fold(0.0, add)
        };
        self.0.insert((after, depth), chance);
        chance
    }

    /// The player chooses unsteadily and at a glance. Only the likely choices are followed further.
    fn awaiting_a_move(&mut self, board: Bitboard, depth: u8) -> f64 {
        let glances = board.slides().map(|after| Some((after?, self.awaiting_a_tile(after?, 0))));
        let top = glances.iter().flatten().map(|it| it.1).fold(0.0, f64::max);
        let (mut sum, mut weights) = (0.0, f64::MIN_POSITIVE);
        for (after, glance) in glances.into_iter().flatten() {
            let is_followed = depth > 0 && top - glance < UNSTEADINESS;
            let weight = ((glance - top) / UNSTEADINESS).exp();
            sum += weight * if is_followed { self.awaiting_a_tile(after, depth) } else { glance };
            weights += weight;
        }
        sum / weights
    }
}
