//! Clearing away what a crash or a deleted game has left behind.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::DataDir;
use super::disk::{SCRATCH_PREFIX, remove};
use super::lock::Lock;
use crate::session::GameId;

/// A younger scratch file may still be in use.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);
/// Release 1.0's scratch files have a name that many programs use, so it is looked for only in
/// folders that are the game's alone.
const OLD_SCRATCH_PREFIX: &str = ".tmp";

impl DataDir {
    /// Nothing depends on it, so its failures are passed over.
    pub(super) fn sweep(&self) {
        let Ok(ids) = self.ids() else { return };
        let ids: BTreeSet<GameId> = ids.into_iter().collect();
        let is_of_no_game = |name: &str, ending: &str| {
            name.strip_suffix(ending).and_then(GameId::parse).is_some_and(|id| !ids.contains(&id))
        };
        for folder in ["", "games", "cache"] {
            for (name, path) in self.entries(folder) {
                let is_old_scratch = name.starts_with(OLD_SCRATCH_PREFIX) && !folder.is_empty();
                if (is_old_scratch || name.starts_with(SCRATCH_PREFIX)) && is_abandoned(&path) {
                    _ = remove(&path);
                }
            }
        }
        for (_, path) in self.entries("cache").filter(|(name, _)| is_of_no_game(name, ".txt")) {
            _ = remove(&path);
        }
        for (_, path) in self.entries("locks").filter(|(name, _)| is_of_no_game(name, ".lock")) {
            // A new game is locked before it is first written.
            if let Ok(Some(_held)) = Lock::try_take(&path) {
                _ = remove(&path);
            }
        }
    }

    fn entries(&self, folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let entries = fs::read_dir(self.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
    }
}

fn is_abandoned(path: &Path) -> bool {
    let age = || path.symlink_metadata().ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > ABANDONED_AFTER)
}
