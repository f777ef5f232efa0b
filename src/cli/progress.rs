//! `progress`.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::args::StatsArgs;
use super::review::focus_as_json;
use super::{CommandResult, Context, context};
use crate::coach::{Lesson, Lessons, ReviewSummary, Voice, course};
use crate::game::session::variant;
use crate::game::stats::{Stats, Summary};

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (mut games, judge) = (context.stored_games(), context.judge());
    let mut variants = Stats::by_variant(&games);
    games.retain(|game| game.counts() && variant(&game.rules) == args.variant());
    let review = |game: &Summary| context.dir.read_and_review(&game.id, judge, || true);
    if !context.json {
        let stats = variants.remove(&args.variant()).unwrap_or_default();
        let focus = games.first().and_then(review).and_then(|review| review.focus);
        let lesson = focus.map(|it| it.takeaway(Voice::You) + "\n").unwrap_or_default();
        let others = super::stats::elsewhere("progress", variants);
        return context.print(&format!("{}\n{lesson}{others}", stats.trend_in_words()));
    }
    let bar = context::progress_bar(games.len() as u64);
    let reviewed = games.par_iter().rev().filter_map(|game| Some((game, review(game)?)));
    let reviewed: Vec<_> = reviewed.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    let missed = |lesson| reviewed.iter().map(|(_, it)| it.habits.tally(lesson).missed).sum();
    let broken = Lessons::rules().each().map(|lesson| (lesson, missed(lesson)));
    let mut habits: Vec<(Lesson, usize)> = broken.filter(|it| it.1 > 0).collect();
    habits.sort_by_key(|&(_, count)| Reverse(count));
    super::print_json(&json!({
        "games": reviewed.iter().map(game_as_json).collect::<Value>(),
        "habits": habits.into_iter().map(habit_as_json).collect::<Value>(),
    }))
}

fn game_as_json((game, review): &(&Summary, ReviewSummary)) -> Value {
    let lesson = |lesson: Lesson| (lesson.name().into(), json!(review.habits.tally(lesson)));
    json!({
        "id": game.id.to_string(),
        "accuracy": review.habits.accuracy(),
        "lessons": Map::from_iter(Lesson::ALL.map(lesson)),
        "focus": review.focus.map(|focus| focus_as_json(focus, Voice::You)),
        "mistakes": review.mistakes,
        "score": game.score,
        "max_tile": game.board.largest_value(),
    })
}

fn habit_as_json((lesson, count): (Lesson, usize)) -> Value {
    json!({"reason": lesson.name(), "count": count, "advice": lesson.in_words(course::HOME)})
}
