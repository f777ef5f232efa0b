//! Telling the player of a file in `games/` that cannot be read. It is never moved, since it may be
//! half copied, and so `cache/tty2048-skipped` remembers that they were told.

use std::hash::BuildHasher;
use std::mem::discriminant;

use rustc_hash::FxBuildHasher;

use crate::game::engine::FILE_LIMIT;
use crate::game::text::decoded;
use crate::store::files::disk::write_unsynced;
use crate::store::files::reading::{describe_skip, read_stored};
use crate::store::{DataDir, ReadError};

/// What is remembered of a file, which changes when the file does.
fn mark(error: &ReadError) -> String {
    let size = error.path.metadata().map(|found| found.len()).ok();
    format!(
        "{:016x}",
        FxBuildHasher.hash_one((error.path.file_name(), size, discriminant(&error.cause)))
    )
}

impl DataDir {
    /// A sentence for each of these files that the player has not been told of as it now is.
    pub(crate) fn report_once(&self, errors: &[ReadError]) -> Vec<String> {
        if errors.is_empty() {
            return Vec::new();
        }
        let path = self.cache_file("skipped");
        let mut told = decoded(&read_stored(&path, FILE_LIMIT).unwrap_or_default()).into_owned();
        let news: Vec<&ReadError> =
            errors.iter().filter(|error| !told.contains(&mark(error))).collect();
        if !news.is_empty() {
            told.extend(news.iter().map(|error| mark(error) + "\n"));
            // Without it, they are only told again.
            _ = write_unsynced(&path, told.as_bytes());
        }
        news.into_iter().map(describe_skip).collect()
    }

    /// For a list, which also says each time that a sound game is missing from it.
    pub(crate) fn report_unlisted(&self, errors: Vec<ReadError>) -> Vec<String> {
        let (damaged, sound): (Vec<_>, Vec<_>) = errors.into_iter().partition(ReadError::is_damage);
        sound.iter().map(describe_skip).chain(self.report_once(&damaged)).collect()
    }
}
