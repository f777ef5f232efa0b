//! The play screen's dialogs: win, game over, share, new game and the yes-or-no questions.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::assist::{ASKING_FOR_AUTOPLAY, ASKING_FOR_HELP, Help};
use super::commands::{Cmd, FOCUS, PRACTICE, RESTART, REVIEW, TODAY, UNDO};
use super::new_game::NewGame;
use super::sharing::{self, OFFER, SHARE};
use super::{Play, rival};
use crate::app::kit::Context;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::{Commands, buttons};
use crate::app::widgets::modal::{
    DrawnModal, {self},
};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::Voice;
use crate::game::catalogue::{message, t};
use crate::game::challenge::NoChallenge;
use crate::game::session::{RecordAtRisk, Request, share_text};
use crate::game::stats::Standing;
use crate::game::text::{clock, counted, fitted};
use crate::look::theme::Palette;
use crate::store::config::Key::{Enter, Esc};

/// The width of a label and its figure.
const PAIR_WIDTH: usize = 21;
/// The box keeps this much room for the lesson, so that it does not jump when that comes.
const LESSON_ROWS: usize = 4;

/// The box that is open over the board.
#[derive(Debug, PartialEq)]
pub(super) enum Dialog {
    Win,
    /// `wins` when the last move also won the game.
    Over {
        wins: bool,
    },
    BringBack,
    Autoplay,
    Help(Help, RecordAtRisk),
    Share,
    Challenge(Result<String, NoChallenge>),
    NewGame(NewGame),
}

pub(super) static CANCEL: Cmd = Cmd::cancel(Play::close_modal);
pub(crate) static BRING_BACK: Cmd =
    Cmd::new("yes", &[Enter], message!("does-go-back-game"), |play, cx| {
        play.open_game(cx, Request::Previous);
    })
    .in_bar(message!("button-go-back"), 0);

pub(super) static WIN: Commands<Play> =
    &[&Cmd::new("continue", &[Enter, Esc], message!("does-keep-playing"), Play::close_modal)
        .in_bar(message!("button-keep-playing"), 0)
        .only_in(FullScreen)];
pub(super) static CLOSE: Commands<Play> =
    &[&Cmd::new("close", &[Esc, Enter], message!("does-close-box"), Play::close_modal)
        .in_bar(message!("button-close"), 0)
        .only_in(FullScreen)];
pub(super) static ASKING_TO_BRING_BACK: Commands<Play> = &[&BRING_BACK, &CANCEL];
impl Play {
    fn close_modal(&mut self, _: &mut Context) {
        self.modal = None;
    }

    /// Whether a dialog blocks the game's commands, as all but "You win" and "Game over" do.
    pub(super) fn has_blocking_dialog(&self) -> bool {
        !matches!(self.modal, None | Some(Dialog::Win | Dialog::Over { .. }))
    }
}

pub(super) fn draw(
    play: &Play,
    kind: &Dialog,
    cx: &Context,
    page: &mut Page,
    places: &ScreenAreas,
) -> DrawnModal {
    let (file, game) = (cx.session.file(), cx.session.game());
    let titled = |title| modal::Modal::new(title, page);
    let (modal, bindings, own): (_, &[&Cmd], _) = match kind {
        Dialog::Win => {
            let (tile, moves) = (game.board().largest_value(), counted(game.moves().len(), "move"));
            let text = format!("{tile} in {moves} and {}", clock(file.time));
            let mut modal = titled("You win!").beside(places.side).saying(&text);
            modal.extra = scores(cx).into_iter().filter(|_| places.side.is_some()).collect();
            (modal, &[&RESTART, &SHARE, &rival::RESULT], WIN)
        }
        Dialog::Over { wins } => {
            let modal = titled(if *wins { "You win! Game over" } else { "Game over" });
            (
                game_over(modal.beside(places.side), play, cx),
                &[&UNDO, &RESTART, &REVIEW, &PRACTICE, &FOCUS, &TODAY, &rival::RESULT],
                CLOSE,
            )
        }
        Dialog::BringBack => {
            let game = super::words::previous_game(cx).unwrap_or_default();
            let text = format!("Enter brings back {game}. This one is kept.");
            (titled("Back at the start").saying(&text), &[], ASKING_TO_BRING_BACK)
        }
        Dialog::Autoplay => {
            let text = "Best will stop counting: no points from here on raise it, unless you undo what the computer played.";
            (titled("Let the computer play?").saying(text), &[], ASKING_FOR_AUTOPLAY)
        }
        Dialog::Share => {
            // The command in it should stay on one line, for those who copy it by hand.
            (
                titled("Your result").widened_to(page.window).saying(&share_text(file)),
                &[&OFFER],
                CLOSE,
            )
        }
        Dialog::Challenge(written) => (sharing::challenge_box(written, cx, page), &[], CLOSE),
        Dialog::Help(help, stake) => {
            (titled(help.question()).saying(stake.warning()), &[], ASKING_FOR_HELP)
        }
        Dialog::NewGame(form) => return form.draw(places.focus, page),
    };
    modal.draw(
        bindings.iter().map(|&binding| &binding.action).chain(buttons(own)),
        places.focus,
        page,
    )
}

fn pair(label: &'static str, figure: &str, palette: &Palette) -> Line<'static> {
    let figure = format!("{figure:>0$}", PAIR_WIDTH - label.len());
    Line::from(vec![label.fg(palette.muted), figure.bold()])
}

fn scores(cx: &Context) -> [Line<'static>; 2] {
    let (session, palette) = (&cx.session, &cx.palette);
    let mut best = pair(
        if session.holds_best() { "New best" } else { "Best" },
        &fitted(session.best(), 12),
        palette,
    );
    if session.holds_best() {
        best.spans.iter_mut().for_each(|span| span.style = span.style.fg(palette.highlight).bold());
    }
    [pair("Score", &fitted(session.game().score(), 12), palette), best]
}

fn game_over(mut modal: modal::Modal, play: &Play, cx: &Context) -> modal::Modal {
    let undos = pair("Undos", &fitted(cx.session.file().undos, 12), &cx.palette);
    modal.body = scores(cx).into_iter().chain([undos]).collect();
    if let Some(ending) = &play.ending {
        let standing = ending.standing.iter().flat_map(Standing::figures);
        modal.extra = standing.map(|(label, figure)| pair(label, &figure, &cx.palette)).collect();
        modal.extra.resize(modal.extra.len().max(2) + 1, Line::default());
        let mut lesson = modal.lines(
            &ending
                .conclusion()
                .map(|it| it.sentence(Voice::of(cx.session.file())))
                .unwrap_or_default(),
        );
        let next = play.focus().map(|focus| t!("learn-next", name = focus.lesson.title()));
        lesson.extend(next.map(|next| next.fg(cx.palette.highlight).bold().into()));
        lesson.resize(lesson.len().max(LESSON_ROWS), Line::default());
        modal.extra.extend(lesson);
    }
    modal
}
