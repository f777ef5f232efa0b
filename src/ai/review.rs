//! Grading a whole game.

use super::reason::Reason;
use super::{Appraisal, Grade};
use crate::engine::{Direction, GameFile};

/// A move's accuracy falls to 1/e when it gives up this share of the outlook. Losses are mostly
/// small, so a straight scale would give even random play nearly full marks.
const ACCURACY_SCALE: f64 = 0.002;

/// What the expert makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub grade: Grade,
    pub loss: f64,
    pub reason: Option<Reason>,
    /// Whether the move is the person's, or the computer's in a game that it played alone.
    pub counted: bool,
    pub appraisal: Appraisal,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        self.counted && self.grade >= Grade::Mistake
    }
}

/// A verdict on each move that stands, the last first: the end is what a player asks about.
pub fn judge_backward(file: &GameFile) -> impl Iterator<Item = Verdict> {
    let (game, spawn) = (file.game(), file.game().rules().spawn());
    let by_computer = |index| file.autoplay.around(index).is_some();
    let computer_alone = (0..game.moves().len()).all(by_computer);
    let moves = game.moves().iter().copied().enumerate().rev();
    moves.zip(game.boards_backward()).filter_map(move |((index, played), board)| {
        let appraisal = Appraisal::of_move(&board, spawn, played)?;
        let (grade, loss) = (appraisal.grade(played)?, appraisal.loss(played)?);
        let counted = computer_alone || !by_computer(index);
        Some(Verdict { played, grade, loss, reason: appraisal.reason(played), counted, appraisal })
    })
}

/// The verdicts on a game so far, and their sums.
#[derive(Clone, Debug, Default)]
pub struct Review {
    moves: usize,
    /// The last move's comes first.
    verdicts: Vec<Verdict>,
    /// The places of the mistakes and blunders, the last first.
    mistakes: Vec<usize>,
    /// Those of the blunders alone.
    blunders: Vec<usize>,
    counts: [usize; Grade::ALL.len()],
    accuracy_sum: f64,
    rough: bool,
}

impl Review {
    pub fn awaiting(moves: usize) -> Self {
        Self { moves, ..Self::default() }
    }

    pub fn of(file: &GameFile) -> Self {
        let mut review = Self::awaiting(file.game().moves().len());
        judge_backward(file).for_each(|verdict| review.add(verdict));
        review
    }

    /// Adds the verdict on the move before those already judged.
    pub fn add(&mut self, verdict: Verdict) {
        self.verdicts.push(verdict);
        self.rough |= verdict.appraisal.rough;
        if verdict.is_mistake() {
            let index = self.moves.saturating_sub(self.verdicts.len());
            self.mistakes.push(index);
            self.blunders.extend((verdict.grade == Grade::Blunder).then_some(index));
        }
        if verdict.counted {
            self.counts[verdict.grade as usize] += 1;
            if verdict.grade != Grade::Forced {
                self.accuracy_sum += 100.0 * (-verdict.loss / ACCURACY_SCALE).exp();
            }
        }
    }

    /// The verdict on a move, counted from 0.
    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.verdicts.get(self.moves.checked_sub(index + 1)?)
    }

    /// In the order of play.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().rev()
    }

    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    pub fn blunders(&self) -> &[usize] {
        &self.blunders
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// From 0 to 100; `None` with no move to judge.
    pub fn accuracy(&self) -> Option<f64> {
        let judged = self.counts.iter().sum::<usize>() - self.count(Grade::Forced);
        (judged > 0).then(|| self.accuracy_sum / judged as f64)
    }

    /// The percentage of moves judged, until all are.
    pub fn progress(&self) -> Option<usize> {
        (self.verdicts.len() < self.moves).then(|| self.verdicts.len() * 100 / self.moves)
    }

    /// Whether any grade comes from the heuristic.
    pub fn is_rough(&self) -> bool {
        self.rough
    }
}
