//! One judge's view of one board, and the grades that follow from it.

use super::{Judge, points};
use crate::ai::MoveValues;
use crate::game::engine::Direction;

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
    /// The tile that the chances are of.
    pub goal: u64,
    pub best: Direction,
    /// After each move, from 0 to 1.
    pub chances: MoveValues,
    /// For each of [`Direction::ALL`], in how many moves it makes the goal whatever comes.
    pub(super) certain: [Option<u8>; 4],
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
        let passed = self.judge.thresholds().iter().filter(|&&least| loss >= least).count();
        Some(match self.chances.legal().count() {
            1 => Grade::Forced,
            _ if direction == self.best => Grade::Best,
            _ => [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed],
        })
    }

    pub fn is_fault(&self, direction: Direction) -> bool {
        self.grade(direction) > Some(Grade::Good)
    }

    /// In how many moves, counting this one, a move makes the goal whatever comes.
    pub fn wins_in(&self, direction: Direction) -> Option<u8> {
        self.certain[direction.index()]
    }

    pub fn is_certain(&self, direction: Direction) -> bool {
        self.wins_in(direction).is_some()
    }

    /// `chance of 2048`. Play-outs do not see that far.
    pub fn measure(&self) -> String {
        if self.judge.is_rough() {
            "rough chance to last".into()
        } else {
            format!("chance of {}", self.goal)
        }
    }

    /// `62%`, or `2048 in 4` for a certain win.
    pub fn figure(&self, direction: Direction) -> Option<String> {
        Some(match (self.wins_in(direction), self.chances.get(direction)?) {
            (Some(moves), _) => format!("{} in {moves}", self.goal),
            (None, chance) if chance > 0.0 && points(chance) == 0 => "<1%".into(),
            (None, chance) => format!("{}%", points(chance)),
        })
    }
}
