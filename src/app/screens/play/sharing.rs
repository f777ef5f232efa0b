//! Passing a game on: its short result, or its challenge.

use super::commands::Cmd;
use super::{Dialog, Play};
use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::{Context, Effect, action};
use crate::app::widgets::Page;
use crate::app::widgets::modal::Modal;
use crate::game::catalogue::message;
use crate::game::challenge;
use crate::game::session::share_text;

const HOW_TO_RACE: &str = "A friend who pastes this into the game races you on the same tiles:";
const HOW_TO_ANSWER: &str =
    "Unless your rival has it, send this back. Pasted into the game, it shows both results:";
/// The box's frame, title and button, with a row for the score and one for the help bar.
const AROUND_THE_TEXT: usize = 6;

pub(super) static SHARE: Cmd = Cmd::doing(&action::SHARE, |play, cx| {
    play.show(Dialog::Share);
    cx.effects.push(Effect::Copy(share_text(cx.session.file())));
})
.in_bar(message!("button-share"), 12)
.in_bar_only(|_, _| false);
pub(super) static OFFER: Cmd =
    Cmd::new("challenge", &[], message!("does-copy-challenge-instead"), Play::challenge)
        .with_keys_of(&[&action::SHARE])
        .in_bar(message!("button-copy-challenge"), 0);
pub(super) static CHALLENGE: Cmd =
    Cmd::new("challenge", &[], message!("does-challenge-for-friend"), Play::challenge)
        .only_in(LineMode);

impl Play {
    fn challenge(&mut self, cx: &mut Context) {
        let written = challenge::write(cx.session.file());
        cx.effects.extend(written.clone().ok().map(Effect::Copy));
        self.show(Dialog::Challenge(written));
    }
}

fn is_an_answer(cx: &Context) -> bool {
    cx.session.race().is_some_and(|race| !race.is_a_ghost())
}

pub(super) fn challenge_in_words(
    written: &Result<String, challenge::NoChallenge>,
    cx: &Context,
) -> String {
    match written {
        Ok(word) if is_an_answer(cx) => format!("{HOW_TO_ANSWER}\n{word}"),
        Ok(word) => format!("{HOW_TO_RACE}\n{word}"),
        Err(why) => why.to_string(),
    }
}

/// A challenge is shown whole or not at all, since a part of one is of no use.
pub(super) fn challenge_box(
    written: &Result<String, challenge::NoChallenge>,
    cx: &Context,
    page: &Page,
) -> Modal {
    let modal =
        Modal::new(if is_an_answer(cx) { "Your answer" } else { "Your challenge" }.into(), page)
            .widened_to(page.window);
    let text = challenge_in_words(written, cx);
    let fits = modal.lines(&text).len() + AROUND_THE_TEXT <= page.window.height.into();
    let short = "It is too long to show here. tty2048 share prints it.";
    modal.saying(if fits || written.is_err() { &text } else { short })
}
