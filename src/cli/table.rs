//! Text in columns, whatever the width of its letters.

use std::ops::Range;

use crate::game::text::width;

/// A line for each row. The columns of `figures` are flush right.
pub(super) fn table<const N: usize>(
    rows: impl IntoIterator<Item = [String; N]>,
    figures: Range<usize>,
) -> String {
    let rows: Vec<[String; N]> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let padded = |(at, cell): (usize, &String)| {
        let gap = " ".repeat(widths[at] - width(cell));
        if figures.contains(&at) { format!("{gap}{cell}  ") } else { format!("{cell}{gap}  ") }
    };
    let line = |row: &[String; N]| row.iter().enumerate().map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}
