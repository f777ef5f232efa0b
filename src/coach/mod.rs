//! The coach teaches one way to play, grades a person's moves, and explains its advice.
//! `docs/review.md` has the methods.
//!
//! It may use `game`, `look` and `ai`.

mod chances;
pub(crate) mod computer;
mod conclusion;
pub(crate) mod continuation;
pub mod course;
mod evaluation;
mod exercise;
mod fact;
pub mod goal;
mod hint;
mod judge;
pub mod lasting;
pub mod lessons;
pub mod odds;
mod play_outs;
pub mod reason;
mod review;
mod safe_moves;
mod verdict;
mod voice;

pub use conclusion::Conclusion;
pub(crate) use conclusion::ReviewSummary;
pub(crate) use evaluation::Rating;
pub use evaluation::{Evaluation, Grade};
pub(crate) use exercise::{Attempts, Exercise, PractisedPuzzle, Puzzle, is_a_choice, round};
pub use fact::Fact;
pub(crate) use goal::goal_of;
pub use hint::Hint;
pub(crate) use judge::Judge;
pub use judge::{Coach, JudgeChoice};
pub(crate) use lessons::{Focus, Habits, Home, HomeFinder, Lesson, LessonCheck, Lessons};
pub(crate) use reason::Explanation;
pub use review::Review;
pub use verdict::Verdict;
pub(crate) use verdict::{verdict_batches, verdicts};
pub use voice::Voice;

/// It rises with any change to the networks, the thresholds or the lessons, so that no review that
/// was kept is used.
pub(crate) const VERSION: u32 = 12;

/// A chance, or a difference of chances, in whole points out of 100.
pub(crate) fn points(chance: f64) -> u64 {
    (chance * 100.0).round() as u64
}

#[cfg(test)]
mod tests;
