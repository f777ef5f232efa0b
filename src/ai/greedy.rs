//! The greedy player, which rates only the board right after its move.

use super::{MoveValues, Player};
use crate::game::engine::{Board, Direction, Rules};

/// Plays the move whose result, before the new tile, scores highest under these weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Greedy {
    pub empty: f64,
    pub roughness: f64,
    pub corner: f64,
    pub points: f64,
}

impl Default for Greedy {
    fn default() -> Self {
        Self { empty: 8.0, roughness: 0.2, corner: 2.0, points: 1.0 }
    }
}

impl Greedy {
    fn rate(&self, board: &Board, points: u64) -> f64 {
        let step = |a, b| board.value(a).abs_diff(board.value(b));
        let mut roughness = 0;
        for line in 0..board.size() {
            for at in 1..board.size() {
                roughness += step((line, at - 1), (line, at)) + step((at - 1, line), (at, line));
            }
        }
        self.empty * board.empty_count() as f64 - self.roughness * roughness as f64
            + self.corner * f64::from(board.anchored_corner().is_some())
            + self.points * points as f64
    }
}

impl Player for Greedy {
    fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
        let rate =
            |direction| board.slide(direction).map(|(after, points)| self.rate(&after, points));
        MoveValues::from_fn(rate).best()
    }
}
