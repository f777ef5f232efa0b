//! Finding or starting the game that a request asks for.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use super::scanning::heed;
use crate::game::engine::{Game, GameFile, Rules};
use crate::game::session::{Change, GameId, Request, Session, counting, daily_game, fresh_seed};
use crate::game::stats::Role;
use crate::store::files::reading::describe_skip;
use crate::store::games::open_game::{OpenGame, new_id};
use crate::store::games::scan::Scan;
use crate::store::{WindowStore, set_aside_or_skip, to_resume};

const COPY_NOTICE: &str = "This game is open in another window: you play on from a copy";

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The game that a request means where nothing stored is used.
pub(crate) fn new_game(request: Request) -> GameFile {
    let fresh = |rules: Rules| GameFile::new(Game::new(rules, fresh_seed()));
    let mut file = match request {
        Request::Start(file) | Request::Load(file, _) | Request::FromBoard(file) => *file,
        Request::Daily(day) => GameFile::new(daily_game(day.date(today()))),
        Request::Matching(rules) | Request::Fresh(Some(rules)) => fresh(rules),
        Request::Race(rival) => GameFile::new(rival.game().restarted()),
        Request::Fresh(None)
        | Request::Resume
        | Request::Previous
        | Request::Stored(_)
        | Request::RaceStored(_) => fresh(Rules::default()),
    };
    file.metadata.played = Some(Timestamp::now());
    file
}

impl WindowStore {
    /// Puts a game in play. If the one asked for cannot be read, the one in play stays.
    pub(crate) fn open(&mut self, request: Request) -> Session {
        if self.in_play.is_none() {
            self.in_play = self.claim_current();
        } else {
            self.write();
        }
        let scan = (self.needs_all_games(&request) || !self.known_records.is_counted())
            .then(|| self.scan_games());
        let game = self
            .choose(request, scan.as_ref().unwrap_or(&Scan::default()))
            .or_else(|| self.in_play.take());
        let mut game = game.unwrap_or_else(|| self.fresh(Rules::default()));
        if game.is_read_only() {
            self.notices.push(COPY_NOTICE.into());
        }
        self.needs_rescan |= game.set_deletion(None);
        game.opened_as = game.id.clone();
        if let Some(scan) = &scan {
            self.needs_rescan |= heed(&mut game, &scan.index).is_some();
            self.has_scanned = true;
        }
        let (id, mut file) = (game.id.clone(), game.file.clone());
        file.metadata.played.get_or_insert_with(Timestamp::now);
        self.put_in_play(game);
        if let Some(scan) = &scan {
            self.remind_of_daily_game(&scan.index);
        }
        if self.needs_rescan {
            self.write();
        }
        let session = Session::new(file, self.records_to_show().clone()).stored_as(id).dated(today);
        let mut session = session.meeting_its_rival(std::mem::take(&mut self.meets_a_rival));
        if session.take_lookup() {
            session.set_previous(self.previous_score());
        }
        session
    }

    /// A plain launch reads one game, and those that are named after it.
    fn claim_current(&mut self) -> Option<OpenGame> {
        match self.dir.read_current() {
            Ok(id) => {
                let game = self.claim(self.dir.furthest_copy(id))?;
                if game.file.metadata.standing_deletion().is_none() {
                    return Some(game);
                }
            }
            Err(error) if error.is_missing() => {}
            Err(error) => self.notices.push(set_aside_or_skip(&error)),
        }
        let newest = to_resume(None, &self.scan_games().index)?.id.clone();
        self.claim(newest)
    }

    fn needs_all_games(&self, request: &Request) -> bool {
        match request {
            Request::Resume | Request::Fresh(_) | Request::FromBoard(_) => false,
            Request::Matching(rules) => {
                self.in_play.as_ref().is_none_or(|it| it.file.game().rules() != rules)
            }
            _ => true,
        }
    }

    /// Puts a game in play whose seed is fresh.
    pub(crate) fn start(&mut self, id: GameId, file: GameFile) {
        let game = self.begin_as(id, file);
        self.put_in_play(game);
    }

    /// The score of the game that the one in play replaced.
    pub(crate) fn previous_score(&self) -> Option<u64> {
        Some(self.read(&self.previous_id()?).ok()?.game().score())
    }

    fn previous_id(&self) -> Option<GameId> {
        let game = self.in_play.as_ref()?;
        let name = game.file.metadata.replaces.as_ref()?;
        let unsaved = self.left.iter().map(|left| &left.id).find(|id| id.to_string() == *name);
        let id = unsaved.cloned().or_else(|| Some(self.dir.furthest_copy(self.dir.find(name)?)));
        id.filter(|id| *id != game.id)
    }

    fn put_in_play(&mut self, game: OpenGame) {
        match self.in_play.replace(game) {
            Some(old) if old.file.game().is_unplayed() => self.discards.push(old),
            old => self.left.extend(old),
        }
        self.needs_current_written = true;
    }

