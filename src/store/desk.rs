//! The game that this window has in play: choosing it, claiming it and handing it to the saver.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime};

use super::saver::{Claim, Job, Save, SaveReport, Saver, plain_words};
use super::{DataDir, Fault};
use crate::coach::Puzzle;
use crate::engine::{Game, GameFile, Rules};
use crate::session::{BestScores, Change, GameId, Previous, Request, Session, daily_game};
use crate::stats::Summary;
use crate::text::grouped;

/// A changed game is handed over at most this often, and never later.
pub const SAVE_INTERVAL: Duration = Duration::from_millis(100);
const COPY_NOTICE: &str = "This game is open in another window: you play on from a copy";

/// The game in play, as last handed over.
struct InPlay {
    id: GameId,
    /// `None` while another window holds the game. The first change then makes a copy.
    claim: Option<Arc<Claim>>,
    file: Arc<GameFile>,
}

pub struct Desk {
    dir: DataDir,
    saver: Saver,
    best: BestScores,
    in_play: Option<InPlay>,
    /// The game that left play last, so that offering it back need not wait for the disk.
    replaced: Option<Previous>,
    notices: Vec<String>,
}

impl Desk {
    /// `report` is called on the saver's thread after each attempt to write.
    pub fn new(dir: DataDir, report: impl Fn(SaveReport) + Send + 'static) -> io::Result<Self> {
        let mut notices = Vec::new();
        let best = dir.best_scores(|fault| notices.push(fault.settle()));
        let saver = Saver::start(dir.clone(), best.clone(), report)?;
        Ok(Self { dir, saver, best, in_play: None, replaced: None, notices })
    }

