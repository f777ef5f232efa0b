//! The computer players, their search and their networks. `docs/expert.md` explains the methods.
//!
//! It may use `game` and `look`. A player is given the board, never the seed.

#[allow(missing_docs)]
mod bitboard;
#[allow(missing_docs)]
pub mod book;
mod evaluators;
mod expert;
#[allow(missing_docs)]
mod greedy;
pub(crate) mod grid;
mod heuristic;
#[allow(missing_docs)]
pub mod network;
#[allow(missing_docs)]
pub mod neural;
mod player;
mod random;
mod search;
mod strays;
#[allow(missing_docs)]
pub mod tuples;

pub use bitboard::{Bitboard, TOP_RANK};
pub use expert::Expert;
pub(crate) use expert::{DEFAULT_DEPTH, DEPTHS, FULL_VALUE};
pub use greedy::Greedy;
pub(crate) use player::MoveValues;
pub use player::{Player, play_out};
pub(crate) use random::Random;
