//! `games`.

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::table::table;
use super::{CommandResult, Context};
use crate::game::catalogue::{rules_name, t};
use crate::game::stats::{Role, Summary};
use crate::game::text::grouped;

pub(crate) fn run(context: &Context) -> CommandResult {
    let games = context.stored_games();
    if context.json {
        return super::print_json(&games.iter().map(as_json).collect());
    }
    if games.is_empty() {
        return context.print(&(t!("cli-no-games") + "\n"));
    }
    let zone = TimeZone::system();
    let cells = |game: &Summary| {
        [
            game.id.to_string(),
            game.played.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
            grouped(game.score),
            game.board.largest_value().to_string(),
            grouped(game.moves),
            game.state(),
            rules_and_mark(game),
        ]
    };
    let heading = [
        t!("column-id"),
        t!("column-played"),
        t!("score"),
        t!("column-tile"),
        t!("label-moves"),
        t!("column-state"),
        t!("column-rules"),
    ];
    context.print(&table([heading].into_iter().chain(games.iter().map(cells)), 2..5))
}

fn rules_and_mark(game: &Summary) -> String {
    let daily = game.daily.filter(|_| game.role == Role::Main && !game.is_raced);
    let rules = rules_name(&game.rules);
    match daily.map(|date| t!("daily-of", date = date.to_string())).or(game.mark()) {
        Some(mark) => t!("rules-and-mark", rules = rules, mark = mark),
        None => rules,
    }
}

fn as_json(game: &Summary) -> Value {
    json!({
        "id": game.id.to_string(),
        "played": game.played.to_string(),
        "score": game.score,
        "max_tile": game.board.largest_value(),
        "moves": game.moves,
        "won": game.won,
        "over": game.over,
        "size": game.rules.size(),
        "target": game.rules.target(),
        "spawn": game.rules.spawn().values(),
        "seed": game.seed,
        "undos": game.undos,
        "hints": game.hints,
        "kind": game.kind,
        "copy": game.role == Role::Copy,
        "daily": game.daily.map(|date| date.to_string()),
        "unassisted": game.unassisted,
    })
}
