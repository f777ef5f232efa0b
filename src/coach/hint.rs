//! The move to play, and why.

use super::{Appraisal, DANGER, JudgeChoice, Reason};
use crate::ai::Expert;
use crate::engine::{Board, Direction, Spawn};

/// A move that gives up less is as good as the best, and has nothing to be said against it.
const LEAST_LOSS: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub appraisal: Appraisal,
    /// A worse move, and what is wrong with it.
    pub against: Option<(Direction, Reason)>,
}

impl Hint {
    /// `None` when no move is left.
    pub fn of(board: &Board, spawn: Spawn, choice: JudgeChoice) -> Option<Self> {
        let appraisal = choice.for_board(board).appraise(board, spawn, Expert::default())?;
        Some(Self::explaining(board, spawn, appraisal, None))
    }

    /// It speaks against the move that the player `tried` if it can, or else against the most
    /// tempting of the worse moves, faults first.
    pub fn explaining(
        board: &Board,
        spawn: Spawn,
        appraisal: Appraisal,
        tried: Option<Direction>,
    ) -> Self {
        let least = appraisal.judge.blur().max(LEAST_LOSS);
        let mut worse: Vec<(Direction, f64)> = appraisal.chances.legal().collect();
        worse.retain(|&(_, chance)| appraisal.chance() - chance >= least);
        worse.sort_by(|one, other| other.1.total_cmp(&one.1));
        worse.sort_by_key(|&(way, _)| (Some(way) != tried, !appraisal.is_fault(way)));
        let against = worse
            .iter()
            .find_map(|&(way, _)| Some((way, Reason::find(board, spawn, way, appraisal.best)?)));
        Self { appraisal, against }
    }

    /// `Play Left: it keeps your 512 in its corner, unlike Up`
    pub fn in_words(&self) -> String {
        let why = match self.against {
            Some((worse, reason)) => {
                format!("it {}{} {}", reason.virtue(), reason.contrast(), worse.name())
            }
            None if self.appraisal.chances.legal().count() == 1 => "it is the only move".into(),
            None if self.appraisal.matters() => "it leaves you the best chance".into(),
            None if self.appraisal.chance() < DANGER => {
                "the board is hard, and no move is safer".into()
            }
            None => "no move is bad here, though".into(),
        };
        format!("Play {}: {why}", self.appraisal.best.name())
    }
}
