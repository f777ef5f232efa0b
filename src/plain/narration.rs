//! A game in words.

use crate::coach::{Hint, points};
use crate::config::{Action, Keymap};
use crate::engine::{Board, Direction};
use crate::session::{Outcome, Session};
use crate::text::{counted, grouped};

/// `Left: merged 8, 4 (+12). New 2 at row 1, column 4.`
pub fn of_move(direction: Direction, outcome: &Outcome, board: &Board) -> String {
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
    if let Some((row, column)) = outcome.motion.spawned {
        text += &format!(
            " New {} at row {}, column {}.",
            board.value((row, column)),
            row + 1,
            column + 1
        );
    }
    text
}

pub fn of_hint(hint: &Hint) -> String {
    let appraisal = &hint.appraisal;
    let rated = |(way, chance): (Direction, f64)| {
        Some(format!("{way} {}%, {}", points(chance), appraisal.grade(way)?.name()))
    };
    let moves: Vec<String> = appraisal.chances.legal().filter_map(rated).collect();
    let label = if appraisal.judge.is_rough() { "Rough chances" } else { "Chances" };
    format!("{}.\n{label}: {}.", hint.in_words(), moves.join("; "))
}

pub fn of_position(session: &Session) -> String {
    let game = session.game();
    let (score, best) = (grouped(game.score()), grouped(session.best()));
    let mut text = format!(
        "{}\nScore {score}. Best {best}. {}.",
        game.board(),
        counted(game.moves().len(), "move")
    );
    if game.is_over() {
        text += &format!(
            "\nGame over, with {}. Type undo or restart.",
            counted(session.file().undos, "undo")
        );
    } else if let Some(previous) = session.previous() {
        text += &format!("\nUndo brings back {}.", grouped(previous.score));
    }
    text
}

pub fn of_commands(keys: &Keymap, available: impl Fn(Action) -> bool) -> String {
    let command = |(action, name, _)| {
        let letters =
            keys.keys(action).map(|key| key.to_string()).filter(|key| key.chars().count() == 1);
        [String::from(name)].into_iter().chain(letters).collect::<Vec<_>>().join(" or ")
    };
    let commands: Vec<String> = Action::all().filter(|row| available(row.0)).map(command).collect();
    format!(
        "Equal tiles that meet become their sum. Type words or keys, then Enter:\n{}\nAn empty line repeats the board.",
        commands.join("\n")
    )
}
