//! The page of progress.

pub(crate) mod view;

use crate::app::command::{Command, Number, Reach, Table};
use crate::app::{App, Inquiry, Screen, play};
use crate::coach::{Habit, Progress, ReviewedGame};
use crate::config::Key;
use crate::session::League;

const HABITS_SHOWN: usize = 3;

const fn on_a_habit(command: Command) -> Command {
    command.when(|app| app.progress().is_some_and(|page| !page.habits.is_empty()))
}

pub(crate) static PRACTICE: Command = on_a_habit(Command::new(
    "practice",
    &[Key::Enter, Key::Char('f')],
    "practise this kind",
    App::practise_habit,
))
.with_number(Number::Optional)
.in_bar("practice", 0);

pub(crate) static COMMANDS: Table = &[
    &on_a_habit(Command::new("previous", &[Key::WheelUp], "the kind above", |app, _| {
        app.choose_habit(-1);
    }))
    .with_keys_of(&[&play::UP])
    .in_bar("choose", 2)
    .only_in(Reach::FullScreen),
    &on_a_habit(Command::new("next", &[Key::WheelDown], "the kind below", |app, _| {
        app.choose_habit(1);
    }))
    .with_keys_of(&[&play::DOWN])
    .in_bar("choose", 2)
    .only_in(Reach::FullScreen),
    &PRACTICE,
    &Command::new("back", &[Key::Esc], "go back", |app, _| app.back()).in_bar("back", 0),
];

#[derive(Debug)]
pub(crate) struct ProgressPage {
    pub league: League,
    pub progress: Progress,
    /// The commonest kinds of mistake, and how often each was made.
    pub habits: Vec<(Habit, usize)>,
    pub selected: usize,
    /// How many games are still to be reviewed; `None` until that is known.
    pub remaining: Option<usize>,
}

impl ProgressPage {
    fn new(league: League) -> Self {
        Self {
            league,
            progress: Progress::default(),
            habits: Vec::new(),
            selected: 0,
            remaining: None,
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.remaining == Some(0)
    }
}

impl App {
    pub(crate) fn open_progress(&mut self, league: League) {
        self.push(Screen::Progress(ProgressPage::new(league)));
        self.inquire(Inquiry::Progress(league));
    }

    /// Practice takes over the worker. What was reviewed before it is in the cache.
    pub(crate) fn resume_progress(&mut self) {
        if let Some(page) = self.progress_mut().filter(|page| !page.is_whole()) {
            let league = page.league;
            *page = ProgressPage::new(league);
            self.inquire(Inquiry::Progress(league));
        }
    }

    pub(crate) fn add_records(&mut self, games: Vec<ReviewedGame>, remaining: usize) {
        if let Some(page) = self.progress_mut() {
            page.progress.add(games);
            page.habits = page.progress.habits().into_iter().take(HABITS_SHOWN).collect();
            page.remaining = Some(remaining);
        }
    }

    fn choose_habit(&mut self, step: isize) {
        if let Some(page) = self.progress_mut() {
            page.selected =
                page.selected.saturating_add_signed(step).min(page.habits.len().saturating_sub(1));
        }
    }

    /// The kind of this number, from 1, or else the one that is marked.
    fn practise_habit(&mut self, number: Option<u64>) {
        let Some(page) = self.progress_mut() else { return };
        let at = number
            .map_or(Some(page.selected), |number| usize::try_from(number).ok()?.checked_sub(1));
        match at.and_then(|at| Some((at, page.habits.get(at)?.0))) {
            Some((at, habit)) => {
                page.selected = at;
                let league = page.league;
                self.practise_recent(league, Some(habit));
            }
            None => self.notices.remark("No kind of mistake has that number".into()),
        }
    }
}
