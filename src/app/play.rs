//! The play screen and its modals.

use std::sync::Arc;

use super::{Animation, App, Effect, Hinting, Modal, Mode, NewGame, Question, Screen};
use crate::config::{Action, Key};
use crate::engine::{Direction, MoveError};
use crate::session::{Mover, Request};

impl App {
    pub(super) fn press_in_play(&mut self, key: Key, action: Option<Action>) {
        match action {
            Some(action) => self.act(action),
            None if key == Key::Esc => self.stop_thinking(),
            None => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let computer_was_playing = self.autoplay.is_some();
        if action == Action::Hint && self.hint.is_some() {
            return self.stop_thinking();
        }
        if !matches!(action, Action::Move(_) | Action::Undo | Action::Redo) || computer_was_playing
        {
            self.stop_thinking();
        }
        match action {
            // The board was changing under the player, so the key that takes over is no move.
            Action::Move(_) | Action::Autoplay if computer_was_playing => {}
            Action::Move(direction) => self.play(direction, Mover::Person),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.open(Request::Fresh(Some(*self.session.game().rules()))),
            Action::New | Action::Games if self.mode != Mode::Play => {
                self.notices.remark("Not while watching: nothing is stored".into());
            }
            Action::New => self.modal = Some(Modal::NewGame(NewGame::like(self.session.game()))),
            Action::Games => self.open_games(),
            Action::Hint => self.ask_for_hint(),
            Action::Autoplay => self.offer_autoplay(),
            Action::Review => self.open_replay(Arc::new(self.session.file().clone())),
            Action::Help => self.screen = Screen::Help { scroll: 0 },
            Action::Faster | Action::Slower | Action::Theme | Action::Quit => {}
        }
    }

    pub(super) fn press_in_modal(&mut self, key: Key, action: Option<Action>) {
        let Some(modal) = self.modal.take() else { return };
        match (modal, key, action) {
            (_, Key::Esc, _) => {}
            (modal, Key::Enter, _) => self.confirm(modal),
            (Modal::NewGame(mut form), ..) => {
                form.press(key, action);
                self.modal = Some(Modal::NewGame(form));
            }
            // A held key must not run through a modal.
            (modal @ Modal::Delete(_), ..)
            | (modal @ Modal::BringBack, _, Some(Action::Undo))
            | (
                modal @ Modal::Over { .. },
                _,
                Some(Action::Hint | Action::Autoplay | Action::Redo),
            )
            | (modal, _, None | Some(Action::Move(_))) => self.modal = Some(modal),
            (_, _, Some(action)) => self.act(action),
        }
    }

    fn confirm(&mut self, modal: Modal) {
        match modal {
            Modal::Win | Modal::Over { .. } => {}
            Modal::BringBack => self.bring_back(),
            Modal::Autoplay => self.start_autoplay(),
            Modal::NewGame(form) => self.open(form.request()),
            Modal::Delete(game) => self.delete(*game),
        }
    }

    pub(super) fn open(&mut self, request: Request) {
        self.screen = Screen::Play;
        self.effects.push(Effect::Open(request));
    }

    pub(super) fn play(&mut self, direction: Direction, mover: Mover) {
        let outcome = match self.session.play(direction, mover) {
            Ok(outcome) => outcome,
            Err(MoveError::Blocked) => return,
            Err(limit) => {
                self.autoplay = None;
                return self.notify(format!("No more moves: {limit}"));
            }
        };
        self.board_changed();
        self.gain = outcome.points;
        let by_person = mover == Mover::Person;
        let wins = outcome.wins && by_person;
        if self.config.sound && by_person && outcome.points > 0 {
            self.effects.push(Effect::Bell(outcome.bells()));
        }
        if self.config.animation && (by_person || self.speed.leaves_time_to_animate()) {
            self.animation = Some(Animation::new(outcome.motion, self.now));
        }
        if self.session.game().is_over() {
            self.autoplay = None;
            self.show_game_over(wins);
        } else if wins {
            self.modal = Some(Modal::Win);
        }
    }

    /// The box shows at once, and its lesson fills in.
    pub(super) fn show_game_over(&mut self, wins: bool) {
        self.modal = Some(Modal::Over { wins });
        if self.mode == Mode::Play {
            self.begin_study(Arc::new(self.session.file().clone()));
        }
    }

    fn undo(&mut self) {
        if self.session.undo() {
            self.board_changed();
        } else if self.session.game().is_unplayed() {
            self.bring_back();
        } else if self.session.previous().is_some() {
            self.modal = Some(Modal::BringBack);
        }
    }

    fn redo(&mut self) {
        if self.session.redo() {
            self.board_changed();
            if self.session.game().is_over() {
                self.show_game_over(false);
            }
        }
    }

    fn bring_back(&mut self) {
        if let Some(previous) = self.session.previous() {
            self.open(Request::Stored(previous.id.clone()));
        }
    }

    fn ask_for_hint(&mut self) {
        let game = self.session.game();
        if !game.is_over() {
            self.ask(Question::Hint(*game.board(), *game.rules(), self.config.judge));
            self.hint = Some(Hinting::Thinking);
            self.session.count_hint();
        }
    }

    /// Drops what was true only of the board before.
    pub(super) fn board_changed(&mut self) {
        (self.gain, self.animation) = (0, None);
        if self.hint.take().is_some() {
            self.withdraw_question();
            if self.config.keep_hint {
                self.ask_for_hint();
            }
        }
    }

    pub(super) fn stop_thinking(&mut self) {
        let (hint, autoplay) = (self.hint.take(), self.autoplay.take());
        if hint.is_some() || autoplay.is_some() {
            self.withdraw_question();
        }
    }
}
