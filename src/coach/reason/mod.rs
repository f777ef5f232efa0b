//! A reason is one thing, which a player can check on the board, that makes one move better than another.
//! `choice` finds it, `words` says it, and `marks` points to its tiles.

mod choice;
mod features;
mod marks;
mod preview;
mod words;

pub use marks::Danger;
pub(super) use preview::{Preview, nearest_largest};

use super::Lesson;
use crate::game::engine::{Board, Cell, Direction};

/// A tile, where it stands after the move that is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub value: u64,
    pub cell: Cell,
}

/// How a move brings something about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It was so already.
    Kept,
    Moved,
    Merged,
}

/// The first kinds speak for the better move, and those from `EndsGame` on against the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Whatever tiles come.
    Wins {
        tile: u64,
        within: u8,
    },
    LeadsTo {
        tile: u64,
        within: u8,
    },
    ReachesCorner(Placed, Change),
    /// Only empty cells lie between the largest tile and the corner.
    ClearsPath {
        tile: Placed,
        corner: Cell,
        then: Direction,
    },
    NearsCorner {
        tile: Placed,
        corner: Cell,
    },
    /// The largest tile is not at home, and the worse move is the key to avoid.
    NeedsCorner {
        wall: Direction,
    },
    /// With the tile that is made.
    Merges(Placed),
    LinesUp {
        pair: [Placed; 2],
        change: Change,
        then: Direction,
    },
    NextTo {
        tile: Placed,
        larger: Placed,
        change: Change,
    },
    /// The tile follows a larger one along the wall.
    InRow {
        tile: Placed,
        larger: Placed,
        wall: Direction,
    },
    /// The row along the wall is full and has no pair, so no move along it shifts it.
    FullRow {
        wall: Direction,
        change: Change,
    },
    MoreRoom {
        empty: usize,
    },
    MorePairs,
    /// With the one empty cell, and the new tile that ends the game unless both do.
    EndsGame {
        cell: Cell,
        tile: Option<u64>,
    },
    NoPair,
    /// In so many games of 100, with the best play.
    RunsOut {
        within: u8,
        games: u64,
    },
    LeavesCorner(Placed),
    /// With the tile that is made.
    OutgrowsCorner(Placed),
    MayLoseCorner {
        within: u8,
        games: u64,
    },
    /// The key to avoid pulls this tile out of the player's row.
    LeavesRow {
        tile: Placed,
        wall: Direction,
    },
    /// It moves only tiles that are not in the row.
    LeavesWall(Direction),
    /// After this new tile, each move is the key to avoid or loses the corner.
    Trap {
        tile: Placed,
        avoid: Direction,
        corner: Cell,
    },
    CutsOff(Placed),
    /// Only the judge can tell the moves apart.
    Unseen,
}

/// The reason why one move on a board is better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub board: Board,
    pub better: Direction,
    /// For a certain win that needs no rival, the same as `better`.
    pub worse: Direction,
    pub reason: Reason,
    /// The lesson that the reason is from.
    pub lesson: Option<Lesson>,
}

impl Reason {
    /// The move that it prepares.
    pub fn next_move(self) -> Option<Direction> {
        match self {
            Self::ClearsPath { then, .. } | Self::LinesUp { then, .. } => Some(then),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests;
