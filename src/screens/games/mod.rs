//! The screen of past games and statistics.

pub(crate) mod statistics;
pub(crate) mod view;

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::command::{Command, Number, Table};
use crate::app::{App, Effect, Listing, Modal, Screen, play};
use crate::config::Key;
use crate::session::{GameId, League, Request, league};
use crate::stats::{Stats, Summary, daily_streak, sort_last_played_first};
use crate::text::capitalised;

pub(crate) const PAGE: usize = 10;
/// A window this high has room for the statistics under the list.
pub(crate) const HEIGHT_FOR_BOTH: u16 = 22;

const fn on_a_game(command: Command) -> Command {
    command.when(|app| app.games().is_some_and(|games| !games.list.is_empty()))
}

/// Whether the statistics are in front, where only they or the list can be shown.
fn stats_in_front(app: &App) -> Option<bool> {
    let games = app.games().filter(|games| !games.list.is_empty())?;
    (app.window.height < HEIGHT_FOR_BOTH).then_some(games.stats_in_front)
}

pub(crate) static CHOOSE: Command =
    on_a_game(Command::new("choose", &[], "choose a game by its number", |app, number| {
        _ = app.chosen_game(number);
    }))
    .with_number(Number::Required);

pub(crate) static COMMANDS: Table = &[
    &on_a_game(Command::new("previous", &[Key::WheelUp], "the game above", |app, _| {
        app.select(|at| at.saturating_sub(1));
    }))
    .with_keys_of(&[&play::UP])
    .in_bar("choose", 6),
    &on_a_game(Command::new("next", &[Key::WheelDown], "the game below", |app, _| {
        app.select(|at| at + 1);
    }))
    .with_keys_of(&[&play::DOWN])
    .in_bar("choose", 6),
    &on_a_game(Command::new("pageup", &[Key::PageUp], "ten games up", |app, _| {
        app.select(|at| at.saturating_sub(PAGE));
    })),
    &on_a_game(Command::new("pagedown", &[Key::PageDown], "ten games down", |app, _| {
        app.select(|at| at + PAGE);
    })),
    &on_a_game(Command::new("first", &[Key::Home], "the newest game", |app, _| app.select(|_| 0))),
    &on_a_game(Command::new("last", &[Key::End], "the oldest game", |app, _| {
        app.select(|_| usize::MAX);
    })),
    &CHOOSE,
    &on_a_game(Command::new("resume", &[Key::Enter], "resume the game", App::resume))
        .with_number(Number::Optional)
        .in_bar("resume", 2),
    &on_a_game(Command::new("review", &[Key::Char('v')], "review the game", App::review_chosen))
        .with_number(Number::Optional)
        .in_bar("review", 3),
    &on_a_game(Command::new(
        "delete",
        &[Key::Char('x'), Key::Delete, Key::Backspace],
        "delete the game",
        App::offer_to_delete,
    ))
    .with_number(Number::Optional)
    .in_bar("delete", 5),
    &on_a_game(Command::new(
        "practice",
        &[Key::Char('f')],
        "practise recent mistakes",
        |app, _| {
            if let Some(league) = app.league_chosen() {
                app.practise_recent(league, None);
            }
        },
    ))
    .in_bar("practice", 4),
    &on_a_game(Command::new("progress", &[Key::Char('p')], "your progress", |app, _| {
        if let Some(league) = app.league_chosen() {
            app.open_progress(league);
        }
    }))
    .in_bar("progress", 4),
    &Command::new("stats", &[Key::Tab], "show the statistics", |app, _| app.show_stats(true))
        .when(|app| stats_in_front(app) == Some(false))
        .in_bar("stats", 2),
    &Command::new("list", &[Key::Tab], "show the list", |app, _| app.show_stats(false))
        .when(|app| stats_in_front(app) == Some(true))
        .in_bar("games", 2),
    &Command::new("back", &[Key::Esc], "go back", |app, _| app.back())
        .with_keys_of(&[&play::GAMES])
        .in_bar("back", 0),
];

#[derive(Debug, Default)]
pub(crate) struct Games {
    pub(crate) tag: u64,
    /// The last played first.
    pub list: Vec<Summary>,
    pub selected: usize,
    /// Whether the player has moved the mark.
    is_steered: bool,
    pub stats: BTreeMap<League, Stats>,
    pub in_play: Option<GameId>,
    pub daily_streak: usize,
    zone: Option<TimeZone>,
    today: Date,
    /// Whether every file has been read.
    pub complete: bool,
    /// In a window with room for only one of them: the statistics, and not the list.
    pub stats_in_front: bool,
}

