//! What a spreadsheet or a data frame writes around a board.

use super::cells::{tokens, value};
use crate::game::engine::SIZES;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The rows without a heading that numbers the columns, a column that numbers the rows, or a
/// separator after each row.
pub(super) fn without_margins(mut rows: Vec<&str>) -> Vec<&str> {
    let has_heading = rows.first().is_some_and(|first| counts(tokens(first), rows.len() - 1));
    if has_heading {
        rows.remove(0);
    }
    let size = rows.len();
    // Up to 2, the numbers of rows could be tiles, and a blank last column could be the fourth.
    if size == *SIZES.start() && !has_heading {
        return rows;
    }
    let is_longer = |row: &&str| row.split(SEPARATORS).count().max(tokens(row).count()) > size;
    if rows.iter().all(is_longer) && counts(rows.iter().map(|row| first_cell(row).0), size) {
        rows = rows.into_iter().map(|row| first_cell(row).1).collect();
    }
    let has_spare_end = |row: &&str| {
        row.trim_end_matches(' ').ends_with(SEPARATORS) && row.split(SEPARATORS).count() == size + 1
    };
    if SIZES.contains(&size) && rows.iter().all(has_spare_end) {
        rows = rows.into_iter().filter_map(|row| Some(row.rsplit_once(SEPARATORS)?.0)).collect();
    }
    rows
}

/// Whether the labels count to the size of a board, from 0 or from 1.
fn counts<'a>(labels: impl Iterator<Item = &'a str>, size: usize) -> bool {
    let number = |label: &str| value(tokens(label).next()?);
    let numbers: Option<Vec<u64>> = labels.map(number).collect();
    let from = |first: u64| numbers == Some((first..).take(size).collect());
    SIZES.contains(&size) && (from(0) || from(1))
}

/// A row's first cell, and the rest of the row.
fn first_cell(row: &str) -> (&str, &str) {
    row.split_once(SEPARATORS).or_else(|| row.trim_start().split_once(' ')).unwrap_or((row, ""))
}
