//! The page of progress.

mod view;

use super::Reviewed;
use super::practice::Practice;
use super::prelude::*;
use crate::coach::{Habit, Progress};
use crate::session::League;

const HABITS_SHOWN: usize = 3;

type Cmd = Command<ProgressPage>;

static PRACTICE: Cmd = Cmd::numbered(
    "practice",
    &[Key::Enter, Key::Char('f')],
    "practise this kind",
    ProgressPage::practise,
)
.in_bar("practice", 0);

static TABLES: &[Table<ProgressPage>] = &[
    Table(
        |page| !page.habits.is_empty(),
        &[
            &Cmd::previous("the kind above", |page, _| page.step(-1))
                .in_bar("choose", 2)
                .only_in(FullScreen),
            &Cmd::next("the kind below", |page, _| page.step(1))
                .in_bar("choose", 2)
                .only_in(FullScreen),
            &PRACTICE,
        ],
    ),
    Table(|_| true, &[&Cmd::back()]),
];

#[derive(Debug)]
pub(crate) struct ProgressPage {
    league: League,
    progress: Progress,
    /// The commonest kinds of mistake, and how often each was made.
    habits: Vec<(Habit, usize)>,
    selected: usize,
    /// How many games are still to be reviewed; `None` until that is known.
    remaining: Option<usize>,
    ticket: Ticket<Reviewed>,
}

impl ProgressPage {
    pub(crate) fn open(cx: &mut Context, league: League) {
        let judge = cx.config.judge;
        let ticket = cx.ask(|stub| Effect::Read(Reading::Progress(league, judge, stub)));
        let (progress, habits) = Default::default();
        cx.open(Self { league, progress, habits, selected: 0, remaining: None, ticket });
    }

    fn step(&mut self, step: isize) {
        self.selected =
            self.selected.saturating_add_signed(step).min(self.habits.len().saturating_sub(1));
    }

    /// The kind of this number, from 1, or else the one that is marked.
    fn practise(&mut self, cx: &mut Context, number: Option<u64>) {
        let at = number
            .map_or(Some(self.selected), |number| usize::try_from(number).ok()?.checked_sub(1));
        match at.filter(|&at| at < self.habits.len()) {
            Some(at) => {
                self.selected = at;
                Practice::open_recent(cx, self.league, Some(self.habits[at].0));
            }
            None => cx.remark("No kind of mistake has that number"),
        }
    }
}

impl Screen for ProgressPage {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn topic(&self) -> Topic {
        Topic("Keys of progress", Subject::Coach)
    }

    fn draw(&self, _: &Context, page: &mut Page) -> Places {
        view::draw(self, page)
    }

    fn words(&self, _: &Context) -> String {
        if self.progress.games().is_empty() {
            return "No game is won or over yet. Type back.".into();
        }
        let mut lines =
            vec![format!("Progress over {}.", counted(self.progress.games().len(), "game"))];
        lines.extend(self.progress.in_words());
        for (number, &(habit, count)) in (1..).zip(&self.habits) {
            let (name, times) = (habit.name(), counted(count, "time"));
            lines.push(format!("Mistake {number}: {name}, {times}. {}", habit.advice()));
        }
        lines.push(
            if self.habits.is_empty() {
                "Type back."
            } else {
                "Type practice with a number, or back."
            }
            .into(),
        );
        lines.join("\n")
    }

    fn hear(&mut self, answer: &mut Answer, _: &mut Context) {
        if let Some(Reviewed(games, remaining)) = answer.redeem(&self.ticket) {
            self.progress.add(games);
            self.habits = self.progress.habits().into_iter().take(HABITS_SHOWN).collect();
            self.remaining = Some(remaining);
        }
    }
}
