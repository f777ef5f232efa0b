//! The computer players. `docs/expert.md` explains the methods.

mod bitboard;
pub mod expectimax;
mod expert;
mod greedy;
mod heuristic;
pub mod network;
mod player;
mod random;
pub mod tuples;

pub use bitboard::{Bitboard, TOP_RANK};
pub use expert::{DEFAULT_DEPTH, DEPTHS, Expert, FULL_VALUE};
pub use greedy::Greedy;
pub use player::{MoveValues, Player, play_out};
pub use random::Random;
