//! The data directory, and reading it. Nothing here locks, creates or changes a file.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use super::disk::may_fail;
use super::read_error::{Cause, ReadError};
use super::reading::{read_json, read_stored};
use crate::engine::{FILE_LIMIT, FILE_VERSION, GameFile, GameFileError};
use crate::session::{GameId, Records, league};
use crate::stats::{Summary, mark_copies, sort_last_played_first};
use crate::text::decoded;

/// Machines that share a directory may disagree about the time by this much.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);
/// Longer than any ID.
const CURRENT_LIMIT: usize = 1024;

#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

pub(crate) struct StoredGame {
    pub file: GameFile,
    /// What is wrong with the fields that were left out.
    pub flaws: Vec<GameFileError>,
    pub bytes: Vec<u8>,
}

/// Stored games, last played first, and the files that could not be read.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    pub games: Vec<Summary>,
    pub errors: Vec<ReadError>,
}

impl Scan {
    pub(crate) fn records(&self) -> Records {
        let mut records = Records::default();
        self.games.iter().for_each(|game| records.raise(league(&game.rules), &game.record));
        records
    }
}

impl DataDir {
    /// The directory given, else `$TTY2048_DIR`, else the game's own in the OS config directory.
    pub(crate) fn locate(given: Option<PathBuf>) -> Option<Self> {
        let named = || std::env::var_os("TTY2048_DIR").filter(|path| !path.is_empty());
        let usual = || directories::ProjectDirs::from("", "", "tty2048");
        let path = given.or_else(|| named().map(PathBuf::from));
        path.or_else(|| Some(usual()?.config_dir().into())).map(Self)
    }

    pub(super) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn game_path(&self, id: &GameId) -> PathBuf {
        self.join("games").join(format!("{id}.json"))
    }

    pub(super) fn lock_path(&self, id: &GameId) -> PathBuf {
        self.join("locks").join(format!("{id}.lock"))
    }

    pub(super) fn current_path(&self) -> PathBuf {
        self.join("current")
    }

    pub(crate) fn read_game(&self, id: &GameId) -> Result<GameFile, ReadError> {
        Ok(self.read_game_in_full(id)?.file)
    }

    pub(crate) fn read_game_in_full(&self, id: &GameId) -> Result<StoredGame, ReadError> {
        let path = self.game_path(id);
        let read = read_json(&path, FILE_LIMIT, FILE_VERSION).and_then(|bytes| {
            let (file, flaws) =
                GameFile::salvage(&bytes).map_err(|error| ReadError::new(&path, error))?;
            Ok(StoredGame { file, flaws, bytes })
        });
        read.map_err(|error| {
            let is_foreign = !matches!(error.cause, Cause::Io(_)) && !self.is_our_game(id);
            ReadError { is_foreign, ..error }
        })
    }

    /// The game that `current` names, else the newest. `skipped` hears of each file passed over.
    pub(crate) fn current_id(&self, mut skipped: impl FnMut(ReadError)) -> Option<GameId> {
        match self.read_current() {
            Ok(id) => return Some(id),
            Err(error) if error.is_missing() => {}
            Err(error) => skipped(error),
        }
        let Scan { games, errors } = self.scan();
        errors.into_iter().filter(|error| !error.is_foreign).for_each(skipped);
        games.into_iter().next().map(|newest| newest.id)
    }

    pub(super) fn read_current(&self) -> Result<GameId, ReadError> {
        let path = self.current_path();
        let read = read_stored(&path, CURRENT_LIMIT).and_then(|bytes| {
            let id = GameId::parse(decoded(&bytes).trim());
            let cause = match id.map(|id| (self.game_path(&id).symlink_metadata(), id)) {
                Some((Ok(_), id)) => return Ok(id),
                // A sync tool may bring it before its game.
                Some((Err(error), id)) if id.is_dated() => error.into(),
                _ => Cause::Damaged("it names no stored game".into()),
            };
            Err(ReadError::new(&path, cause))
        });
        read.map_err(|error| ReadError {
            is_foreign: error.is_damage() && !self.is_our_current(),
            ..error
        })
    }

    /// The names and paths in one of its folders.
    pub(super) fn entries(&self, folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let entries = fs::read_dir(self.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
    }

    /// Every stored game, with the latest IDs first.
    pub(crate) fn ids(&self) -> Result<Vec<GameId>, ReadError> {
        let folder = self.join("games");
        let entries = may_fail().and_then(|()| fs::read_dir(&folder));
        let entries = match entries.map_err(|error| ReadError::new(&folder, error)) {
            Err(error) if error.is_missing() => return Ok(Vec::new()),
            entries => entries?,
        };
        let id =
            |entry: fs::DirEntry| GameId::parse(entry.file_name().to_str()?.strip_suffix(".json")?);
        let mut ids: Vec<GameId> = entries.flatten().filter_map(id).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub(crate) fn scan(&self) -> Scan {
        let mut scan = match self.ids() {
            Ok(ids) => self.summarise(&ids),
            Err(error) => Scan { games: Vec::new(), errors: vec![error] },
        };
        mark_copies(&mut scan.games);
        scan
    }

    pub(crate) fn summarise(&self, ids: &[GameId]) -> Scan {
        let mut scan = Scan::default();
        // A first launch has no games, and should not start the thread pool.
        if ids.is_empty() {
            return scan;
        }
        for summary in ids.par_iter().map(|id| self.summary(id)).collect::<Vec<_>>() {
            match summary {
                Ok(summary) => scan.games.push(summary),
                // Another window has just deleted it.
                Err(error) if error.is_missing() => {}
                Err(error) => scan.errors.push(error),
            }
        }
        sort_last_played_first(&mut scan.games);
        scan
    }

    fn summary(&self, id: &GameId) -> Result<Summary, ReadError> {
        let file = self.read_game(id)?;
        let modified =
            || Timestamp::try_from(self.game_path(id).metadata().ok()?.modified().ok()?).ok();
        let played = file.played.or_else(modified).unwrap_or_default();
        let is_misdated = played.duration_since(Timestamp::now()) > CLOCK_SKEW;
        Ok(Summary { is_misdated, ..Summary::new(id.clone(), &file, played) })
    }
}
