//! The play screen's dialogs.

use super::assist::{ASKING_FOR_AUTOPLAY, ASKING_FOR_HELP, Help};
use super::commands::Cmd;
use super::new_game::NewGame;
use super::sharing::{self, Shared};
use super::{Play, ending, menu, settings};
use crate::app::kit::Context;
use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::{Commands, buttons};
use crate::app::widgets::modal::{DrawnModal, Modal};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{message, t};
use crate::game::session::{RecordAtRisk, Request};
use crate::store::config::Key::{Enter, Esc};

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
    Share(Shared),
    NewGame(NewGame),
    /// With the selected row.
    Menu(usize),
    Settings(usize),
}

pub(super) static CANCEL: Cmd = Cmd::cancel(Play::close_modal);
pub(crate) static BRING_BACK: Cmd =
    Cmd::new("yes", &[Enter], message!("does-go-back-to-game-before"), |play, cx| {
        play.open_game(cx, Request::Previous);
    })
    .in_bar(message!("button-go-back"), 0);
pub(super) static KEEP_PLAYING: Cmd =
    Cmd::new("continue", &[Enter, Esc], message!("does-keep-playing"), Play::close_modal)
        .in_bar(message!("button-keep-playing"), 0)
        .only_in(FullScreen);
pub(super) static SEE_THE_BOARD: Cmd =
    Cmd::new("close", &[Esc, Enter], message!("does-see-board"), Play::close_modal)
        .in_bar(message!("button-see-board"), 0)
        .only_in(FullScreen);
pub(super) static CLOSE: Cmd =
    Cmd::new("close", &[Esc, Enter], message!("does-close-box"), Play::close_modal)
        .in_bar(message!("button-close"), 0)
        .only_in(FullScreen);
pub(super) static ASKING_TO_BRING_BACK: Commands<Play> = &[&BRING_BACK, &CANCEL];

impl Dialog {
    /// The settings leave the board lit, to show a theme as it is.
    pub(super) fn dims(&self) -> bool {
        !matches!(self, Self::Settings(_))
    }
}

impl Play {
    pub(super) fn close_modal(&mut self, _: &mut Context) {
        self.modal = None;
    }

    pub(super) fn shows_an_ending(&self) -> bool {
        matches!(self.modal, Some(Dialog::Win | Dialog::Over { .. }))
    }

    /// Whether a dialog blocks the game's commands.
    pub(super) fn has_blocking_dialog(&self) -> bool {
        !self.shows_an_ending() && !matches!(self.modal, None | Some(Dialog::Menu(_)))
    }

    /// A dialog waits for the last move to be seen, though its keys work at once.
    pub(super) fn shown_dialog(&self, cx: &Context) -> Option<&Dialog> {
        self.modal.as_ref().filter(|_| cx.moving().is_none())
    }
}

pub(super) fn draw(
    play: &Play,
    dialog: &Dialog,
    cx: &Context,
    page: &mut Page,
    areas: &ScreenAreas,
) -> DrawnModal {
    let focus = areas.focus;
    let asking = |title: String, text: String| Modal::new(title, page).saying(&text);
    let (modal, commands): (_, Commands<Play>) = match dialog {
        Dialog::Win => return ending::draw_win(play, cx, focus, page),
        Dialog::Over { wins } => return ending::draw_game_over(play, *wins, cx, focus, page),
        Dialog::NewGame(form) => return form.draw(focus, page),
        Dialog::Menu(selected) => return menu::draw(*selected, focus, page),
        Dialog::Settings(selected) => {
            return settings::draw(*selected, cx, areas.side.unwrap_or(focus), page);
        }
        Dialog::BringBack => {
            let text = t!("bring-back", count = cx.session.previous().unwrap_or(0));
            (asking(t!("bring-back", "title"), text), ASKING_TO_BRING_BACK)
        }
        Dialog::Autoplay => {
            (asking(t!("autoplay-question"), t!("autoplay-question", "text")), ASKING_FOR_AUTOPLAY)
        }
        Dialog::Help(help, risk) => (asking(help.question(), risk.warning()), ASKING_FOR_HELP),
        Dialog::Share(shared) => return sharing::draw(shared, cx, areas, page),
    };
    modal.draw(buttons(commands), focus, page)
}
