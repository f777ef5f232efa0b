//! `update` applies one message to the model, and returns the effects that follow from it.

use std::time::Duration;

use jiff::civil::Date;

use super::{App, Msg};
use crate::app::kit::action::Call;
use crate::app::kit::{Destination, Effect, GameSource, Mode, Route, Screen, pasting};
use crate::app::screens;
use crate::app::screens::play::Play;
use crate::game::catalogue::{day_and_month, t};
use crate::game::engine::GameFile;
use crate::game::session::{Change, GameId, Request, Session, counting};

impl App {
    /// Applies a message, and returns what the outside world should do about it.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let cx = &mut self.context;

        match msg {
            Msg::Start if cx.mode == Mode::Replay => {
                cx.open(Destination::Review(GameSource::CommandLine));
            }
            Msg::Start => {
                cx.effects.extend(cx.config.tutor.then_some(Effect::ReadLessons));
                self.play.begin(cx);
            }
            Msg::Tick(now) => self.tick(now),
            Msg::Key(key) => self.press(key),
            Msg::Mouse(mouse, under) => self.on_mouse(mouse, under),
            Msg::Paste(text) => self.paste(&text),
            Msg::Dropped(bytes) => pasting::open_file(&bytes, cx),
            Msg::Call(call) => self.call(call),
            Msg::Resize(window) => cx.window = window,
            Msg::Glyphs(glyphs) => cx.set_glyphs(glyphs),
            Msg::Capabilities(capabilities) => cx.set_capabilities(capabilities),
            Msg::Focus(has_it) => {
                // The next key starts the clock again.
                self.clock.last_key.take_if(|_| !has_it);
                self.pointer.note_focus(has_it, cx.now);
            }
            Msg::Notice(text) => cx.notify(text),
            Msg::Status(text) => cx.set_status(text),
            Msg::Answer(mut answer) => {
                self.play.on_answer(&mut answer, cx);
                self.stack.iter_mut().for_each(|screen| screen.on_answer(&mut answer, cx));
            }
            Msg::Save => return self.save_effect().into_iter().collect(),
            Msg::Saved(report) => {
                cx.effects.extend(
                    cx.session.apply_report(&report).map(Request::Stored).map(Effect::Open),
                );
                self.save_failure = report.failures.game;
            }
            Msg::StoreBusy => self.awaited += 1,
            Msg::StoreDone => self.awaited = self.awaited.saturating_sub(1),
            Msg::Opened(session) => self.adopt(*session),
            Msg::Started { id, file, today } => self.restart(id, *file, today),
            Msg::Course(stored) => cx.course.add(stored),
            Msg::PreviousScore(score) => cx.session.set_previous(score),
        }
        self.follow_routes();

        self.take_effects()
    }

    /// Applies a message, and then those with which `perform` answers its effects at once.
    pub(crate) fn settle(&mut self, msg: Msg, perform: &mut dyn FnMut(Effect) -> Option<Msg>) {
        for effect in self.update(msg) {
            if let Some(answer) = perform(effect) {
                self.settle(answer, perform);
            }
        }
    }

    pub(super) fn follow_routes(&mut self) {
        for route in std::mem::take(&mut self.context.routes) {
            self.context.animation = None;
            let depth = match route {
                Route::Open(destination) => {
                    self.open(destination);
                    continue;
                }
                Route::Call(call) => {
                    self.call(call);
                    self.follow_routes();
                    continue;
                }
                Route::Named(name) => {
                    self.context
                        .routes
                        .extend(self.controls().named(name).map(|it| Route::Call(Call(it, None))));
                    self.follow_routes();
                    continue;
                }
                Route::Close => self.stack.len().saturating_sub(1),
                Route::Home => 0,
            };
            self.stack.truncate(depth);
            if depth == 0 {
                self.play.uncover(&mut self.context);
            }
        }
    }

    fn open(&mut self, destination: Destination) {
        // These only explain the screen below, which is to be as it was afterward.
        let covers = !matches!(destination, Destination::Help(..) | Destination::RaceResult);
        let screen = screens::build(destination, &mut self.context);
        match self.stack.last_mut() {
            Some(below) => below.pause_playback(),
            None if covers => self.play.cover(),
            None => {}
        }
        self.context.notices.drop_those_seen();
        self.stack.push(screen);
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let cx = &mut self.context;
        let mut effects = std::mem::take(&mut cx.effects);
        effects
            .extend((cx.mode == Mode::Play && cx.session.take_lookup()).then_some(Effect::LookUp));
        if effects.contains(&Effect::Suspend) {
            self.clock.last_key = None;
        }
        let needs_saving =
            |it: &Effect| matches!(it, Effect::Open(_) | Effect::Read(_) | Effect::Suspend);
        if effects.iter().any(needs_saving) {
            effects.splice(..0, self.save_effect());
        }
        effects
    }

    fn save_effect(&mut self) -> Option<Effect> {
        let change = self.can_save().then(|| self.context.session.take_change())?;
        (change != Change::None)
            .then(|| Effect::Save(Box::new(self.session().file().clone()), change))
    }

    fn tick(&mut self, now: Duration) {
        if let Some(time) = self.clock.time_played(now, self.is_in_play(), &self.context) {
            self.context.session.add_time(time);
        }
        let (screen, cx) = self.in_view();
        cx.now = now;
        cx.animation.take_if(|animation| animation.phase(now).is_none());
        if screen.deadline(cx).is_some_and(|due| due <= now) {
            screen.tick(cx);
        }
    }

    fn restart(&mut self, id: GameId, file: GameFile, today: Date) {
        let (old, is_stored) = (self.session(), self.context.mode == Mode::Play);
        let left = counting::daily_date(old.file()).filter(|_| is_stored);
        let session = if is_stored {
            old.followed_by(file)
        } else {
            Session::new(file, old.records().clone())
        };
        self.adopt(session.stored_as(id));
        match left {
            Some(date) if date == today => self.context.set_status(t!("left-todays-game")),
            Some(date) => {
                self.context.set_status(t!("left-daily-game", date = day_and_month(date)));
            }
            None => {}
        }
    }

    fn adopt(&mut self, session: Session) {
        let cx = &mut self.context;
        (self.play, cx.session, cx.animation) = (Play::new(session.game()), session, None);
        if cx.mode == Mode::Replay {
            cx.mode = Mode::Play;
            cx.session.note_review();
        }
        cx.notices.drop_those_seen();
        let is_new = cx.session.game().moves().is_empty();
        cx.say(|| if is_new { t!("spoken-new") } else { t!("spoken-resumed") });
        if self.stack.is_empty() {
            self.play.begin(cx);
        }
    }
}
