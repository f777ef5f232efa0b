//! Moves, boards and hints as sentences, for line mode.

use crate::coach::continuation::Step;
use crate::coach::{Evaluation, Hint};
use crate::game::catalogue::{Message, cell_name, key, message, t};
use crate::game::engine::{Board, Cell, Direction, Motion};
use crate::game::session::Session;
use crate::game::text::grouped;

/// Questions about the board in view, which only line mode needs: their names, and what they tell.
pub(crate) const QUERIES: [(&str, Message, Query); 4] = [
    ("board", message!("does-say-board"), Query::Board),
    ("score", message!("does-say-score"), Query::Score),
    ("row", message!("does-say-row"), Query::Row),
    ("column", message!("does-say-column"), Query::Column),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Board,
    Score,
    Row,
    Column,
}

impl Query {
    pub(crate) fn takes_a_number(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// `Left: merged into 8, 4 (+12). New 2 at row 1, column 4.`
pub(crate) fn of_move(way: Direction, motion: &Motion, board: &Board) -> String {
    let made = || motion.merges.iter().map(|&cell| board.value(cell));
    let (tiles, points) =
        (made().map(|it| it.to_string()).collect::<Vec<_>>().join(", "), made().sum::<u64>());
    let slide = match points {
        0 => t!("spoken-move", key = key(way)),
        _ => t!("spoken-move", "merging", key = key(way), tiles = tiles, count = points),
    };
    let Some(cell) = motion.spawned else { return slide };
    t!("spoken-move", "and-tile", slide = slide, tile = board.value(cell), cell = cell_name(cell))
}

pub(crate) fn of_hint(hint: &Hint) -> String {
    let chances = of_chances(&hint.evaluation).map(|chances| format!("\n{chances}"));
    hint.in_words() + &chances.unwrap_or_default()
}

/// `None` where no chance is shown.
pub(crate) fn of_chances(evaluation: &Evaluation) -> Option<String> {
    let rated = |way: Direction| Some(format!("{} {}", key(way), evaluation.figure(way)?));
    let moves: Vec<String> = Direction::ALL.into_iter().filter_map(rated).collect();
    evaluation
        .shows_chances()
        .then(|| t!("spoken-figure", label = evaluation.title(), figure = moves.join("; ")))
}

/// `Down, Right, Down, which makes 2048`
pub(crate) fn of_line(start: &Board, steps: &[Step]) -> String {
    let moves = steps.iter().map(|step| key(step.way)).collect::<Vec<_>>().join(", ");
    let end = steps.last().map_or(start, |step| &step.board);
    match end.largest_value() {
        _ if end.is_stuck() => t!("spoken-line", "stuck", keys = moves),
        tile if tile > start.largest_value() => {
            t!("spoken-line", "making", keys = moves, tile = tile)
        }
        _ => t!("spoken-line", keys = moves, count = end.empty_count()),
    }
}

/// A screen reader passes over dots and spaces, so an empty cell is a word.
fn of_cells(board: &Board, cells: impl Iterator<Item = Cell>) -> String {
    let word = |(row, column): Cell| {
        board.get(row, column).map_or_else(|| t!("spoken-empty"), |tile| tile.to_string())
    };
    cells.map(word).collect::<Vec<_>>().join(", ")
}

pub(crate) fn of_row(board: &Board, row: usize) -> String {
    t!(
        "spoken-row",
        number = (row + 1),
        cells = of_cells(board, board.cells().filter(|cell| cell.0 == row))
    )
}

pub(crate) fn of_column(board: &Board, column: usize) -> String {
    t!(
        "spoken-column",
        number = (column + 1),
        cells = of_cells(board, board.cells().filter(|cell| cell.1 == column))
    )
}

pub(crate) fn of_board(board: &Board) -> String {
    (0..board.size()).map(|row| of_row(board, row)).collect::<Vec<_>>().join("\n")
}

pub(crate) fn of_score(session: &Session) -> String {
    let (score, best) = (grouped(session.game().score()), grouped(session.best()));
    t!("spoken-scores", score = score, best = best, count = session.game().moves().len())
}
