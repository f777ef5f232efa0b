//! Lines of input as commands to the same model that the screen shows, and the replies to them.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use ratatui::layout::Size;

use super::words::{self, Wish};
use super::{narration, screens};
use crate::app::{App, Call, Effect, Modal, Msg, News, Screen};
use crate::config::{Config, Key};
use crate::services::{Opening, Services, Timing, farewell};
use crate::session::{Request, share_text};
use crate::store::{DataDir, Failures};

/// The model's window. Any board fits, and the list and the statistics take turns in it.
const WINDOW: Size = Size::new(80, 12);

pub(crate) struct Dialogue {
    app: App,
    services: Services,
    answers: Receiver<Msg>,
    launched: Instant,
    reply: Vec<String>,
    /// What was last said of the screen. It is said again when it changes, or is asked for.
    described: String,
    /// Whether the tutor has stopped a move of this line. The rest of the line is then dropped.
    held_back: bool,
    done: bool,
    failures: Failures,
}

impl Dialogue {
    pub(crate) fn new(
        request: Request,
        dir: DataDir,
        config: Config,
        notices: Vec<String>,
    ) -> io::Result<Self> {
        let (post, answers) = mpsc::channel();
        let mut services = Services::new(dir, Timing::AtOnce, move |msg| _ = post.send(msg));
        let (session, mode, of_files) = services.first_session(Opening::Play(request))?;
        let mut reply = [notices, of_files].concat();
        reply.push("Type left, right, up or down; help lists the rest.".into());
        let mut dialogue = Self {
            app: App::new(session, Config { animation: false, ..config }, mode),
            services,
            answers,
            launched: Instant::now(),
            reply,
            described: String::new(),
            held_back: false,
            done: false,
            failures: Failures::default(),
        };
        dialogue.send(Msg::Resize(WINDOW));
        dialogue.send(Msg::Start);
        Ok(dialogue)
    }

    pub(crate) fn hear(&mut self, line: &str) {
        self.send(Msg::Tick(self.launched.elapsed()));
        self.held_back = false;
        if self.app.editor().is_some() && words::is_a_board(line) {
            return self.send(Msg::Paste(line.into()));
        }
        let mut words = words::split(line).into_iter().peekable();
        if words.peek().is_none() {
            self.described.clear();
            if self.app.modal == Some(Modal::BringBack) {
                self.send(Msg::Key(Key::Enter));
            }
        }
        while let Some(word) = words.next().filter(|_| !self.done && !self.held_back) {
            let mut wish = words::understand(&self.app, &word, &mut words);
            if wish.is_err() && self.decline_question() {
                wish = words::understand(&self.app, &word, &mut words);
            }
            match wish {
                Ok(Wish::Calls(calls)) => calls.into_iter().for_each(|call| self.call(call)),
                Ok(Wish::Query(query, number)) => {
                    self.reply.push(narration::answer(query, number, &self.app));
                }
                Err(refusal) => return self.reply.push(refusal),
            }
        }
    }

    /// Anything but an answer is a no to a question of yes or no. Says whether there was one.
    fn decline_question(&mut self) -> bool {
        let is_open = matches!(self.app.modal, Some(Modal::BringBack | Modal::Delete(_)));
        if is_open {
            self.send(Msg::Key(Key::Esc));
        }
        is_open
    }

    fn call(&mut self, call: Call) {
        if self.held_back {
            return;
        }
        if !self.app.commands().any(|command| command == call.0) {
            self.decline_question();
        }
        self.send(Msg::Call(call));
    }

    /// Applies a message and all that follows from it, and words what happened.
    fn send(&mut self, msg: Msg) {
        let mut next = Some(msg);
        while let Some(msg) = next {
            for effect in self.services.dispatch(&mut self.app, msg) {
                self.held_back |= effect == Effect::Tell(News::HeldBack);
                match effect {
                    Effect::Tell(news) => self.reply.push(narration::of_news(&news, &self.app)),
                    Effect::Bell(times) => self.reply.push("\x07".repeat(times)),
                    Effect::Quit => self.done = true,
                    _ => {}
                }
            }
            if self.app.is_waiting() {
                self.services.wait_for_answers();
            }
            next = self.answers.try_recv().ok();
        }
        self.reply.extend(self.app.take_notices());
        // What only stands over the screen to be read is said once, and closed.
        let passing = match (&self.app.modal, self.app.screen()) {
            (Some(Modal::Win | Modal::Over { wins: true }), _) => Some("You win!".into()),
            (Some(Modal::Over { .. }), _) => None,
            (Some(Modal::GoTo(_)), _) => Some("Type go and the number of a move.".into()),
            (Some(Modal::Share), _) => Some(share_text(self.app.session().file())),
            (_, Screen::Help(help)) => Some(screens::of_help(help, &self.app)),
            _ => return self.say_hint(),
        };
        self.reply.extend(passing);
        self.send(Msg::Key(Key::Esc));
    }

    fn say_hint(&mut self) {
        if let Some(hint) = self.app.ready_hint().filter(|_| !self.app.config.keep_hint) {
            self.reply.push(narration::of_hint(&hint));
            self.send(Msg::Key(Key::Esc));
        }
    }

    /// Saves and waits, and says so if that newly fails.
    pub(crate) fn save(&mut self) {
        self.services.save(&mut self.app);
        let failures = self.services.flush().unwrap_or_default();
        if let Some(why) = failures.game.as_ref().filter(|_| failures.game != self.failures.game) {
            self.reply.push(format!("Game not saved: {why}."));
        }
        self.failures = failures;
        if let Ok(report) = self.answers.try_recv() {
            self.send(report);
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.done
    }

    pub(crate) fn take_reply(&mut self) -> String {
        let description = screens::describe(&self.app);
        if description != self.described {
            self.reply.push(description.clone());
            self.described = description;
        }
        self.reply.drain(..).map(|line| line + "\n").collect()
    }

    /// Saves, and returns the last line.
    pub(crate) fn finish(&mut self) -> String {
        self.save();
        farewell(self.app.session().game().score(), &self.failures) + "\n"
    }
}
