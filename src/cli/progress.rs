//! `progress`.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::args::StatsArgs;
use super::{CommandResult, Context, context};
use crate::coach::{Progress, ReviewedGame};
use crate::game::session::league;
use crate::game::text::counted;

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (mut games, judge) = (context.stored_games(), context.judge());
    games.retain(|game| game.counts() && league(&game.rules) == args.league());
    let bar = context::progress_bar(games.len() as u64, "games");
    let records =
        games.par_iter().filter_map(|game| context.dir.reviewed_game(game, judge, || true));
    let mut progress = Progress::default();
    progress.add(records.inspect(|_| bar.inc(1)).collect::<Vec<_>>());
    bar.finish_and_clear();
    if !args.format.json {
        return context.print(&describe(args, &progress));
    }
    let habits = progress.habits().into_iter();
    let habits = habits.map(
        |(lesson, count)| json!({"reason": lesson.name(), "count": count, "advice": lesson.in_words()}),
    );
    super::print_json(&json!({
        "games": progress.games().iter().map(as_json).collect::<Value>(),
        "habits": habits.collect::<Value>(),
    }))
}

fn as_json(game: &ReviewedGame) -> Value {
    json!({
        "id": game.id,
        "accuracy": game.summary.accuracy(),
        "mistakes": game.summary.mistakes,
        "score": game.score,
        "max_tile": game.max_tile,
    })
}

fn describe(args: &StatsArgs, progress: &Progress) -> String {
    let (size, spawn) = args.league();
    if progress.games().is_empty() {
        return format!(
            "No finished games on {size}×{size} with {spawn} yet. Win or finish one, and it shows here.\n"
        );
    }
    let games = counted(progress.games().len(), "game");
    let mut text = format!("{games} on {size}×{size} with {spawn}\n{}\n", progress.sentence());
    let habits = progress.habits();
    if !habits.is_empty() {
        text += "\nThe lessons that you broke (in the game, g and then p lets you practise each)\n";
    }
    text.extend(habits.into_iter().map(|(lesson, count)| {
        format!("{}. Broken {}.\n", lesson.in_words(), counted(count, "time"))
    }));
    text
}
