//! Judging a person's moves, and saying why. `docs/review.md` explains the methods.

mod appraisal;
pub mod chance;
mod conclusion;
mod diagnosis;
mod drill;
mod habit;
mod hint;
mod judge;
mod play_outs;
mod progress;
mod reason;
mod review;
mod weight;

pub use appraisal::{Appraisal, Grade};
pub use chance::Coach;
pub use conclusion::Conclusion;
pub(crate) use drill::{Attempts, Drill, Puzzle, Recollection, round};
pub(crate) use habit::Habit;
pub use hint::Hint;
pub(crate) use judge::Judge;
pub use judge::JudgeChoice;
pub(crate) use progress::{Progress, ReviewSummary, ReviewedGame, mean};
pub use reason::Reason;
pub(crate) use review::verdicts;
pub use review::{Review, Verdict};

/// It rises with any change to the networks, the thresholds or the reasons, so that no review that
/// was kept is used.
pub(crate) const VERSION: u32 = 2;

/// Below this chance a game is nearly lost.
const DANGER: f64 = 0.35;

/// A chance, or a difference of chances, in whole points out of 100.
pub(crate) fn points(chance: f64) -> u64 {
    (chance * 100.0).round() as u64
}

#[cfg(test)]
mod tests;
