//! The grid of tiles.

use std::fmt;

use super::rules::SIZES;
use super::slide::{self, Rows};
use super::{Direction, Draw, Spawn, Tile};
use crate::game::catalogue::t;

/// Low enough that the sum of a board's tiles, and so any score made from them, fits a `u64`.
const LARGEST_TILE: u64 = 1 << 50;

/// A row and a column, each from 0.
pub(crate) type Cell = (usize, usize);

/// A square grid of tiles, from 3×3 to 8×8.
///
/// ```
/// use tty2048::{Board, Direction};
///
/// let board: Board = "2 2 4 4 / . . . . / . . . . / . . . .".parse()?;
/// let (after, points) = board.slide(Direction::Left).expect("the tiles merge");
/// assert_eq!(after.rows()[0], [4, 8, 0, 0]);
/// assert_eq!(points, 12);
/// assert_eq!(board.slide(Direction::Up), None);
/// # Ok::<(), tty2048::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rows: Rows,
    size: usize,
}

/// Why some rows or some text are not a board. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are not 3 to 8 rows.
    #[error("{}", t!("board-error-size", size = *_0))]
    Size(usize),
    /// A single list of cells does not fill a square.
    #[error("{}", t!("board-error-cells", count = *_0))]
    CellCount(usize),
    /// A row is longer or shorter than the board is high.
    #[error("{}", t!("board-error-ragged", row = *row, cells = *cells, rows = *rows))]
    #[non_exhaustive]
    Ragged {
        /// The row at fault.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many rows the board has.
        rows: usize,
    },
    /// A cell holds something other than a power of two.
    #[error("{}", t!("board-error-tile", row = *row, text = text))]
    #[non_exhaustive]
    NotATile {
        /// The row at fault.
        row: usize,
        /// What stands there, with control characters escaped.
        text: String,
    },
    /// A tile is past the limit.
    #[error("{}", t!("board-error-large", tile = value.to_string(), limit = *limit))]
    #[non_exhaustive]
    TooLarge {
        /// The tile at fault.
        value: u64,
        /// The largest tile allowed.
        limit: u64,
    },
    /// Every cell is empty.
    #[error("{}", t!("board-error-empty"))]
    NoTile,
    /// A starting board has another size than the rules.
    #[error("{}", t!("board-error-mismatch", board = *board, size = *rules))]
    #[non_exhaustive]
    SizeMismatch {
        /// The size of the board.
        board: usize,
        /// The size in the rules.
        rules: usize,
    },
    /// A starting board holds a 1, which the rules never make.
    #[error("{}", t!("board-error-one"))]
    BelowSpawn,
    /// The text could be more than one board, for this reason.
    #[error("{0}")]
    Unclear(&'static str),
}

impl Board {
    /// A board from rows of tile values, with 0 for an empty cell.
    ///
    /// # Errors
    /// When the rows are not a square of size 3 to 8, a value is neither 0 nor a power of two
    /// up to 2⁵⁰, or there is no tile.
    pub fn from_rows<R: AsRef<[u64]>>(rows: &[R]) -> Result<Self, BoardError> {
        let size = rows.len();
        if !SIZES.contains(&size) {
            return Err(BoardError::Size(size));
        }
        let mut board = Self::empty(size);
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != size {
                return Err(BoardError::Ragged { row: row + 1, cells: values.len(), rows: size });
            }
            for (column, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
                let tile = Tile::new(value).ok_or_else(|| BoardError::NotATile {
                    row: row + 1,
                    text: value.to_string(),
                })?;
                if value > LARGEST_TILE {
                    return Err(BoardError::TooLarge { value, limit: LARGEST_TILE });
                }
                board.fill((row, column), tile);
            }
        }
        board.largest().map(|_| board).ok_or(BoardError::NoTile)
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The tile at a row and a column, each from 0; `None` when empty or outside the board.
    pub fn get(&self, row: usize, column: usize) -> Option<Tile> {
        Tile::from_code(*self.rows.get(row)?.to_le_bytes().get(column)?)
    }

