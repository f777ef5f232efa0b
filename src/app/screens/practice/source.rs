//! Where a round of exercises comes from: one game, or the player's recent games.

use std::collections::BTreeSet;

use crate::app::kit::review_job::ReviewJob;
use crate::app::kit::{Answer, Context, Effect, Pending, StoreQuery};
use crate::coach::{Exercise, is_a_choice};
use crate::game::session::Variant;

#[derive(Debug)]
pub(super) enum Source {
    /// With the move, from 0, at or after which the round begins.
    Game(Box<ReviewJob>, usize),
    Recent(Variant, Pending<Vec<Exercise>>),
}

impl Source {
    pub(super) fn recent(cx: &mut Context, variant: Variant) -> Self {
        let judge = cx.config.judge;
        Self::Recent(
            variant,
            cx.ask(|reply_to| Effect::Read(StoreQuery::Exercises(variant, judge, reply_to))),
        )
    }

    /// The exercises of a game, once its review is whole.
    pub(super) fn exercises(&self) -> Option<Vec<Exercise>> {
        let Self::Game(review_job, first) = self else { return None };
        let (game, verdicts) = (review_job.file.game(), review_job.review.verdicts());
        let exercise = |at: usize| {
            Exercise::in_game(game.position_after(at).board, *game.rules(), at, &verdicts[at])
        };
        // The move that shows its focus may be too small a fault to be one of its moments.
        let conclusion = review_job.conclusion.as_ref()?;
        let moves: BTreeSet<usize> =
            conclusion.moments.iter().copied().chain(conclusion.opening).collect();
        let in_order = moves.range(first..).chain(moves.range(..first)).copied();
        let faults =
            in_order.filter(|&at| verdicts[at].evaluation.is_wrong_answer(verdicts[at].played));
        Some(faults.map(exercise).filter(|exercise| is_a_choice(&exercise.board)).collect())
    }

    pub(super) fn on_answer(
        &mut self,
        answer: &mut Answer,
        cx: &mut Context,
    ) -> Option<Vec<Exercise>> {
        match self {
            Self::Game(review_job, _) => {
                review_job.on_answer(answer, cx).then(|| self.exercises())?
            }
            Self::Recent(_, pending) => answer.take_for(&*pending),
        }
    }

    /// Asks for another round, or gives it at once.
    pub(super) fn again(&mut self, cx: &mut Context) -> Option<Vec<Exercise>> {
        if let Self::Recent(variant, _) = *self {
            *self = Self::recent(cx, variant);
        }
        self.exercises()
    }
}
