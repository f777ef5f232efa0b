//! The hint.

use super::{Aid, Assist, Help};
use crate::app::kit::action::Reach::FullScreen;
use crate::app::kit::{Answer, Context, Screen};
use crate::app::screens::play::commands::{Cmd, is_open};
use crate::coach::{Hint, Home};
use crate::store::config::Key;
use crate::store::config::Key::Char;

pub(crate) static HINT: Cmd =
    Cmd::new("hint", &[Char(' ')], "hint: the move to play", |play, cx| {
        play.ask_for(Help::Hint, cx);
    })
    .in_bar("hint", 5)
    .in_bar_only(|play, _| !play.assist.has_hint())
    .when(is_open);
pub(crate) static HIDE_HINT: Cmd =
    Cmd::new("hide", &[Key::Esc], "hide the hint", |play, _| play.assist.dismiss())
        .in_bar("hide", 5)
        .when(|play, _| play.assist.has_hint())
        .only_in(FullScreen);

impl Assist {
    pub(crate) fn has_hint(&self) -> bool {
        matches!(self.aid, Some(Aid::HintDue(_) | Aid::Hint(_)))
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Some(Aid::Hint(hint)) = &self.aid { Some(hint) } else { None }
    }

    pub(super) fn toggle_hint(&mut self, cx: &mut Context) {
        let was_on = self.has_hint();
        self.aid = None;
        if !was_on {
            cx.notices.drop_those_seen();
            self.ask_for_hint(cx);
        }
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let (board, rules, judge) =
            (*cx.session.game().board(), *cx.session.game().rules(), cx.config.judge);
        let (tried, home) =
            (self.stop.as_ref().map(|stop| stop.played), Home::of_game(cx.session.game()));
        if !board.is_stuck() {
            self.aid = Some(Aid::HintDue(
                cx.think(move |reply| reply.send(Hint::of(&board, &rules, home, judge, tried))),
            ));
        }
    }

    pub(super) fn hear_hint(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(Aid::HintDue(ticket)) = &self.aid
            && let Some(hint) = answer.redeem(ticket)
        {
            self.aid = hint.map(Box::new).map(Aid::Hint);
            cx.session.count_hint();
        }
    }
}