    /// The tile values row by row, with 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let row = |row| (0..self.size).map(|column| self.value((row, column))).collect();
        (0..self.size).map(row).collect()
    }

    /// The largest tile.
    pub fn largest(&self) -> Option<Tile> {
        let codes = self.rows[..self.size].iter().flat_map(|row| row.to_le_bytes());
        Tile::from_code(codes.max()?)
    }

    /// How many cells are empty.
    pub fn empty_count(&self) -> usize {
        self.cells().filter(|&cell| self.is_vacant(cell)).count()
    }

    /// The board after a move, before its new tile, and the points scored.
    /// `None` when the move changes nothing.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        let (rows, points) = slide::slide(&self.rows, self.size, direction);
        let changed = rows.iter().zip(&self.rows).fold(0, |bits, (new, old)| bits | (new ^ old));
        (changed != 0).then_some((Self { rows, size: self.size }, points))
    }

    /// The moves that change the board, in the order of [`Direction::ALL`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + use<> {
        let legal = self.legality();
        Direction::ALL.into_iter().filter(move |direction| legal[direction.index()])
    }

    /// Whether no move changes the board.
    pub fn is_stuck(&self) -> bool {
        self.legality() == [false; 4]
    }

    pub(crate) fn empty(size: usize) -> Self {
        Self { rows: [0; 8], size }
    }

    pub(crate) fn check_spawn(&self, spawn: Spawn) -> Result<(), BoardError> {
        let too_small = |cell| self.tile(cell).is_some_and(|tile| tile < spawn.tile(false));
        if self.cells().any(too_small) { Err(BoardError::BelowSpawn) } else { Ok(()) }
    }

    /// Whether each of [`Direction::ALL`] changes the board.
    #[inline]
    pub(crate) fn legality(&self) -> [bool; 4] {
        slide::legal(&self.rows, self.size)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
    }

    pub(crate) fn corners(&self) -> [Cell; 4] {
        let last = self.size - 1;
        [(0, 0), (0, last), (last, 0), (last, last)]
    }

    /// A corner that holds the largest tile.
    pub(crate) fn anchored_corner(&self) -> Option<Cell> {
        let largest = self.largest()?;
        self.corners().into_iter().find(|&cell| self.tile(cell) == Some(largest))
    }

    pub(crate) fn largest_value(&self) -> u64 {
        self.largest().map_or(0, Tile::value)
    }

    /// The value in a cell, 0 when it is empty.
    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> u64 {
        self.tile(cell).map_or(0, Tile::value)
    }

    #[inline]
    pub(crate) fn tile(&self, (row, column): Cell) -> Option<Tile> {
        Tile::from_code((self.rows[row] >> (8 * column)) as u8)
    }

    #[inline]
    pub(crate) fn is_vacant(&self, cell: Cell) -> bool {
        self.tile(cell).is_none()
    }

    /// Puts a tile in an empty cell.
    #[inline]
    pub(crate) fn fill(&mut self, (row, column): Cell, tile: Tile) {
        self.rows[row] |= u64::from(tile.code()) << (8 * column);
    }

    /// The board with a tile in an empty cell.
    #[inline]
    pub(crate) fn with(mut self, cell: Cell, tile: Tile) -> Self {
        self.fill(cell, tile);
        self
    }

    /// The board with a cell changed. It may be left with no tile.
    pub(crate) fn with_cell(mut self, (row, column): Cell, tile: Option<Tile>) -> Self {
        self.rows[row] &= !(0xff << (8 * column));
        tile.map_or(self, |tile| self.with((row, column), tile))
    }

    /// The board a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        self.rearranged(|(row, column)| (column, self.size - 1 - row))
    }

    /// The board with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Self {
        self.rearranged(|(row, column)| (row, self.size - 1 - column))
    }

    fn rearranged(&self, new_place: impl Fn(Cell) -> Cell) -> Self {
        self.cells().fold(Self::empty(self.size), |board, cell| {
            board.with_cell(new_place(cell), self.tile(cell))
        })
    }

    /// Every board that the new tile can make of this one, and how likely each is.
    pub(crate) fn spawns(&self, spawn: Spawn) -> impl Iterator<Item = (Self, f64)> {
        let cells = self.empty_count() as f64;
        self.cells().filter(|&cell| self.is_vacant(cell)).flat_map(move |cell| {
            [(false, 0.9), (true, 0.1)]
                .map(|(large, odds)| (self.with(cell, spawn.tile(large)), odds / cells))
        })
    }

    /// Adds the tile that a draw stands for, and says where.
    #[inline]
    pub(crate) fn spawn(&mut self, spawn: Spawn, draw: Draw) -> Option<Cell> {
        let cell = slide::find_empty(&self.rows, self.size, |count| draw.pick(count))?;
        self.fill(cell, spawn.tile(draw.is_large()));
        Some(cell)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.rows())
    }
}

impl Board {
    /// As a person would type it: `2 2 ./. 4 ./. . 8`.
    pub(crate) fn in_one_line(&self) -> String {
        let row = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        self.to_string().lines().map(row).collect::<Vec<_>>().join("/")
    }
}

/// A line for each row, with `.` for an empty cell. [`str::parse`] reads it back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.largest_value().to_string().len().max(4);
        for (row, column) in self.cells() {
            match (row, column) {
                (0, 0) => {}
                (_, 0) => f.write_str("\n")?,
                _ => f.write_str(" ")?,
            }
            match self.get(row, column) {
                Some(tile) => write!(f, "{tile:>width$}")?,
                None => write!(f, "{:>width$}", ".")?,
            }
        }
        Ok(())
    }
}
