//! Each lesson as a filter on moves. Boards here are turned so that the player's corner is the top left,
//! and their row the top one.
//!
//! A filter looks at one slide, and at most at what can then merge or at one new tile.

use super::Lesson;
use crate::ai::{Bitboard, TOP_RANK};
use crate::game::engine::{Board, Direction, Spawn};

/// The cells of the chain, in reading order: along the row, and back along the next.
pub(super) const CHAIN: [usize; 8] = [0, 1, 2, 3, 7, 6, 5, 4];

/// One test of the moves, the more urgent first. Each keeps those that do best by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Filter {
    Finish,
    LastPair,
    Corner,
    WayBack,
    ThreeKeys,
    NoTrap,
    Chain,
    Merge,
    /// Decides between equal merges. Nobody is told that they missed it.
    Homeward,
}

/// A move, as it is pictured before its new tile.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub before: Bitboard,
    pub way: Direction,
    pub after: Bitboard,
}

impl Filter {
    pub(super) const ALL: [Self; 9] = [
        Self::Finish,
        Self::LastPair,
        Self::Corner,
        Self::WayBack,
        Self::ThreeKeys,
        Self::NoTrap,
        Self::Chain,
        Self::Merge,
        Self::Homeward,
    ];

    pub(crate) fn lesson(self) -> Lesson {
        match self {
            Self::Finish => Lesson::Finish,
            Self::LastPair => Lesson::LastPair,
            Self::Corner | Self::ThreeKeys => Lesson::Corner,
            Self::WayBack => Lesson::WayBack,
            Self::NoTrap => Lesson::NoTrap,
            Self::Chain => Lesson::Chain,
            Self::Merge | Self::Homeward => Lesson::Merge,
        }
    }

    /// The more, the better the move. `goal` is the rank of the tile that wins.
    #[inline(always)]
    pub(super) fn rating(self, slide: Slide, goal: u8) -> u64 {
        let Slide { before, way, after } = slide;
        match self {
            Self::Finish if goal > 15 || before.cells_from(goal.saturating_sub(2).max(1)) == 0 => 0,
            Self::Finish if after.cells_from(goal) != 0 => 2,
            Self::Finish => (lined_up(after) >= goal).into(),
            Self::LastPair => tenths_that_go_on(after),
            Self::Corner => is_home(after).into(),
            Self::WayBack if is_home(before) => 0,
            Self::WayBack if is_home(after) => 2,
            Self::WayBack => path_home(after).is_some().into(),
            Self::ThreeKeys => (way != Direction::Down).into(),
            // A move that does what a trap would force is no way to avoid one.
            Self::NoTrap if way == Direction::Down || is_home(before) && !is_home(after) => 0,
            // The small tile comes nine times as often as the large one.
            Self::NoTrap => {
                let is_safe = |tile: usize| !after.spawns().any(|boards| is_a_trap(boards[tile]));
                2 * u64::from(is_safe(0)) + u64::from(is_safe(1))
            }
            Self::Chain if is_home(after) => chain(after).into(),
            Self::Chain => 0,
            // A merge now is better than one of the same size that is only lined up.
            Self::Merge => (2 * largest_made(before, after) + 1).max(2 * lined_up(after)).into(),
            Self::Homeward => [1, 2, 0, 0][way.index()],
        }
    }
}

/// The board as the lessons see it, with no tile halved. `None` for a size that they have not been
/// tested on, and where two slides could merge tiles that four bits cannot tell apart.
pub(super) fn bits_of(board: &Board, spawn: Spawn) -> Option<Bitboard> {
    let bits = Bitboard::lowered(board, spawn, u8::MAX)?;
    let count = |rank: u8| bits.ranks().filter(|&own| own == rank).count();
    (count(TOP_RANK + 1) < 2 && 2 * count(TOP_RANK) + count(TOP_RANK - 1) < 4).then_some(bits)
}

fn rank(board: Bitboard, cell: usize) -> u8 {
    (board.0 >> (4 * cell) & 0xf) as u8
}

/// Whether a largest tile is in the corner.
pub(super) fn is_home(board: Bitboard) -> bool {
    let corner = rank(board, 0);
    corner == 15 || corner > 0 && board.cells_from(corner + 1) == 0
}

