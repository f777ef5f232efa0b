//! A summary of each game's review, and the player's progress over many of them.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::lessons::Tally;
use super::{Conclusion, Focus, Grade, Habits, Lesson, Lessons, Review, Voice};
use crate::game::catalogue::t;
use crate::game::engine::Game;
use crate::game::text::grouped;

/// The last so many games are set beside as many before them.
const RECENT: usize = 10;
const FEWEST_FOR_A_TREND: usize = 2;
/// A lesson is kept better if its share has risen by this much, over so many cases.
const CLEAR_GAIN: f64 = 0.1;
const FEWEST_CASES: usize = 20;

/// A review in brief.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ReviewSummary {
    pub mistakes: usize,
    /// The place of each moment, from 0.
    pub moments: Vec<usize>,
    pub habits: Habits,
    pub focus: Option<Focus>,
}

impl ReviewSummary {
    pub fn of(game: &Game, review: &Review) -> Self {
        let Conclusion { moments, focus, .. } = Conclusion::of(game, review);
        Self {
            mistakes: review.count(Grade::Mistake) + review.count(Grade::Blunder),
            moments,
            habits: review.habits(),
            focus,
        }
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

    /// Each rule that was broken and how often, the commonest first.
    pub(crate) fn habits(&self) -> Vec<(Lesson, usize)> {
        let broken =
            Lessons::rules().each().map(|lesson| (lesson, tally(&self.games, lesson).missed));
        let mut habits: Vec<_> = broken.filter(|it| it.1 > 0).collect();
        habits.sort_by_key(|&(_, count)| Reverse(count));
        habits
    }

    /// How a lesson was kept, over at most so many runs of games, the oldest first.
    pub(crate) fn kept_over_time(&self, lesson: Lesson, runs: usize) -> Vec<Option<f64>> {
        let length = self.games.len().div_ceil(runs.max(1)).max(1);
        self.games.rchunks(length).rev().map(|games| tally(games, lesson).kept()).collect()
    }

    /// How a lesson was kept in the last games.
    pub(crate) fn kept_lately(&self, lesson: Lesson) -> Option<f64> {
        tally(&self.games[self.games.len().saturating_sub(RECENT)..], lesson).kept()
    }

    /// That of the last game.
    pub(crate) fn focus(&self) -> Option<&Focus> {
        self.games.last()?.summary.focus.as_ref()
    }

    /// What to learn next, the last game's accuracy, and what is getting better.
    pub(crate) fn sentence(&self) -> String {
        let focus = self.focus().map(|focus| {
            t!(
                "learn-next-in-full",
                name = focus.lesson.title(),
                sentence = focus.in_words(Voice::You)
            )
        });
        let accuracy = self.games.last().and_then(|game| game.summary.habits.accuracy());
        let accuracy = accuracy.map(|share| {
            format!("In your last game, {}% of the moves broke no rule.", share.floor())
        });
        [focus, accuracy, Some(self.trend() + ".")]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn trend(&self) -> String {
        let count = (self.games.len() / 2).min(RECENT);
        let (before, recent) = self.games[self.games.len() - 2 * count..].split_at(count);
        let score = |games: &[ReviewedGame]| {
            games.iter().map(|game| game.score as f64).sum::<f64>() / count as f64
        };
        let is_kept_better = |&lesson: &Lesson| {
            let [then, now] = [before, recent].map(|games| tally(games, lesson).kept());
            then.zip(now).is_some_and(|(then, now)| {
                now - then >= CLEAR_GAIN && tally(recent, lesson).cases >= FEWEST_CASES
            })
        };
        if count < FEWEST_FOR_A_TREND {
            "It takes four games to show a trend".into()
        } else if score(recent) >= 1.1 * score(before) {
            let [then, now] = [before, recent].map(|games| grouped(score(games).round() as u64));
            format!("Your average score has risen from {then} to {now} in your last {count} games")
        } else if let Some(lesson) = Lesson::ALL.into_iter().find(is_kept_better) {
            format!("You keep to \"{}\" more often in your last {count} games", lesson.name())
        } else {
            format!("Your last {count} games show no clear gain on the {count} before")
        }
    }
}

fn tally(games: &[ReviewedGame], lesson: Lesson) -> Tally {
    let tallies = || games.iter().map(|game| game.summary.habits.tally(lesson));
    Tally { cases: tallies().map(|it| it.cases).sum(), missed: tallies().map(|it| it.missed).sum() }
}