impl Games {
    pub(crate) fn selection(&self) -> Option<&Summary> {
        self.list.get(self.selected)
    }

    /// `Dec 25 14:07`, or for a game that is marked, `Daily Dec 25`.
    pub(crate) fn when_played(&self, game: &Summary) -> String {
        let played = game.played.to_zoned_datetime(self.zone.clone().unwrap_or(TimeZone::UTC));
        let date = game.daily.unwrap_or(played.date()).strftime("%b %d");
        match game.mark() {
            Some(mark) => format!("{} {date}", capitalised(mark)),
            None => played.strftime("%b %d %H:%M").to_string(),
        }
    }

    pub(crate) fn add(&mut self, listing: Listing) {
        // The mark starts on the game in play, and stays on its game as the list grows.
        let chosen = match self.selection() {
            Some(game) if self.is_steered => Some(game.id.clone()),
            _ => listing.in_play.clone(),
        };
        self.list.extend(listing.games.into_iter().filter(|game| !game.unplayed));
        sort_last_played_first(&mut self.list);
        self.selected =
            chosen.and_then(|id| self.list.iter().position(|game| game.id == id)).unwrap_or(0);
        (self.in_play, self.zone, self.today) = (listing.in_play, listing.zone, listing.today);
        self.complete = listing.remaining == 0;
        self.count();
    }

    fn count(&mut self) {
        self.stats = Stats::by_league(&self.list);
        self.daily_streak = daily_streak(&self.list, self.today);
    }

    pub(crate) fn remove(&mut self, id: &GameId) {
        self.list.retain(|game| game.id != *id);
        self.select(self.selected);
        self.count();
    }

    fn select(&mut self, index: usize) {
        self.is_steered = true;
        self.selected = index.min(self.list.len().saturating_sub(1));
    }
}

impl App {
    pub(crate) fn open_games(&mut self, stats_in_front: bool) {
        self.listings += 1;
        self.push(Screen::Games(Games { tag: self.listings, stats_in_front, ..Games::default() }));
        self.effects.push(Effect::List(self.listings));
    }

    fn select(&mut self, choose: impl FnOnce(usize) -> usize) {
        if let Some(games) = self.games_mut() {
            games.select(choose(games.selected));
        }
    }

    fn league_chosen(&self) -> Option<League> {
        Some(league(&self.games()?.selection()?.rules))
    }

    fn show_stats(&mut self, in_front: bool) {
        if let Some(games) = self.games_mut() {
            games.stats_in_front = in_front;
        }
    }

    /// The game of this number, from 1, or else the one that is marked.
    fn chosen_game(&mut self, number: Option<u64>) -> Option<Summary> {
        let games = self.games_mut()?;
        let (count, at) = (games.list.len(), number.unwrap_or(games.selected as u64 + 1));
        if !(1..=count as u64).contains(&at) {
            self.notices.remark(format!("There is no game {at}: choose from 1 to {count}"));
            return None;
        }
        games.select(at as usize - 1);
        games.selection().cloned()
    }

    fn is_in_play(&self, game: &Summary) -> bool {
        self.games().is_some_and(|games| games.in_play.as_ref() == Some(&game.id))
    }

    fn resume(&mut self, number: Option<u64>) {
        match self.chosen_game(number) {
            Some(game) if self.is_in_play(&game) => self.return_to_play(),
            Some(game) => self.open(Request::Stored(game.id)),
            None => {}
        }
    }

    fn review_chosen(&mut self, number: Option<u64>) {
        match self.chosen_game(number) {
            Some(game) if self.is_in_play(&game) => self.review_own_game(),
            Some(game) => self.effects.push(Effect::Fetch(game.id)),
            None => {}
        }
    }

    pub(crate) fn holds_a_record(&self, game: &Summary) -> bool {
        self.session.records().get(league(&game.rules)).is_held_by(&game.record)
    }

    fn offer_to_delete(&mut self, number: Option<u64>) {
        self.modal = self.chosen_game(number).map(|game| Modal::Delete(Box::new(game)));
    }

    pub(crate) fn delete(&mut self, takes_back_records: bool) {
        let Some(Modal::Delete(game)) = self.modal.take() else { return };
        let in_play = self.games_mut().and_then(|games| games.in_play.take_if(|id| *id == game.id));
        if in_play.is_some() {
            self.effects.push(Effect::Open(Request::Fresh(Some(game.rules))));
        }
        self.effects.push(Effect::Delete { id: game.id, takes_back_records });
    }
}
