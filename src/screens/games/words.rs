//! The list of games in line mode.

use super::{Games, PAGE};
use crate::screens::prelude::*;
use crate::session::{Records, league};
use crate::stats::Summary;

pub(super) fn describe(games: &Games, cx: &Context) -> String {
    let Some(game) = &games.to_delete else { return of_games(games, cx.session.records()) };
    let (score, moves) = (grouped(game.score), counted(game.moves, "move"));
    let record = if games.would_delete_a_record(cx) {
        " It holds a record: takeback also takes that back."
    } else {
        ""
    };
    format!(
        "Delete the game with the score {score} and {moves}, for good? Type yes or cancel.{record}"
    )
}

fn of_games(games: &Games, records: &Records) -> String {
    let Some(chosen) = games.selection() else { return "No games yet. Type back.".into() };
    if games.stats_in_front {
        return of_stats(games, chosen, records);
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
    format!(
        "{}, the last played first.\n{}\nType resume, review or delete with a number. Or type pagedown, stats, progress, practice or back.",
        counted(games.list.len(), "game"),
        page.join("\n")
    )
}

fn of_stats(games: &Games, chosen: &Summary, records: &Records) -> String {
    let league @ (size, spawn) = league(&chosen.rules);
    let figures = games.stats.get(&league).map_or("no game is won or over yet.".into(), |stats| {
        let reached = stats.reached().map(|(tile, share)| format!("{tile} in {}%", points(share)));
        format!(
            "{}, {}. Best {}, mean {}.\nTiles reached: {}.",
            counted(stats.games(), "game"),
            counted(stats.wins, "win"),
            grouped(records.get(league).best),
            grouped(stats.mean().round() as u64),
            reached.collect::<Vec<_>>().join(", ")
        )
    });
    let records = records.get(league).in_words(games.daily_streak).join("\n");
    format!("Statistics of {size}×{size} with {spawn}: {figures}\n{records}\nType list or back.")
}
