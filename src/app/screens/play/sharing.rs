//! Passing a game on: its short result, or its challenge.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::commands::Cmd;
use super::modal::CLOSE;
use super::{Dialog, Play};
use crate::app::kit::action::Frontend::LineMode;
use crate::app::kit::{Answer, Context, Effect, Mode, Pending, StoreQuery, action};
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{message, t};
use crate::game::challenge;
use crate::game::session::counting::daily_date;
use crate::game::session::{SQUARES, challenge_text, share_text};
use crate::look::theme::{ColorDepth, Rgb};
use crate::store::config::Key::Enter;

/// A chat takes so many characters in a message.
const LONGEST_MESSAGE: usize = 2000;
/// The box's frame, title and button, with a row for the score and one for the help bar.
const AROUND_THE_TEXT: usize = 6;
const RESULT_WIDTH: u16 = 76;
const CHALLENGE_WIDTH: u16 = 120;

/// What a dialog passes on.
#[derive(Debug, PartialEq)]
pub(super) enum Shared {
    Result(String),
    Challenge(String),
    /// A challenge that is too long for a chat.
    LongChallenge,
    NoChallenge,
    /// Where the challenge was saved, or why it was not.
    File(String),
}

/// The answers that the dialog waits for.
#[derive(Debug, Default)]
pub(super) struct Sharing {
    streak: Option<Pending<usize>>,
    file: Option<Pending<Result<String, String>>>,
}

pub(super) static SHARE: Cmd = Cmd::doing(&action::SHARE, Play::share)
    .in_bar(message!("button-share"), 12)
    .in_bar_only(|_, _| false);
pub(super) static OFFER: Cmd =
    Cmd::new("challenge", &[], message!("does-challenge-friend"), Play::challenge)
        .with_keys_of(&[&action::SHARE])
        .in_bar(message!("button-challenge-friend"), 0)
        .in_bar_only(|_, cx| has_a_challenge(cx));
pub(super) static SAVE: Cmd =
    Cmd::new("file", &[Enter], message!("does-save-challenge-as-file"), Play::save_challenge)
        .in_bar(message!("button-save-file"), 0);
pub(super) static CHALLENGE: Cmd =
    Cmd::new("challenge", &[], message!("does-challenge-friend"), Play::challenge)
        .only_in(LineMode);
pub(super) static FILE: Cmd =
    Cmd::new("file", &[], message!("does-save-challenge-as-file"), Play::save_challenge)
        .only_in(LineMode);

fn has_a_challenge(cx: &Context) -> bool {
    cx.session.game().start().is_none()
}

fn message_of(cx: &Context) -> Option<String> {
    Some(challenge_text(cx.session.file(), &challenge::write(cx.session.file()).ok()?))
}

impl Play {
    /// A daily game's result is copied once its streak is counted.
    fn share(&mut self, cx: &mut Context) {
        let has_a_streak = cx.mode == Mode::Play && daily_date(cx.session.file()).is_some();
        self.sharing.streak = has_a_streak
            .then(|| cx.ask(|reply_to| Effect::Read(StoreQuery::DailyStreak(reply_to))));
        if !has_a_streak {
            self.copy_result(0, cx);
        } else if !cx.is_line_mode {
            self.show(Dialog::Share(Shared::Result(share_text(
                cx.session.file(),
                0,
                !cx.config.is_ascii(),
            ))));
        }
    }

    fn copy_result(&mut self, streak: usize, cx: &mut Context) {
        let text = share_text(cx.session.file(), streak, !cx.config.is_ascii());
        cx.effects.push(Effect::Copy(text.clone()));
        self.show(Dialog::Share(Shared::Result(text)));
    }

    fn challenge(&mut self, cx: &mut Context) {
        self.show(Dialog::Share(match message_of(cx) {
            None => Shared::NoChallenge,
            Some(text) if text.chars().count() > LONGEST_MESSAGE => Shared::LongChallenge,
            Some(text) => {
                cx.effects.push(Effect::Copy(text.clone()));
                Shared::Challenge(text)
            }
        }));
    }

