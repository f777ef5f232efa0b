//! The strong player.

use std::ops::RangeInclusive;

use super::expectimax::search;
use super::heuristic::Heuristic;
use super::network::Network;
use super::{Bitboard, MoveValues, Player};
use crate::engine::{Board, Direction, Rules, Spawn};

pub const DEFAULT_DEPTH: u8 = 2;
pub const DEPTHS: RangeInclusive<i64> = 1..=6;

/// Expectimax over the network where that applies, else over a heuristic.
/// Its choice depends on the board, the spawn and the depth alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expert {
    /// Moves ahead; 1 is no look-ahead.
    pub depth: u8,
}

impl Default for Expert {
    fn default() -> Self {
        Self { depth: DEFAULT_DEPTH }
    }
}

impl Expert {
    pub fn values(self, board: &Board, spawn: Spawn) -> MoveValues {
        self.values_of(board, spawn, [true; 4])
    }

    /// The values of only some of [`Direction::ALL`].
    pub(super) fn values_of(self, board: &Board, spawn: Spawn, wanted: [bool; 4]) -> MoveValues {
        match known_ground(board, spawn) {
            Some((network, bits)) => search(&network, bits, self.depth, wanted),
            None => search(&Heuristic::around(board, spawn), *board, self.depth, wanted),
        }
    }

    /// Whether the values come from the heuristic.
    pub fn is_rough(board: &Board, spawn: Spawn) -> bool {
        known_ground(board, spawn).is_none()
    }
}

fn known_ground(board: &Board, spawn: Spawn) -> Option<(Network, Bitboard)> {
    Network::for_board(Bitboard::from_board(board).filter(|_| spawn == Spawn::TwoFour)?)
}

impl Player for Expert {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        self.values(board, rules.spawn()).best()
    }
}
