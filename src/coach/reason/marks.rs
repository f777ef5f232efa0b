//! The cells that a reason speaks of.

use super::preview::row_along;
use super::{Explanation, Placed, Preview, Reason};
use crate::game::engine::{Board, Cell, Direction, Tile};

/// The board after the worse move, and the cell where a new tile does the harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub way: Direction,
    pub after: Board,
    pub cell: Cell,
}

impl Explanation {
    /// The tiles that it names, on the board before the move.
    pub fn marks(&self) -> Vec<Cell> {
        let sources = |way: Direction, tiles: &[Placed]| -> Vec<Cell> {
            let Some(preview) = Preview::of(&self.board, way) else { return Vec::new() };
            tiles.iter().flat_map(|tile| preview.sources(tile.cell)).collect()
        };
        let with_value = |value: u64| {
            self.board.cells().filter(|&cell| self.board.value(cell) == value).collect()
        };
        match self.reason {
            Reason::Wins { tile, within: 1 } => with_value(tile / 2),
            Reason::ReachesCorner(tile, _)
            | Reason::ClearsPath { tile, .. }
            | Reason::NearsCorner { tile, .. } => sources(self.better, &[tile]),
            Reason::Merges(tile) => {
                [sources(self.better, &[tile]), Vec::from_iter(self.kept_corner())].concat()
            }
            Reason::Trap { .. } => with_value(self.board.largest_value()),
            Reason::LinesUp { pair, .. } => sources(self.better, &pair),
            Reason::NextTo { tile, larger, .. } | Reason::InRow { tile, larger, .. } => {
                sources(self.better, &[tile, larger])
            }
            Reason::FullRow { wall, .. } => {
                let mut row = row_along(wall, &self.board);
                row.retain(|&cell| !self.board.is_vacant(cell));
                row
            }
            Reason::LeavesCorner(tile)
            | Reason::LeavesRow { tile, .. }
            | Reason::OutgrowsCorner(tile)
            | Reason::CutsOff(tile) => sources(self.worse, &[tile]),
            Reason::Wins { .. }
            | Reason::LeadsTo { .. }
            | Reason::MoreRoom { .. }
            | Reason::MorePairs
            | Reason::EndsGame { .. }
            | Reason::NoPair
            | Reason::RunsOut { .. }
            | Reason::MayLoseCorner { .. }
            | Reason::NeedsCorner { .. }
            | Reason::LeavesWall(_)
            | Reason::Unseen => Vec::new(),
        }
    }

    /// The board after the worse move and the new tile of a trap.
    pub(crate) fn trapped(&self) -> Option<Board> {
        let Reason::Trap { tile: Placed { value, cell }, .. } = self.reason else { return None };
        Some(self.board.slide(self.worse)?.0.with(cell, Tile::new(value)?))
    }

    pub fn danger(&self) -> Option<Danger> {
        let (Reason::EndsGame { cell, .. } | Reason::Trap { tile: Placed { cell, .. }, .. }) =
            self.reason
        else {
            return None;
        };
        Some(Danger { way: self.worse, after: self.board.slide(self.worse)?.0, cell })
    }
}
