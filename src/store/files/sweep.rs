//! Clearing away what a crash or a deleted game has left behind.

use std::path::Path;
use std::time::Duration;

use super::disk::{SCRATCH_PREFIX, remove};
use super::lock::Lock;
use crate::game::session::GameId;
use crate::store::DataDir;

/// A younger scratch file may still be in use.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);

impl DataDir {
    /// Nothing depends on it, so its failures are passed over.
    pub(crate) fn sweep(&self) {
        let of_no_game = |name: &str, ending: &str| {
            let id = name.strip_suffix(ending)?;
            GameId::parse(id).filter(|_| !self.has_a_file(id))
        };
        for (name, path) in ["", "games", "cache"].into_iter().flat_map(|it| self.entries(it)) {
            if name.starts_with(SCRATCH_PREFIX) && is_abandoned(&path) {
                _ = remove(&path);
            }
        }
        for id in self.entries("cache").filter_map(|(name, _)| of_no_game(&name, ".txt")) {
            self.remove_review(&id);
        }
        // An empty file says nothing of whose it is, so only its name can.
        let locks = self.entries("locks").filter_map(|(name, _)| of_no_game(&name, ".lock"));
        for id in locks.filter(|id| id.dated().is_some()) {
            // A new game is locked before it is first written.
            if let Ok(Some(_held)) = Lock::try_take(&self.lock_path(&id)) {
                self.remove_lock(&id);
            }
        }
    }

    /// True also if that cannot be found out.
    fn has_a_file(&self, id: &str) -> bool {
        let exists = |name: &str| self.join("games").join(name).try_exists().unwrap_or(true);
        exists(&format!("{id}.json")) || exists(id)
    }

    pub(crate) fn remove_review(&self, id: &GameId) {
        if self.is_our_review(id) {
            _ = remove(&self.cache_path(id));
        }
    }

    pub(crate) fn remove_lock(&self, id: &GameId) {
        if self.lock_path(id).metadata().is_ok_and(|found| found.len() == 0) {
            _ = remove(&self.lock_path(id));
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let age = || path.symlink_metadata().ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > ABANDONED_AFTER)
}
