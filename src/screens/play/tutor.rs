//! The tutor, which holds back a mistake once.

use std::time::Duration;

use super::Play;
use crate::coach::Verdict;
use crate::screens::prelude::*;
use crate::session::Mover;

/// After a stop, keys are played again only once none has come for this long. Until then they were
/// typed ahead, or are a key held down.
const PAUSE: Duration = Duration::from_millis(400);

/// A move that is held back on the board in view.
#[derive(Debug)]
pub(super) struct Stop {
    pub verdict: Verdict,
    /// Each move that has been held back on this board, and so now goes through.
    warned: Vec<Direction>,
    deaf_until: Duration,
}

impl Stop {
    /// Whether a key that comes now came before the player can have seen it.
    pub(super) fn is_unseen(&mut self, now: Duration) -> bool {
        let is_unseen = now < self.deaf_until;
        if is_unseen {
            self.deaf_until = now + PAUSE;
        }
        is_unseen
    }
}

impl Play {
    pub(super) fn switch_tutor(&mut self, cx: &mut Context) {
        (cx.config.tutor, self.stop) = (!cx.config.tutor, None);
        cx.remark(if cx.config.tutor { "Tutor on: it stops mistakes" } else { "Tutor off" });
    }

    /// Plays the person's move, unless the tutor holds it back.
    pub(super) fn try_move(&mut self, cx: &mut Context, direction: Direction) {
        let mut warned = self.stop.as_ref().map(|stop| stop.warned.clone()).unwrap_or_default();
        // A stop shows each move's grade, so any that it calls a mistake must be stopped too.
        let earlier_stops = if warned.is_empty() { self.stops } else { 0 };
        let objection = (cx.config.tutor && !warned.contains(&direction)).then(|| {
            let (spawn, judge) = (cx.session.game().rules().spawn(), cx.config.judge);
            Verdict::objection(&self.board, spawn, direction, judge, earlier_stops)
        });
        let Some(verdict) = objection.flatten() else {
            return self.play(cx, direction, Mover::Person);
        };
        self.stops += usize::from(warned.is_empty());
        warned.push(direction);
        cx.notices.drop_those_seen();
        self.stop = Some(Stop { verdict, warned, deaf_until: cx.now + PAUSE });
        cx.session.count_hint();
        let chances = narration::of_chances(&verdict.appraisal);
        cx.say(format!(
            "Wait: {}. {} again plays it.\n{chances}",
            verdict.in_words(),
            direction.name()
        ));
        cx.effects.push(Effect::Interrupt);
    }
}
