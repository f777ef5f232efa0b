//! Finding or starting the game that a request asks for.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::dir::Scan;
use super::held_game::{HeldGame, new_id};
use super::{ReadError, WindowStore, put_aside_or_skip};
use crate::engine::{Game, GameFile, Kind, Rules};
use crate::session::{Change, GameId, Request, Session, counting, daily_game, fresh_seed, league};
use crate::stats::Summary;
use crate::text::grouped;

const COPY_NOTICE: &str = "This game is open in another window: you play on from a copy";

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The game that a request means where nothing stored is used.
pub(crate) fn new_game(request: Request) -> GameFile {
    let rules = match request {
        Request::Start(file) | Request::Load(file) | Request::FromBoard(file) => return *file,
        Request::Daily(day) => return GameFile::new(daily_game(day.date(today()))),
        Request::Matching(rules) | Request::Fresh(Some(rules)) => rules,
        Request::Fresh(None) | Request::Resume | Request::Previous | Request::Stored(_) => {
            Rules::default()
        }
    };
    GameFile::new(Game::new(rules, fresh_seed()))
}

impl WindowStore {
    /// Puts a game in play. If the one asked for cannot be read, the one in play stays.
    pub(crate) fn open(&mut self, request: Request) -> Session {
        if self.in_play.is_none() {
            let current = self.dir.current_id(|error| self.notices.push(put_aside_or_skip(&error)));
            self.in_play = current.and_then(|id| self.claim(id));
        }
        let game = self.choose(request).or_else(|| self.in_play.take());
        let mut game = game.unwrap_or_else(|| self.fresh(Rules::default()));
        if game.is_borrowed() {
            self.notices.push(COPY_NOTICE.into());
        } else if game.is_on_disk() {
            // In case its figures never reached the file of records.
            self.ledger.enter(&game.file);
        }
        game.opened_as = game.id.clone();
        let mut session =
            Session::new(game.file.clone(), self.records()).stored_as(game.id.clone());
        self.put_in_play(game);
        if session.take_lookup() {
            session.set_previous(self.previous_score());
        }
        session
    }

    /// Puts a game in play whose seed is fresh.
    pub(crate) fn start(&mut self, id: GameId, file: GameFile) {
        let game = self.successor_named(id, file);
        self.put_in_play(game);
    }

    /// The score of the game that the one in play replaced.
    pub(crate) fn previous_score(&self) -> Option<u64> {
        Some(self.read(&self.previous_id()?).ok()?.game().score())
    }

    fn previous_id(&self) -> Option<GameId> {
        let game = self.in_play.as_ref()?;
        GameId::parse(game.file.replaces.as_ref()?).filter(|id| *id != game.id)
    }

    fn put_in_play(&mut self, game: HeldGame) {
        match self.in_play.replace(game) {
            Some(old) if old.file.game().is_unplayed() => self.discards.push(old),
            old => self.left.extend(old),
        }
        self.current_is_due = true;
    }

    /// The game to switch to, or `None` to stay with the one in play.
    fn choose(&mut self, request: Request) -> Option<HeldGame> {
        let in_play = self.in_play.as_ref().map(|game| game.file.game());
        let (rules_in_play, is_over) =
            (in_play.map(|game| *game.rules()), in_play.is_some_and(Game::is_over));
        match request {
            Request::Resume => None,
            Request::Stored(id) => self.switch_to(id),
            Request::Previous => self.switch_to(self.previous_id()?),
            Request::Fresh(rules) => Some(self.fresh(rules.or(rules_in_play).unwrap_or_default())),
            Request::FromBoard(..) => Some(self.successor(new_game(request))),
            Request::Matching(rules) if rules_in_play == Some(rules) => {
                is_over.then(|| self.fresh(rules))
            }
            Request::Matching(rules) => {
                match self.played_games().games.into_iter().find(|game| game.rules == rules) {
                    Some(newest) if !newest.over => self.switch_to(newest.id),
                    _ => Some(self.fresh(rules)),
                }
            }
            Request::Daily(day) => self.daily(day.date(today())),
            Request::Start(file) if counting::is_unassisted(&file) => {
                let played = self.played_games();
                Some(self.on_a_chosen_seed(*file, &played))
            }
            Request::Start(file) => Some(self.newcomer(*file)),
            Request::Load(mut file) => {
                if let Some(twin) = self.twin_of(file.game()) {
                    if file.is_guest() != (twin.kind == Kind::Guest) {
                        let whose = if file.is_guest() { "your own" } else { "a guest's" };
                        self.notices.push(format!("This game is stored already, as {whose}. To change that, delete it and load it again."));
                    }
                    self.switch_to(twin.id)
                } else {
                    counting::distrust(&mut file);
                    Some(self.newcomer(*file))
                }
            }
        }
    }

