//! Boards as people type and paste them. `docs/elsewhere.md` has the rules.

mod cells;
mod rows;
mod sheet;

use std::str::FromStr;

use crate::game::catalogue::message;
use crate::game::engine::{Board, BoardError, SIZES};
use crate::game::text::excerpt;
use cells::{is_empty_mark, tokens, value};

/// Far more than a screen full of text.
pub(crate) const LONGEST: usize = 1 << 20;

type Grid<'a> = Vec<Vec<&'a str>>;

/// Reads rows split by `/`, `;` or line ends, with cells split by commas or spaces, where an empty
/// cell is `0`, `.`, `-` or `_`. So it does all cells in one list, JSON and Python lists, CSV and
/// drawn tables with blank cells, and 16 exponents in hex. Prose around the board is skipped.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > LONGEST {
            return Err(BoardError::Unclear(message!("board-error-long").as_str()));
        }
        let text = rows::tidied(text);
        let rows = sheet::without_margins(rows::find(&text));
        let mut without_blanks: Grid = rows.iter().map(|row| tokens(row).collect()).collect();
        without_blanks.retain(|row| !row.is_empty());
        if let Some(board) = from_hex_code(&text, &without_blanks) {
            return board;
        }
        if rows.is_empty() && !text.trim().is_empty() {
            return Err(BoardError::Unclear(message!("board-error-no-rows").as_str()));
        }
        if rows::are_mislabelled(&text) {
            return Err(BoardError::Unclear(message!("board-error-labels").as_str()));
        }
        let Some(with_blanks) = delimited(&rows) else { return from_grid(&without_blanks) };
        // Whoever writes out an empty cell may mean nothing by a blank one.
        let marks_empties = without_blanks.iter().flatten().any(|cell| is_empty_mark(cell));
        match (from_grid(&with_blanks), from_grid(&without_blanks), marks_empties) {
            (Ok(board), Err(_), _) | (Ok(board), _, false) | (Err(_), Ok(board), true) => Ok(board),
            (Ok(board), Ok(same), _) if board == same => Ok(board),
            (Err(error), Err(_), false) | (_, Err(error), true) => Err(error),
            (_, Ok(_), _) => Err(BoardError::Unclear(message!("board-error-blanks").as_str())),
        }
    }
}

/// Whether most of its words are cells, and there are enough for two rows.
pub(super) fn is_mostly_cells(text: &str) -> bool {
    let cells = tokens(text).filter(|token| value(token).is_some()).count();
    cells >= 2 * SIZES.start() && 2 * cells > tokens(text).count()
}

/// The cells between the rows' separators, if any of them is blank.
fn delimited<'a>(rows: &[&'a str]) -> Option<Grid<'a>> {
    let separator =
        ['|', '\t', ';', ','].into_iter().find(|&it| rows.iter().any(|row| row.contains(it)))?;
    let mut grid: Grid =
        rows.iter().map(|row| row.split(separator).map(cells::bare).collect()).collect();
    // A drawn table has a line on either side.
    let is_framed = |row: &Vec<&str>| matches!(row[..], ["", .., ""]) && row.len() != rows.len();
    if separator == '|' && grid.iter().all(is_framed) {
        grid = grid.iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
    }
    grid.iter().flatten().any(|cell| cell.is_empty()).then_some(grid)
}

fn from_grid(grid: &Grid) -> Result<Board, BoardError> {
    let is_one_list = grid.len() == 1 || grid.iter().all(|row| row.len() == 1);
    let list = grid.concat();
    let size = list.len().isqrt();
    let rows: Vec<&[&str]> = match list.len() {
        0 => return Err(BoardError::NoTile),
        _ if !is_one_list => grid.iter().map(Vec::as_slice).collect(),
        count if size * size == count && size >= *SIZES.start() => list.chunks(size).collect(),
        count => return Err(BoardError::CellCount(count)),
    };
    let values = |(cells, row): (&[&str], usize)| -> Result<Vec<u64>, BoardError> {
        let stray = |cell: &str| BoardError::NotATile { row, text: excerpt(cell, 24) };
        cells.iter().map(|cell| value(cell).ok_or_else(|| stray(cell))).collect()
    };
    Board::from_rows(&rows.into_iter().zip(1..).map(values).collect::<Result<Vec<_>, _>>()?)
}

/// Sixteen exponents as one word, where the text has no rows of cells. `G` is 65536.
fn from_hex_code(text: &str, grid: &Grid) -> Option<Result<Board, BoardError>> {
    let tiles = |word: &str| -> Option<Vec<u64>> {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
        let tile = |digit: char| digit.to_digit(18).map(|exponent| (1 << exponent) & !1);
        digits.chars().map(tile).collect::<Option<_>>().filter(|_| digits.len() == 16)
    };
    let mut codes = text.split(|letter: char| !letter.is_alphanumeric()).filter_map(tiles);
    let first = codes.next().filter(|_| grid.iter().flatten().count() < 9)?;
    Some(if codes.any(|other| other != first) {
        Err(BoardError::Unclear(message!("board-error-codes").as_str()))
    } else {
        Board::from_rows(&first.chunks(4).collect::<Vec<_>>())
    })
}
