//! Turns each line of input into commands for the app, and collects the text of the reply.

use std::any::Any;
use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use ratatui::layout::Size;

use super::pasted_lines::PastedLines;
use super::words::{self, Instruction};
use crate::app::kit::action::Call;
use crate::app::kit::narration::{self, Query};
use crate::app::kit::{Effect, dropped};
use crate::app::screens::editor::Editor;
use crate::app::screens::play;
use crate::app::screens::review::ReviewPage;
use crate::app::{App, Msg};
use crate::game::catalogue::t;
use crate::game::challenge::ChallengeError;
use crate::game::engine::FILE_LIMIT;
use crate::game::foreign::read_challenge;
use crate::game::session::{Request, SaveErrors, assistance};
use crate::game::text::grouped;
use crate::store::DataDir;
use crate::store::config::{Config, Key};
use crate::terminal::Outcome;
use crate::terminal::services::{Services, Startup, Timing, exit_message};

/// The model's window, in which any board fits.
const WINDOW: Size = Size::new(80, 12);

/// The app in line mode, with the reply that is being put together.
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
    /// The lines so far of a challenge that may have been wrapped.
    part_of_a_challenge: Option<String>,
    part_of_a_board: PastedLines,
    done: bool,
    failures: SaveErrors,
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
        let (session, mode, of_files) = services.first_session(Startup::Play(request))?;
        services.scan_after_launch();
        services.flush();
        let mut reply = [notices, of_files].concat();
        reply.push(t!("spoken-opening"));
        let mut dialogue = Self {
            app: App::new(session, config, mode).in_line_mode(),
            services,
            answers,
            launched: Instant::now(),
            reply,
            described: String::new(),
            held_back: false,
            part_of_a_challenge: None,
            part_of_a_board: PastedLines::default(),
            done: false,
            failures: SaveErrors::default(),
        };
        dialogue.send(Msg::Resize(WINDOW));
        dialogue.send(Msg::Start);
        Ok(dialogue)
    }

    pub(crate) fn on_line(&mut self, line: &str) {
        self.send(Msg::Tick(self.launched.elapsed()));
        self.held_back = false;
        if self.take_challenge(line) || self.take_row(line) {
            return;
        }
        let is_editing = (self.app.screen() as &dyn Any).is::<Editor>();
        if is_editing && words::is_a_board(line) && !words::is_around_a_paste(line)
            || dropped::paths(line).is_some()
        {
            return self.send(Msg::Paste(line.into()));
        }
        let is_followed = self.app.session().is_being_followed();
        let mut instructions = words::read(&self.app.controls(), line, is_followed);
        if instructions.is_err() && self.decline_question() {
            instructions = words::read(&self.app.controls(), line, is_followed);
        }
        match instructions {
            Ok(instructions) if instructions.is_empty() => self.repeat(),
            Ok(instructions) => {
                let outcome =
                    instructions.into_iter().try_for_each(|instruction| self.execute(instruction));
                self.reply.extend(outcome.err());
            }
            Err(_) if words::is_pasted(line) => self.send(Msg::Paste(line.into())),
            Err(_) if words::is_around_a_paste(line) => {}
            Err(refusal) => self.reply.push(refusal),
        }
    }

    /// Says whether the line is a part of a board. Any other line ends a board that was begun.
    fn take_row(&mut self, line: &str) -> bool {
        let is_first = self.part_of_a_board.text.is_empty();
        let is_taken = self.part_of_a_board.takes(line, &self.app.controls());
        let has_ended = if is_taken { self.part_of_a_board.add(line) } else { !is_first };
        if has_ended {
            let text = std::mem::take(&mut self.part_of_a_board).text;
            self.send(Msg::Paste(text));
        } else if is_taken && is_first {
            self.decline_question();
            self.reply.push(t!("spoken-first-row"));
        }
        is_taken
    }

    /// Says whether the line is a challenge, or a part of one.
    fn take_challenge(&mut self, line: &str) -> bool {
        let earlier = self.part_of_a_challenge.take().filter(|_| read_challenge(line).is_none());
        let text = earlier.clone().unwrap_or_default() + line;
        match read_challenge(&text) {
            Some(Err(ChallengeError::Damaged)) if earlier.is_none() => {
                self.reply.push(t!("spoken-cut-challenge"));
                self.part_of_a_challenge = Some(text);
            }
            Some(Err(ChallengeError::Damaged))
                if words::is_one_unknown_word(&self.app.controls(), line)
                    && text.len() < FILE_LIMIT =>
            {
                self.part_of_a_challenge = Some(text);
            }
            None | Some(Err(ChallengeError::Damaged)) => return false,
            Some(_) => self.send(Msg::Paste(text)),
        }
        true
    }

    /// An empty line has the screen described again, and answers the offer of the game before.
    fn repeat(&mut self) {
        self.described.clear();
        if self.app.controls().binding(&play::BRING_BACK.action).is_some() {
            self.send(Msg::Key(Key::Enter));
        }
    }

    fn execute(&mut self, instruction: Instruction) -> Result<(), String> {
        let calls = match instruction {
            _ if self.done || self.held_back => return Ok(()),
            Instruction::Query(query, number) => {
                self.reply.push(self.answer(query, number));
                return Ok(());
            }
            Instruction::Calls(calls) => calls,
            Instruction::Command(name, number) => {
                if words::resolve(&self.app.controls(), name, number).is_err() {
                    self.decline_question();
                }
                words::resolve(&self.app.controls(), name, number)?
            }
        };
        for call in calls {
            let moves = self.app.session().game().moves().len();
            self.call(call);
            // A refusal that a count repeats is said once.
            let is_repeated = matches!(&self.reply[..], [.., last, next] if last == next);
            if is_repeated && self.app.session().game().moves().len() == moves {
                self.reply.pop();
            }
        }
        Ok(())
    }

    /// Anything but an answer is a no to a question of yes or no. Says whether there was one.
    fn decline_question(&mut self) -> bool {
        let is_open = self.app.controls().named("yes").is_some();
        if is_open {
            self.send(Msg::Key(Key::Esc));
        }
        is_open
    }

    fn call(&mut self, call: Call) {
        if self.held_back {
            return;
        }
        if self.app.controls().binding(call.0).is_none() {
            self.decline_question();
        }
        self.send(Msg::Call(call));
    }

    /// Applies a message and all that follows from it, and words what happened.
    fn send(&mut self, msg: Msg) {
        let mut next = Some(msg);
        while let Some(msg) = next {
            let mut left = Vec::new();
            self.app.settle(msg, &mut |effect| self.services.perform(effect, &mut left));
            for effect in left {
                match effect {
                    Effect::Say(text) => self.reply.push(text),
                    Effect::Interrupt => self.held_back = true,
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
        if let Some(modal_text) = self.app.screen().modal_text(self.app.context()) {
            self.reply.extend(Some(modal_text).filter(|modal_text| !modal_text.is_empty()));
            self.send(Msg::Key(Key::Esc));
        }
    }

    /// Answers a question about the board in view, which in a review is not the game's.
    fn answer(&self, query: Query, number: Option<u64>) -> String {
        let (app, session) = (&self.app, self.app.session());
        let board = app.screens().find_map(|screen| screen.board(app.context()));
        let board = &board.unwrap_or(*session.game().board());
        let line = number.filter(|number| (1..=board.size() as u64).contains(number));
        match (query, line.map(|it| it as usize - 1), app.find().map(ReviewPage::score)) {
            (Query::Board, ..) => narration::of_board(board),
            (Query::Score, _, Some(score)) => t!("spoken-score", score = grouped(score)),
            (Query::Score, _, None) => {
                let help = assistance(session.file());
                let best = grouped(session.record().unassisted_best);
                narration::of_score(session) + " " + &t!("spoken-help", help = help, best = best)
            }
            (Query::Row, Some(row), _) => narration::of_row(board, row),
            (Query::Column, Some(column), _) => narration::of_column(board, column),
            (_, None, _) => t!("spoken-no-such-line", size = board.size()),
        }
    }

    /// Saves and waits, and says so if that newly fails.
    pub(crate) fn save(&mut self) {
        self.send(Msg::Save);
        let failures = self.services.flush().unwrap_or_default();
        if let Some(why) = failures.game.as_ref().filter(|_| failures.game != self.failures.game) {
            self.reply.push(t!("game-not-saved", cause = why));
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
        let description = self.app.screen().describe(self.app.context());
        if description != self.described {
            self.reply.push(description.clone());
            self.described = description;
        }
        self.reply.drain(..).map(|line| line + "\n").collect()
    }

    /// Saves, and returns the last line.
    pub(crate) fn finish(&mut self) -> (String, Outcome) {
        self.save();
        let last_line = exit_message(self.app.session().game().score(), &self.failures) + "\n";
        (last_line, Outcome::of(&self.failures))
    }
}