    /// The first try at a day's game stays that day's.
    fn daily(&mut self, date: Date) -> Option<HeldGame> {
        // Another window may have begun it, and not have moved yet.
        let played = self.all_games();
        let tries = played.games.iter().filter(|game| game.daily == Some(date));
        match tries.min_by_key(|game| (game.unplayed, !game.began_unassisted, &game.id)) {
            Some(first) => self.switch_to(first.id.clone()),
            None => Some(self.on_a_chosen_seed(GameFile::new(daily_game(date)), &played)),
        }
    }

    fn on_a_chosen_seed(&mut self, mut file: GameFile, played: &Scan) -> HeldGame {
        let seed = file.game().seed();
        if played.games.iter().any(|game| game.seed == seed && !game.has_start && !game.unplayed)
            || played.errors.iter().any(ReadError::is_out_of_reach)
            || self.ledger.had_seed(&self.dir, seed)
        {
            counting::rule_out_unassisted(&mut file);
            self.notices
                .push("You have seen this seed's tiles before, so it is not unassisted".into());
        }
        self.successor(file)
    }

    /// A game that comes with its moves, and so may come with a record.
    fn newcomer(&mut self, file: GameFile) -> HeldGame {
        let (best, score) =
            (self.records().get(league(file.game().rules())).best, counting::peak(&file));
        if score > best {
            self.notices.push(format!(
                "This game raises Best from {} to {}. Deleting it can take that back.",
                grouped(best),
                grouped(score)
            ));
        }
        self.successor(file)
    }

    fn played_games(&mut self) -> Scan {
        let mut scan = self.all_games();
        scan.games.retain(|game| !game.unplayed);
        scan
    }

    /// The last played first, with those that could not be saved.
    fn all_games(&mut self) -> Scan {
        self.write();
        let mut scan = self.dir.scan();
        let errors = scan.errors.iter().filter(|error| !error.is_foreign);
        self.notices.extend(errors.map(put_aside_or_skip));
        for game in self.left.iter().chain(&self.in_play).filter(|game| !game.is_borrowed()) {
            if game.unsaved != Change::None {
                scan.games.retain(|stored| stored.id != game.id);
                let played = game.file.played.unwrap_or_default();
                scan.games.insert(0, Summary::new(game.id.clone(), &game.file, played));
            }
        }
        scan
    }

    fn twin_of(&mut self, game: &Game) -> Option<Summary> {
        let mark = (*game.rules(), game.seed(), game.moves().len(), *game.board());
        let games = self.played_games().games.into_iter();
        let mut alike =
            games.filter(|other| (other.rules, other.seed, other.moves, other.board) == mark);
        let is_same = |other: GameFile| other.game().moves_shared_with(game) == game.moves().len();
        alike.find(|other| self.read(&other.id).is_ok_and(is_same))
    }

    fn switch_to(&mut self, id: GameId) -> Option<HeldGame> {
        if self.in_play() == Some(&id) { None } else { self.claim(id) }
    }

    pub(super) fn claim(&mut self, id: GameId) -> Option<HeldGame> {
        if let Some(at) = self.left.iter().position(|game| game.id == id) {
            return Some(self.left.remove(at));
        }
        let opened = HeldGame::open(&self.dir, id);
        let (game, flaws) =
            opened.map_err(|error| self.notices.push(put_aside_or_skip(&error))).ok()?;
        let passed_over = |flaw| format!("Passed over in {}.json: {flaw}", game.id);
        self.notices.extend(flaws.iter().map(passed_over));
        Some(game)
    }

    fn fresh(&mut self, rules: Rules) -> HeldGame {
        self.successor(new_game(Request::Fresh(Some(rules))))
    }

    /// A new game that replaces the one in play.
    fn successor(&mut self, file: GameFile) -> HeldGame {
        self.successor_named(new_id(), file)
    }

    fn successor_named(&mut self, id: GameId, mut file: GameFile) -> HeldGame {
        // Saving may give the game in play a new ID.
        if self.in_play.is_some() {
            self.write();
        }
        file.replaces = self.in_play.as_ref().and_then(|old| {
            if old.file.game().is_unplayed() {
                old.file.replaces.clone()
            } else {
                Some(old.id.to_string())
            }
        });
        file.peak = counting::peak(&file);
        HeldGame::new(&self.dir, id, file)
    }
}
