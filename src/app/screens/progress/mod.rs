//! The page of statistics and progress.

mod view;
mod words;

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{
    Answer, Context, Destination, Effect, HelpText, HelpTopic, Pending, ProgressPart, Screen,
    StoreQuery,
};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::{Lesson, Progress};
use crate::game::catalogue::{message, t};
use crate::game::session::Variant;
use crate::game::stats::Stats;
use crate::game::text::grouped;
use crate::store::config::Key;
use crate::store::config::Key::Char;

type Cmd = Command<ProgressPage>;

static PRACTICE: Cmd = Cmd::numbered(
    "practice",
    &[Key::Enter, Char('f')],
    message!("does-take-this-lesson"),
    ProgressPage::practise,
)
.in_bar(message!("button-lesson"), 0);

static TABLES: &[Table<ProgressPage>] = &[Table(|_| true, COMMANDS)];
static COMMANDS: Commands<ProgressPage> = &[
    &Cmd::previous(message!("does-lesson-above"), |page, _| page.step(-1))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen),
    &Cmd::next(message!("does-lesson-below"), |page, _| page.step(1))
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen),
    &PRACTICE,
    &Cmd::new("list", &[Key::Tab], message!("does-list-games"), |_, cx| {
        cx.return_to_play();
        cx.open(Destination::Games);
    })
    .in_bar(message!("button-games"), 3),
    &Cmd::back(),
];

#[derive(Debug)]
pub(crate) struct ProgressPage {
    variant: Variant,
    /// The statistics and the daily streak; `None` until the games are read.
    stats: Option<(Stats, usize)>,
    progress: Progress,
    /// `None` until the player chooses.
    chosen: Option<Lesson>,
    /// How many games are still to be reviewed.
    remaining: usize,
    pending: Pending<ProgressPart>,
}

impl ProgressPage {
    pub(crate) fn new(cx: &mut Context, variant: Variant) -> Self {
        cx.effects.push(Effect::ReadLessons);
        let judge = cx.config.judge;
        let pending =
            cx.ask(|reply_to| Effect::Read(StoreQuery::Progress(variant, judge, reply_to)));
        Self {
            variant,
            stats: None,
            progress: Progress::default(),
            chosen: None,
            remaining: 0,
            pending,
        }
    }

    /// The mark starts on the lesson to practise next.
    fn marked(&self) -> Lesson {
        self.chosen.or(self.progress.focus().map(|focus| focus.lesson)).unwrap_or(Lesson::ALL[0])
    }

    fn step(&mut self, step: isize) {
        let at = (self.marked() as usize).saturating_add_signed(step);
        self.chosen = Some(Lesson::ALL[at.min(Lesson::ALL.len() - 1)]);
    }

    /// The lesson of this number, from 1, or else the one that is marked.
    fn practise(&mut self, cx: &mut Context, number: Option<u64>) {
        let numbered =
            |number: u64| Lesson::ALL.into_iter().find(|&lesson| lesson.number() as u64 == number);
        let Some(lesson) = number.map_or(Some(self.marked()), numbered) else {
            return cx.set_status(t!("choose-a-number", count = Lesson::ALL.len()));
        };
        self.chosen = Some(lesson);
        cx.open(Destination::Lesson(lesson));
    }

    /// What the page opens with.
    fn sentence(&self) -> String {
        let (size, done) = (self.variant.0, self.progress.games().len());
        match &self.stats {
            None => "Reviewing your games…".into(),
            Some(_) if self.remaining > 0 => format!(
                "Reviewing your games: {} done, {} to go…",
                grouped(done),
                grouped(self.remaining)
            ),
            Some(_) if done == 0 => {
                format!(
                    "No game that you played here on {size}×{size} is won or over yet. Try a lesson."
                )
            }
            Some(_) => self.progress.sentence(),
        }
    }
}

impl Screen for ProgressPage {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic("Keys of progress", HelpText::Coach)
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn describe(&self, cx: &Context) -> String {
        words::describe(self, cx)
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        match answer.take_for(&self.pending) {
            Some(ProgressPart::Counted { stats, record, daily_streak }) => {
                cx.session.learn_record(self.variant, &record);
                (self.remaining, self.stats) = (stats.games(), Some((stats, daily_streak)));
            }
            Some(ProgressPart::Reviewed(games, remaining)) => {
                self.progress.add(games);
                self.remaining = remaining;
            }
            None => {}
        }
    }
}