    /// The game to switch to, or `None` to stay with the one in play.
    fn choose(&mut self, request: Request, scan: &Scan) -> Option<OpenGame> {
        let index = &scan.index;
        let in_play = self.in_play.as_ref().map(|game| game.file.game());
        let (rules_in_play, is_over) =
            (in_play.map(|game| *game.rules()), in_play.is_some_and(Game::is_over));
        match request {
            Request::Resume => None,
            Request::Stored(id) => {
                let is_a_copy = index.get(&id).is_some_and(|game| game.role == Role::Copy);
                let mut game = self.switch_to(id)?;
                // Or the next launch would go back to the copy that has come further.
                if is_a_copy && !game.is_read_only() {
                    game.note_help();
                    game.update(game.file.clone(), Change::Moves);
                }
                Some(game)
            }
            Request::Previous => {
                let id = self.previous_id()?;
                self.switch_to(index.continuation(&id).map_or(id, |game| game.id.clone()))
            }
            Request::Fresh(rules) => Some(self.fresh(rules.or(rules_in_play).unwrap_or_default())),
            Request::FromBoard(..) => Some(self.begin(new_game(request))),
            Request::Matching(rules) if rules_in_play == Some(rules) => {
                is_over.then(|| self.fresh(rules))
            }
            Request::Matching(rules) => {
                match index.newest(|game| game.rules == rules && !game.unplayed) {
                    Some(newest) if !newest.over => self.switch_to(newest.id.clone()),
                    _ => Some(self.fresh(rules)),
                }
            }
            Request::Daily(day) => self.daily(day.date(today()), scan),
            Request::Start(file) if counting::is_unassisted(&file) => {
                Some(self.on_a_chosen_seed(*file, scan))
            }
            Request::Start(file) => Some(self.begin(*file)),
            Request::Load(file, owner) => self.load(*file, owner, index),
            Request::Race(rival) => self.race(*rival, scan),
            Request::RaceStored(id) => self.race_stored(&id, scan),
        }
    }

    /// The first try at a day's game stays that day's.
    fn daily(&mut self, date: Date, scan: &Scan) -> Option<OpenGame> {
        // Another window may have begun it, and not have moved yet.
        let tries = scan.index.all().iter();
        let tries = tries.filter(|game| {
            game.daily == Some(date) && game.role == Role::Main && game.deletion.is_none()
        });
        match tries.min_by_key(|game| (game.unplayed, !game.began_unassisted, &game.id)) {
            Some(first) => self.switch_to(first.id.clone()),
            None => Some(self.on_a_chosen_seed(GameFile::new(daily_game(date)), scan)),
        }
    }

    pub(super) fn on_a_chosen_seed(&mut self, mut file: GameFile, scan: &Scan) -> OpenGame {
        let seed = file.game().seed();
        if scan.index.has_seed(seed) || scan.is_incomplete() || self.known_records.had_seed(seed) {
            counting::rule_out_unassisted(&mut file);
            self.notices
                .push("You have seen this seed's tiles before, so it is not unassisted".into());
        }
        self.begin(file)
    }

    pub(super) fn switch_to(&mut self, id: GameId) -> Option<OpenGame> {
        if self.in_play() == Some(&id) { None } else { self.claim(id) }
    }

    pub(super) fn claim(&mut self, id: GameId) -> Option<OpenGame> {
        if let Some(at) = self.left.iter().position(|game| game.id == id) {
            return Some(self.left.remove(at));
        }
        let (game, flaws) = match OpenGame::open(&self.dir, id) {
            Ok(opened) => opened,
            Err(error) => {
                self.notices.push(describe_skip(&error));
                // So that the next scan does not name it again.
                self.dir.report_once(&[error]);
                return None;
            }
        };
        self.notices.extend(
            flaws.iter().map(|flaw| format!("Passed over in the game {}: {flaw}", game.id)),
        );
        Some(game)
    }

    fn fresh(&mut self, rules: Rules) -> OpenGame {
        self.begin(new_game(Request::Fresh(Some(rules))))
    }

    /// A game that has its origin here.
    pub(super) fn begin(&mut self, file: GameFile) -> OpenGame {
        self.begin_as(new_id(), file)
    }

    fn begin_as(&mut self, id: GameId, mut file: GameFile) -> OpenGame {
        file.metadata.origin = Some(id.to_string());
        self.successor(id, file)
    }

    /// A new file, for a game that replaces the one in play.
    pub(super) fn successor(&mut self, id: GameId, mut file: GameFile) -> OpenGame {
        // Saving may give the game in play a new ID.
        if self.in_play.is_some() {
            self.write();
        }
        file.metadata.replaces = self.in_play.as_ref().and_then(|old| {
            if old.file.game().is_unplayed() {
                old.file.metadata.replaces.clone()
            } else {
                Some(old.id.to_string())
            }
        });
        (file.metadata.played, file.peak) = (Some(Timestamp::now()), counting::peak(&file));
        OpenGame::new(&self.dir, id, file)
    }
}
