//! The tutor, which holds back a mistake once.

use std::time::Duration;

use crate::app::command::Command;
use crate::app::{App, News};
use crate::coach::Verdict;
use crate::config::Key;
use crate::engine::Direction;
use crate::session::Mover;

/// After a stop, keys are played again only once none has come for this long. Until then they were
/// typed ahead, or are a key held down.
const PAUSE: Duration = Duration::from_millis(400);

pub(crate) static SWITCH: Command =
    Command::new("tutor", &[Key::Char('i')], "tutor: stops mistakes", |app, _| app.switch_tutor())
        .in_bar("tutor", 14)
        .in_bar_only(crate::app::play::is_played);

/// A move that is held back on the board in view.
#[derive(Debug)]
pub(crate) struct Stop {
    pub verdict: Verdict,
    /// Each move that has been held back on this board, and so now goes through.
    warned: Vec<Direction>,
    deaf_until: Duration,
}

impl App {
    fn switch_tutor(&mut self) {
        (self.config.tutor, self.stop) = (!self.config.tutor, None);
        let remark = if self.config.tutor { "Tutor on: it stops mistakes" } else { "Tutor off" };
        self.notices.remark(remark.into());
    }

    /// Plays the person's move, unless the tutor holds it back.
    pub(crate) fn try_move(&mut self, direction: Direction) {
        let game = self.session.game();
        let mut warned = self.stop.as_ref().map(|stop| stop.warned.clone()).unwrap_or_default();
        // A stop shows each move's grade, so any that it calls a mistake must be stopped too.
        let earlier_stops = if warned.is_empty() { self.stops } else { 0 };
        let objection = (self.config.tutor && !warned.contains(&direction)).then(|| {
            let (spawn, judge) = (game.rules().spawn(), self.config.judge);
            Verdict::objection(game.board(), spawn, direction, judge, earlier_stops)
        });
        let Some(verdict) = objection.flatten() else { return self.play(direction, Mover::Person) };
        self.stops += usize::from(warned.is_empty());
        warned.push(direction);
        self.notices.drop_those_seen();
        self.stop = Some(Stop { verdict, warned, deaf_until: self.now + PAUSE });
        self.session.count_hint();
        self.tell(News::HeldBack);
    }

    /// Whether a key or a tap for this command came before the player can have seen the stop.
    pub(crate) fn is_typed_ahead(&mut self, command: &Command) -> bool {
        let now = self.now;
        let unseen = self.stop.as_mut().filter(|stop| command.runs && now < stop.deaf_until);
        unseen.map(|stop| stop.deaf_until = now + PAUSE).is_some()
    }
}
