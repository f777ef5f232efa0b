//! `stats`.

use serde_json::json;

use super::args::StatsArgs;
use super::{CommandResult, Context};
use crate::game::session::Variant;
use crate::game::stats::{Stats, daily_streak, top_ten};
use crate::game::text::{bar, counted, grouped};
use crate::store::today;

const BAR_WIDTH: usize = 30;
const TREND_WIDTH: usize = 50;

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (games, variant) = (context.stored_games(), args.variant());
    let (mut variants, streak) = (Stats::by_variant(&games), daily_streak(&games, today()));
    let record = context.records().get(variant).clone();
    let stats = variants.remove(&variant).unwrap_or_default();
    if args.format.json {
        return super::print_json(&json!({
            "size": variant.0,
            "spawn": variant.1.values(),
            "games": stats.games(),
            "wins": stats.wins,
            "best": record.best,
            "mean_score": stats.mean(),
            "max_tiles": stats.max_tiles,
            "unassisted_best": record.unassisted_best,
            "fastest": record.fastest,
            "daily_streak": streak,
            "top": top_ten(&games, variant).iter().map(|game| json!({"id": game.id.to_string(), "score": game.score})).collect::<Vec<_>>(),
        }));
    }
    let mut text = describe(variant, &stats, record.best);
    if record.unassisted_best > 0 || streak > 0 {
        text.extend(record.in_words(streak).into_iter().map(|line| line + "\n"));
    }
    for ((size, spawn), stats) in variants {
        let [small, large] = spawn.values();
        let games = counted(stats.games(), "game");
        text +=
            &format!("Also {games} under: tty2048 stats --size {size} --spawn {small},{large}\n");
    }
    context.print(&text)
}

fn describe((size, spawn): Variant, stats: &Stats, best: u64) -> String {
    if stats.games() == 0 {
        return format!(
            "No finished games on {size}×{size} with {spawn} yet. Win or finish one, and it counts here.\n"
        );
    }
    let step = |mean: f64| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [(mean / stats.highest().max(1) as f64 * 7.0).round() as usize % 8]
    };
    format!(
        "{size}×{size} with {spawn}\n\nGames  {}\nWins   {}\nBest   {}\nMean   {}\n\n{}\nScore over time\n{}\n\n",
        grouped(stats.games()),
        grouped(stats.wins),
        grouped(best),
        grouped(stats.mean().round() as u64),
        histogram(stats),
        stats.trend(TREND_WIDTH).into_iter().map(step).collect::<String>(),
    )
}

/// How many games ended on each largest tile, and how many got at least that far.
pub(crate) fn histogram(stats: &Stats) -> String {
    let most = stats.max_tiles.values().copied().max().unwrap_or(1);
    let rows =
        stats.reached().zip(stats.max_tiles.values().rev()).map(|((tile, reached), &games)| {
            let bar = bar(games as f64 / most as f64, BAR_WIDTH);
            format!("{tile:>12}  {:>6.1}%  {:>11}  {bar}\n", reached * 100.0, grouped(games))
        });
    format!("Largest tile  Reached  Ended on it\n{}", rows.collect::<String>())
}
