//! The practice screen: the board before a mistake, with the answer hidden.

pub(crate) mod view;

use std::sync::Arc;

use crate::app::command::{Command, Table};
use crate::app::{App, Effect, Inquiry, Screen, play};
use crate::coach::{Drill, Grade, Habit, Hint, Verdict, points};
use crate::config::Key::{self, Char};
use crate::engine::{Direction, GameFile};
use crate::session::{League, Request, counting};
use crate::text::{counted, grouped};

const fn answering(command: Command, like: Table) -> Command {
    command
        .with_keys_of(like)
        .in_bar("your move", 2)
        .when(|app| is_asking(app) && app.fits(app.window))
}

fn is_asking(app: &App) -> bool {
    app.practice().is_some_and(|practice| practice.drill().is_some() && practice.answer.is_none())
}

fn is_answered(app: &App) -> bool {
    app.practice().is_some_and(|practice| practice.answer.is_some())
}

pub(crate) static COMMANDS: Table = &[
    &answering(
        Command::new("left", &[], "try left", |app, _| app.try_answer(Direction::Left)),
        &[&play::LEFT],
    ),
    &answering(
        Command::new("up", &[], "try up", |app, _| app.try_answer(Direction::Up)),
        &[&play::UP],
    ),
    &answering(
        Command::new("down", &[], "try down", |app, _| app.try_answer(Direction::Down)),
        &[&play::DOWN],
    ),
    &answering(
        Command::new("right", &[], "try right", |app, _| app.try_answer(Direction::Right)),
        &[&play::RIGHT],
    ),
    &Command::new("answer", &[Char(' ')], "see the answer", |app, _| app.give_up())
        .when(is_asking)
        .in_bar("answer", 0),
    &Command::new("skip", &[Key::Tab], "skip this one", |app, _| app.next_drill())
        .when(is_asking)
        .in_bar("skip", 4),
    &Command::new("next", &[Key::Enter, Key::Tab, Char(' ')], "go on", |app, _| app.next_drill())
        .when(is_answered)
        .in_bar("next", 0),
    &Command::new("resume", &[Char('p')], "play on from here", |app, _| app.play_on_from_drill())
        .when(|app| app.practice().and_then(Practice::drill).is_some())
        .in_bar("play on", 5),
    &Command::new("again", &[Key::Enter], "another round", |app, _| app.practise_again())
        .when(|app| app.practice().is_some_and(|it| it.is_done() && it.count() > 0))
        .in_bar("again", 2),
    &Command::new("back", &[Key::Esc], "go back", |app, _| app.back()).in_bar("back", 0),
];

