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
        let text = text.trim_start_matches('\u{feff}');
        let rows = text.split(['/', ';', '\n', '\r', '[', ']']).map(cells);
        let mut rows: Vec<Vec<&str>> = rows.filter(|row| !row.is_empty()).collect();
        // Pretty-printed JSON has a line for each cell: there, only brackets end a row.
        if text.matches('[').nth(1).is_some() || rows.iter().all(|row| row.len() == 1) {
            rows =
                text.split(['/', ';', '[', ']']).map(cells).filter(|row| !row.is_empty()).collect();
        }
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

fn cells(row: &str) -> Vec<&str> {
    row.split(|c: char| c == ',' || c.is_whitespace()).filter(|cell| !cell.is_empty()).collect()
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
