//! The hint.

use super::{Activity, Assist, Help};
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::{Answer, Context, Screen};
use crate::app::screens::play::commands::{Cmd, is_open};
use crate::coach::Hint;
use crate::game::catalogue::message;
use crate::store::config::Key;
use crate::store::config::Key::Char;

pub(crate) static HINT: Cmd = Cmd::new("hint", &[Char(' ')], message!("does-hint"), |play, cx| {
    play.ask_for(Help::Hint, cx);
})
.in_bar(message!("button-hint"), 5)
.in_bar_only(|play, _| {
    play.modal.is_none() && !play.assist.has_hint() && !play.is_playing_by_itself()
})
.when(is_open);
pub(crate) static HIDE_HINT: Cmd =
    Cmd::new("hide", &[Key::Esc], message!("does-hide-hint"), |play, _| play.assist.dismiss())
        .in_bar(message!("button-hide"), 5)
        .when(|play, _| play.assist.has_hint())
        .only_in(FullScreen);

impl Assist {
    pub(crate) fn has_hint(&self) -> bool {
        matches!(self.activity, Some(Activity::HintDue(_) | Activity::Hint(_)))
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Some(Activity::Hint(hint)) = &self.activity { Some(hint) } else { None }
    }

    pub(super) fn toggle_hint(&mut self, cx: &mut Context) {
        let was_on = self.has_hint();
        self.activity = None;
        if !was_on {
            cx.notices.drop_those_seen();
            self.ask_for_hint(cx);
        }
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let board = *cx.session.game().board();
        let rules = *cx.session.game().rules();
        let judge = cx.config.judge;
        let tried = self.stop.as_ref().map(|stop| stop.played);
        let home = cx.home();
        if !board.is_stuck() {
            let has_new_home = self.has_new_home(cx);
            self.activity = Some(Activity::HintDue(cx.start_job(move |reply| {
                let hint = Hint::of(&board, &rules, home, judge, tried);
                reply.send(hint.map(|hint| hint.with_new_home(has_new_home)));
            })));
        }
    }

    pub(super) fn on_hint(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(Activity::HintDue(pending)) = &self.activity
            && let Some(hint) = answer.take_for(pending)
        {
            self.activity = hint.map(Box::new).map(Activity::Hint);
            cx.session.count_hint();
        }
    }
}
