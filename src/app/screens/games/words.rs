//! The list of games in line mode.

use super::{Games, PAGE};
use crate::game::catalogue::{rules_name, t};
use crate::game::session::variant;
use crate::game::stats::{Summary, top_ten};
use crate::game::text::grouped;

pub(super) fn describe(games: &Games) -> String {
    match (&games.to_delete, games.selection()) {
        (Some(game), _) if games.would_delete_a_record() => {
            t!("spoken-delete", "with-record", count = game.score)
        }
        (Some(game), _) => t!("spoken-delete", count = game.score),
        (None, Some(selected)) => of_games(games, selected),
        (None, None) if games.has_deleted => t!("spoken-games", "none-but-deleted"),
        (None, None) => t!("spoken-games", "none"),
    }
}

fn of_games(games: &Games, selected: &Summary) -> String {
    let line = |(number, game): (usize, &Summary)| {
        let line = t!(
            "spoken-game",
            number = number,
            played = games.when_played(game),
            score = grouped(game.score),
            tile = game.board.largest_value(),
            count = game.moves,
            rules = rules_name(&game.rules),
            note = game.mark().unwrap_or_else(|| game.state())
        );
        if games.is_in_play(game) { t!("spoken-game", "current", game = line) } else { line }
    };
    let mut lines = vec![t!("spoken-games", count = games.list.len())];
    lines.extend((1..).zip(&games.list).skip(games.selected / PAGE * PAGE).take(PAGE).map(line));
    let top = top_ten(&games.list, variant(&selected.rules));
    let scores: Vec<String> = top.iter().map(|game| grouped(game.score)).collect();
    lines.extend(
        (!top.is_empty()).then(|| t!("spoken-games", "top-ten", scores = scores.join("; "))),
    );
    lines.push(t!("spoken-games", "prompt"));
    lines.join("\n")
}
