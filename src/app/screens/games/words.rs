//! The list of games in line mode.

use super::{Games, PAGE};
use crate::game::session::variant;
use crate::game::stats::{Summary, top_ten};
use crate::game::text::{counted, grouped};

pub(super) fn describe(games: &Games) -> String {
    let Some(game) = &games.to_delete else { return of_games(games) };
    let (score, moves) = (grouped(game.score), counted(game.moves, "move"));
    let record = if games.would_delete_a_record() {
        " It holds a record: takeback also takes that back."
    } else {
        ""
    };
    format!("Delete the game with the score {score} and {moves}? Type yes or cancel.{record}")
}

fn of_games(games: &Games) -> String {
    if games.list.is_empty() {
        let undo = if games.has_deleted { ", or undo for the one deleted last" } else { "" };
        return format!("No games yet. Type back{undo}.");
    }
    let first = games.selected / PAGE * PAGE;
    let line = |(at, game): (usize, &Summary)| {
        format!(
            "{}{}: {}, score {}, tile {}, {}, {}, {}{}.",
            at + 1,
            if at == games.selected { ", chosen" } else { "" },
            games.when_played(game),
            grouped(game.score),
            game.board.largest_value(),
            counted(game.moves, "move"),
            game.rules,
            game.state(),
            if games.is_in_play(game) { ", your current game" } else { "" },
        )
    };
    let page: Vec<String> =
        games.list.iter().enumerate().skip(first).take(PAGE).map(line).collect();
    let top =
        games.selection().map_or(Vec::new(), |game| top_ten(&games.list, variant(&game.rules)));
    let scores: Vec<String> = top.iter().map(|game| grouped(game.score)).collect();
    let top =
        if top.is_empty() { String::new() } else { format!("Top ten: {}.\n", scores.join("; ")) };
    format!(
        "{}, the last played first.\n{}\n{top}Type resume, review, race or delete with a number. Or type pagedown, progress, practice or back.",
        counted(games.list.len(), "game"),
        page.join("\n")
    )
}
