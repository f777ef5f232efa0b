//! The Elm model. `update` changes it and asks for effects; nothing here does I/O or reads a clock.

mod animation;
mod autoplay;
mod clock;
mod drag;
mod games;
mod help;
mod msg;
mod new_game;
mod notices;
mod play;
mod replay;
mod reviewing;
mod update;

use std::time::Duration;

use ratatui::layout::Size;

pub use animation::{Animation, FRAME, Phase};
pub use autoplay::Speed;
pub use games::Games;
pub use help::HelpPage;
pub use msg::{Answer, Effect, Listing, Mouse, Msg, Question};
pub use new_game::{Field, NewGame};
pub use replay::Replay;

use crate::coach::{Hint, Study};
use crate::computer::Computer;
use crate::config::Config;
use crate::session::{Change, Session};
use crate::stats::Summary;
use crate::theme::{ColorDepth, Palette};
use autoplay::Autoplay;
use notices::Notices;

/// Why the program was started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Play,
    /// The computer plays a game of its own, and nothing is stored.
    Watch(Computer),
    /// The replay screen alone, until the player plays on from it.
    Replay,
}

#[derive(Debug)]
pub enum Screen {
    Play,
    Help { scroll: usize },
    Games(Games),
    Replay(Box<Replay>),
}

#[derive(Debug, PartialEq)]
pub enum Modal {
    Win,
    /// `wins` when the last move also won the game.
    Over {
        wins: bool,
    },
    BringBack,
    Autoplay,
    NewGame(NewGame),
    Delete(Box<Summary>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hinting {
    Thinking,
    Ready(Hint),
}

#[derive(Debug)]
pub struct App {
    pub(crate) session: Session,
    pub(crate) mode: Mode,
    pub(crate) config: Config,
    pub(crate) palette: Palette,
    pub(crate) screen: Screen,
    pub(crate) modal: Option<Modal>,
    pub(crate) animation: Option<Animation>,
    /// The points of the last move.
    pub(crate) gain: u64,
    pub(crate) hint: Option<Hinting>,
    /// The game reviewed last, kept so that no verdict is worked out twice.
    pub(crate) study: Option<Study>,
    pub(crate) autoplay: Option<Autoplay>,
    pub(crate) speed: Speed,
    pub(crate) notices: Notices,
    pub(crate) save_failure: Option<String>,
    /// Since launch.
    pub(crate) now: Duration,
    pub(crate) window: Size,
    last_key: Option<Duration>,
    drag: drag::Drag,
    /// Whether the player has accepted, in this game, that autoplay does not count toward Best.
    autoplay_accepted: bool,
    /// The tag of the question whose answer is awaited.
    question: u64,
    effects: Vec<Effect>,
}

impl App {
    /// The first messages should be the window's size and [`Msg::Start`].
    pub fn new(session: Session, config: Config, mode: Mode) -> Self {
        Self {
            session,
            mode,
            palette: Palette::new(config.theme, config.color.unwrap_or(ColorDepth::True)),
            config,
            screen: Screen::Play,
            modal: None,
            animation: None,
            gain: 0,
            hint: None,
            study: None,
            autoplay: None,
            speed: Speed::default(),
            notices: Notices::default(),
            save_failure: None,
            now: Duration::ZERO,
            window: Size::ZERO,
            last_key: None,
            drag: drag::Drag::default(),
            autoplay_accepted: false,
            question: 0,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For the saver, which takes the session's changes.
    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// A running clock alone is no reason to write: it is saved when it stops.
    pub(crate) fn wants_saving(&self) -> bool {
        match self.session.change() {
            Change::None => false,
            Change::Notes => !self.clock_runs(),
            Change::Moves => true,
        }
    }

    /// When a [`Msg::Tick`] will next change something, if ever.
    pub fn next_deadline(&self) -> Option<Duration> {
        let replay_step =
            if let Screen::Replay(replay) = &self.screen { replay.next_step } else { None };
        let frame = self.animation.as_ref().map(|animation| animation.next_frame(self.now));
        let computer_move = self.autoplay.as_ref().and_then(|autoplay| autoplay.next_move);
        [frame, self.next_second(), computer_move, replay_step].into_iter().flatten().min()
    }

    /// The smallest window for the screen in view.
    pub(crate) fn needed_window(&self) -> Size {
        let game = match &self.screen {
            Screen::Replay(replay) => replay.file.game(),
            _ => self.session.game(),
        };
        smallest_window(game.rules().size())
    }

    pub(crate) fn fits(&self, window: Size) -> bool {
        let needed = self.needed_window();
        window.width >= needed.width && window.height >= needed.height
    }
}

/// Room for every modal, and for tiles of four characters on one row between the bars.
pub fn smallest_window(board_size: usize) -> Size {
    let cells = board_size as u16;
    Size::new((5 * cells - 1).max(32), (cells + 3).max(10))
}

#[cfg(test)]
pub(crate) mod tests;
