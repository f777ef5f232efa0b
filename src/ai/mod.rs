//! The computer players, and the grading of moves. `docs/expert.md` explains the methods.

mod appraisal;
mod bitboard;
pub mod expectimax;
mod expert;
mod greedy;
mod heuristic;
pub mod network;
mod player;
mod random;
mod reason;
mod review;
pub mod tuples;

pub use appraisal::{Appraisal, Grade};
pub use bitboard::{Bitboard, TOP_RANK};
pub use expert::{DEFAULT_DEPTH, DEPTHS, Expert};
pub use greedy::Greedy;
pub use player::{MoveValues, Player, play_out};
pub use random::Random;
pub use review::{Review, Verdict, judge_backward};

/// One of the built-in players, with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Computer {
    Random,
    Greedy(Greedy),
    Expert(Expert),
}

impl Computer {
    /// Only the random player has a use for the seed.
    pub fn player(self, seed: u32) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Greedy(greedy) => Box::new(greedy),
            Self::Expert(expert) => Box::new(expert),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy(_) => "greedy",
            Self::Expert(_) => "expert",
        }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Self::Expert(Expert::default())
    }
}
