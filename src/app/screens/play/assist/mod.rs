//! What the computer does for a player who asks: the hint, the tutor and autoplay.
//! The plain game works without any of it.

mod asking;
mod autoplay;
mod hint;
mod tutor;
pub(super) mod view;

pub(super) use asking::{ASKING_FOR_HELP, Help};
use autoplay::Autoplay;
pub(super) use autoplay::{ASKING_FOR_AUTOPLAY, AUTOPLAY, DURING_AUTOPLAY};
pub(super) use hint::{HIDE_HINT, HINT};
use tutor::Stop;
pub(super) use tutor::TUTOR;

use crate::app::kit::{Answer, Context, Pending};
use crate::coach::{Hint, Home};
use crate::game::engine::Direction;
use crate::game::session::Mover;

/// The state of the hint, the tutor and autoplay.
#[derive(Debug, Default)]
pub(super) struct Assist {
    activity: Option<Activity>,
    pub stop: Option<Stop>,
    /// Whether the player has accepted that autoplay does not count toward Best.
    autoplay_accepted: bool,
    /// The home that the coach last went by, and how many moves had been made.
    advised: Option<(Home, usize)>,
}

/// The hint and autoplay exclude each other.
#[derive(Debug)]
enum Activity {
    HintDue(Pending<Option<Hint>>),
    Hint(Box<Hint>),
    Autoplay(Autoplay),
}

impl Assist {
    /// Ends the hint or autoplay.
    pub(super) fn dismiss(&mut self) {
        self.activity = None;
    }

    /// Whether the player has changed their home since the coach last advised them. It is true once.
    fn has_new_home(&mut self, cx: &mut Context) -> bool {
        let now = (cx.home(), cx.session.game().moves().len());
        self.advised.replace(now).is_some_and(|(home, moves)| home != now.0 && moves < now.1)
    }

    /// Drops the hint and the tutor's warning, since the board has changed.
    pub(super) fn follow_board(&mut self, cx: &mut Context) {
        self.stop = None;
        if self.has_hint() {
            self.activity = None;
            if cx.config.keep_hint {
                self.ask_for_hint(cx);
            }
        }
    }

    /// Returns the computer's move, if that is what has come.
    pub(super) fn on_answer(
        &mut self,
        answer: &mut Answer,
        cx: &mut Context,
    ) -> Option<(Direction, Mover)> {
        self.on_hint(answer, cx);
        self.on_computer_move(answer, cx)
    }
}
