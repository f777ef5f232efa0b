//! Totals and means over many games.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::catalogue::t;
use crate::game::session::{Variant, variant};
use crate::game::text::grouped;

/// The last so many games are set beside as many before them.
const RECENT: usize = 10;
const FEWEST_FOR_A_TREND: usize = 3;
/// Scores vary so much that a change of fewer standard errors says nothing.
const CLEAR_CHANGE: f64 = 2.0;

/// Sums over some games. They take the same memory for any number, and any order gives the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub wins: usize,
    /// How many games ended with each largest tile.
    pub max_tiles: BTreeMap<u64, usize>,
    highest: u64,
    sum: u128,
    sum_of_squares: u128,
    /// Oldest first. Only [`Stats::by_variant`] keeps them.
    scores: Vec<f64>,
}

impl Stats {
    /// The finished games of each variant, from a list that has the last played first.
    pub(crate) fn by_variant(games: &[Summary]) -> BTreeMap<Variant, Self> {
        let mut variants: BTreeMap<Variant, Self> = BTreeMap::new();
        for game in games.iter().rev().filter(|game| game.counts()) {
            let stats = variants.entry(variant(&game.rules)).or_default();
            stats.add(game.score, game.board.largest_value(), game.won);
            stats.scores.push(game.score as f64);
        }
        variants
    }

    pub(crate) fn add(&mut self, score: u64, max_tile: u64, won: bool) {
        self.wins += usize::from(won);
        *self.max_tiles.entry(max_tile).or_default() += 1;
        self.highest = self.highest.max(score);
        self.sum += u128::from(score);
        self.sum_of_squares += u128::from(score).pow(2);
    }

    pub(crate) fn games(&self) -> usize {
        self.max_tiles.values().sum()
    }

    pub(crate) fn highest(&self) -> u64 {
        self.highest
    }

    pub(crate) fn mean(&self) -> f64 {
        self.sum as f64 / self.games().max(1) as f64
    }

    /// Half the width of the mean's 95% confidence interval, by the normal approximation.
    pub(crate) fn margin(&self) -> Option<f64> {
        let count = self.games() as f64;
        let squares = (self.sum_of_squares as f64 - count * self.mean().powi(2)).max(0.0);
        (count > 1.0).then(|| 1.96 * (squares / (count - 1.0) / count).sqrt())
    }

    /// For each largest tile from the top, the share of games that reached at least that tile.
    pub(crate) fn reached(&self) -> impl Iterator<Item = (u64, f64)> {
        self.max_tiles.iter().rev().scan(0, |games, (&tile, count)| {
            *games += count;
            Some((tile, *games as f64 / self.games() as f64))
        })
    }

    /// Whether the last games have scored more than as many before them.
    pub(crate) fn trend_in_words(&self) -> String {
        let count = (self.scores.len() / 2).min(RECENT);
        if count < FEWEST_FOR_A_TREND {
            return t!("trend-unknown", count = (2 * FEWEST_FOR_A_TREND - self.scores.len()));
        }
        let (before, now) = self.scores[self.scores.len() - 2 * count..].split_at(count);
        let (gain, noise) =
            (mean(now) - mean(before), (variance(before) + variance(now)) / count as f64);
        let [before, now] = [before, now].map(|scores| grouped(mean(scores).round() as u64));
        match gain {
            _ if gain.abs() <= CLEAR_CHANGE * noise.sqrt() => t!("trend-steady", now = now),
            0.0.. => t!("trend-rising", before = before, now = now),
            _ => t!("trend-falling", before = before, now = now),
        }
    }

    /// The scores as at most `columns` means, for a chart.
    pub(crate) fn trend(&self, columns: usize) -> Vec<f64> {
        let columns = columns.min(self.scores.len());
        let edge = |column: usize| column * self.scores.len() / columns;
        (0..columns).map(|column| mean(&self.scores[edge(column)..edge(column + 1)])).collect()
    }
}

fn variance(figures: &[f64]) -> f64 {
    let mean = mean(figures);
    figures.iter().map(|figure| (figure - mean).powi(2)).sum::<f64>() / (figures.len() - 1) as f64
}

pub(crate) fn mean(figures: &[f64]) -> f64 {
    // `sum` gives -0.0 for no figures.
    figures.iter().fold(0.0, |sum, figure| sum + figure) / figures.len().max(1) as f64
}
