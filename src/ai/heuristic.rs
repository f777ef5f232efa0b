//! A rule of thumb for the boards that the networks do not know: few tiles, in order, with pairs
//! ready to merge.

use super::grid::Wide;
use super::search::Evaluator;
use crate::game::engine::{Board, Spawn, Tile};

/// The cost of a row or column that both rises and falls, beside the weight of its tiles.
const DISORDER: f64 = 2.0;
const FILLED_CELL: f64 = 60.0;
const READY_PAIR: f64 = 50.0;
/// How many times the cost of the present board it takes to halve the outlook.
const TOLERANCE: f64 = 3.0;

pub(super) struct Heuristic {
    /// By cell level. It grows fast enough that two tiles weigh more than the one they make.
    weights: [f64; 64],
    halving_cost: f64,
}

impl Heuristic {
    /// A heuristic scaled to the board that the search starts from.
    pub(super) fn around(board: &Board, spawn: Spawn) -> Self {
        let rank = |level: usize| level.saturating_sub(spawn.small_exponent().into()) as f64;
        let weights: [f64; 64] =
            std::array::from_fn(|level| rank(level) * rank(level) * rank(level));
        let tiles: f64 =
            board.cells().map(|cell| weights[usize::from(level(board.tile(cell))) % 64]).sum();
        let full = FILLED_CELL * board.cells().count() as f64;
        Self { weights, halving_cost: TOLERANCE * (tiles + full) }
    }

    fn line_cost(&self, levels: impl Iterator<Item = u8>) -> f64 {
        let mut cost = 0.0;
        let mut rises = 0.0;
        let mut falls = 0.0;
        let (mut beside, mut last_tile): (Option<f64>, u8) = (None, 0);
        for level in levels {
            let weight = self.weights[usize::from(level) % 64];
            let step = weight - beside.unwrap_or(weight);
            rises += step.max(0.0);
            falls += (-step).max(0.0);
            beside = Some(weight);
            if level != 0 {
                // Each cell is in two lines.
                cost += (weight + FILLED_CELL) / 2.0 - READY_PAIR * f64::from(level == last_tile);
                last_tile = level;
            }
        }
        cost + DISORDER * f64::min(rises, falls)
    }
}

impl Evaluator for Heuristic {
    type Board = Wide;

    /// It is scaled to one board, so its tables last for one move.
    const TABLE_BITS: u32 = 8;
    const ROOMY: u32 = 8;

    fn outlook(&self, Wide(board, _): Wide) -> f32 {
        let along = || 0..board.size();
        let row = |row| self.line_cost(along().map(|column| level(board.tile((row, column)))));
        let column = |column| self.line_cost(along().map(|row| level(board.tile((row, column)))));
        let cost: f64 = along().map(|line| row(line) + column(line)).sum();
        (self.halving_cost / (self.halving_cost + cost)) as f32
    }
}

/// 0 for an empty cell, 1 for the tile 1, and one more for each doubling.
fn level(tile: Option<Tile>) -> u8 {
    tile.map_or(0, |tile| tile.exponent() as u8 + 1)
}
