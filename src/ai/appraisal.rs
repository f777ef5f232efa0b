//! The one scale of grades that hints and reviews share.

use super::{Expert, MoveValues};
use crate::engine::{Board, Direction, Spawn};

/// The least share of the outlook that a move of each grade gives up.
const INACCURACY: f64 = 0.01;
const MISTAKE: f64 = 0.03;
const BLUNDER: f64 = 0.10;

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

    fn of(loss: f64) -> Self {
        match loss {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            0.0 => Self::Best,
            _ => Self::Good,
        }
    }
}

/// The expert's view of one board, taken before the new tile, so that luck plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub best: Direction,
    /// The value of the best move.
    pub outlook: f64,
    /// Whether the network does not apply.
    pub rough: bool,
    pub values: MoveValues,
    losses: [Option<f64>; 4],
}

impl Appraisal {
    /// `None` when there is no move.
    pub fn of(board: &Board, spawn: Spawn, expert: Expert) -> Option<Self> {
        let values: MoveValues = expert.values(board, spawn);
        let (best, outlook) = values.top()?;
        let losses =
            values.0.map(|value| Some(if outlook > 0.0 { 1.0 - value? / outlook } else { value? }));
        Some(Self { best, outlook, rough: Expert::is_rough(board, spawn), values, losses })
    }

    /// The share of the outlook that a move gives up; `None` if it changes nothing.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        self.losses[direction.index()]
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        let forced = self.losses.iter().flatten().count() == 1;
        self.loss(direction).map(|loss| if forced { Grade::Forced } else { Grade::of(loss) })
    }
}
