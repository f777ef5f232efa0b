//! The lessons: one way to play, which a person can follow by eye. They need no judge.
//! `docs/review.md` has what they do for model players.

mod check;
mod filter;
mod habits;
mod home;
mod home_finder;
mod words;

use serde::{Deserialize, Serialize};

pub use check::{LessonCheck, Violation};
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

    /// Without its full stop.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Corner => {
                "Keep your largest tile in one corner, and play with three keys. Never press the fourth, which pulls its row off the wall"
            }
            Self::NoTrap => {
                "Leave no empty cell where a new tile would force the fourth key, or a move out of your corner"
            }
            Self::LastPair => {
                "Never leave just one empty cell and no pair to merge, even if it takes the fourth key or your corner"
            }
            Self::WayBack => {
                "If your largest tile is out of its corner, bring it home in one slide or else two, with any key"
            }
            Self::Chain => {
                "Build the best chain that two slides can: tiles that fall from the corner along its row, and back along the next"
            }
            Self::Merge => {
                "When the chain does not decide, take the most points that this slide and the next can score"
            }
            Self::Finish => "If one slide or two make the tile that wins, play them, with any key",
        }
    }

    /// `No trap. Leave no empty cell…`, without its last full stop.
    pub fn in_words(self) -> String {
        format!("{}. {}", crate::game::text::capitalised(self.name()), self.sentence())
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
