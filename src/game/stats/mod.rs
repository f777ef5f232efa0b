//! What follows from the set of stored games: which files are copies, the records, rankings and totals.

mod game_index;
mod identity;
mod missing_origin;
mod packed_moves;
mod ranking;
mod summary;
mod sums;

pub(crate) use game_index::GameIndex;
pub(crate) use ranking::{Standing, daily_streak, top_ten};
pub(crate) use summary::{Role, Summary, state};
pub(crate) use sums::{Stats, mean};

#[cfg(test)]
mod tests;
