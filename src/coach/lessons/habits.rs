//! How well a game kept each lesson, and the one to learn next.

use serde::{Deserialize, Serialize};

use super::{Home, Lesson, LessonCheck, Lessons};
use crate::coach::Voice;
use crate::game::catalogue::{key, t};
use crate::game::engine::Direction;

/// With the largest tile in a corner on fewer moves in 100, the player has no corner.
const CORNERED: usize = 50;

/// The boards on which a lesson had something to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Tally {
    pub cases: usize,
    pub missed: usize,
}

impl Tally {
    /// The share that were kept, from 0 to 1.
    pub fn kept(self) -> Option<f64> {
        (self.cases > 0).then(|| 1.0 - self.missed as f64 / self.cases as f64)
    }
}

/// How often a game kept and missed each lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Habits {
    /// For each of [`Lesson::ALL`].
    tallies: [Tally; Lesson::ALL.len()],
    moves: usize,
    /// How many of them were made with the largest tile in some corner.
    cornered: usize,
    /// At the last move that the lessons were held against.
    home: Home,
}

/// The first lesson of the course that a player has yet to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Focus {
    pub lesson: Lesson,
    pub home: Home,
    missed: usize,
    /// On how many moves in 100 the largest tile was in some corner.
    cornered: usize,
}

impl Focus {
    /// What the game shows, and the lesson on a line of its own.
    pub(crate) fn takeaway(self, voice: Voice) -> String {
        let (name, sentence) = (self.lesson.title(), self.lesson.sentence(self.home));
        self.in_words(voice) + "\n" + &t!("learn-next-in-full", name = name, sentence = sentence)
    }

    /// A sentence with a count that the player can check.
    pub fn in_words(self, voice: Voice) -> String {
        let (count, voice) = (self.missed, voice.name());
        match self.lesson {
            Lesson::Corner if self.cornered < CORNERED => {
                t!("focus-no-corner", count = self.cornered, voice = voice)
            }
            Lesson::Corner => t!(
                "focus-corner",
                avoid = key(self.home.fourth_key()),
                count = count,
                voice = voice
            ),
            Lesson::NoTrap => t!("focus-no-trap", count = count, voice = voice),
            Lesson::LastPair => t!("focus-last-pair", count = count, voice = voice),
            Lesson::Chain => t!("focus-chain", count = count, voice = voice),
            Lesson::Merge => t!("focus-merge", count = count, voice = voice),
            Lesson::WayBack => t!("focus-way-back", count = count, voice = voice),
            Lesson::Finish => t!("focus-finish", count = count, voice = voice),
        }
    }
}

impl Habits {
    /// `lesson_check` is `None` for a move that the lessons are not held against.
    pub fn note(
        &mut self,
        lesson_check: Option<LessonCheck>,
        played: Direction,
        is_cornered: bool,
    ) {
        self.moves += 1;
        self.cornered += usize::from(is_cornered);
        let Some(lesson_check) = lesson_check else { return };
        self.home = lesson_check.home;
        for lesson in
            Lesson::ALL.into_iter().filter(|&lesson| lesson_check.is_a_case_of(lesson, played))
        {
            let tally = &mut self.tallies[lesson as usize];
            tally.cases += 1;
            tally.missed += usize::from(lesson_check.against(played) == Some(lesson));
        }
    }

    pub fn tally(&self, lesson: Lesson) -> Tally {
        self.tallies[lesson as usize]
    }

    /// The percentage of moves that broke no rule; `None` with no move.
    pub fn accuracy(&self) -> Option<f64> {
        let broken: usize = Lessons::rules().each().map(|lesson| self.tally(lesson).missed).sum();
        (self.moves > 0).then(|| 100.0 * (self.moves - broken) as f64 / self.moves as f64)
    }

    fn is_yet_to_learn(&self, lesson: Lesson) -> bool {
        // Someone who knows a lesson still slips now and then. Those that come up on most moves
        // need a few misses, or the first moves of a game would decide.
        let (least_missed, least_kept) = match lesson {
            Lesson::Corner | Lesson::Chain => (3, 0.9),
            Lesson::NoTrap => (3, 0.85),
            Lesson::Merge => (3, 0.94),
            Lesson::LastPair | Lesson::WayBack | Lesson::Finish => (1, 0.93),
        };
        let tally = self.tally(lesson);
        tally.missed >= least_missed && tally.kept().is_some_and(|kept| kept < least_kept)
    }

    /// `None` for a player who keeps these lessons.
    pub fn focus(&self, among: Lessons) -> Option<Focus> {
        let lesson = among.each().find(|&lesson| self.is_yet_to_learn(lesson))?;
        let cornered = 100 * self.cornered / self.moves;
        Some(Focus { lesson, home: self.home, missed: self.tally(lesson).missed, cornered })
    }
}
