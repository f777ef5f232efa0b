//! The calendar of daily games, with each day's largest tile and the streak.

mod view;

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{Span, ToSpan};

use crate::app::kit::action::Frontend::FullScreen;
use crate::app::kit::action::{Action, DOWN, LEFT, RIGHT, UP};
use crate::app::kit::command::{Command, Commands, Table};
use crate::app::kit::{Answer, Context, Effect, Listing, Pending, Screen, StoreQuery};
use crate::app::widgets::{Page, ScreenAreas};
use crate::game::catalogue::{Message, day_and_month, message, t};
use crate::game::engine::Direction;
use crate::game::session::counting::FIRST_DAY;
use crate::game::session::{Day, Request};
use crate::game::stats::{Summary, daily_streak};
use crate::store::config::Key;

type Cmd = Command<Calendar>;

const fn stepping(way: &Action, description: Message) -> Cmd {
    Cmd::toward(way, description, Calendar::step)
        .in_bar(message!("button-choose"), 2)
        .only_in(FullScreen)
}

static PLAY: Cmd =
    Cmd::numbered("play", &[Key::Enter], message!("does-play-this-days-game"), Calendar::play)
        .in_bar(message!("button-play"), 0);
static EARLIER: Cmd =
    Cmd::new("earlier", &[Key::PageUp, Key::WheelUp], message!("does-month-before"), |it, _| {
        it.go_by(-1.months());
    });
static LATER: Cmd =
    Cmd::new("later", &[Key::PageDown, Key::WheelDown], message!("does-month-after"), |it, _| {
        it.go_by(1.months());
    });

static TABLES: &[Table<Calendar>] =
    &[Table(|it| it.days.is_some(), COMMANDS), Table(|_| true, &[&Cmd::back()])];
static COMMANDS: Commands<Calendar> = &[
    &stepping(&LEFT, message!("does-day-before")),
    &stepping(&UP, message!("does-week-before")),
    &stepping(&DOWN, message!("does-week-after")),
    &stepping(&RIGHT, message!("does-day-after")),
    &EARLIER,
    &LATER,
    &PLAY,
];

/// What the stored games say of the days.
#[derive(Debug)]
struct Days {
    today: Date,
    selected: Date,
    /// The largest tile and the score of each day that was played.
    played: BTreeMap<Date, (u64, u64)>,
    streak: usize,
}

#[derive(Debug)]
pub(crate) struct Calendar {
    /// `None` until the games are read.
    days: Option<Days>,
    days_ago: u16,
    listing: Pending<Listing>,
}

impl Days {
    /// The first try at a day's game stays that day's.
    fn of(games: &[Summary], today: Date, selected: Date) -> Self {
        let mut dailies: Vec<&Summary> = games.iter().filter(|it| it.daily.is_some()).collect();
        dailies.sort_by_key(|game| game.began_unassisted);
        let entry = |game: &Summary| Some((game.daily?, (game.board.largest_value(), game.score)));
        let played = dailies.into_iter().filter_map(entry).collect();
        Self { today, selected, played, streak: daily_streak(games, today) }
    }

    fn title(&self) -> String {
        match self.streak {
            0 => t!("calendar-title"),
            _ => t!("calendar-title", "with-streak", streak = self.streak_in_words()),
        }
    }

    fn streak_in_words(&self) -> String {
        t!("streak", count = self.streak)
    }

    fn result_of(&self, date: Date) -> String {
        let day = day_and_month(date);
        match self.played.get(&date) {
            Some(&(tile, count)) => t!("day-played", day = day, count = count, tile = tile),
            None if date == self.today => t!("day-today"),
            None => t!("day-not-played", day = day),
        }
    }
}

impl Calendar {
    /// It opens on the day so many days ago.
    pub(crate) fn new(cx: &mut Context, days_ago: u16) -> Self {
        Self {
            days: None,
            days_ago,
            listing: cx.ask(|reply_to| Effect::Read(StoreQuery::List(reply_to))),
        }
    }

    fn go_by(&mut self, span: Span) {
        if let Some(days) = &mut self.days {
            days.selected = days.selected.saturating_add(span).max(FIRST_DAY).min(days.today);
        }
    }

    fn step(&mut self, _: &mut Context, way: Direction) {
        self.go_by([-1, -7, 1, 7][way.index()].days());
    }

    /// The day of this number in the month in view, or else the selected one.
    fn play(&mut self, cx: &mut Context, number: Option<u64>) {
        let Some(Days { selected, today, .. }) = self.days else { return };
        let numbered =
            |day: u64| Date::new(selected.year(), selected.month(), day.try_into().ok()?).ok();
        match number.map_or(Some(selected), numbered).filter(|&date| date <= today) {
            Some(date) => cx.open_game(Request::Daily(Day::On(date))),
            None => cx.set_status(t!(
                "choose-a-number",
                count = selected.last_of_month().min(today).day()
            )),
        }
    }
}

impl Screen for Calendar {
    fn tables() -> &'static [Table<Self>] {
        TABLES
    }

    fn draw(&self, _: &Context, page: &mut Page) -> ScreenAreas {
        let Some(days) = &self.days else {
            page.message(&t!("reading-games"), page.window);
            return ScreenAreas::bare(page.window);
        };
        view::draw(days, page)
    }

    fn describe(&self, _: &Context) -> String {
        let Some(days) = &self.days else { return t!("reading-games") };
        let month = days.selected.first_of_month()..=days.selected.last_of_month();
        let mut lines = vec![days.title(), view::month_name(days.selected)];
        lines.extend(days.played.range(month).map(|(&date, _)| days.result_of(date)));
        lines.push(t!("spoken-calendar-prompt", day = day_and_month(days.selected)));
        lines.join("\n")
    }

    fn on_answer(&mut self, answer: &mut Answer, _: &mut Context) {
        if let Some(Listing { games, today, .. }) = answer.take_for(&self.listing) {
            self.days = Some(Days::of(&games, today, Day::Ago(self.days_ago).date(today)));
        }
    }
}
