//! What each line of input does, and the reply to it.

use std::time::{Duration, Instant};

use super::narration;
use crate::coach::Hint;
use crate::config::{Action, Config, Key};
use crate::engine::{Direction, MoveError};
use crate::session::{Mover, PATIENCE, Request, Session};
use crate::store::{Desk, farewell};
use crate::text::{excerpt, grouped};

/// What the arrow keys type into a line.
const ARROWS: [(&str, &str); 4] =
    [("\x1b[A", " up "), ("\x1b[B", " down "), ("\x1b[C", " right "), ("\x1b[D", " left ")];

pub struct Dialogue {
    desk: Desk,
    session: Session,
    config: Config,
    reply: Vec<String>,
    show_board: bool,
    /// Whether an empty line would bring back the game before.
    offering: bool,
    done: bool,
    saved: Result<(), String>,
    last_line: Instant,
}

impl Dialogue {
    pub fn new(mut desk: Desk, request: Request, config: Config, mut reply: Vec<String>) -> Self {
        let session = desk.open(request);
        reply.extend(desk.take_notices());
        reply.push("Type left, right, up or down; help lists the rest.".into());
        let mut dialogue = Self {
            desk,
            session,
            config,
            reply,
            show_board: true,
            offering: false,
            done: false,
            saved: Ok(()),
            last_line: Instant::now(),
        };
        dialogue.look_back();
        dialogue
    }

    fn open(&mut self, request: Request) {
        self.desk.save(&mut self.session);
        self.session = self.desk.open(request);
        self.reply.extend(self.desk.take_notices());
        self.look_back();
    }

    fn look_back(&mut self) {
        if let Some(id) = self.session.take_lookup() {
            self.session.set_previous(self.desk.look_up(id));
        }
    }

    pub fn hear(&mut self, line: &str) {
        self.run_clock();
        let line =
            ARROWS.iter().fold(line.to_owned(), |line, (arrow, word)| line.replace(arrow, word));
        if line.trim().is_empty() {
            self.show_board = true;
            if self.offering {
                self.bring_back();
            }
        }
        self.offering = false;
        for word in line.split(|letter: char| letter.is_whitespace() || letter == ',') {
            let Some(actions) = self.actions(word) else {
                return self
                    .reply
                    .push(format!("Unknown word \"{}\". Type help.", excerpt(word, 30)));
            };
            for action in actions {
                if !self.done {
                    self.act(action);
                }
            }
        }
    }

    fn run_clock(&mut self) {
        let waited: Duration = std::mem::replace(&mut self.last_line, Instant::now()).elapsed();
        if self.session.is_under_way() {
            self.session.add_time(waited.min(PATIENCE));
        }
    }

    /// An action's name, or a run of keys. A word with any other letter does nothing at all.
    fn actions(&self, word: &str) -> Option<Vec<Action>> {
        let keys =
            || word.chars().map(|letter| self.config.keys.action(Key::letter(letter))).collect();
        Action::named(word).map(|action| vec![action]).or_else(keys)
    }

    fn act(&mut self, action: Action) {
        self.offering = false;
        self.show_board |=
            matches!(action, Action::Move(_) | Action::Undo | Action::Redo | Action::Restart);
        let said = match action {
            Action::Move(direction) => self.play(direction),
            Action::Undo => self.undo(),
            Action::Redo => if self.session.redo() { "Redone." } else { "Nothing to redo." }.into(),
            Action::Restart => {
                self.open(Request::Fresh(None));
                "New game.".into()
            }
            Action::Hint => self.hint(),
            Action::Help => narration::of_commands(&self.config.keys, is_available),
            Action::Quit => return self.done = true,
            _ => "That needs the full screen. See tty2048 --help for flags and subcommands.".into(),
        };
        self.reply.push(said);
    }

    fn play(&mut self, direction: Direction) -> String {
        match self.session.play(direction, Mover::Person) {
            Ok(outcome) => {
                let said = narration::of_move(direction, &outcome, self.session.game().board());
                let bells = "\x07".repeat(if self.config.sound { outcome.bells() } else { 0 });
                said + if outcome.wins { "\nYou win!" } else { "" } + &bells
            }
            Err(MoveError::Blocked) => format!("{} changes nothing.", direction.name()),
            Err(limit) => format!("No more moves: {limit}."),
        }
    }

    fn undo(&mut self) -> String {
        if self.session.undo() {
            self.look_back();
            return "Undone.".into();
        }
        let Some(score) = self.session.previous().map(|previous| grouped(previous.score)) else {
            return "Nothing to undo.".into();
        };
        if self.session.game().is_unplayed() {
            self.bring_back();
            return "Back to the game before.".into();
        }
        self.offering = true;
        format!("Back at the start. An empty line brings back {score}, the game before.")
    }

    fn bring_back(&mut self) {
        if let Some(previous) = self.session.previous() {
            self.open(Request::Stored(previous.id.clone()));
        }
    }

    fn hint(&mut self) -> String {
        let game = self.session.game();
        let Some(hint) = Hint::of(game.board(), game.rules().spawn(), self.config.judge) else {
            return "No move is left.".into();
        };
        self.session.count_hint();
        narration::of_hint(&hint)
    }

    /// Saves and waits, and says so if that newly fails.
    pub fn save(&mut self) {
        self.desk.save(&mut self.session);
        let saved = self.desk.flush();
        if let (Err(why), true) = (&saved, saved != self.saved) {
            self.reply.push(format!("Game not saved: {why}."));
        }
        self.saved = saved;
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn take_reply(&mut self) -> String {
        if std::mem::take(&mut self.show_board) {
            self.reply.push(narration::of_position(&self.session));
        }
        self.reply.drain(..).map(|line| line + "\n").collect()
    }

    /// Saves, and returns the last line.
    pub fn finish(&mut self) -> String {
        self.save();
        farewell(self.session.game().score(), &self.saved) + "\n"
    }
}

fn is_available(action: Action) -> bool {
    use Action::{Help, Hint, Move, Quit, Redo, Restart, Undo};
    matches!(action, Move(_) | Undo | Redo | Restart | Hint | Help | Quit)
}
