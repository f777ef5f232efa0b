//! The move to play, and one thought on why.

use super::reason::Reason;
use super::{Evaluation, Explanation, Fact, Home, JudgeChoice};
use crate::game::catalogue::{key, keys, t};
use crate::game::engine::{Board, Direction, Rules};

/// The evaluation of a board, with the reason for its best move.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub evaluation: Evaluation,
    /// It holds for each move that is as good as the best.
    pub explanation: Option<Explanation>,
    /// Whether the player has changed their home since they were last advised.
    pub has_new_home: bool,
}

/// Of the reasons against several moves, the lowest is told. What would be said on most boards comes last.
fn rank(reason: Reason) -> u8 {
    match reason {
        Reason::Wins { .. } => 0,
        Reason::EndsGame { .. } => 1,
        Reason::ReachesCorner(..) | Reason::ClearsPath { .. } | Reason::Trap { .. } => 2,
        Reason::LeavesCorner(_) | Reason::LeavesRow { .. } => 4,
        Reason::MoreRoom { .. } | Reason::MorePairs => 5,
        Reason::LeavesWall(_) | Reason::NeedsCorner { .. } => 6,
        _ => 3,
    }
}

impl Hint {
    /// It speaks against the move that the player has `tried`, if that is worse. `None` when no move is left.
    pub fn of(
        board: &Board,
        rules: &Rules,
        home: Home,
        choice: JudgeChoice,
        tried: Option<Direction>,
    ) -> Option<Self> {
        Some(Self::explaining(board, rules, choice.evaluate(board, rules, home)?, tried))
    }

    pub fn explaining(
        board: &Board,
        rules: &Rules,
        evaluation: Evaluation,
        tried: Option<Direction>,
    ) -> Self {
        let worse = evaluation.worse_moves();
        let holds_for_all = |it: &Explanation| {
            evaluation.as_good().filter(|&best| best != evaluation.best).all(|best| {
                let own = Explanation::at_a_glance(
                    board,
                    rules,
                    &Evaluation { best, ..evaluation },
                    it.worse,
                );
                own.is_some_and(|own| own.thought(1) == it.thought(1))
            })
        };
        // Whoever knows the lessons will wonder most about the move that they ask for.
        let passed_over =
            |way: Direction| evaluation.has_lessons && evaluation.lesson_check.keeps(way);
        let seen = worse
            .iter()
            .filter_map(|&way| Explanation::at_a_glance(board, rules, &evaluation, way));
        let seen = seen
            .filter(holds_for_all)
            .min_by_key(|it| (Some(it.worse) != tried, !passed_over(it.worse), rank(it.reason)));
        let counted = || {
            let fact = Fact::for_best(board, rules.spawn(), &evaluation)?;
            let why = Explanation::of_fact(&fact, board, rules.spawn());
            // Any other fact may not hold for each of several moves.
            (evaluation.as_good().count() == 1
                || matches!(why.reason, Reason::RunsOut { .. } | Reason::Wins { .. }))
            .then_some(why)
        };
        let explanation = seen.or_else(counted).filter(|_| !evaluation.is_lost());
        Self { evaluation, explanation, has_new_home: false }
    }

    /// A home matters only where the lessons do.
    pub(crate) fn with_new_home(self, is_new: bool) -> Self {
        Self { has_new_home: is_new && self.evaluation.has_lessons, ..self }
    }

    pub fn in_words(&self) -> String {
        let evaluation = &self.evaluation;
        let (keys, home) = (keys(evaluation.as_good()), evaluation.lesson_check.home);
        let count = evaluation.as_good().count();
        let is_an_exception = evaluation.has_lessons && evaluation.best == home.fourth_key();
        match self.explanation {
            _ if evaluation.is_lost() => t!("hint-lost"),
            _ if self.has_new_home => t!("hint", keys = key(evaluation.best), reason = home.news()),
            _ if evaluation.chances.legal().count() == 1 => t!("hint-only-move", key = keys),
            // With the largest tile in another corner, the key to avoid may be one that leads there.
            Some(why)
                if is_an_exception
                    && count == 1
                    && why.board.anchored_corner().is_none_or(|it| it == home.corner()) =>
            {
                t!("hint-exception", key = keys, reason = why.thought(1))
            }
            Some(why) => t!("hint", keys = keys, reason = why.thought(count)),
            None if count > 1 => t!("hint-equal", keys = keys),
            None => t!("hint-bare", keys = keys),
        }
    }

    /// For a window that has no room for the reason.
    pub(crate) fn in_brief(&self) -> String {
        t!("hint-bare", keys = key(self.evaluation.best))
    }
}
