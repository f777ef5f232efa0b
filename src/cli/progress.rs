//! `progress`.

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::args::StatsArgs;
use super::review::focus_as_json;
use super::{CommandResult, Context, context};
use crate::coach::{Lesson, Progress, ReviewedGame, Voice, course, points};
use crate::game::session::variant;
use crate::game::text::counted;

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (mut games, judge) = (context.stored_games(), context.judge());
    games.retain(|game| game.counts() && variant(&game.rules) == args.variant());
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
        |(lesson, count)| json!({"reason": lesson.name(), "count": count, "advice": lesson.in_words(course::HOME)}),
    );
    super::print_json(&json!({
        "games": progress.games().iter().map(as_json).collect::<Value>(),
        "habits": habits.collect::<Value>(),
    }))
}

fn as_json(game: &ReviewedGame) -> Value {
    let lesson = |lesson: Lesson| (lesson.name().into(), json!(game.summary.habits.tally(lesson)));
    json!({
        "id": game.id,
        "accuracy": game.summary.habits.accuracy(),
        "lessons": Map::from_iter(Lesson::ALL.map(lesson)),
        "focus": game.summary.focus.map(|focus| focus_as_json(focus, Voice::You)),
        "mistakes": game.summary.mistakes,
        "score": game.score,
        "max_tile": game.max_tile,
    })
}

fn describe(args: &StatsArgs, progress: &Progress) -> String {
    let (size, spawn) = args.variant();
    if progress.games().is_empty() {
        return format!(
            "No finished games on {size}×{size} with {spawn} yet. Win or finish one, and it shows here.\n"
        );
    }
    let games = counted(progress.games().len(), "game");
    let mut text = format!("{games} on {size}×{size} with {spawn}\n{}\n", progress.sentence());
    let kept = |lesson: Lesson| {
        let share = points(progress.kept_lately(lesson)?);
        let missed = progress.habits().into_iter().find(|it| it.0 == lesson);
        let missed = missed
            .map(|it| format!(", broken {} in all", counted(it.1, "time")))
            .unwrap_or_default();
        Some(format!("{} {:9}  kept {share:>3}% lately{missed}\n", lesson.number(), lesson.name()))
    };
    let lessons: String = Lesson::ALL.into_iter().filter_map(kept).collect();
    if !lessons.is_empty() {
        text += &format!("\nThe lessons (f in the game teaches them)\n{lessons}");
    }
    text
}
