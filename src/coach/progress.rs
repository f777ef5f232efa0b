//! A summary of each game's review, and the player's progress over many of them.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Conclusion, Focus, Grade, Habits, Lesson, Lessons, Review};
use crate::game::engine::Game;

/// A review in brief.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct ReviewSummary {
    pub mistakes: usize,
    /// The place of each moment, from 0.
    pub moments: Vec<usize>,
    pub habits: Habits,
    pub focus: Option<Focus>,
}

impl ReviewSummary {
    pub(crate) fn of(game: &Game, review: &Review) -> Self {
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
pub(crate) struct ReviewedGame {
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
        let missed =
            |lesson| self.games.iter().map(|it| it.summary.habits.tally(lesson).missed).sum();
        let broken = Lessons::rules().each().map(|lesson| (lesson, missed(lesson)));
        let mut habits: Vec<(Lesson, usize)> = broken.filter(|it| it.1 > 0).collect();
        habits.sort_by_key(|&(_, count)| Reverse(count));
        habits
    }
}
