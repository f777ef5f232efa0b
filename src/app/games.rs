//! The screen of past games and statistics.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::{App, Effect, Listing, Modal, Screen};
use crate::config::{Action, Key};
use crate::engine::Direction;
use crate::session::{GameId, League, Request};
use crate::stats::{Stats, Summary, sort_last_played_first};

const PAGE: usize = 10;

#[derive(Debug, Default)]
pub struct Games {
    pub(super) tag: u64,
    /// The last played first.
    pub list: Vec<Summary>,
    pub selected: usize,
    pub stats: BTreeMap<League, Stats>,
    pub in_play: Option<GameId>,
    pub zone: Option<TimeZone>,
    /// Whether every file has been read.
    pub complete: bool,
    /// In a window with room for only one of them: the statistics, and not the list.
    pub stats_in_front: bool,
}

impl Games {
    pub fn selection(&self) -> Option<&Summary> {
        self.list.get(self.selected)
    }

    pub(super) fn add(&mut self, listing: Listing) {
        // Once the player has chosen a game, the mark stays on it as the list grows.
        let chosen = self.selection().filter(|_| self.selected > 0).map(|game| game.id.clone());
        self.list.extend(listing.games.into_iter().filter(|game| !game.unplayed));
        sort_last_played_first(&mut self.list);
        self.selected =
            chosen.and_then(|id| self.list.iter().position(|game| game.id == id)).unwrap_or(0);
        (self.in_play, self.zone) = (listing.in_play, listing.zone);
        self.complete = listing.remaining == 0;
        self.stats = Stats::by_league(&self.list);
    }

    pub(super) fn remove(&mut self, id: &GameId) {
        self.list.retain(|game| game.id != *id);
        self.select(self.selected);
        self.stats = Stats::by_league(&self.list);
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.list.len().saturating_sub(1));
    }
}

impl App {
    pub(super) fn open_games(&mut self) {
        self.question += 1;
        self.screen = Screen::Games(Games { tag: self.question, ..Games::default() });
        self.effects.push(Effect::List(self.question));
    }

    /// The list, also while it waits behind a replay.
    pub(super) fn games_mut(&mut self) -> Option<&mut Games> {
        match &mut self.screen {
            Screen::Games(games) => Some(games),
            Screen::Replay(replay) => replay.back.as_mut(),
            _ => None,
        }
    }

    pub(super) fn press_in_games(&mut self, key: Key, action: Option<Action>) {
        let Screen::Games(games) = &mut self.screen else { return };
        let at = games.selected;
        match (key, action, games.selection().cloned()) {
            (Key::Esc, ..) | (_, Some(Action::Games), _) => self.screen = Screen::Play,
            (_, Some(Action::Move(Direction::Up)), _) => games.select(at.saturating_sub(1)),
            (_, Some(Action::Move(Direction::Down)), _) => games.select(at + 1),
            (Key::PageUp, ..) => games.select(at.saturating_sub(PAGE)),
            (Key::PageDown, ..) => games.select(at + PAGE),
            (Key::Home, ..) => games.select(0),
            (Key::End, ..) => games.select(usize::MAX),
            (Key::Tab, ..) => games.stats_in_front = !games.stats_in_front,
            (Key::Enter, _, Some(game)) if games.in_play.as_ref() == Some(&game.id) => {
                self.screen = Screen::Play
            }
            (Key::Enter, _, Some(game)) => self.open(Request::Stored(game.id)),
            (_, Some(Action::Review), Some(game)) => self.effects.push(Effect::Fetch(game.id)),
            (Key::Char('x') | Key::Delete | Key::Backspace, _, Some(game)) => {
                self.modal = Some(Modal::Delete(Box::new(game)));
            }
            _ => {}
        }
    }

    pub(super) fn delete(&mut self, game: Summary) {
        let in_play = self.games_mut().and_then(|games| games.in_play.take_if(|id| *id == game.id));
        if in_play.is_some() {
            self.effects.push(Effect::Open(Request::Fresh(Some(game.rules))));
        }
        self.effects.push(Effect::Delete(game.id));
    }
}
