//! What the computer is doing for the game in play: a hint or autoplay, and never both.

use super::autoplay::Autoplay;
use super::{App, Question};
use crate::coach::Hint;

#[derive(Debug, PartialEq)]
pub(crate) enum Helper {
    /// `None` while it is worked out.
    Hint(Option<Hint>),
    Autoplay(Autoplay),
}

impl App {
    pub(crate) fn has_hint(&self) -> bool {
        matches!(self.helper, Some(Helper::Hint(_)))
    }

    pub(crate) fn ready_hint(&self) -> Option<Hint> {
        if let Some(Helper::Hint(hint)) = self.helper { hint } else { None }
    }

    pub(crate) fn autoplay(&self) -> Option<&Autoplay> {
        if let Some(Helper::Autoplay(autoplay)) = &self.helper { Some(autoplay) } else { None }
    }

    pub(crate) fn autoplay_mut(&mut self) -> Option<&mut Autoplay> {
        if let Some(Helper::Autoplay(autoplay)) = &mut self.helper { Some(autoplay) } else { None }
    }

    pub(crate) fn toggle_hint(&mut self) {
        let was_on = self.has_hint();
        self.stop_helping();
        self.modal = None;
        if !was_on {
            self.notices.drop_those_seen();
            self.ask_for_hint();
        }
    }

    pub(crate) fn ask_for_hint(&mut self) {
        let game = self.session.game();
        if !game.is_over() {
            self.ask(Question::Hint(*game.board(), *game.rules(), self.config.judge));
            self.helper = Some(Helper::Hint(None));
            self.session.count_hint();
        }
    }

    pub(crate) fn stop_helping(&mut self) {
        if self.helper.take().is_some() {
            self.withdraw_question();
        }
    }
}
