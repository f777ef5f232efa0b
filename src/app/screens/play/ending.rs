//! What the game-over box gets from background jobs: the game's rank, and the lesson to learn next.

use std::sync::Arc;

use crate::app::kit::review_job::ReviewJob;
use crate::app::kit::{Answer, Context, Effect, Pending, StoreQuery};
use crate::coach::Conclusion;
use crate::game::session::variant;
use crate::game::stats::Standing;

/// The review and the rank of a game that is over. Each is empty until its job answers.
#[derive(Debug)]
pub(super) struct Ending {
    pub review_job: Option<ReviewJob>,
    pub standing: Option<Standing>,
    standing_due: Pending<Standing>,
}

fn ask_for_standing(cx: &mut Context) -> Pending<Standing> {
    let variant = variant(cx.session.game().rules());
    cx.ask(|reply_to| Effect::Read(StoreQuery::Standing(variant, reply_to)))
}

impl Ending {
    pub(super) fn new(cx: &mut Context) -> Self {
        // One key leads from here into a lesson, at the board where it was left.
        cx.effects.push(Effect::ReadLessons);
        let review_job = Some(ReviewJob::start(Arc::new(cx.session.file().clone()), cx));
        Self { review_job, standing: None, standing_due: ask_for_standing(cx) }
    }

    pub(super) fn rank_again(&mut self, cx: &mut Context) {
        self.standing_due = ask_for_standing(cx);
    }

    pub(super) fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        self.standing = answer.take_for(&self.standing_due).or(self.standing);
        self.review_job.iter_mut().for_each(|review_job| _ = review_job.on_answer(answer, cx));
    }

    /// Gives up a review that is not yet whole.
    pub(super) fn stop_reviewing(&mut self) {
        self.review_job.take_if(|review_job| review_job.conclusion.is_none());
    }

    pub(super) fn conclusion(&self) -> Option<&Conclusion> {
        self.review_job.as_ref()?.conclusion.as_ref()
    }

    pub(super) fn offers_today(&self) -> bool {
        self.standing.is_some_and(|standing| standing.is_daily_open)
    }
}
