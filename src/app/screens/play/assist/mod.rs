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
use crate::coach::Hint;
use crate::game::engine::Direction;
use crate::game::session::Mover;

/// The state of the hint, the tutor and autoplay.
#[derive(Debug, Default)]
pub(super) struct Assist {
    activity: Option<Activity>,
    pub stop: Option<Stop>,
    /// Whether the player has accepted that autoplay does not count toward Best.
    autoplay_accepted: bool,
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
