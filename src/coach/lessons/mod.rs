//! The lessons: one way to play, which a person can follow by eye. They need no judge.
//! `docs/review.md` has what they do for model players.

mod check;
mod filter;
mod habits;
mod home;
mod home_finder;

use serde::{Deserialize, Serialize};

use crate::game::catalogue::{corner_name, key, row_name, t};
use crate::game::engine::Direction::{Down, Left, Up};

pub use check::LessonCheck;
pub(super) use filter::Filter;
pub use habits::{Focus, Habits, Tally};
pub use home::Home;
pub use home_finder::HomeFinder;

/// The lessons are held against a move once the largest tile has this rank, that of 32.
pub const FIRST_STRICT_RANK: u8 = 5;

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Corner,
    NoTrap,
    LastPair,
    Chain,
    Merge,
    WayBack,
    Finish,
}

impl Lesson {
    pub const ALL: [Self; 7] = [
        Self::Corner,
        Self::NoTrap,
        Self::LastPair,
        Self::Chain,
        Self::Merge,
        Self::WayBack,
        Self::Finish,
    ];

    /// As JSON and `practice.json` have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::NoTrap => "no trap",
            Self::LastPair => "last pair",
            Self::WayBack => "way back",
            Self::Chain => "chain",
            Self::Merge => "merge",
            Self::Finish => "finish",
        }
    }

    /// Its place in the course, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Breaking a rule is a fault. The others are aims, which choose among the moves that are left.
    pub fn is_a_rule(self) -> bool {
        !matches!(self, Self::Chain | Self::Merge)
    }

    pub fn title(self) -> String {
        match self {
            Self::Corner => t!("lesson-corner"),
            Self::NoTrap => t!("lesson-no-trap"),
            Self::LastPair => t!("lesson-last-pair"),
            Self::Chain => t!("lesson-chain"),
            Self::Merge => t!("lesson-merge"),
            Self::WayBack => t!("lesson-way-back"),
            Self::Finish => t!("lesson-finish"),
        }
    }

    /// What to do, with the keys of this home.
    pub fn sentence(self, home: Home) -> String {
        let [avoid, wall, along] = [Down, Up, Left].map(|way| key(home.real_way(way)));
        match self {
            Self::Corner => {
                t!(
                    "lesson-corner",
                    "sentence",
                    corner = corner_name(home.corner()),
                    avoid = avoid,
                    wall = wall
                )
            }
            Self::NoTrap => t!("lesson-no-trap", "sentence", avoid = avoid),
            Self::LastPair => t!("lesson-last-pair", "sentence", avoid = avoid),
            Self::Chain => t!("lesson-chain", "sentence", row = row_name(home.wall())),
            Self::Merge => t!("lesson-merge", "sentence", wall = wall, along = along),
            Self::WayBack => t!("lesson-way-back", "sentence", avoid = avoid),
            Self::Finish => t!("lesson-finish", "sentence", avoid = avoid),
        }
    }

    /// Its title and its sentence.
    pub fn in_words(self, home: Home) -> String {
        t!("lesson-in-full", name = self.title(), sentence = self.sentence(home))
    }
}

/// Some of the lessons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lessons(u8);

impl Lessons {
    pub const ALL: Self = Self((1 << Lesson::ALL.len()) - 1);

    pub fn rules() -> Self {
        Lesson::ALL.into_iter().filter(|lesson| lesson.is_a_rule()).collect()
    }

    /// This one, and those before it in the course.
    pub fn up_to(last: Lesson) -> Self {
        Self((2 << last as u8) - 1)
    }

    pub fn has(self, lesson: Lesson) -> bool {
        self.0 >> lesson as u8 & 1 == 1
    }

    pub fn with(self, lesson: Lesson) -> Self {
        Self(self.0 | 1 << lesson as u8)
    }

    pub fn without(self, lesson: Lesson) -> Self {
        Self(self.0 & !(1 << lesson as u8))
    }

    pub fn each(self) -> impl Iterator<Item = Lesson> {
        Lesson::ALL.into_iter().filter(move |&lesson| self.has(lesson))
    }
}

impl std::ops::BitOr for Lessons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Lesson> for Lessons {
    fn from_iter<I: IntoIterator<Item = Lesson>>(lessons: I) -> Self {
        lessons.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Direction::Right;

    #[test]
    fn a_sentence_has_at_most_14_words_and_names_the_players_own_keys() {
        let home = Home::toward(Right, Up);
        for lesson in Lesson::ALL {
            let sentence = lesson.sentence(home);
            assert!(sentence.split(' ').count() <= 14, "{sentence}");
            assert!(!sentence.contains("Down") && !sentence.contains("bottom"), "{sentence}");
        }
        assert_eq!(
            Lesson::Corner.sentence(home),
            "Keep your largest tile top right. Avoid Left; if forced, press Right next."
        );
    }
}
