//! The built-in players, by name.

use crate::ai::{Expert, Greedy, Player, Random};
use crate::coach::{Coach, JudgeChoice};

/// One of the built-in players, with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Computer {
    Random,
    Greedy(Greedy),
    Expert(Expert),
    Coach(JudgeChoice),
}

impl Computer {
    /// Only the random player has a use for the seed.
    pub fn player(self, seed: u32) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Greedy(greedy) => Box::new(greedy),
            Self::Expert(expert) => Box::new(expert),
            Self::Coach(choice) => Box::new(Coach::new(choice)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy(_) => "greedy",
            Self::Expert(_) => "expert",
            Self::Coach(_) => "coach",
        }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Self::Expert(Expert::default())
    }
}
