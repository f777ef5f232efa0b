//! Why a move is bad, where the board itself shows it.

use std::fmt;

use crate::engine::{Board, Direction, Spawn, Tile};

/// A smaller tile is not worth keeping a corner for.
const SMALLEST_ANCHOR: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The new tile ends the game so many times in ten.
    Fatal(u8),
    /// This tile, the largest, leaves its corner.
    LeavesCorner(Tile),
}

impl Reason {
    /// What is surely wrong with `played`: a risk that another move avoids, or a corner that
    /// `better` keeps.
    pub fn find(board: &Board, spawn: Spawn, played: Direction, better: Direction) -> Option<Self> {
        let (played, better) = (board.slide(played)?.0, board.slide(better)?.0);
        let risk = fatal_tenths(&played, spawn);
        let is_safer = |(after, _): (Board, u64)| fatal_tenths(&after, spawn) < risk;
        if risk > 0 && Direction::ALL.into_iter().filter_map(|way| board.slide(way)).any(is_safer) {
            return Some(Self::Fatal(risk));
        }
        let (corner, tile) = (board.anchored_corner()?, board.largest_value());
        let leaves = played.corners().into_iter().all(|corner| played.value(corner) < tile);
        (tile >= SMALLEST_ANCHOR && leaves && better.value(corner) >= tile)
            .then_some(Self::LeavesCorner(board.largest()?))
    }
}

/// How many times in ten the new tile leaves no move. That takes a board with one empty cell.
fn fatal_tenths(after: &Board, spawn: Spawn) -> u8 {
    let Some(cell) = after.cells().find(|&cell| after.code(cell) == 0) else { return 0 };
    let is_fatal = |large| u8::from(after.with(cell, spawn.code(large)).is_stuck());
    9 * is_fatal(false) + is_fatal(true)
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fatal(10) => write!(f, "ends the game at once"),
            Self::Fatal(tenths) => write!(f, "{tenths} in 10 ends the game at once"),
            Self::LeavesCorner(tile) => write!(f, "moves your {tile} out of its corner"),
        }
    }
}
