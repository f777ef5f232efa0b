//! `progress`.

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::args::StatsArgs;
use super::review::focus_as_json;
use super::{CommandResult, Context, context};
use crate::coach::{Focus, Lesson, Progress, ReviewedGame, Voice, course};
use crate::game::session::variant;
use crate::game::stats::Stats;

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (mut games, judge) = (context.stored_games(), context.judge());
    games.retain(|game| game.counts() && variant(&game.rules) == args.variant());
    if !args.format.json {
        let stats = Stats::by_variant(&games).into_values().next().unwrap_or_default();
        let last = games.first().and_then(|game| context.dir.reviewed_game(game, judge, || true));
        return context.print(&describe(&stats, last.and_then(|it| it.summary.focus)));
    }
    let bar = context::progress_bar(games.len() as u64);
    let records =
        games.par_iter().filter_map(|game| context.dir.reviewed_game(game, judge, || true));
    let mut progress = Progress::default();
    progress.add(records.inspect(|_| bar.inc(1)).collect::<Vec<_>>());
    bar.finish_and_clear();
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

fn describe(stats: &Stats, focus: Option<Focus>) -> String {
    let lesson = focus.map(|it| it.takeaway(Voice::You) + "\n");
    format!("{}\n{}", stats.trend_in_words(), lesson.unwrap_or_default())
}
