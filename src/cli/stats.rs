//! `stats`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::json;

use super::args::StatsArgs;
use super::table::table;
use super::{CommandResult, Context};
use crate::game::catalogue::{t, variant_name};
use crate::game::session::{Record, Variant};
use crate::game::stats::{Stats, daily_streak, top_ten};
use crate::game::text::{bar, clock, decimal, grouped};
use crate::store::today;

const BAR_WIDTH: usize = 30;
const TREND_WIDTH: usize = 50;

pub(crate) fn run(args: &StatsArgs, context: &Context) -> CommandResult {
    let (games, variant) = (context.stored_games(), args.variant());
    let (mut variants, streak) = (Stats::by_variant(&games), daily_streak(&games, today()));
    let record = context.records().get(variant).clone();
    let stats = variants.remove(&variant).unwrap_or_default();
    if context.json {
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
    text.extend(records(&record, streak).map(|line| line + "\n"));
    context.print(&(text + &elsewhere("stats", variants)))
}

/// A line for each of the other variants, with the command that shows it.
pub(super) fn elsewhere(subcommand: &str, variants: BTreeMap<Variant, Stats>) -> String {
    let line = |((size, spawn), stats): (Variant, Stats)| {
        let [small, large] = spawn.values();
        let command = format!("tty2048 {subcommand} --size {size} --spawn {small},{large}");
        t!("stats-elsewhere", count = stats.games(), command = command) + "\n"
    };
    variants.into_iter().map(line).collect()
}

/// A sentence for each record with no help, and one for a streak of daily games.
fn records(record: &Record, streak: usize) -> impl Iterator<Item = String> {
    let (label, best) = (t!("label-best-no-help"), record.unassisted_best);
    let best = (best > 0).then(|| t!("spoken-figure", label = label, figure = grouped(best)));
    let fastest = record.fastest.iter().map(|(tile, split)| {
        let time = clock(Duration::from_secs(split.seconds));
        t!("stats-fastest", tile = *tile, time = time, moves = grouped(split.moves))
    });
    best.into_iter().chain(fastest).chain((streak > 0).then(|| t!("stats-streak", count = streak)))
}

fn describe(variant: Variant, stats: &Stats, best: u64) -> String {
    let rules = variant_name(variant);
    if stats.games() == 0 {
        return t!("stats-none", rules = rules) + "\n";
    }
    let step = |mean: f64| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [(mean / stats.highest().max(1) as f64 * 7.0).round() as usize % 8]
    };
    let figures = [
        [t!("label-games"), grouped(stats.games())],
        [t!("label-wins"), grouped(stats.wins)],
        [t!("best"), grouped(best)],
        [t!("label-average"), grouped(stats.mean().round() as u64)],
    ];
    format!(
        "{rules}\n\n{}\n{}\n{}\n{}\n\n",
        table(figures, 0..0),
        histogram(stats),
        t!("progress-chart"),
        stats.trend(TREND_WIDTH).into_iter().map(step).collect::<String>(),
    )
}

/// How many games ended on each largest tile, and how many got at least that far.
pub(crate) fn histogram(stats: &Stats) -> String {
    let most = stats.max_tiles.values().copied().max().unwrap_or(1);
    let rows =
        stats.reached().zip(stats.max_tiles.values().rev()).map(|((tile, reached), &games)| {
            let bar = bar(games as f64 / most as f64, BAR_WIDTH);
            [tile.to_string(), decimal(reached * 100.0) + "%", grouped(games), bar]
        });
    let heading =
        [t!("label-largest-tile"), t!("column-reached"), t!("column-ended"), String::new()];
    table([heading].into_iter().chain(rows), 0..3)
}
