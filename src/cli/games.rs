//! `games`.

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::args::Format;
use super::{CommandResult, Context};
use crate::game::stats::{Role, Summary};
use crate::game::text::grouped;

pub(crate) fn run(format: &Format, context: &Context) -> CommandResult {
    let games = context.stored_games();
    if format.json {
        return super::print_json(&games.iter().map(as_json).collect());
    }
    if games.is_empty() {
        return context
            .print("No games yet. Run tty2048, make a move, and your game will be listed here.\n");
    }
    let id_width = games.iter().map(|game| game.id.to_string().chars().count()).max().unwrap_or(0);
    let row = |[id, played, score, tile, moves, state, rules]: [String; 7]| {
        format!(
            "{id:id_width$}  {played:16} {score:>9} {tile:>6} {moves:>7}  {state:10}  {rules}\n"
        )
    };
    let zone = TimeZone::system();
    let cells = |game: &Summary| {
        [
            game.id.to_string(),
            game.played.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
            grouped(game.score),
            game.board.largest_value().to_string(),
            grouped(game.moves),
            game.state(),
            game.daily
                .filter(|_| game.role == Role::Main && !game.is_raced)
                .map(|date| format!("daily {date}"))
                .or(game.mark())
                .map_or(game.rules.to_string(), |mark| format!("{}, {mark}", game.rules)),
        ]
    };
    let heading = ["ID", "Played", "Score", "Tile", "Moves", "State", "Rules"].map(String::from);
    context
        .print(&[heading].into_iter().chain(games.iter().map(cells)).map(row).collect::<String>())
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
