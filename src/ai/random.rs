//! The player that does not think.

use super::Player;
use crate::engine::{Board, Direction, Rules, SplitMix64};

/// Plays any legal move, each as likely as the others.
#[derive(Clone, Debug)]
pub struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u32) -> Self {
        // Above every game's seed, so that the moves are not tied to the tiles.
        Self(SplitMix64::new(1 << 32 | u64::from(seed)))
    }
}

impl Player for Random {
    fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
        let (mut moves, mut count) = (Direction::ALL, 0);
        for (direction, legal) in Direction::ALL.into_iter().zip(board.legality()) {
            moves[count] = direction;
            count += usize::from(legal);
        }
        moves[..count].get(self.0.draw().pick(count)).copied()
    }
}
