//! A training game, which is taken back and played on when it is lost: its end is the hard part.

use tty2048::internal::{Bitboard, SplitMix64};

/// One time in so many, a lost game gives way to a new one.
const RETRIES: usize = 8;
/// How far a lost game is taken back: from 30 moves, doubled up to so many times.
const SHORTEST_RETREAT: usize = 30;
const RETREAT_DOUBLINGS: usize = 7;

/// The board after each move.
#[derive(Default)]
pub(crate) struct Game<const SIDE: usize>(pub Vec<Bitboard<SIDE>>);

impl<const SIDE: usize> Game<SIDE> {
    /// The board to play on from.
    pub(crate) fn board(&self, random: &mut SplitMix64) -> Bitboard<SIDE> {
        match self.0.last() {
            Some(after) => after.spawned(random.draw()),
            None => Bitboard::opening(random.draw(), random.draw()),
        }
    }

    pub(crate) fn retreat(&mut self, random: &mut SplitMix64) {
        if random.draw().pick(RETRIES) == 0 {
            return self.0.clear();
        }
        let least = SHORTEST_RETREAT << random.draw().pick(RETREAT_DOUBLINGS);
        self.0.truncate(self.0.len().saturating_sub(least + random.draw().pick(least)));
    }
}
