//! The computer playing on, and the speed that it shares with the replay screen.

use std::fmt;
use std::time::Duration;

use super::animation::LENGTH;
use super::{App, Modal, Mode, Question, Screen};
use crate::computer::Computer;
use crate::engine::Direction;
use crate::session::Mover;

/// Moves a second. The step after the last is full speed.
const RATES: [u32; 7] = [1, 2, 4, 8, 20, 60, 250];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub(super) fn faster(self) -> Self {
        Self((self.0 + 1).min(RATES.len()))
    }

    pub(super) fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(super) fn pause(self) -> Duration {
        RATES.get(self.0).map_or(Duration::ZERO, |&rate| Duration::from_secs(1) / rate)
    }

    pub(super) fn leaves_time_to_animate(self) -> bool {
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

#[derive(Debug)]
pub struct Autoplay {
    /// When to ask for the next move; `None` while the computer thinks.
    pub(super) next_move: Option<Duration>,
    has_moved: bool,
}

impl App {
    pub(super) fn offer_autoplay(&mut self) {
        let warned = self.autoplay_accepted || self.session.file().autoplay.first_move().is_some();
        if self.session.game().is_over() {
            return;
        }
        if warned || self.mode != Mode::Play {
            self.start_autoplay();
        } else {
            self.modal = Some(Modal::Autoplay);
        }
    }

    pub(super) fn start_autoplay(&mut self) {
        self.autoplay_accepted = true;
        self.autoplay = Some(Autoplay { next_move: Some(self.now), has_moved: false });
        self.tick_autoplay();
    }

    pub(crate) fn computer(&self) -> Computer {
        if let Mode::Watch(computer) = self.mode { computer } else { Computer::default() }
    }

    pub(super) fn tick_autoplay(&mut self) {
        let Some(autoplay) = &mut self.autoplay else { return };
        if autoplay.next_move.take_if(|due| *due <= self.now).is_some() {
            let game = self.session.game();
            self.ask(Question::Move(*game.board(), *game.rules(), self.computer()));
        }
    }

    pub(super) fn play_for_computer(&mut self, direction: Option<Direction>) {
        let (Some(autoplay), Some(direction)) = (&mut self.autoplay, direction) else {
            self.autoplay = None;
            return;
        };
        autoplay.next_move = Some(self.now + self.speed.pause());
        let continues = std::mem::replace(&mut autoplay.has_moved, true);
        self.play(direction, Mover::Computer { continues });
        self.tick_autoplay();
    }

    pub(super) fn change_speed(&mut self, speed: Speed) {
        self.speed = speed;
        let waiting = match (&mut self.autoplay, &mut self.screen) {
            (Some(autoplay), _) => &mut autoplay.next_move,
            (None, Screen::Replay(replay)) if replay.next_step.is_some() => &mut replay.next_step,
            _ => return self.notices.remark(format!("Autoplay speed: {speed}")),
        };
        *waiting = waiting.map(|due| due.min(self.now + speed.pause()));
    }
}
