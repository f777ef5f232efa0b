//! The boxes that stand on top of a screen, and their commands.

use crate::app::command::{Command, Reach, Table};
use crate::app::{App, NewGame, new_game};
use crate::config::Key::{self, Enter, Esc};
use crate::session::Request;
use crate::stats::Summary;

#[derive(Debug, PartialEq)]
pub(crate) enum Modal {
    Win,
    /// `wins` when the last move also won the game.
    Over {
        wins: bool,
    },
    BringBack,
    Autoplay,
    Share,
    NewGame(NewGame),
    Delete(Box<Summary>),
    /// The number of a move, as far as it is typed.
    GoTo(Option<u32>),
}

pub(crate) static CANCEL: Command =
    Command::new("cancel", &[Esc], "cancel", |app, _| app.modal = None).in_bar("cancel", 0);

static WIN: Table =
    &[&Command::new("continue", &[Enter, Esc], "keep playing", |app, _| app.modal = None)
        .in_bar("keep playing", 0)
        .only_in(Reach::FullScreen)];

static CLOSE: Table =
    &[&Command::new("close", &[Esc, Enter], "close the box", |app, _| app.modal = None)
        .in_bar("close", 0)
        .only_in(Reach::FullScreen)];

static BRING_BACK: Table = &[
    &Command::new("yes", &[Enter], "go back to the game before", |app, _| app.bring_back())
        .in_bar("go back", 0),
    &CANCEL,
];

static AUTOPLAY: Table = &[
    &Command::new("yes", &[Enter], "let the computer play", |app, _| app.start_autoplay())
        .in_bar("start", 0)
        .only_in(Reach::FullScreen),
    &CANCEL,
];

static DELETE: Table = &[
    &Command::new("yes", &[Enter], "delete the game", |app, _| app.delete(false))
        .in_bar("delete", 0),
    &Command::new("takeback", &[Key::Char('b')], "delete its records too", |app, _| {
        app.delete(true);
    })
    .when(|app| matches!(&app.modal, Some(Modal::Delete(game)) if app.holds_a_record(game)))
    .in_bar("take back too", 0),
    &CANCEL,
];

static GO_TO: Table = &[
    &Command::new("yes", &[Enter], "go to that move", |app, _| {
        if let Some(Modal::GoTo(Some(number))) = app.modal.take() {
            app.go_to_move(number.into());
        }
    })
    .in_bar("go", 0)
    .only_in(Reach::FullScreen),
    &CANCEL,
];

pub(crate) fn tables() -> [Table; 7] {
    [WIN, CLOSE, BRING_BACK, AUTOPLAY, new_game::COMMANDS, DELETE, GO_TO]
}

impl Modal {
    pub(crate) fn table(&self) -> Table {
        match self {
            Self::Win => WIN,
            Self::Over { .. } | Self::Share => CLOSE,
            Self::BringBack => BRING_BACK,
            Self::Autoplay => AUTOPLAY,
            Self::NewGame(_) => new_game::COMMANDS,
            Self::Delete(_) => DELETE,
            Self::GoTo(_) => GO_TO,
        }
    }

    /// News lets the game's commands through. A question does not, so that a held key stops at it.
    pub(crate) fn is_news(&self) -> bool {
        matches!(self, Self::Win | Self::Over { .. })
    }

    /// Takes a key as typing, if this is a place to type it.
    pub(crate) fn type_key(&mut self, key: Key) -> bool {
        match self {
            Self::NewGame(form) => form.type_key(key),
            Self::GoTo(number) => type_number(number, key),
            _ => false,
        }
    }
}

/// Adds a digit to a number or takes one away, and says whether the key was for that.
pub(crate) fn type_number(number: &mut Option<u32>, key: Key) -> bool {
    match (key.digit(), key) {
        (Some(digit), _) => {
            let tens = number.unwrap_or(0).checked_mul(10);
            *number = tens.and_then(|tens| tens.checked_add(digit)).or(*number);
        }
        (_, Key::Backspace | Key::Delete) => {
            *number = number.filter(|&it| it > 9).map(|it| it / 10);
        }
        _ => return false,
    }
    true
}

impl App {
    pub(crate) fn show(&mut self, modal: Modal) {
        self.stop_helping();
        self.modal = Some(modal);
    }

    fn bring_back(&mut self) {
        self.open(Request::Previous);
    }
}
