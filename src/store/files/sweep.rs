//! Clearing away what a crash or a deleted game has left behind.

use std::path::Path;
use std::time::Duration;

use super::disk::{SCRATCH_PREFIX, remove};
use super::lock::Lock;
use crate::game::session::GameId;
use crate::store::DataDir;
use crate::store::cache::PREFIX;
use crate::store::cache::reviews::REVIEW_PREFIX;

/// A younger scratch file may still be in use.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);

impl DataDir {
    /// Nothing depends on it, so its failures are passed over.
    pub(crate) fn sweep(&self) {
        for (name, path) in ["", "games", "cache"].into_iter().flat_map(|it| self.entries(it)) {
            if name.starts_with(SCRATCH_PREFIX) && is_abandoned(&path) {
                _ = remove(&path);
            }
        }
        for (name, path) in self.entries("cache") {
            let reviewed = name.strip_prefix(PREFIX).and_then(|it| it.strip_prefix(REVIEW_PREFIX));
            // Releases up to 1.3 called a review `ID.txt`.
            let is_outdated = name.strip_suffix(".txt").and_then(dated_id).is_some();
            if is_outdated || reviewed.is_some_and(|id| !self.has_a_file(id)) {
                _ = remove(&path);
            }
        }
        // An empty file says nothing of whose it is, so only its name can.
        let locked =
            self.entries("locks").filter_map(|(name, _)| dated_id(name.strip_suffix(".lock")?));
        for id in locked.filter(|id| !self.has_a_file(&id.to_string())) {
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

    pub(crate) fn remove_lock(&self, id: &GameId) {
        if self.lock_path(id).metadata().is_ok_and(|found| found.len() == 0) {
            _ = remove(&self.lock_path(id));
        }
    }
}

/// An ID with the form that this program gives.
fn dated_id(text: &str) -> Option<GameId> {
    GameId::from_stem(text).filter(|id| id.dated().is_some())
}

fn is_abandoned(path: &Path) -> bool {
    let age = || path.symlink_metadata().ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > ABANDONED_AFTER)
}
