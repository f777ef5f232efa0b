//! Asks for confirmation before a hint or a review, where a stray key would end a game's no-help record.

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::Commands;
use crate::app::kit::{Context, Destination, GameSource, Mode};
use crate::app::screens::play::commands::Cmd;
use crate::app::screens::play::modal::CANCEL;
use crate::app::screens::play::{Dialog, Play};
use crate::game::catalogue::{message, t};
use crate::game::session::{RecordAtRisk, counting};
use crate::store::config::Key;

/// A kind of help that may need confirming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Review,
}

pub(crate) static ASKING_FOR_HELP: Commands<Play> = &[
    &Cmd::new("yes", &[Key::Enter], message!("does-take-help"), |play, cx| {
        if let Some(Dialog::Help(help, _)) = play.modal {
            play.give(help, cx);
        }
    })
    .in_bar(message!("button-yes"), 0)
    .only_in(FullScreen),
    &CANCEL,
];

impl Help {
    pub(crate) fn question(self) -> String {
        match self {
            Self::Hint => t!("hint-question"),
            Self::Review => t!("review-question"),
        }
    }
}

impl Play {
    pub(crate) fn ask_for(&mut self, help: Help, cx: &mut Context) {
        let counts = help == Help::Hint || counting::is_helped_by_review(cx.session.file());
        let may_be_a_slip = counts && cx.mode == Mode::Play && !cx.is_line_mode;
        match RecordAtRisk::of(&cx.session).filter(|_| may_be_a_slip && !self.assist.has_hint()) {
            Some(risk) => self.show(Dialog::Help(help, risk)),
            None => self.give(help, cx),
        }
    }

    fn give(&mut self, help: Help, cx: &mut Context) {
        self.modal = None;
        match help {
            Help::Hint => self.assist.toggle_hint(cx),
            Help::Review => cx.open(Destination::Review(GameSource::InPlay)),
        }
    }
}
