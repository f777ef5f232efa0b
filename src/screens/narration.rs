//! A game in words.

use crate::app::{App, News};
use crate::coach::{Appraisal, Hint, Verdict, points};
use crate::engine::{Board, Cell, Direction};
use crate::plain::words::Query;
use crate::session::{MoveReport, Session, assistance};
use crate::text::{capitalised, counted, grouped};

/// `Left: merged 8, 4 (+12). New 2 at row 1, column 4.`
fn of_move(direction: Direction, outcome: &MoveReport, board: &Board) -> String {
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
        text += &format!(" New {} at {}.", board.value(cell), of_place(cell));
    }
    text
}

pub(crate) fn of_place((row, column): Cell) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

pub(crate) fn of_hint(hint: &Hint) -> String {
    format!("{}.\n{}", hint.in_words(), of_chances(&hint.appraisal))
}

fn of_stop(verdict: &Verdict) -> String {
    let chances = of_chances(&verdict.appraisal);
    format!("Wait: {}. {} again plays it.\n{chances}", verdict.in_words(), verdict.played.name())
}

pub(crate) fn of_chances(appraisal: &Appraisal) -> String {
    let rated = |(way, chance): (Direction, f64)| {
        Some(format!("{way} {}%, {}", points(chance), appraisal.grade(way)?.name()))
    };
    let moves: Vec<String> = appraisal.chances.legal().filter_map(rated).collect();
    let label = if appraisal.judge.is_rough() { "Rough chances" } else { "Chances" };
    format!("{label}: {}.", moves.join("; "))
}

pub(crate) fn of_news(news: &News, app: &App) -> String {
    let session = app.session();
    match news {
        News::Moved(direction, outcome) => of_move(*direction, outcome, session.game().board()),
        News::Blocked(direction) => format!("{} changes nothing.", direction.name()),
        News::Undone => "Undone.".into(),
        News::Redone => "Redone.".into(),
        News::NothingToUndo => "Nothing to undo.".into(),
        News::NothingToRedo => "Nothing to redo.".into(),
        News::HeldBack => app.stop.as_ref().map(|stop| of_stop(&stop.verdict)).unwrap_or_default(),
        News::Opened if session.game().moves().is_empty() => "New game.".into(),
        News::Opened => "Game resumed.".into(),
    }
}

/// A screen reader passes over dots and spaces, so an empty cell is a word.
fn of_cells(board: &Board, cells: impl Iterator<Item = Cell>) -> String {
    let word = |(row, column): Cell| {
        board.get(row, column).map_or("empty".into(), |tile| tile.to_string())
    };
    cells.map(word).collect::<Vec<_>>().join(", ")
}

fn of_row(board: &Board, row: usize) -> String {
    format!("Row {}: {}.", row + 1, of_cells(board, board.cells().filter(|cell| cell.0 == row)))
}

fn of_column(board: &Board, column: usize) -> String {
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

/// What `score` adds when it is asked for.
fn of_assistance(session: &Session) -> String {
    let best = grouped(session.record().unassisted_best);
    format!("{}. Unassisted best {best}.", capitalised(&assistance(session.file())))
}

/// It is about the board in view, which in a review is not the game's.
pub(crate) fn answer(query: Query, number: Option<u64>, app: &App) -> String {
    let board = &app.replay().map_or(*app.session().game().board(), |replay| {
        app.fault_in_view()
            .map_or(replay.position.board, |fault| replay.board_in_view(fault.appraisal.best))
    });
    let board =
        app.practice().and_then(|practice| practice.drill()).map_or(board, |drill| &drill.board);
    let edited = app.slid_board().or(app.editor().map(|editor| editor.board));
    let board = edited.as_ref().unwrap_or(board);
    let line = number.filter(|number| (1..=board.size() as u64).contains(number));
    match (query, line.map(|number| number as usize - 1), app.replay()) {
        (Query::Board, ..) => of_board(board),
        (Query::Score, _, Some(replay)) => format!("Score {}.", grouped(replay.position.score)),
        (Query::Score, _, None) => {
            format!("{} {}", of_score(app.session()), of_assistance(app.session()))
        }
        (Query::Row, Some(row), _) => of_row(board, row),
        (Query::Column, Some(column), _) => of_column(board, column),
        (_, None, _) => format!("Rows and columns go from 1 to {}.", board.size()),
    }
}
