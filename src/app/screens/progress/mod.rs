//! The progress page: whether the player is getting better, and what to learn next.

mod view;

use std::time::Duration;

use crate::app::kit::command::{Command, Table};
use crate::app::kit::{
    Answer, Context, Destination, Effect, Pending, ProgressPart, Screen, StoreQuery,
};
use crate::app::widgets::{Page, ScreenAreas};
use crate::coach::{Focus, Lesson};
use crate::game::catalogue::{message, t, variant_name};
use crate::game::session::Variant;
use crate::game::stats::Stats;
use crate::game::text::{clock, grouped};
use crate::store::config::Key;
use crate::store::config::Key::Char;

type Cmd = Command<ProgressPage>;

static LEARN: Cmd = Cmd::numbered(
    "practice",
    &[Char('f'), Key::Enter],
    message!("does-learn-to-win"),
    ProgressPage::learn,
)
.in_bar(message!("button-learn-to-win"), 0);

static TABLES: &[Table<ProgressPage>] = &[Table(
    |_| true,
    &[
        &LEARN,
        &Cmd::new("list", &[Key::Tab], message!("does-list-of-games"), |_, cx| {
            cx.return_to_play();
            cx.open(Destination::Games);
        })
        .in_bar(message!("button-games"), 3),
        &Cmd::back(),
    ],
)];

#[derive(Debug)]
pub(crate) struct ProgressPage {
    variant: Variant,
    /// `None` until the games are read.
    stats: Option<Stats>,
    /// That of the last game, once it is reviewed.
    focus: Option<Focus>,
    pending: Pending<ProgressPart>,
}

impl ProgressPage {
    pub(crate) fn new(cx: &mut Context, variant: Variant) -> Self {
        cx.effects.push(Effect::ReadLessons);
        let judge = cx.config.judge;
        let pending =
            cx.ask(|reply_to| Effect::Read(StoreQuery::Progress(variant, judge, reply_to)));
        Self { variant, stats: None, focus: None, pending }
    }

    /// The lesson of this number, from 1, or else the one to learn next.
    fn learn(&mut self, cx: &mut Context, number: Option<u64>) {
        let lesson = match number {
            Some(number) => Lesson::ALL.into_iter().find(|it| it.number() as u64 == number),
            None => self.focus.map(|focus| focus.lesson),
        };
        cx.open(lesson.map_or(Destination::Course, Destination::Lesson));
    }

    fn trend(&self) -> String {
        self.stats.as_ref().map_or_else(|| t!("reading-games"), Stats::trend_in_words)
    }

    fn next_lesson(&self, cx: &Context) -> Option<String> {
        let lesson = self.focus?.lesson;
        Some(if cx.course.passed.has(lesson) {
            t!("learn-again", name = lesson.title())
        } else {
            t!("learn-next", name = lesson.title())
        })
    }

    fn title(&self) -> String {
        variant_name(self.variant)
    }

    /// Each with its label. The time is to the largest tile that has one.
    fn figures(&self, stats: &Stats, cx: &Context) -> Vec<(String, String)> {
        let record = cx.session.records().get(self.variant);
        let fastest = record.fastest.last_key_value().map(|(&tile, split)| {
            (t!("label-fastest", tile = tile), clock(Duration::from_secs(split.seconds)))
        });
        let figures = [
            Some((t!("label-games"), grouped(stats.games()))),
            Some((t!("label-wins"), grouped(stats.wins))),
            stats.max_tiles.keys().last().map(|tile| (t!("label-largest-tile"), tile.to_string())),
            Some((t!("best"), grouped(record.best))),
            (1..record.best)
                .contains(&record.unassisted_best)
                .then(|| (t!("label-best-no-help"), grouped(record.unassisted_best))),
            fastest,
        ];
        figures.into_iter().flatten().collect()
    }
}

impl Screen for ProgressPage {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas {
        view::draw(self, cx, page)
    }

    fn describe(&self, cx: &Context) -> String {
        let mut lines = vec![self.title(), self.trend()];
        lines.extend(self.next_lesson(cx));
        let figures = self.stats.iter().flat_map(|stats| self.figures(stats, cx));
        lines.extend(
            figures.map(|(label, figure)| t!("spoken-figure", label = label, figure = figure)),
        );
        lines.push(t!("spoken-progress-prompt"));
        lines.join("\n")
    }

    fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        match answer.take_for(&self.pending) {
            Some(ProgressPart::Counted(stats, record)) => {
                cx.session.learn_record(self.variant, &record);
                self.stats = Some(stats);
            }
            Some(ProgressPart::Focus(focus)) => self.focus = Some(focus),
            None => {}
        }
    }
}
