//! The tutor stops a bad move and says why. Pressing the same key again plays it.

use std::time::Duration;

use super::Assist;
use crate::app::kit::{Context, Effect};
use crate::app::screens::play::commands::Cmd;
use crate::coach::{Explanation, Verdict};
use crate::game::catalogue::{key, message, t};
use crate::game::engine::Direction;
use crate::store::config::Key::Char;

pub(crate) static TUTOR: Cmd =
    Cmd::new("tutor", &[Char('i')], message!("does-tutor"), |play, cx| {
        play.assist.stop = None;
        cx.set_tutor(!cx.config.tutor);
        cx.set_status(if cx.config.tutor { t!("tutor-on") } else { t!("tutor-off") });
    });

/// After a stop, keys are played again only once none has come for this long. Until then they were
/// typed ahead, or are a key held down.
const PAUSE: Duration = Duration::from_millis(400);

/// A move that is held back on the board in view.
#[derive(Debug)]
pub(crate) struct Stop {
    pub played: Direction,
    pub explanation: Explanation,
    /// Each move that has been held back on this board, and so now goes through.
    warned: Vec<Direction>,
    ignore_keys_until: Duration,
}

impl Stop {
    /// What the move risks, but not the answer.
    pub(super) fn in_words(&self, hint_key: &str) -> String {
        t!(
            "tutor-stop",
            reason = self.explanation.warning(),
            key = key(self.played),
            hint = hint_key
        )
    }

    fn is_unseen(&mut self, now: Duration) -> bool {
        let is_unseen = now < self.ignore_keys_until;
        if is_unseen {
            self.ignore_keys_until = now + PAUSE;
        }
        is_unseen
    }
}

impl Assist {
    /// Whether a key that comes now came before the player can have seen the stop.
    pub(crate) fn has_unseen_stop(&mut self, now: Duration) -> bool {
        self.stop.as_mut().is_some_and(|stop| stop.is_unseen(now))
    }

    /// Stops a move if the tutor objects to it, and says whether it did.
    pub(crate) fn holds_back(&mut self, direction: Direction, cx: &mut Context) -> bool {
        let mut warned = self.stop.as_ref().map(|stop| stop.warned.clone()).unwrap_or_default();
        let (board, rules) = (*cx.session.game().board(), *cx.session.game().rules());
        let is_watched = cx.config.tutor && !warned.contains(&direction);
        if cx.config.tutor && self.has_new_home(cx) {
            let news = cx.home().news();
            cx.set_status(news);
        }
        let objection = is_watched.then(|| {
            let player = (cx.home(), cx.course.passed | cx.opened);
            Verdict::objection(&board, &rules, player, direction, cx.config.judge)?
                .explanation(&board, &rules)
        });
        let Some(explanation) = objection.flatten() else {
            return false;
        };
        warned.push(direction);
        let stop =
            Stop { played: direction, explanation, warned, ignore_keys_until: cx.now + PAUSE };
        cx.notices.drop_those_seen();
        cx.session.count_hint();
        cx.say(|| stop.in_words("hint"));
        cx.effects.push(Effect::Interrupt);
        self.stop = Some(stop);
        self.activity.take_if(|_| !cx.config.keep_hint);
        true
    }
}
