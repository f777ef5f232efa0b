//! The computer playing on, and the speed that it shares with the replay screen.

use std::fmt;
use std::time::Duration;

use crate::app::animation::LENGTH;
use crate::app::command::{Command, Reach, Table};
use crate::app::play::{AUTOPLAY, DOWN, LEFT, RIGHT, UP};
use crate::app::{App, Helper, Modal, Mode, Question};
use crate::computer::Computer;
use crate::config::Key;
use crate::engine::Direction;
use crate::session::Mover;

/// Moves a second. The step after the last is full speed.
const RATES: [u32; 7] = [1, 2, 4, 8, 20, 60, 250];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub(crate) fn faster(self) -> Self {
        Self((self.0 + 1).min(RATES.len()))
    }

    pub(crate) fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(crate) fn pause(self) -> Duration {
        RATES.get(self.0).map_or(Duration::ZERO, |&rate| Duration::from_secs(1) / rate)
    }

    pub(crate) fn leaves_time_to_animate(self) -> bool {
        self.pause() >= LENGTH
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match RATES.get(self.0) {
            Some(rate) => write!(f, "{} a second", crate::text::counted(*rate, "move")),
            None => f.write_str("full speed"),
        }
    }
}

/// The board was changing under the player, so the key that takes over is no move.
pub(crate) static COMMANDS: Table =
    &[&Command::new("stop", &[Key::Esc], "take over", |app, _| app.stop_autoplay())
        .with_keys_of(&[&LEFT, &UP, &DOWN, &RIGHT, &AUTOPLAY])
        .in_bar("take over", 0)
        .only_in(Reach::FullScreen)];

#[derive(Debug, PartialEq)]
pub(crate) struct Autoplay {
    /// When to ask for the next move; `None` while the computer thinks.
    pub(crate) next_move: Option<Duration>,
    has_moved: bool,
}

impl App {
    pub(crate) fn offer_autoplay(&mut self) {
        let warned = self.autoplay_accepted || self.session.file().autoplay.first_move().is_some();
        if warned || self.mode != Mode::Play {
            self.start_autoplay();
        } else {
            self.show(Modal::Autoplay);
        }
    }

    pub(crate) fn start_autoplay(&mut self) {
        self.stop_helping();
        (self.autoplay_accepted, self.modal) = (true, None);
        self.helper =
            Some(Helper::Autoplay(Autoplay { next_move: Some(self.now), has_moved: false }));
        self.tick_autoplay();
    }

    pub(crate) fn stop_autoplay(&mut self) {
        if self.autoplay().is_some() {
            self.stop_helping();
        }
    }

    /// Whether the board in view changes by itself.
    pub(crate) fn is_playing_itself(&self) -> bool {
        self.autoplay().is_some() || self.replay().is_some_and(|replay| replay.next_step.is_some())
    }

    pub(crate) fn computer(&self) -> Computer {
        if let Mode::Watch(computer) = self.mode { computer } else { Computer::default() }
    }

    pub(crate) fn tick_autoplay(&mut self) {
        let now = self.now;
        let Some(autoplay) = self.autoplay_mut() else { return };
        if autoplay.next_move.take_if(|due| *due <= now).is_some() {
            let game = self.session.game();
            self.ask(Question::Move(*game.board(), *game.rules(), self.computer()));
        }
    }

    pub(crate) fn play_for_computer(&mut self, direction: Option<Direction>) {
        let due = self.now + self.speed.pause();
        let Some((autoplay, direction)) = self.autoplay_mut().zip(direction) else {
            return self.stop_autoplay();
        };
        autoplay.next_move = Some(due);
        let continues = std::mem::replace(&mut autoplay.has_moved, true);
        self.play(direction, Mover::Computer { continues });
        self.tick_autoplay();
    }

    pub(crate) fn change_speed(&mut self, speed: Speed) {
        self.speed = speed;
        let soon = Some(self.now + speed.pause());
        if !self.is_playing_itself() {
            self.notices.remark(format!("Autoplay speed: {speed}"));
        } else if let Some(autoplay) = self.autoplay_mut() {
            autoplay.next_move = autoplay.next_move.min(soon);
        } else if let Some(replay) = self.replay_mut() {
            replay.next_step = replay.next_step.min(soon);
        }
    }
}
