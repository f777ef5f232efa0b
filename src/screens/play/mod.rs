//! The play screen.

pub(crate) mod autoplay;
pub(crate) mod modal;
pub(crate) mod new_game;
pub(crate) mod new_game_view;
pub(crate) mod tutor;
pub(crate) mod view;

use std::sync::Arc;

use crate::app::command::{Command, Reach, Table};
use crate::app::replay::Source;
use crate::app::{Animation, App, Effect, Modal, Mode, NewGame, News};
use crate::config::Key::{self, Char, Ctrl};
use crate::engine::{Direction, MoveError};
use crate::session::{Mover, Request, Undone, league, share_text};
use crate::text::grouped;

const fn moving(command: Command) -> Command {
    command.in_bar("move", 4).in_bar_only(is_open).when(|app| app.fits(app.window)).in_runs()
}

pub(crate) static LEFT: Command = moving(Command::new(
    "left",
    &[Key::Left, Char('a'), Char('h'), Char('4')],
    "move left",
    |app, _| app.try_move(Direction::Left),
));
pub(crate) static UP: Command =
    moving(Command::new("up", &[Key::Up, Char('w'), Char('k'), Char('8')], "move up", |app, _| {
        app.try_move(Direction::Up);
    }));
pub(crate) static DOWN: Command = moving(Command::new(
    "down",
    &[Key::Down, Char('s'), Char('j'), Char('2')],
    "move down",
    |app, _| app.try_move(Direction::Down),
));
pub(crate) static RIGHT: Command = moving(Command::new(
    "right",
    &[Key::Right, Char('d'), Char('l'), Char('6')],
    "move right",
    |app, _| app.try_move(Direction::Right),
));
pub(crate) static MOVES: Table = &[&LEFT, &UP, &DOWN, &RIGHT];

pub(crate) static AUTOPLAY: Command =
    Command::new("autoplay", &[Char('p')], "let the computer play", |app, _| app.offer_autoplay())
        .in_bar("autoplay", 10)
        .when(|app| is_open(app) && app.autoplay().is_none())
        .only_in(Reach::FullScreen);
pub(crate) static REVIEW: Command =
    Command::new("review", &[Char('v')], "review this game", |app, _| app.review_own_game())
        .in_bar("review", 7);
pub(crate) static PRACTICE: Command =
    Command::new("practice", &[Char('f')], "practise your mistakes", |app, _| {
        app.look_at_review();
        app.practise_game(Arc::new(app.session.file().clone()));
    })
    .in_bar("practice", 12)
    .in_bar_only(is_played);
pub(crate) static GAMES: Command =
    Command::new("games", &[Char('g')], "past games, stats", |app, _| app.open_games(false))
        .in_bar("games", 8)
        .when(stores);

/// These also work under "You win" and "Game over".
pub(crate) static COMMANDS: Table = &[
    &Command::new("undo", &[Char('u')], "undo", |app, _| app.undo()).in_bar("undo", 2).in_runs(),
    &Command::new("redo", &[Char('y'), Ctrl('r')], "redo", |app, _| app.redo())
        .in_bar("redo", 11)
        .in_bar_only(|app| !app.session.game().undone().is_empty())
        .in_runs(),
    &Command::new("restart", &[Char('r')], "restart", |app, _| {
        app.open(Request::Fresh(Some(*app.session.game().rules())));
    })
    .in_bar("restart", 3),
    &Command::new("hint", &[Char(' ')], "the move to play", |app, _| app.toggle_hint())
        .in_bar("hint", 5)
        .in_bar_only(|app| !app.has_hint())
        .when(is_open),
    &Command::new("hide", &[Key::Esc], "hide the hint", |app, _| app.stop_helping())
        .in_bar("hide", 5)
        .when(|app| app.has_hint())
        .only_in(Reach::FullScreen),
    &REVIEW,
    &PRACTICE,
    &Command::new("new", &[Char('n')], "new game dialog", |app, _| {
        app.show(Modal::NewGame(NewGame::like(app.session.game())));
    })
    .in_bar("new", 9)
    .when(stores),
    &GAMES,
    &Command::new("stats", &[], "statistics", |app, _| app.open_games(true))
        .only_in(Reach::LineMode),
    &AUTOPLAY,
    &Command::new("share", &[Char('c')], "copy the result", |app, _| app.share())
        .in_bar("share", 12)
        .in_bar_only(is_played),
    &Command::new("edit", &[Char('e')], "set up a position", |app, _| app.open_editor())
        .in_bar("edit", 13)
        .in_bar_only(is_played)
        .when(stores),
    &tutor::SWITCH,
    &Command::new("progress", &[], "your progress", |app, _| {
        app.open_progress(league(app.session.game().rules()));
    })
    .only_in(Reach::LineMode),
];

