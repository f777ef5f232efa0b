//! What is kept of each game's review, and what many of them show.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Habit, Review};
use crate::text::grouped;

/// A share is taken over this many games in a row, or half of them if that is fewer.
const LONGEST_RUN: usize = 10;

/// A review in brief.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ReviewSummary {
    /// In hundredths of a percent, which a file holds exactly.
    accuracy: Option<u32>,
    /// The place of each mistake, from 0, and its kind if it has a reason.
    pub mistakes: Vec<(usize, Option<Habit>)>,
}

impl ReviewSummary {
    pub fn of(review: &Review) -> Self {
        let kind = |&at: &usize| (at, review.verdicts()[at].reason.map(|reason| reason.habit()));
        Self {
            accuracy: review.accuracy().map(|percent| (percent * 100.0) as u32),
            mistakes: review.mistakes().iter().map(kind).collect(),
        }
    }

    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy.map(|hundredths| f64::from(hundredths) / 100.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedGame {
    pub id: String,
    pub played: Timestamp,
    pub score: u64,
    pub max_tile: u64,
    pub summary: ReviewSummary,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The oldest first.
    games: Vec<ReviewedGame>,
}

impl Progress {
    pub(crate) fn add(&mut self, games: impl IntoIterator<Item = ReviewedGame>) {
        self.games.extend(games);
        self.games.sort_by(|one, other| (one.played, &one.id).cmp(&(other.played, &other.id)));
    }

    pub(crate) fn games(&self) -> &[ReviewedGame] {
        &self.games
    }

    /// Each kind of mistake and how often it was made, the commonest first.
    pub(crate) fn habits(&self) -> Vec<(Habit, usize)> {
        let mut counts: BTreeMap<Habit, usize> = BTreeMap::new();
        let mistakes = self.games.iter().flat_map(|game| &game.summary.mistakes);
        mistakes
            .filter_map(|mistake| mistake.1)
            .for_each(|habit| *counts.entry(habit).or_default() += 1);
        let mut habits: Vec<(Habit, usize)> = counts.into_iter().collect();
        habits.sort_by_key(|&(_, count)| Reverse(count));
        habits
    }

    pub(crate) fn accuracies(&self) -> Vec<f64> {
        self.games.iter().filter_map(|game| game.summary.accuracy()).collect()
    }

    pub(crate) fn scores(&self) -> Vec<f64> {
        self.games.iter().map(|game| game.score as f64).collect()
    }

    /// The largest tile that was reached, and the two below it.
    pub(crate) fn telling_tiles(&self) -> impl DoubleEndedIterator<Item = u64> + use<> {
        let largest = self.games.iter().map(|game| game.max_tile).max().unwrap_or(0);
        [largest / 4, largest / 2, largest].into_iter().filter(|&tile| tile > 0)
    }

    /// The percentage that reached a tile, in each run of games in turn.
    pub(crate) fn shares_reaching(&self, tile: u64) -> Vec<f64> {
        let share = |run: &[ReviewedGame]| {
            100.0 * run.iter().filter(|game| game.max_tile >= tile).count() as f64
                / run.len() as f64
        };
        self.games.windows((self.games.len() / 2).clamp(1, LONGEST_RUN)).map(share).collect()
    }

    /// How the games went, as sentences that set the newer half beside the older.
    pub(crate) fn in_words(&self) -> Vec<String> {
        let compared = |name: String, figures: Vec<f64>, unit: &str| {
            let (older, newer) = figures.split_at(figures.len() / 2);
            let shown = |part: &[f64]| format!("{}{unit}", grouped(mean(part).round() as u64));
            match older {
                [] => format!("{name}: {}.", shown(newer)),
                _ => format!(
                    "{name}: {} in the older half of your games, {} in the newer.",
                    shown(older),
                    shown(newer)
                ),
            }
        };
        let reaching = |tile: u64| {
            let reached =
                self.games.iter().map(|game| if game.max_tile >= tile { 100.0 } else { 0.0 });
            compared(format!("Reached {tile}"), reached.collect(), "%")
        };
        let figures = [
            compared("Accuracy".into(), self.accuracies(), "%"),
            compared("Score".into(), self.scores(), ""),
        ];
        figures.into_iter().chain(self.telling_tiles().map(reaching)).collect()
    }
}

pub(crate) fn mean(figures: &[f64]) -> f64 {
    // `sum` gives -0.0 for no figures.
    figures.iter().fold(0.0, |sum, figure| sum + figure) / figures.len().max(1) as f64
}
