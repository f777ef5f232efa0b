//! What the game-over box learns after it has shown: the game's rank, and what its review comes to.

use std::sync::Arc;

use crate::app::kit::reviewing::Reviewing;
use crate::app::kit::{Answer, Context, Effect, Reading, Screen, Ticket};
use crate::coach::Conclusion;
use crate::game::session::variant;
use crate::game::stats::Standing;

#[derive(Debug)]
pub(super) struct Ending {
    pub reviewing: Option<Reviewing>,
    pub standing: Option<Standing>,
    standing_due: Ticket<Standing>,
}

fn ask_for_standing(cx: &mut Context) -> Ticket<Standing> {
    let variant = variant(cx.session.game().rules());
    cx.ask(|stub| Effect::Read(Reading::Standing(variant, stub)))
}

impl Ending {
    pub(super) fn new(cx: &mut Context) -> Self {
        let reviewing = Some(Reviewing::start(Arc::new(cx.session.file().clone()), cx));
        Self { reviewing, standing: None, standing_due: ask_for_standing(cx) }
    }

    pub(super) fn rank_again(&mut self, cx: &mut Context) {
        self.standing_due = ask_for_standing(cx);
    }

    pub(super) fn hear(&mut self, answer: &mut Answer, cx: &mut Context) {
        self.standing = answer.redeem(&self.standing_due).or(self.standing);
        self.reviewing.iter_mut().for_each(|reviewing| _ = reviewing.hear(answer, cx));
    }

    /// Gives up a review that is not yet whole.
    pub(super) fn stop_reviewing(&mut self) {
        self.reviewing.take_if(|reviewing| reviewing.conclusion.is_none());
    }

    pub(super) fn conclusion(&self) -> Option<&Conclusion> {
        self.reviewing.as_ref()?.conclusion.as_ref()
    }

    pub(super) fn offers_today(&self) -> bool {
        self.standing.is_some_and(|standing| standing.is_daily_open)
    }
}