    fn save_challenge(&mut self, cx: &mut Context) {
        match message_of(cx) {
            Some(text) => {
                self.sharing.file = Some(cx.ask(|reply_to| Effect::SaveChallenge(text, reply_to)));
            }
            None => self.show(Dialog::Share(Shared::NoChallenge)),
        }
    }

    pub(super) fn on_sharing_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let is_wanted =
            cx.is_line_mode || matches!(self.modal, Some(Dialog::Share(Shared::Result(_))));
        if let Some(streak) = answer.take_for(self.sharing.streak.as_ref()).filter(|_| is_wanted) {
            self.copy_result(streak, cx);
        } else if let Some(saved) = answer.take_for(self.sharing.file.as_ref()) {
            self.show(Dialog::Share(Shared::File(match saved {
                Ok(path) => t!("challenge-saved", path = path),
                Err(cause) => t!("challenge-not-saved", cause = cause),
            })));
        }
    }
}

pub(super) fn in_words(shared: &Shared, cx: &Context) -> String {
    match shared {
        Shared::Result(text) if has_a_challenge(cx) => {
            format!("{text}\n{}", t!("spoken-challenge-offer"))
        }
        Shared::Challenge(text) => format!("{}\n{text}", t!("challenge-how")),
        Shared::LongChallenge => {
            format!("{}\n{}", message_of(cx).unwrap_or_default(), t!("spoken-file-offer"))
        }
        Shared::NoChallenge => t!("no-challenge"),
        Shared::Result(text) | Shared::File(text) => text.clone(),
    }
}

/// A line of the result's squares as blocks of colour, since not every terminal has their font.
fn squares(line: &str, page: &Page) -> Option<Line<'static>> {
    let color = |square: char| {
        let &(.., rgb) = SQUARES.iter().find(|it| it.1 == square)?;
        Some(Rgb(rgb).shown_in(page.palette.depth))
    };
    let colors: Vec<Color> = line.chars().map(color).collect::<Option<_>>()?;
    Some(colors.into_iter().map(|color| "  ".bg(color)).collect())
}

pub(super) fn draw(
    shared: &Shared,
    cx: &Context,
    areas: &ScreenAreas,
    page: &mut Page,
) -> DrawnModal {
    let is_an_answer = cx.session.race().is_some_and(|race| !race.is_against_oneself());
    let title = match shared {
        Shared::Result(_) => t!("share-title"),
        _ if is_an_answer => t!("challenge-title", "answer"),
        _ => t!("challenge-title"),
    };
    let (modal, rows) =
        (Modal::new(title, page), usize::from(page.window.height) - AROUND_THE_TEXT);
    // What is to be copied by hand is wrapped as little as can be.
    let modal = match shared {
        Shared::Result(text) => {
            let mut modal = modal.widened_to(RESULT_WIDTH, page);
            let has_squares = page.palette.depth >= ColorDepth::Indexed
                && page.glyphs.has_symbols()
                && modal.lines(text).len() <= rows;
            let lines = |line: &str| match squares(line, page) {
                Some(squares) => has_squares.then_some(squares).into_iter().collect(),
                None => modal.lines(line),
            };
            modal.body = text.lines().flat_map(lines).collect();
            modal
        }
        Shared::Challenge(text) => {
            let modal = modal.widened_to(CHALLENGE_WIDTH, page);
            // A part of a challenge is of no use.
            let fits = modal.lines(text).len() <= rows;
            modal.saying(&if fits { text.clone() } else { t!("challenge-not-shown") })
        }
        Shared::LongChallenge => modal.saying(&t!("challenge-too-long")),
        Shared::NoChallenge => modal.saying(&t!("no-challenge")),
        Shared::File(text) => modal.widened_to(CHALLENGE_WIDTH, page).saying(text),
    };
    // The box may be wider than the board, and so stands low, clear of the score.
    let (board, window) = (areas.focus, page.window);
    let drop = areas.side.map_or(0, |_| board.height / 4);
    let focus = Rect { y: board.y + drop, height: board.height - drop, ..window };
    let commands = has_a_challenge(cx).then_some(&OFFER).into_iter().chain([&SAVE, &CLOSE]);
    modal.draw(commands.map(|it| &it.action), focus, page)
}
