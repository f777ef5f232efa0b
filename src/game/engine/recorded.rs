//! Tiles that are known from a game played elsewhere.

use super::{Board, Cell, Direction, Rules};
use crate::game::catalogue::{cell_name, t};

/// A new tile that really came, in place of the one that the seed would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordedTile {
    row: u8,
    column: u8,
    /// Whether it is the larger of the two values that can appear.
    pub is_large: bool,
}

impl RecordedTile {
    /// A cell outside the largest board is refused when the tile is played.
    pub fn new((row, column): Cell, is_large: bool) -> Self {
        let [row, column] = [row, column].map(|at| u8::try_from(at).unwrap_or(u8::MAX));
        Self { row, column, is_large }
    }

    pub fn cell(self) -> Cell {
        (self.row.into(), self.column.into())
    }

    /// The board with this tile, if its cell is on the board and empty.
    pub fn put_on(self, board: Board, rules: &Rules) -> Result<Board, RecordError> {
        match self.cell() {
            (row, column) if row.max(column) >= board.size() => Err(RecordError::Outside),
            cell if !board.is_vacant(cell) => Err(RecordError::Taken(cell)),
            cell => Ok(board.with(cell, rules.spawn().tile(self.is_large))),
        }
    }
}

/// Why a move and its tile cannot have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{}", t!("fault-blocked", key = _0.letter().to_string()))]
    Blocked(Direction),
    #[error("{}", t!("fault-outside"))]
    Outside,
    #[error("{}", t!("fault-taken", cell = cell_name(*_0)))]
    Taken(Cell),
    #[error("{}", t!("fault-limit"))]
    Limit,
    #[error("{}", t!("fault-seeded"))]
    Seeded,
}
