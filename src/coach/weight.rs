//! Which of the coach's mistakes are worth a player's attention. The figures are fitted to what the
//! better move was worth to model players; see `docs/review.md`.

use super::{Grade, Judge, Verdict};
use crate::engine::Board;

/// A loss times its stakes must reach this to be a mistake.
pub(super) const LEAST_MISTAKE: f64 = 0.06;
/// Each mistake that is named raises the weight that the next must have by so much.
const STEP: f64 = 0.05;
/// A mistake of this weight is named however many there are.
const GRAVE: f64 = 0.2;
/// What is left of a weight when the board shows no reason, as the coach is then more often wrong.
const UNEXPLAINED: f64 = 0.75;

/// How much a drop in chance on this board costs of the chance of 2048, against one at 1024.
pub(super) fn stakes(board: &Board) -> f64 {
    let total = board.cells().map(|cell| board.value(cell)).fold(0, u64::saturating_add);
    match board.largest_value() {
        ..2048 if total >= 2000 => 3.0,
        ..1024 => 2.0 / 3.0,
        _ => 1.0,
    }
}

impl Verdict {
    pub(super) fn weight(&self) -> f64 {
        self.loss() * self.appraisal.stakes * if self.reason.is_some() { 1.0 } else { UNEXPLAINED }
    }

    /// Whether it is a mistake that stands out when so many others have been named.
    pub(super) fn stands_out(&self, named: usize) -> bool {
        match self.grade() {
            Grade::Mistake if self.appraisal.judge == Judge::Coach => {
                self.weight() >= (named as f64 * STEP).min(GRAVE)
            }
            grade => grade >= Grade::Mistake,
        }
    }
}
