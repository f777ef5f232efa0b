//! Putting a game in play: the chosen one is locked and read, or a new one is given its file.

use jiff::Timestamp;

use super::WindowStore;
use crate::game::catalogue::t;
use crate::game::engine::{GameFile, GameFileError};
use crate::game::session::{Change, GameId, Owner, Request, Session, counting};
use crate::store::files::reading::describe_skip;
use crate::store::games::choice::{Choice, Situation, choose, needs_scan};
use crate::store::games::new_game::fresh_seed;
use crate::store::games::open_game::OpenGame;
use crate::store::{Scan, new_game, new_id, set_aside_or_skip, to_resume, today};

impl WindowStore {
    /// Puts a game in play. If the one asked for cannot be read, the one in play stays.
    pub(crate) fn open(&mut self, request: Request) -> Session {
        if self.in_play.is_none() {
            self.in_play = self.open_current();
        } else {
            self.write();
        }
        let rules = self.in_play.as_ref().map(|game| game.file.game().rules());
        let scan = (needs_scan(&request, rules) || !self.known_records.is_counted())
            .then(|| self.scan_games());
        let choice = self.choose(request, scan.as_ref().unwrap_or(&Scan::default()));
        let is_a_comparison = matches!(choice, Choice::Compare(..));
        let chosen = self.carry_out(choice);
        let meets_its_rival = is_a_comparison && chosen.is_some();
        let game = chosen.or_else(|| self.in_play.take());
        let mut game = game.unwrap_or_else(|| self.begin(new_id(), new_game(Request::Fresh(None))));
        if game.is_read_only() {
            self.notices.push(t!("copy-on-opening"));
        }
        self.needs_rescan |= game.set_deletion(None);
        game.opened_as = game.id.clone();
        if let Some(scan) = &scan {
            game.check_seed(&scan.index);
        }
        let (id, mut file) = (game.id.clone(), game.file.clone());
        file.metadata.played.get_or_insert_with(Timestamp::now);
        self.put_in_play(game);
        if let Some(scan) = &scan {
            self.apply_scan(&scan.index);
        }
        if self.needs_rescan {
            self.write();
        }
        let session = Session::new(file, self.records_to_show().clone()).stored_as(id).dated(today);
        let mut session = session.meeting_its_rival(meets_its_rival);
        if session.take_lookup() {
            session.set_previous(self.previous_score());
        }
        session
    }

    /// Puts a game in play whose seed is fresh.
    pub(crate) fn start(&mut self, id: GameId, file: GameFile) {
        let game = self.begin(id, file);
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

    /// A plain launch reads only the game that `current` names, and any conflict copies of it.
    fn open_current(&mut self) -> Option<OpenGame> {
        match self.dir.read_current() {
            Ok(id) => {
                let game = self.open_stored(self.dir.furthest_copy(id))?;
                if game.file.metadata.deletion.is_none() {
                    return Some(game);
                }
            }
            Err(error) if error.is_missing() => {}
            Err(error) => self.notices.push(set_aside_or_skip(&error)),
        }
        let newest = to_resume(None, &self.scan_games().index)?.id.clone();
        self.open_stored(newest)
    }

    fn choose(&mut self, request: Request, scan: &Scan) -> Choice {
        let stored_rival = match &request {
            Request::RaceStored(id) => {
                self.read(id).map_err(|it| self.notices.push(it.to_string())).ok()
            }
            _ => None,
        };
        let situation = Situation {
            scan,
            in_play: self.in_play.as_ref().map(|game| (&game.id, &game.file)),
            previous: (request == Request::Previous).then(|| self.previous_id()).flatten(),
            stored_rival,
            records: self.records(),
            deleted_seeds: self.known_records.deleted_seeds(),
            fresh_seed: fresh_seed(),
            today,
        };
        choose(request, &situation, &mut self.notices)
    }

    /// The game to switch to, or `None` to stay with the one in play.
    fn carry_out(&mut self, choice: Choice) -> Option<OpenGame> {
        Some(match choice {
            Choice::Stay => return None,
            Choice::New(file) => self.begin(new_id(), file),
            Choice::Loaded(file) => {
                let mut game = self.add(new_id(), file);
                // The claim is dated, so that the player is offered to take it back.
                if !game.file.is_guest() {
                    game.give_to(Owner::Player);
                }
                game
            }
            Choice::Stored(id) => self.take(id)?,
            Choice::Copy(id) => {
                let mut game = self.take(id)?;
                // Unless it is played last, the next launch goes back to the copy that has come further.
                if !game.is_read_only() {
                    game.update(game.file.clone(), Change::Moves);
                }
                game
            }
            Choice::Give(id, owner) => {
                let mut game = self.take(id)?;
                game.give_to(owner);
                self.needs_rescan = true;
                game
            }
            Choice::Compare(id, mut rival) => {
                let mut game = self.take(id)?;
                let mut file = game.file.clone();
                if file.game().moves() == rival.game().moves()
                    && file.time.as_secs() == rival.time.as_secs()
                {
                    self.notices.push(t!("race-own-challenge"));
                    counting::give_to(&mut rival, Owner::Player);
                }
                if rival.is_guest() || file.rival.is_none() {
                    file.set_rival(rival);
                    game.update(file, Change::Notes);
                }
                game
            }
        })
    }

    /// A stored game, which may be the one in play.
    fn take(&mut self, id: GameId) -> Option<OpenGame> {
        self.in_play.take_if(|game| game.id == id).or_else(|| self.open_stored(id))
    }

    /// A stored game that is not in play. If it cannot be read, the player is told.
    pub(super) fn open_stored(&mut self, id: GameId) -> Option<OpenGame> {
        if let Some(at) = self.left.iter().position(|game| game.id == id) {
            return Some(self.left.remove(at));
        }
        match OpenGame::open(&self.dir, id) {
            Ok((game, flaws)) => {
                let describe = |flaw: &GameFileError| {
                    t!("read-flaw", file = game.id.to_string(), cause = flaw.to_string())
                };
                self.notices.extend(flaws.iter().map(describe));
                Some(game)
            }
            Err(error) => {
                self.notices.push(describe_skip(&error));
                // So that the next scan does not name it again.
                self.dir.report_once(&[error]);
                None
            }
        }
    }

    /// A new file for a game that begins here, and so has its own ID as its origin.
    fn begin(&mut self, id: GameId, mut file: GameFile) -> OpenGame {
        file.metadata.origin = Some(id.to_string());
        self.add(id, file)
    }

    /// A new file for a game that replaces the one in play.
    fn add(&mut self, id: GameId, mut file: GameFile) -> OpenGame {
        // Saving may give the game in play a new ID.
        if self.in_play.is_some() {
            self.write();
        }
        file.metadata.replaces = self.in_play.as_ref().and_then(|old| {
            if old.file.is_blank() {
                old.file.metadata.replaces.clone()
            } else {
                Some(old.id.to_string())
            }
        });
        file.metadata.played = Some(Timestamp::now());
        file.peak = counting::peak(&file);
        OpenGame::new(&self.dir, id, file)
    }

    fn put_in_play(&mut self, game: OpenGame) {
        match self.in_play.replace(game) {
            Some(old) if old.file.is_blank() => self.discards.push(old),
            old => self.left.extend(old),
        }
        self.needs_current_written = true;
    }
}
