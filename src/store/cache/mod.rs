//! The folder `cache/`. Anything in it can be worked out again, and so may be lost or damaged at no cost.

pub(super) mod reviews;
mod skipped_files;
pub(super) mod summaries;

use std::path::PathBuf;

use super::DataDir;

/// The folder may be shared with other programs, so the name of each of our files begins with this.
pub(super) const PREFIX: &str = "tty2048-";

impl DataDir {
    pub(super) fn cache_file(&self, name: &str) -> PathBuf {
        self.join("cache").join(format!("{PREFIX}{name}"))
    }
}
