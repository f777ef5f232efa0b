//! Boards as people type and read them.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, SIZES};
use crate::text::excerpt;

/// Reads rows split by `/`, `;` or line ends, with cells split by commas or spaces, where an empty
/// cell is `0`, `.`, `-` or `_`. All cells in one list, and JSON rows, work too.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut rows = rows(text.trim_start_matches('\u{feff}'));
        match rows.as_slice() {
            [] => return Err(BoardError::NoTile),
            [list] => {
                let size = list.len().isqrt();
                if size * size != list.len() || size < *SIZES.start() {
                    return Err(BoardError::CellCount(list.len()));
                }
                rows = list.chunks(size).map(<[&str]>::to_vec).collect();
            }
            _ => {}
        }
        let values = |(row, cells): (usize, &Vec<&str>)| -> Result<Vec<u64>, BoardError> {
            cells.iter().map(|cell| value(cell, row + 1)).collect()
        };
        Self::from_rows(&rows.iter().enumerate().map(values).collect::<Result<Vec<_>, _>>()?)
    }
}

/// The first way of ending rows that gives a row more than one cell; else all cells as one row.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let row_ends: &[&[char]] = match text.matches('[').count() {
        // Pretty-printed JSON has a line for each cell.
        2.. => &[&[']']],
        // A spreadsheet may put `;` between cells.
        _ => &[&['/', ';', '\n', '\r'], &['\n', '\r']],
    };
    let split = |ends: &[char]| -> Vec<_> {
        text.split(ends).map(cells).filter(|row| !row.is_empty()).collect()
    };
    let mut ways = row_ends.iter().copied().map(split);
    ways.find(|rows| rows.iter().any(|row| row.len() > 1)).unwrap_or_else(|| split(&[]))
}

fn cells(row: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;/[]\"".contains(letter);
    row.split(is_gap).filter(|cell| !cell.is_empty()).collect()
}

fn value(cell: &str, row: usize) -> Result<u64, BoardError> {
    match cell {
        "." | "-" | "_" => Ok(0),
        _ => cell.parse().map_err(|_| BoardError::NotATile { row, text: excerpt(cell, 24) }),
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
