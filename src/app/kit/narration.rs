//! Moves, boards and hints as sentences, for line mode.

use crate::coach::continuation::Step;
use crate::coach::{Evaluation, Hint};
use crate::game::engine::{Board, Cell, Direction};
use crate::game::session::{MoveReport, Session};
use crate::game::text::{counted, grouped, place_of};

/// Questions about the board in view, which only line mode needs: their names, and what they tell.
pub(crate) const QUERIES: [(&str, &str, Query); 4] = [
    ("board", "the whole board", Query::Board),
    ("score", "the score", Query::Score),
    ("row", "one row, from the top", Query::Row),
    ("column", "one column, from the left", Query::Column),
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

/// `Left: merged 8, 4 (+12). New 2 at row 1, column 4.`
pub(crate) fn of_move(direction: Direction, outcome: &MoveReport, board: &Board) -> String {
    let made: Vec<String> =
        outcome.motion.merges.iter().map(|&cell| board.value(cell).to_string()).collect();
    let mut text = match made.as_slice() {
        [] => format!("{}.", direction.name()),
        _ => format!(
            "{}: merged into {} (+{}).",
            direction.name(),
            made.join(", "),
            grouped(outcome.points)
        ),
    };
    if let Some(cell) = outcome.motion.spawned {
        text += &format!(" New {} at {}.", board.value(cell), place_of(cell));
    }
    text
}

pub(crate) fn of_hint(hint: &Hint) -> String {
    let chances = of_chances(&hint.evaluation).map(|chances| format!("\n{chances}"));
    hint.in_words() + &chances.unwrap_or_default()
}

/// `None` where no chance is shown.
pub(crate) fn of_chances(evaluation: &Evaluation) -> Option<String> {
    let rated = |way: Direction| Some(format!("{way} {}", evaluation.figure(way)?));
    let moves: Vec<String> = Direction::ALL.into_iter().filter_map(rated).collect();
    evaluation.shows_chances().then(|| format!("{}: {}.", evaluation.title(), moves.join("; ")))
}

/// `Down, Right, Down, which makes 2048`
pub(crate) fn of_line(start: &Board, steps: &[Step]) -> String {
    let moves: Vec<&str> = steps.iter().map(|step| step.way.name()).collect();
    let end = steps.last().map_or(start, |step| &step.board);
    let outcome = match end.largest_value() {
        _ if end.is_stuck() => "and no move is left".into(),
        tile if tile > start.largest_value() => format!("which makes {tile}"),
        _ => format!("which leaves {}", counted(end.empty_count(), "empty cell")),
    };
    format!("{}, {outcome}", moves.join(", "))
}

/// A screen reader passes over dots and spaces, so an empty cell is a word.
fn of_cells(board: &Board, cells: impl Iterator<Item = Cell>) -> String {
    let word = |(row, column): Cell| {
        board.get(row, column).map_or("empty".into(), |tile| tile.to_string())
    };
    cells.map(word).collect::<Vec<_>>().join(", ")
}

pub(crate) fn of_row(board: &Board, row: usize) -> String {
    format!("Row {}: {}.", row + 1, of_cells(board, board.cells().filter(|cell| cell.0 == row)))
}

pub(crate) fn of_column(board: &Board, column: usize) -> String {
    format!(
        "Column {}: {}.",
        column + 1,
        of_cells(board, board.cells().filter(|cell| cell.1 == column))
    )
}

pub(crate) fn of_board(board: &Board) -> String {
    (0..board.size()).map(|row| of_row(board, row)).collect::<Vec<_>>().join("\n")
}

pub(crate) fn of_score(session: &Session) -> String {
    let (score, best) = (grouped(session.game().score()), grouped(session.best()));
    format!("Score {score}. Best {best}. {}.", counted(session.game().moves().len(), "move"))
}