pub(crate) fn move_command(direction: Direction) -> &'static Command {
    [&LEFT, &UP, &RIGHT, &DOWN][direction.index()]
}

fn is_open(app: &App) -> bool {
    !app.session.game().is_over()
}

/// Until then the help bar keeps to the plain game, so that a first launch is calm.
pub(crate) fn is_played(app: &App) -> bool {
    !app.session.game().is_unplayed()
}

fn stores(app: &App) -> bool {
    app.mode == Mode::Play
}

impl App {
    /// Leaves every screen for another game.
    pub(crate) fn open(&mut self, request: Request) {
        self.stop_helping();
        self.return_to_play();
        self.effects.push(Effect::Open(request));
    }

    pub(crate) fn return_to_play(&mut self) {
        while !self.stack.is_empty() {
            self.back();
        }
        self.modal = None;
    }

    pub(crate) fn play(&mut self, direction: Direction, mover: Mover) {
        let outcome = match self.session.play(direction, mover) {
            Ok(outcome) => outcome,
            Err(MoveError::Blocked) => return self.tell(News::Blocked(direction)),
            Err(limit) => {
                self.stop_autoplay();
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
            self.animation = Some(Animation::new(outcome.motion.clone(), self.now));
        }
        if let Some(beaten) = outcome.beats {
            self.notices.remark(format!("New best! You have passed {}", grouped(beaten)));
        }
        if let Some(split) = outcome.split {
            self.notices.remark(split.in_words());
        }
        self.tell(News::Moved(direction, outcome));
        if self.session.game().is_over() {
            self.show_game_over(wins);
        } else if wins {
            self.modal = Some(Modal::Win);
        }
    }

    /// The box shows at once, and its lesson fills in.
    pub(crate) fn show_game_over(&mut self, wins: bool) {
        self.show(Modal::Over { wins });
        if self.mode == Mode::Play {
            self.begin_study(Arc::new(self.session.file().clone()));
        }
    }

    pub(crate) fn review_own_game(&mut self) {
        self.look_at_review();
        self.open_replay(Arc::new(self.session.file().clone()), Source::InPlay);
    }

    fn look_at_review(&mut self) {
        if self.session.note_review() {
            self.notices.remark("With this look, the game is no longer unassisted".into());
        }
    }

    fn share(&mut self) {
        self.show(Modal::Share);
        self.effects.push(Effect::Copy(share_text(self.session.file())));
    }

    fn undo(&mut self) {
        self.stop_autoplay();
        self.modal = None;
        match self.session.undo() {
            Undone::Move => {
                self.board_changed();
                self.tell(News::Undone);
            }
            Undone::Restart => self.open(Request::Previous),
            Undone::Offer => self.show(Modal::BringBack),
            Undone::Nothing => self.tell(News::NothingToUndo),
        }
    }

    fn redo(&mut self) {
        self.stop_autoplay();
        if !self.session.redo() {
            return self.tell(News::NothingToRedo);
        }
        self.modal = None;
        self.board_changed();
        self.tell(News::Redone);
        if self.session.game().is_over() {
            self.show_game_over(false);
        }
    }

    /// Drops what was true only of the board before.
    pub(crate) fn board_changed(&mut self) {
        (self.gain, self.animation, self.stop) = (0, None, None);
        if self.has_hint() {
            self.stop_helping();
            if self.config.keep_hint {
                self.ask_for_hint();
            }
        }
    }
}