#[derive(Clone, Debug)]
enum Source {
    Game(Arc<GameFile>),
    Recent(League, Option<Habit>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answered {
    Found(Direction),
    Shown,
}

#[derive(Debug)]
pub(crate) struct Practice {
    source: Source,
    /// `None` while they are being found.
    drills: Option<Vec<Drill>>,
    at: usize,
    /// The wrong moves tried on this board, the latest last.
    pub wrong: Vec<Verdict>,
    pub answer: Option<Answered>,
    right_at_once: usize,
}

impl Practice {
    fn new(source: Source) -> Self {
        Self { source, drills: None, at: 0, wrong: Vec::new(), answer: None, right_at_once: 0 }
    }

    pub(crate) fn drill(&self) -> Option<&Drill> {
        self.drills.as_ref()?.get(self.at)
    }

    fn count(&self) -> usize {
        self.drills.as_ref().map_or(0, Vec::len)
    }

    fn is_done(&self) -> bool {
        self.drills.is_some() && self.drill().is_none()
    }

    /// `Practice: 2 of 4`
    pub(crate) fn title(&self) -> String {
        self.drill()
            .map_or("Practice".into(), |_| format!("Practice: {} of {}", self.at + 1, self.count()))
    }

    /// The best move and what speaks for it, once the player may know.
    pub(crate) fn solution(&self) -> Option<Hint> {
        let drill = self.drill().filter(|_| self.answer.is_some())?;
        let tried = self.wrong.last().map(|wrong| wrong.played);
        Some(Hint::explaining(&drill.board, drill.puzzle.spawn, drill.appraisal, tried))
    }

    /// What the player is asked or told now.
    pub(crate) fn message(&self) -> String {
        if self.drill().is_none() {
            return self.closing_message();
        }
        match (self.solution(), self.answer, self.wrong.last()) {
            (Some(hint), Some(Answered::Found(found)), _) if found != hint.appraisal.best => {
                format!(
                    "Yes, {} is about as good as {}, the best.",
                    found.name(),
                    hint.appraisal.best.name()
                )
            }
            (Some(hint), Some(Answered::Found(_)), _) => format!("Yes! {}.", hint.in_words()),
            (Some(hint), ..) => format!("{}.", hint.in_words()),
            (None, _, Some(wrong)) => match wrong.reason {
                Some(_) => format!("No: {}. Try again.", wrong.in_words()),
                // The usual words would name the answer.
                None => format!(
                    "No: {} gives up {} of your chance. Try again.",
                    wrong.played.name(),
                    counted(points(wrong.loss()), "point")
                ),
            },
            (None, _, None) => match self.drill().and_then(|drill| drill.index) {
                Some(index) => format!(
                    "You went wrong here, at move {}. Find a better move.",
                    grouped(index + 1)
                ),
                None => {
                    "A mistake from one of your games, turned around. Find a better move.".into()
                }
            },
        }
    }

    fn closing_message(&self) -> String {
        match (&self.drills, &self.source) {
            (None, _) => "Looking for your mistakes…".into(),
            (Some(drills), Source::Game(_)) if drills.is_empty() => {
                "This game has no mistakes to practise. The list of games has those of earlier ones.".into()
            }
            (Some(drills), _) if drills.is_empty() => {
                "Nothing to practise: no mistake is left that you have not got right.".into()
            }
            (Some(drills), _) if self.right_at_once == drills.len() => {
                format!("You found {0} of {0} at the first try. Well done!", drills.len())
            }
            (Some(drills), _) => {
                format!("You found {} of {} at the first try.", self.right_at_once, drills.len())
            }
        }
    }
}

impl App {
    pub(crate) fn practise_game(&mut self, file: Arc<GameFile>) {
        self.push(Screen::Practice(Practice::new(Source::Game(file))));
        self.practise_again();
    }

    pub(crate) fn practise_recent(&mut self, league: League, habit: Option<Habit>) {
        self.push(Screen::Practice(Practice::new(Source::Recent(league, habit))));
        self.practise_again();
    }

    fn practise_again(&mut self) {
        let Some(practice) = self.practice_mut() else { return };
        *practice = Practice::new(practice.source.clone());
        match practice.source.clone() {
            Source::Game(file) => self.begin_study(file),
            Source::Recent(league, habit) => self.inquire(Inquiry::Practice(league, habit)),
        }
    }

    /// Begins the round, if one waits for the review of its game and that is whole.
    pub(crate) fn begin_round_from_study(&mut self) {
        let waits = self
            .practice()
            .is_some_and(|it| it.drills.is_none() && matches!(it.source, Source::Game(_)));
        let Some(study) = self.study.as_ref().filter(|study| waits && study.conclusion.is_some())
        else {
            return;
        };
        let game = study.file.game();
        let drill = |&at: &usize| {
            Drill::in_game(
                game.position_after(at).board,
                game.rules().spawn(),
                at,
                &study.review.verdicts()[at],
            )
        };
        self.begin_round(study.review.mistakes().iter().map(drill).collect());
    }

    pub(crate) fn begin_round(&mut self, drills: Vec<Drill>) {
        if let Some(practice) = self.practice_mut() {
            practice.drills = Some(drills);
        }
    }

    fn try_answer(&mut self, direction: Direction) {
        let Some(drill) = self.practice().and_then(Practice::drill).copied() else { return };
        let Some(verdict) =
            Verdict::new(&drill.board, drill.puzzle.spawn, direction, drill.appraisal)
        else {
            return self.notices.remark(format!("{} changes nothing", direction.name()));
        };
        let is_right = verdict.grade() <= Grade::Good;
        self.count_first_try(is_right);
        match self.practice_mut() {
            Some(practice) if is_right => practice.answer = Some(Answered::Found(direction)),
            Some(practice) => {
                practice.wrong.retain(|earlier| earlier.played != direction);
                practice.wrong.push(verdict);
            }
            None => {}
        }
    }

    fn give_up(&mut self) {
        self.count_first_try(false);
        if let Some(practice) = self.practice_mut() {
            practice.answer = Some(Answered::Shown);
        }
    }

    fn count_first_try(&mut self, is_right: bool) {
        let Some(practice) = self.practice_mut().filter(|practice| practice.wrong.is_empty())
        else {
            return;
        };
        practice.right_at_once += usize::from(is_right);
        let note = practice.drill().map(|drill| Effect::NotePractice(drill.puzzle, is_right));
        self.effects.extend(note);
    }

    fn next_drill(&mut self) {
        if let Some(practice) = self.practice_mut() {
            (practice.at, practice.wrong, practice.answer) = (practice.at + 1, Vec::new(), None);
        }
    }

    fn play_on_from_drill(&mut self) {
        let Some((practice, drill)) = self.practice().and_then(|it| Some((it, it.drill()?))) else {
            return;
        };
        let request = match (&practice.source, drill.index) {
            (Source::Game(file), Some(index)) => {
                Request::Start(Box::new(counting::branch(file, index)))
            }
            _ => Request::FromBoard(drill.board, drill.puzzle.spawn),
        };
        self.open(request);
    }
}
