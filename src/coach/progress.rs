//! What is kept of each game's review, and what many of them show.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Conclusion, Grade, Lesson, Review};
use crate::game::engine::Game;
use crate::game::text::grouped;

/// The last so many games are set beside as many before them.
const RECENT: usize = 10;
const FEWEST_FOR_A_TREND: usize = 2;

/// A review in brief.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ReviewSummary {
    /// In hundredths of a percent, which a file holds exactly.
    accuracy: Option<u32>,
    pub mistakes: usize,
    /// The place of each moment, from 0, and the lesson that it breaks.
    pub moments: Vec<(usize, Option<Lesson>)>,
    /// For each of [`Lesson::ALL`], how many moves broke it, and the thousandths of chance that they lost.
    breaches: [(usize, u64); 4],
}

impl ReviewSummary {
    pub fn of(game: &Game, review: &Review) -> Self {
        let breaches = Lesson::ALL.map(|lesson| {
            let broken = || {
                review.counted().filter(|(_, it)| it.breach.is_some_and(|it| it.lesson == lesson))
            };
            (broken().count(), (1000.0 * broken().map(|(_, it)| it.loss()).sum::<f64>()) as u64)
        });
        let moments = Conclusion::of(game, review).moments.into_iter();
        Self {
            accuracy: review.accuracy().map(|percent| (percent * 100.0) as u32),
            mistakes: review.count(Grade::Mistake) + review.count(Grade::Blunder),
            moments: moments.map(|at| (at, review.verdicts()[at].lesson)).collect(),
            breaches,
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

    /// How many moves of all games broke a lesson.
    pub(crate) fn breaches(&self, lesson: Lesson) -> usize {
        breaches(&self.games, lesson)
    }

    /// Each lesson that was broken and how often, the commonest first.
    pub(crate) fn habits(&self) -> Vec<(Lesson, usize)> {
        let mut habits: Vec<_> = Lesson::ALL
            .map(|it| (it, self.breaches(it)))
            .into_iter()
            .filter(|it| it.1 > 0)
            .collect();
        habits.sort_by_key(|&(_, count)| Reverse(count));
        habits
    }

    /// The lesson whose breaking has cost most in the last games.
    pub(crate) fn to_practise(&self) -> Option<Lesson> {
        let cost = |lesson: &Lesson| {
            self.games
                .iter()
                .rev()
                .take(RECENT)
                .map(|it| it.summary.breaches[*lesson as usize].1)
                .sum::<u64>()
        };
        Lesson::ALL.into_iter().filter(|it| cost(it) > 0).max_by_key(cost)
    }

    /// What is getting better, and what to practise next.
    pub(crate) fn sentence(&self) -> String {
        match self.to_practise() {
            Some(lesson) => {
                format!("{}. Practise \"{}\": it has cost you most.", self.trend(), lesson.name())
            }
            None => format!("{}.", self.trend()),
        }
    }

    fn trend(&self) -> String {
        let count = (self.games.len() / 2).min(RECENT);
        let (before, recent) = self.games[self.games.len() - 2 * count..].split_at(count);
        let score = |games: &[ReviewedGame]| {
            games.iter().map(|game| game.score as f64).sum::<f64>() / count as f64
        };
        // A short game gives fewer occasions to break a lesson, so fewer breaches must not come with lower scores.
        let is_kept_better = |&lesson: &Lesson| {
            let [then, now] = [before, recent].map(|games| breaches(games, lesson) as f64);
            then - now >= (2.0 * (then + now).sqrt()).max(1.0) && score(recent) >= score(before)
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

fn breaches(games: &[ReviewedGame], lesson: Lesson) -> usize {
    games.iter().map(|game| game.summary.breaches[lesson as usize].0).sum()
}
