//! The move to play, and why.

use super::{Appraisal, Cells, Explanation, JudgeChoice, Why};
use crate::game::engine::{Board, Direction, Rules};

/// A move that gives up a smaller share of the chance has nothing to be said against it.
const LEAST_SHARE: f64 = 0.04;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub appraisal: Appraisal,
    pub why: Option<Why>,
    pub explanation: Option<Explanation>,
}

fn falls_short(chance: f64, appraisal: &Appraisal) -> bool {
    chance < appraisal.chance() * (1.0 - LEAST_SHARE)
}

impl Hint {
    /// It speaks against the move that the player has `tried`, or else the most tempting of the
    /// worse moves. `None` when no move is left.
    pub fn of(
        board: &Board,
        rules: &Rules,
        choice: JudgeChoice,
        tried: Option<Direction>,
    ) -> Option<Self> {
        Some(Self::explaining(board, rules, choice.appraise(board, rules)?, tried))
    }

    pub fn explaining(
        board: &Board,
        rules: &Rules,
        appraisal: Appraisal,
        tried: Option<Direction>,
    ) -> Self {
        let is_worse = |way: Direction, chance: f64| {
            let is_clear = !appraisal.judge.is_rough() && falls_short(chance, &appraisal);
            is_clear
                || appraisal.is_fault(way)
                || appraisal.is_certain(appraisal.best) && chance < 1.0
        };
        let mut worse: Vec<(Direction, f64)> =
            appraisal.chances.legal().filter(|&(way, chance)| is_worse(way, chance)).collect();
        worse.sort_by(|one, other| other.1.total_cmp(&one.1));
        worse.sort_by_key(|&(way, _)| (Some(way) != tried, !appraisal.is_fault(way)));
        let why =
            worse.iter().find_map(|&(way, _)| Why::against(board, rules.spawn(), &appraisal, way));
        let why = why.or(Why::winning(&appraisal, appraisal.best));
        Self {
            appraisal,
            why,
            explanation: why.map(|why| Explanation::of(&why, board, rules.spawn())),
        }
    }

    /// `Play Left. Up pulls your 512 out of its corner…`, without the last full stop.
    pub fn in_words(&self, cells: Cells) -> String {
        let (appraisal, best) = (&self.appraisal, self.appraisal.best.name());
        let is_worse = |(_, chance): (Direction, f64)| falls_short(chance, appraisal);
        match self.explanation.as_ref().map(|it| it.whole(cells)) {
            Some(why) => match why.strip_prefix(best) {
                Some(rest) => format!("Play {best}: it{rest}"),
                None => format!("Play {best}. {why}"),
            },
            None if appraisal.chances.legal().count() == 1 => {
                format!("Play {best}: it is the only move")
            }
            None if appraisal.chances.legal().any(is_worse) => format!(
                "Play {best}: it has the best {}, for no single reason",
                appraisal.measure()
            ),
            None => format!("Play {best}, though any other move is about as good"),
        }
    }
}
