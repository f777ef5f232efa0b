//! The data directory, and reading it. Nothing here locks, creates or changes a file.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rayon::prelude::*;

use super::disk::read_stored;
use super::fault::{Cause, Fault};
use crate::engine::GameFile;
use crate::session::GameId;
use crate::stats::{Summary, sort_last_played_first};
use crate::text::decoded;

#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

/// Stored games, last played first, and the files that could not be read.
#[derive(Debug, Default)]
pub struct Scan {
    pub games: Vec<Summary>,
    pub faults: Vec<Fault>,
}

impl DataDir {
    /// The directory given, else `$TTY2048_DIR`, else the game's own in the OS config directory.
    pub fn locate(given: Option<PathBuf>) -> Option<Self> {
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

    pub fn read_game(&self, id: &GameId) -> Result<GameFile, Fault> {
        let path = self.game_path(id);
        GameFile::parse(&read_stored(&path)?).map_err(|error| Fault::new(&path, error))
    }

    /// The game that `current` names, else the newest. `skipped` hears of each file passed over.
    pub fn current_id(&self, mut skipped: impl FnMut(Fault)) -> Option<GameId> {
        match self.read_current() {
            Ok(id) => return Some(id),
            Err(fault) if fault.is_missing() => {}
            Err(fault) => skipped(fault),
        }
        let Scan { games, faults } = self.scan();
        faults.into_iter().for_each(skipped);
        games.into_iter().next().map(|newest| newest.id)
    }

    pub(super) fn read_current(&self) -> Result<GameId, Fault> {
        let path = self.current_path();
        let id = GameId::parse(decoded(&read_stored(&path)?).trim());
        id.filter(|id| self.game_path(id).symlink_metadata().is_ok())
            .ok_or_else(|| Fault::new(&path, Cause::Damaged("it names no stored game".into())))
    }

    /// Every stored game, with the latest IDs first.
    pub fn ids(&self) -> Result<Vec<GameId>, Fault> {
        let folder = self.join("games");
        let entries = match fs::read_dir(&folder).map_err(|error| Fault::new(&folder, error)) {
            Err(fault) if fault.is_missing() => return Ok(Vec::new()),
            entries => entries?,
        };
        let id =
            |entry: fs::DirEntry| GameId::parse(entry.file_name().to_str()?.strip_suffix(".json")?);
        let mut ids: Vec<GameId> = entries.flatten().filter_map(id).collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub fn scan(&self) -> Scan {
        match self.ids() {
            Ok(ids) => self.summarise(&ids),
            Err(fault) => Scan { games: Vec::new(), faults: vec![fault] },
        }
    }

    pub fn summarise(&self, ids: &[GameId]) -> Scan {
        let mut scan = Scan::default();
        // A first launch has no games, and should not start the thread pool.
        if ids.is_empty() {
            return scan;
        }
        for summary in ids.par_iter().map(|id| self.summary(id)).collect::<Vec<_>>() {
            match summary {
                Ok(summary) => scan.games.push(summary),
                // Another window has just deleted it.
                Err(fault) if fault.is_missing() => {}
                Err(fault) => scan.faults.push(fault),
            }
        }
        sort_last_played_first(&mut scan.games);
        scan
    }

    fn summary(&self, id: &GameId) -> Result<Summary, Fault> {
        let file = self.read_game(id)?;
        let modified =
            || Timestamp::try_from(self.game_path(id).metadata().ok()?.modified().ok()?).ok();
        Ok(Summary::new(id.clone(), &file, file.played.or_else(modified).unwrap_or_default()))
    }
}
