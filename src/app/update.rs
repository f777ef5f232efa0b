//! `update`: each message to the part of the model that it concerns.

use std::sync::Arc;

use super::{Answer, App, Effect, HelpPage, Hinting, Mode, Msg, Question, Screen};
use crate::config::{Action, Key};
use crate::engine::Direction;
use crate::session::Session;
use crate::theme::Palette;

impl App {
    /// Applies a message, and returns what the outside world should do about it.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        match msg {
            Msg::Start if self.mode == Mode::Replay => {
                self.open_replay(Arc::new(self.session.file().clone()))
            }
            Msg::Start => self.begin_game(),
            Msg::Tick(now) => self.tick(now),
            Msg::Key(key) => self.press(key),
            Msg::Mouse(mouse) => {
                if let Some(direction) = self.drag.follow(mouse).filter(|_| self.config.mouse) {
                    self.swipe(direction);
                }
            }
            Msg::Resize(window) => self.window = window,
            Msg::Notice(text) => self.notify(text),
            Msg::Opened(session) => self.adopt(*session),
            Msg::Found(previous) => self.session.set_previous(previous),
            Msg::Fetched(file) => self.open_replay(Arc::from(file)),
            Msg::Deleted(id) => {
                self.session.forget(&id);
                if let Some(games) = self.games_mut() {
                    games.remove(&id);
                }
            }
            Msg::Listed(tag, listing) => {
                if let Some(games) = self.games_mut().filter(|games| games.tag == tag) {
                    games.add(listing);
                }
            }
            Msg::Thought(tag, answer) if tag == self.question => self.heed(answer),
            Msg::Thought(..) => {}
            Msg::Saved { failure, best } => {
                self.save_failure = failure;
                self.session.merge_best(&best);
            }
        }
        if self.mode == Mode::Play {
            self.effects.extend(self.session.take_lookup().map(Effect::LookUp));
        }
        std::mem::take(&mut self.effects)
    }

    fn tick(&mut self, now: std::time::Duration) {
        self.run_clock_until(now);
        self.now = now;
        self.animation.take_if(|animation| animation.phase(now).is_none());
        self.tick_autoplay();
        self.tick_replay();
    }

    fn press(&mut self, key: Key) {
        self.wake();
        let action = self.config.keys.action(key);
        match (key, action) {
            (Key::Ctrl('c'), _) | (_, Some(Action::Quit)) => self.effects.push(Effect::Quit),
            (Key::Ctrl('l'), _) => self.effects.push(Effect::Redraw),
            (Key::Ctrl('z'), _) => {
                self.last_key = None;
                self.effects.push(Effect::Suspend);
            }
            _ if !self.fits(self.window) => {}
            (_, Some(Action::Theme)) => self.next_theme(),
            (_, Some(Action::Faster)) => self.change_speed(self.speed.faster()),
            (_, Some(Action::Slower)) => self.change_speed(self.speed.slower()),
            _ if self.modal.is_some() => self.press_in_modal(key, action),
            _ => match &mut self.screen {
                Screen::Play => self.press_in_play(key, action),
                Screen::Games(_) => self.press_in_games(key, action),
                Screen::Replay(_) => self.press_in_replay(key, action),
                Screen::Help { scroll } => match (key, action) {
                    (Key::Esc | Key::Enter, _) | (_, Some(Action::Help)) => {
                        self.screen = Screen::Play
                    }
                    (_, Some(Action::Move(Direction::Up))) => *scroll = scroll.saturating_sub(1),
                    (_, Some(Action::Move(Direction::Down))) => {
                        let page = HelpPage::new(&self.config, self.window);
                        *scroll = (*scroll + 1).min(page.last_scroll());
                    }
                    _ => {}
                },
            },
        }
    }

    fn swipe(&mut self, direction: Direction) {
        if matches!(self.screen, Screen::Play) && self.modal.is_none() && self.fits(self.window) {
            self.wake();
            self.act(Action::Move(direction));
        }
    }

    /// Any input ends the animation at once and keeps the clock running.
    fn wake(&mut self) {
        self.last_key = Some(self.now);
        self.animation = None;
        self.notices.acknowledge(self.now);
    }

    fn next_theme(&mut self) {
        let theme = self.palette.theme.next();
        self.palette = Palette::new(theme, self.palette.depth);
        self.notices.remark(format!("Theme: {}", theme.name));
        if self.mode == Mode::Play {
            self.effects.push(Effect::RememberTheme(theme.name));
        }
    }

    fn adopt(&mut self, session: Session) {
        self.session = session;
        if self.mode == Mode::Replay {
            self.mode = Mode::Play;
        }
        self.autoplay_accepted = false;
        self.begin_game();
    }

    fn begin_game(&mut self) {
        self.stop_thinking();
        self.board_changed();
        if !matches!(self.screen, Screen::Play) {
            return;
        }
        if self.session.game().is_over() {
            self.show_game_over(false);
        } else if matches!(self.mode, Mode::Watch(_)) {
            self.start_autoplay();
        }
    }

    pub(super) fn notify(&mut self, text: String) {
        self.notices.add(text, self.now);
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question += 1;
        self.effects.push(Effect::Think(self.question, question));
    }

    /// Whatever was asked, its answer is no longer wanted.
    pub(super) fn withdraw_question(&mut self) {
        self.question += 1;
        self.effects.push(Effect::StopThinking);
    }

    fn heed(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(hint) => self.hint = hint.map(Hinting::Ready),
            Answer::Move(direction) => self.play_for_computer(direction),
            Answer::Verdicts(verdicts) => self.add_verdicts(verdicts),
        }
    }
}
