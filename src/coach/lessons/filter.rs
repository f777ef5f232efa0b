//! Each lesson as a filter on moves. Boards here are turned so that the player's corner is the top left,
//! and their row the top one.
//!
//! No filter looks past one slide and a new tile, or two slides.

use super::Lesson;
use crate::ai::{Bitboard, TOP_RANK};
use crate::game::engine::{Board, Direction, Spawn};

/// The cells of the chain, in reading order: along the row, and back along the next.
pub(super) const CHAIN: [usize; 8] = [0, 1, 2, 3, 7, 6, 5, 4];

/// One test of the moves, the more urgent first. Each keeps those that do best by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filter {
    Finish,
    LastPair,
    Corner,
    WayBack,
    ThreeKeys,
    NoTrap,
    Chain,
    Merge,
}

/// A move, as it is pictured before its new tile.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub before: Bitboard,
    pub way: Direction,
    pub after: Bitboard,
}

impl Filter {
    pub(super) const ALL: [Self; 8] = [
        Self::Finish,
        Self::LastPair,
        Self::Corner,
        Self::WayBack,
        Self::ThreeKeys,
        Self::NoTrap,
        Self::Chain,
        Self::Merge,
    ];

    pub(super) fn lesson(self) -> Lesson {
        match self {
            Self::Finish => Lesson::Finish,
            Self::LastPair => Lesson::LastPair,
            Self::Corner | Self::ThreeKeys => Lesson::Corner,
            Self::WayBack => Lesson::WayBack,
            Self::NoTrap => Lesson::NoTrap,
            Self::Chain => Lesson::Chain,
            Self::Merge => Lesson::Merge,
        }
    }

    /// The more, the better the move. `goal` is the rank of the tile that wins.
    pub(super) fn rating(self, slide: Slide, goal: u8) -> u64 {
        let Slide { before, way, after } = slide;
        match self {
            Self::Finish if goal > 15 || before.cells_from(goal.saturating_sub(2).max(1)) == 0 => 0,
            Self::Finish if after.cells_from(goal) != 0 => 2,
            Self::Finish => winning_slide(after, goal).is_some().into(),
            Self::LastPair => (after.empty_cells().count_ones() > 1 || has_a_pair(after)).into(),
            Self::Corner => is_home(after).into(),
            Self::WayBack if is_home(before) => 0,
            Self::WayBack if is_home(after) => 2,
            Self::WayBack => homing_slide(after).is_some().into(),
            Self::ThreeKeys => (way != Direction::Down).into(),
            // A move that does what a trap would force is no way to avoid one.
            Self::NoTrap if way == Direction::Down || is_home(before) && !is_home(after) => 0,
            Self::NoTrap => traps(after).next().is_none().into(),
            // Of two moves that lead to the same chain, the one that has more of it now.
            Self::Chain => u64::from(best_chain(after).1) << 32 | u64::from(chain(after)),
            Self::Merge => points(before, after) + best_merge(after).map_or(0, |it| it.1),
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

fn next_slides(board: Bitboard) -> impl Iterator<Item = (Direction, Bitboard)> {
    Direction::ALL.into_iter().zip(board.slides()).filter_map(|(way, next)| Some((way, next?)))
}

/// Whether a largest tile is in the corner.
pub(super) fn is_home(board: Bitboard) -> bool {
    let corner = rank(board, 0);
    corner == 15 || corner > 0 && board.cells_from(corner + 1) == 0
}

/// The slides by the three keys that do not take the largest tile out of the corner.
fn safe_slides(board: Bitboard) -> impl Iterator<Item = (Direction, Bitboard)> {
    let was_home = is_home(board);
    next_slides(board)
        .filter(move |&(way, next)| way != Direction::Down && (!was_home || is_home(next)))
}

fn has_a_pair(board: Bitboard) -> bool {
    next_slides(board)
        .any(|(_, next)| next.empty_cells().count_ones() > board.empty_cells().count_ones())
}

pub(super) fn winning_slide(board: Bitboard, goal: u8) -> Option<Direction> {
    next_slides(board).find(|(_, next)| next.cells_from(goal) != 0).map(|it| it.0)
}

pub(super) fn homing_slide(board: Bitboard) -> Option<Direction> {
    next_slides(board).find(|&(_, next)| is_home(next)).map(|it| it.0)
}

/// Each board with a new tile on which no safe slide is left.
pub(super) fn traps(after: Bitboard) -> impl Iterator<Item = Bitboard> {
    after.spawns().flatten().filter(|&board| safe_slides(board).next().is_none())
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

/// The best chain with one more safe slide or none, and that slide. With the largest tile out of
/// its corner, no second slide counts.
pub(super) fn best_chain(after: Bitboard) -> (Option<Direction>, u32) {
    let chains =
        safe_slides(after).filter(|_| is_home(after)).map(|(way, next)| (Some(way), chain(next)));
    chains.fold((None, chain(after)), |best, next| if next.1 > best.1 { next } else { best })
}

/// The next slide that scores most, if any scores.
pub(super) fn best_merge(after: Bitboard) -> Option<(Direction, u64)> {
    let scores = next_slides(after).map(|(way, next)| (way, points(after, next)));
    scores.filter(|it| it.1 > 0).reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// What a slide scores, where the smallest tile counts 2.
pub(super) fn points(before: Bitboard, after: Bitboard) -> u64 {
    // A tile has scored its own value at each doubling.
    let worth = |board: Bitboard| {
        board.ranks().map(|rank| u64::from(rank.saturating_sub(1)) << rank).sum::<u64>()
    };
    if before.empty_cells().count_ones() == after.empty_cells().count_ones() {
        return 0;
    }
    worth(after).saturating_sub(worth(before))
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
