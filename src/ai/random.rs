//! The random player.

use super::{Bitboard, Player};
use crate::game::engine::{Board, Direction, Position, Rules, SplitMix64};

/// Plays any legal move, each as likely as the others.
#[derive(Clone, Debug)]
pub(crate) struct Random(SplitMix64);

impl Random {
    pub(crate) fn new(seed: u32) -> Self {
        // Above every game's seed, so that the moves are not tied to the tiles.
        Self(SplitMix64::new(1 << 32 | u64::from(seed)))
    }

    /// The end and the length of this player's game on 4×4 with 2/4, found on the 64-bit board,
    /// which makes `sim` three times as fast. Random play stays far below that board's top tile.
    pub(crate) fn classic_game(seed: u32) -> (Position, usize) {
        let (mut player, mut tiles) = (Self::new(seed), SplitMix64::new(seed.into()));
        let mut board = Bitboard::<4>(0);
        let mut draws = 0;
        let mut fours = 0;
        loop {
            let draw = tiles.draw();
            (board, draws, fours) =
                (board.spawned(draw), draws + 1, fours + u64::from(draw.is_large()));
            if draws == 1 {
                continue;
            }
            let slides = board.slides();
            let chosen = player.pick(slides.map(|slid| slid.is_some()));
            let Some(after) = chosen.and_then(|direction| slides[direction.index()]) else { break };
            board = after;
        }
        // A tile scored its value at each doubling from 2, but a 4 that appeared scored nothing.
        let made: u64 = board.ranks().map(|rank| u64::from(rank.saturating_sub(1)) << rank).sum();
        (Position { board: board.to_board(), score: made - 4 * fours }, draws - 2)
    }

    #[inline]
    fn pick(&mut self, legal: [bool; 4]) -> Option<Direction> {
        let (mut moves, mut count) = (Direction::ALL, 0);
        for (direction, legal) in Direction::ALL.into_iter().zip(legal) {
            moves[count] = direction;
            count += usize::from(legal);
        }
        moves[..count].get(self.0.draw().pick(count)).copied()
    }
}

impl Player for Random {
    fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
        self.pick(board.legality())
    }
}
