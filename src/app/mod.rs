//! The Elm model. `update` changes it and asks for effects; nothing here does I/O or reads a clock.

mod clock;
mod dispatch;
mod helper;
mod msg;
mod pointer;
mod screen;
mod update;

pub(crate) use crate::screens::command;
pub(crate) use crate::screens::editor;
pub(crate) use crate::screens::editor::following;
pub(crate) use crate::screens::games;
pub(crate) use crate::screens::help;
pub(crate) use crate::screens::notices;
pub(crate) use crate::screens::play;
pub(crate) use crate::screens::play::autoplay;
pub(crate) use crate::screens::play::modal;
pub(crate) use crate::screens::play::new_game;
pub(crate) use crate::screens::play::tutor;
pub(crate) use crate::screens::practice;
pub(crate) use crate::screens::progress;
pub(crate) use crate::screens::replay;
pub(crate) use crate::widgets::animation;
use std::time::Duration;

use ratatui::layout::{Position, Size};

pub(crate) use animation::{Animation, FRAME, Phase};
pub(crate) use autoplay::Speed;
pub(crate) use command::{Call, Command, Label, Number, Reach};
pub(crate) use dispatch::all_commands;
pub use dispatch::command_names;
pub(crate) use editor::{Analysis, Editor};
pub(crate) use games::Games;
pub(crate) use help::{Help, HelpLine};
pub(crate) use modal::Modal;
pub(crate) use msg::{Answer, Effect, Findings, Inquiry, Listing, Mouse, News, Question};
pub use msg::{Input, Msg};
pub(crate) use new_game::{Field, NewGame};
pub(crate) use play::move_command;
pub(crate) use pointer::Target;
pub(crate) use practice::Practice;
pub(crate) use progress::ProgressPage;
pub(crate) use replay::Replay;
pub(crate) use screen::Screen;
pub(crate) use tutor::Stop;

use crate::coach::Study;
use crate::computer::Computer;
use crate::config::Config;
use crate::session::{Change, Session};
use crate::theme::{ColorDepth, Palette};
pub(crate) use helper::Helper;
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
pub struct App {
    pub(crate) session: Session,
    pub(crate) mode: Mode,
    pub(crate) config: Config,
    pub(crate) palette: Palette,
    /// The screens that cover the game, the one in view last.
    pub(crate) stack: Vec<Screen>,
    pub(crate) modal: Option<Modal>,
    pub(crate) animation: Option<Animation>,
    /// The points of the last move.
    pub(crate) gain: u64,
    pub(crate) helper: Option<Helper>,
    /// The game reviewed last, kept so that no verdict is worked out twice.
    pub(crate) study: Option<Study>,
    pub(crate) stop: Option<Stop>,
    /// On how many boards the tutor has stopped a move since this game was opened.
    pub(crate) stops: usize,
    pub(crate) speed: Speed,
    pub(crate) notices: Notices,
    pub(crate) save_failure: Option<String>,
    /// Since launch.
    pub(crate) now: Duration,
    pub(crate) window: Size,
    pub(crate) last_key: Option<Duration>,
    /// Where the button went down, and on what.
    pub(crate) pressed: Option<(Position, Target)>,
    /// Whether the player has accepted, in this game, that autoplay does not count toward Best.
    pub(crate) autoplay_accepted: bool,
    /// The tag of the question whose answer is awaited.
    pub(crate) question: u64,
    /// How many lists of games have been asked for.
    pub(crate) listings: u64,
    /// The tag of the inquiry whose findings are awaited.
    pub(crate) inquiry: u64,
    /// How many answers the store still owes.
    pub(crate) awaited: usize,
    pub(crate) effects: Vec<Effect>,
}

impl App {
    /// The first messages should be the window's size and [`Msg::Start`].
    pub fn new(session: Session, config: Config, mode: Mode) -> Self {
        Self {
            session,
            mode,
            palette: Palette::new(config.theme, config.color.unwrap_or(ColorDepth::True)),
            config,
            stack: Vec::new(),
            modal: None,
            animation: None,
            gain: 0,
            helper: None,
            study: None,
            stop: None,
            stops: 0,
            speed: Speed::default(),
            notices: Notices::default(),
            save_failure: None,
            now: Duration::ZERO,
            window: Size::ZERO,
            last_key: None,
            pressed: None,
            autoplay_accepted: false,
            question: 0,
            listings: 0,
            inquiry: 0,
            awaited: 0,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the store is at work on something that the next key may depend on.
    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited > 0
    }

    /// For line mode, which says each once.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices).into_texts()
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
        let replay_step = self.replay().and_then(|replay| replay.next_step);
        let frame = self.animation.as_ref().map(|animation| animation.next_frame(self.now));
        let computer_move = self.autoplay().and_then(|autoplay| autoplay.next_move);
        [frame, self.next_second(), computer_move, replay_step].into_iter().flatten().min()
    }

    /// The smallest window for the screen in view.
    pub(crate) fn needed_window(&self) -> Size {
        match self.screen() {
            Screen::Play => smallest_window(self.session.game().rules().size()),
            Screen::Editor(editor) => smallest_window(editor.board.size()),
            Screen::Replay(replay) => smallest_window(replay.file.game().rules().size()),
            Screen::Practice(practice) => practice
                .drill()
                .map_or(SMALLEST_WINDOW, |drill| smallest_window(drill.board.size())),
            Screen::Help(_) | Screen::Games(_) | Screen::Progress(_) => SMALLEST_WINDOW,
        }
    }

    pub(crate) fn fits(&self, window: Size) -> bool {
        let needed = self.needed_window();
        window.width >= needed.width && window.height >= needed.height
    }
}

/// Room for every modal.
pub(crate) const SMALLEST_WINDOW: Size = Size::new(32, 10);

/// Room also for tiles of four characters on one row between the bars.
pub(crate) fn smallest_window(board_size: usize) -> Size {
    let cells = board_size as u16;
    Size::new((5 * cells - 1).max(SMALLEST_WINDOW.width), (cells + 3).max(SMALLEST_WINDOW.height))
}

#[cfg(test)]
mod command_tests;
#[cfg(test)]
mod editor_tests;
#[cfg(test)]
mod learning_tests;
#[cfg(test)]
mod record_tests;
#[cfg(test)]
pub(crate) mod tests;