/// Of ten new tiles, how many leave a move.
fn tenths_that_go_on(after: Bitboard) -> u64 {
    if after.empty_cells().count_ones() > 1 {
        return 10;
    }
    let boards = after.spawns().flatten().zip([9, 1]);
    boards.filter(|&(board, _)| board.slides() != [None; 4]).map(|it| it.1).sum()
}

/// The rank of the largest tile that a slide makes, or 0.
fn largest_made(before: Bitboard, after: Bitboard) -> u8 {
    let count = |board: Bitboard, rank: u8| board.cells_from(rank).count_ones();
    if count(before, 1) == count(after, 1) {
        return 0;
    }
    (2..=15).rfind(|&rank| count(after, rank) > count(before, rank)).unwrap_or(0)
}

/// The rank of the largest tile that a pair in line would make, or 0.
fn lined_up(board: Bitboard) -> u8 {
    // Right and Down merge tiles of the same sizes as Left and Up.
    let [left, up, ..] = board.slides();
    [left, up].into_iter().flatten().map(|next| largest_made(board, next)).max().unwrap_or(0)
}

/// The way to the corner for a largest tile that has only empty cells between them.
pub(super) fn path_home(board: Bitboard) -> Option<Direction> {
    let first = |step: usize| (0..4).map(|at| rank(board, at * step)).find(|&rank| rank > 0);
    let is_clear = |&(_, step): &(Direction, usize)| first(step) == Some(board.top_rank());
    [(Direction::Left, 1), (Direction::Up, 4)].into_iter().find(is_clear).map(|it| it.0)
}

/// Whether each of the three keys is blocked, or takes the largest tile out of the corner.
#[inline]
pub(super) fn is_a_trap(board: Bitboard) -> bool {
    let is_safe =
        |way: Direction| board.slide(way).is_some_and(|next| is_home(next) || !is_home(board));
    !(is_safe(Direction::Left) || is_safe(Direction::Up) || is_safe(Direction::Right))
}

/// The ranks of the chain, four bits each and the corner's highest, so that the larger number is the
/// better chain. It ends at an empty cell, and before a tile that is larger than the last.
pub(super) fn chain(board: Bitboard) -> u32 {
    let (mut ranks, mut last) = (0, 15);
    for cell in CHAIN {
        last = Some(rank(board, cell)).filter(|&next| next <= last).unwrap_or(0);
        ranks = ranks << 4 | u32::from(last);
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::SplitMix64;

    fn is_filled(bits: Bitboard) -> Vec<bool> {
        bits.ranks().map(|rank| rank > 0).collect()
    }

    #[test]
    fn two_slides_merge_the_same_tiles_as_on_the_real_board_however_large_they_are() {
        let (mut random, mut seen) = (SplitMix64::new(7), 0);
        for _ in 0..3000 {
            // The large tiles leave no gap, as late in a good game.
            let top = 13 + random.draw().pick(4);
            let mut ranks: Vec<usize> = (top - 5..=top).collect();
            for _ in 0..10 {
                let at = random.draw().pick(ranks.len() + 1);
                let limit = if random.draw().pick(8) == 0 { top } else { top - 5 };
                ranks.insert(at, 1 + random.draw().pick(limit));
            }
            let tiles: Vec<String> = ranks.iter().map(|rank| (1 << rank).to_string()).collect();
            let board: Board = tiles.join(" ").parse().unwrap();
            let Some(bits) = bits_of(&board, Spawn::TwoFour) else { continue };
            seen += usize::from(top > 13);
            for (first, second) in
                (0..16).map(|at| (Direction::ALL[at / 4], Direction::ALL[at % 4]))
            {
                let real = board.slide(first).and_then(|it| it.0.slide(second)).map(|it| it.0);
                assert_eq!(
                    bits.slide(first).and_then(|it| it.slide(second)).map(is_filled),
                    real.map(|it| it.cells().map(|cell| it.value(cell) > 0).collect()),
                    "{first}, {second}\n{board}"
                );
            }
        }
        assert!(seen > 1000, "{seen}");
    }
}
