//! One judge's view of one board, and the grades that follow from it.

use super::Judge;
use crate::ai::MoveValues;
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// It is taken before the new tile, so that luck plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub judge: Judge,
    pub best: Direction,
    /// The chance of getting through the next stretch after each move, from 0 to 1.
    pub chances: MoveValues,
    /// How much a loss counts at this stage of the game.
    pub(super) stakes: f64,
}

impl Appraisal {
    /// The chance after the best move.
    pub fn chance(&self) -> f64 {
        self.chances.get(self.best).unwrap_or(0.0)
    }

    /// The chance that a move gives up; `None` if it changes nothing.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        Some((self.chance() - self.chances.get(direction)?).max(0.0))
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        let loss = self.loss(direction)?;
        let thresholds = self.judge.thresholds(self.stakes);
        let passed = thresholds.iter().filter(|&&least| loss >= least).count();
        Some(match self.chances.legal().count() {
            1 => Grade::Forced,
            _ if direction == self.best => Grade::Best,
            _ => [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed],
        })
    }

    pub(super) fn is_fault(&self, direction: Direction) -> bool {
        self.grade(direction) > Some(Grade::Good)
    }

    /// Whether any move would be a fault.
    pub fn matters(&self) -> bool {
        Direction::ALL.into_iter().any(|direction| self.is_fault(direction))
    }
}