    /// What the player should be told about the files met since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn in_play(&self) -> Option<&GameId> {
        self.in_play.as_ref().map(|game| &game.id)
    }

    /// Puts a game in play. The one that it replaces must have been handed to [`Desk::save`].
    /// If the game asked for cannot be read, the one in play stays.
    pub fn open(&mut self, request: Request) -> Session {
        if self.in_play.is_none() {
            let current = self.dir.current_id(|fault| self.notices.push(fault.settle()));
            self.in_play = current.and_then(|id| self.claim(id));
        }
        let game = match self.choose(request).or_else(|| self.in_play.take()) {
            Some(game) => game,
            None => self.start_fresh(Rules::default()),
        };
        match &game.claim {
            None => self.notices.push(COPY_NOTICE.into()),
            // Trying to save is what tells the player that the directory cannot be written.
            Some(claim) if claim.secure(&self.dir).is_err() => self.hand_over(&game),
            Some(_) => {}
        }
        self.saver.send(Job::MakeCurrent(game.id.clone()));
        let session = Session::new(GameFile::clone(&game.file), self.best.clone());
        if let Some(InPlay { id, claim, file }) = self.in_play.replace(game) {
            if !file.game().is_unplayed() {
                self.replaced = Some(Previous { id, score: file.game().score() });
            } else if let Some(claim) = claim {
                self.saver.send(Job::Discard(claim));
            }
        }
        session
    }

    /// The game to switch to, or `None` to stay with the one in play.
    fn choose(&mut self, request: Request) -> Option<InPlay> {
        let in_play = self.in_play.as_ref().map(|game| Arc::clone(&game.file));
        let in_play = in_play.as_ref().map(|file| file.game());
        match request {
            Request::Resume => None,
            Request::Stored(id) => self.switch_to(id),
            Request::FromBoard(..) => Some(self.start(unstored(request))),
            Request::Start(file) => Some(self.start(*file)),
            Request::Fresh(rules) => Some(
                self.start_fresh(rules.or(in_play.map(|game| *game.rules())).unwrap_or_default()),
            ),
            Request::Matching(rules) => match in_play.filter(|game| *game.rules() == rules) {
                Some(game) => game.is_over().then(|| self.start_fresh(rules)),
                None => match self.stored().find(|game| game.rules == rules) {
                    Some(newest) if !newest.over => self.switch_to(newest.id),
                    _ => Some(self.start_fresh(rules)),
                },
            },
            Request::Daily => {
                let daily = daily_game(ZonedDateTime::now().date());
                let opening = (*daily.rules(), daily.seed(), false);
                match self.stored().find(|game| (game.rules, game.seed, game.has_start) == opening)
                {
                    Some(begun) => self.switch_to(begun.id),
                    None => Some(self.start(GameFile::new(daily))),
                }
            }
            Request::Load(mut file) => match self.twin_of(file.game()) {
                Some(twin) => self.switch_to(twin),
                None => {
                    file.peak = 0;
                    Some(self.start(*file))
                }
            },
        }
    }

    /// The games that have been played, the last first.
    fn stored(&mut self) -> impl Iterator<Item = Summary> + use<> {
        self.saver.flush();
        let scan = self.dir.scan();
        self.notices.extend(scan.faults.iter().map(Fault::settle));
        scan.games.into_iter().filter(|game| !game.unplayed)
    }

    fn twin_of(&mut self, game: &Game) -> Option<GameId> {
        let mark = (*game.rules(), game.seed(), game.moves().len(), *game.board());
        let alike = self
            .stored()
            .filter(|other| (other.rules, other.seed, other.moves, other.board) == mark);
        let same = |other: &Game| other.start() == game.start() && other.moves() == game.moves();
        alike
            .map(|other| other.id)
            .find(|id| self.dir.read_game(id).is_ok_and(|file| same(file.game())))
    }

    fn switch_to(&mut self, id: GameId) -> Option<InPlay> {
        if self.in_play() == Some(&id) { None } else { self.claim(id) }
    }

    /// Locks a stored game and then reads it, so that no other window writes in between.
    fn claim(&mut self, id: GameId) -> Option<InPlay> {
        if let Some(Save { claim, file }) = self.unsaved(&id) {
            return Some(InPlay { id, claim: Some(claim), file });
        }
        let claim =
            Some(Claim::new(id.clone())).filter(|claim| claim.secure(&self.dir).unwrap_or(true));
        let file =
            self.dir.read_game(&id).map_err(|fault| self.notices.push(fault.settle())).ok()?;
        Some(InPlay { id, claim, file: Arc::new(file) })
    }

    /// A game that could not be written lives on in the saver's backlog.
    fn unsaved(&self, id: &GameId) -> Option<Save> {
        self.saver.flush().saves.into_iter().find(|save| save.claim.id == *id)
    }

    fn start_fresh(&mut self, rules: Rules) -> InPlay {
        self.start(unstored(Request::Fresh(Some(rules))))
    }

    fn start(&mut self, mut file: GameFile) -> InPlay {
        file.replaces = self.in_play.as_ref().and_then(|old| match old.file.game().is_unplayed() {
            true => old.file.replaces.clone(),
            false => Some(old.id.to_string()),
        });
        file.peak = file.counted_peak();
        self.store(None, file)
    }

    /// Hands a game to the saver as played just now, under a new ID if it has no claim.
    fn store(&mut self, claim: Option<Arc<Claim>>, mut file: GameFile) -> InPlay {
        file.played = Some(Timestamp::now());
        let claim = claim.unwrap_or_else(|| self.new_claim());
        let game = InPlay { id: claim.id.clone(), claim: Some(claim), file: Arc::new(file) };
        self.hand_over(&game);
        game
    }

    fn new_claim(&self) -> Arc<Claim> {
        loop {
            let claim = Claim::new(GameId::new(ZonedDateTime::now().datetime(), rand::random()));
            if claim.secure(&self.dir).unwrap_or(true) && !self.dir.game_path(&claim.id).exists() {
                return claim;
            }
        }
    }

    fn hand_over(&self, game: &InPlay) {
        if let Some(claim) = game.claim.clone() {
            self.saver.send(Job::Save(Save { claim, file: Arc::clone(&game.file) }));
        }
    }

    /// Hands the saver a copy of the game in play, if it has changed.
    pub fn save(&mut self, session: &mut Session) {
        let Some(InPlay { id, claim, file }) = &self.in_play else { return };
        // The next game starts from the best scores that this one knows.
        self.best.merge(session.best_scores());
        match session.take_change() {
            Change::None => {}
            // A clock running on does not make this the game played last, nor worth a copy.
            Change::Notes => {
                let mut noted = session.file().clone();
                noted.played = file.played;
                let game = InPlay { id: id.clone(), claim: claim.clone(), file: Arc::new(noted) };
                self.hand_over(&game);
                self.in_play = Some(game);
            }
            Change::Moves => {
                let game = self.store(claim.clone(), session.file().clone());
                self.saver.send(Job::MakeCurrent(game.id.clone()));
                self.in_play = Some(game);
            }
        }
    }

    /// Waits for the saver. The error says why something is not saved.
    pub fn flush(&self) -> Result<(), String> {
        self.saver.flush().failure.map_or(Ok(()), Err)
    }

    /// A stored game, without claiming it.
    pub fn read(&self, id: &GameId) -> Result<GameFile, Fault> {
        match self.unsaved(id) {
            Some(save) => Ok(GameFile::clone(&save.file)),
            None => self.dir.read_game(id),
        }
    }

    pub fn look_up(&self, id: GameId) -> Option<Previous> {
        let score = match &self.replaced {
            Some(known) if known.id == id => known.score,
            _ => self.read(&id).ok()?.game().score(),
        };
        (self.in_play() != Some(&id)).then_some(Previous { id, score })
    }

    /// Deletes a game that is not in play here. The error says why not.
    pub fn delete(&mut self, id: &GameId) -> Result<(), String> {
        // Another window may have left `current` at the game that goes.
        self.in_play().inspect(|&id| self.saver.send(Job::MakeCurrent(id.clone())));
        let claim = self.unsaved(id).map_or_else(|| Claim::new(id.clone()), |save| save.claim);
        claim.delete(&self.dir).map_err(|error| plain_words(&error))?;
        self.saver.send(Job::Forget(id.clone()));
        self.replaced.take_if(|game| game.id == *id);
        Ok(())
    }

    pub fn note_practice(&self, puzzle: Puzzle, right: bool) {
        self.saver.send(Job::Practised(puzzle, right));
    }

    pub fn remember_theme(&self, name: &'static str) {
        self.saver.send(Job::Theme(name));
    }
}

/// The line that the game leaves behind.
pub fn farewell(score: u64, saved: &Result<(), String>) -> String {
    match saved {
        Ok(()) => format!("Score {}. Game saved.", grouped(score)),
        Err(why) => format!("Score {}. Game not saved: {why}.", grouped(score)),
    }
}

/// The game that a request means where nothing stored may be used.
pub fn unstored(request: Request) -> GameFile {
    let rules = match request {
        Request::Start(file) | Request::Load(file) => return *file,
        Request::Daily => return GameFile::new(daily_game(ZonedDateTime::now().date())),
        Request::FromBoard(board, spawn) => {
            let rules = Rules::new(board.size(), Some(Rules::default_target(board.size())), spawn)
                .unwrap_or_default();
            // A board whose tiles are too large to start from leaves a fresh game of its size.
            let game = Game::from_board(rules, rand::random(), board);
            return GameFile::new(game.unwrap_or_else(|_| Game::new(rules, rand::random())));
        }
        Request::Matching(rules) | Request::Fresh(Some(rules)) => rules,
        Request::Fresh(None) | Request::Resume | Request::Stored(_) => Rules::default(),
    };
    GameFile::new(Game::new(rules, rand::random()))
}
