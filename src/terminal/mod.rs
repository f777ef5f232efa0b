//! The two front ends, full screen and line mode. Each reads input, runs the app, and shows the result.
//! `services` carries out the app's effects for both.
//!
//! It may use every room but `cli`.

pub(crate) mod environment;
pub(crate) mod full_screen;
pub(crate) mod line_mode;
pub(crate) mod services;
pub(crate) mod system_clipboard;

use crate::game::session::SaveErrors;

/// How a front end left the game. Its last line has already told the player.
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub(crate) enum Outcome {
    /// The game is saved, or was never meant to be.
    Done,
    NotSaved,
}

impl Outcome {
    fn of(failures: &SaveErrors) -> Self {
        if failures.game.is_some() { Self::NotSaved } else { Self::Done }
    }
}
