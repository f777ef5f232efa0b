//! Small versioned JSON files that several windows change under a lock: `best.json` and `practice.json`.

use std::io;
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::disk::set_aside;
use super::lock::Lock;
use super::our_files::{is_other_json, name_is_taken};
use super::read_error::{Cause, ReadError};
use super::reading::{Versioned, newer, read_json};
use crate::game::catalogue::t;
use crate::game::text::{decoded, excerpt};
use crate::store::DataDir;

/// Another window holds the lock for one write, unless it was stopped in the middle of it.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The name, version and size limit of one such file.
pub(crate) struct SharedFile {
    pub name: &'static str,
    /// The field that tells it from another program's file of that name.
    pub list: &'static str,
    pub version: u64,
    /// In bytes.
    pub limit: usize,
}

impl SharedFile {
    /// Reads the file, and lets `check` make sense of it.
    pub(crate) fn read<File: DeserializeOwned, Meaning>(
        &self,
        dir: &DataDir,
        check: impl FnOnce(File) -> Option<Meaning>,
    ) -> Result<Meaning, ReadError> {
        self.read_at(&dir.join(self.name), check)
    }

    /// The copies that sync tools have made beside it, as far as they can be read.
    pub(crate) fn read_copies<File: DeserializeOwned, Meaning>(
        &self,
        dir: &DataDir,
        check: impl Fn(File) -> Option<Meaning>,
    ) -> Vec<Meaning> {
        let stem = self.name.trim_end_matches(".json");
        let is_copy = |name: &str| {
            name != self.name
                && name.contains(stem)
                && name.contains(".json")
                && !name.starts_with('.')
        };
        let copies = dir.entries("").filter(|(name, _)| is_copy(name));
        copies.filter_map(|(_, path)| self.read_at(&path, &check).ok()).collect()
    }

    fn read_at<File: DeserializeOwned, Meaning>(
        &self,
        path: &Path,
        check: impl FnOnce(File) -> Option<Meaning>,
    ) -> Result<Meaning, ReadError> {
        let parse = |text: &str| -> Result<Meaning, Cause> {
            let damaged =
                |error: serde_json::Error| Cause::Damaged(excerpt(&error.to_string(), 80));
            let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
            if version > self.version {
                return Err(newer(version, self.version));
            }
            check(serde_json::from_str(text).map_err(damaged)?)
                .ok_or_else(|| Cause::Damaged(t!("cause-impossible")))
        };
        let read = read_json(path, self.limit, self.version)
            .and_then(|bytes| parse(&decoded(&bytes)).map_err(|cause| ReadError::new(path, cause)));
        read.map_err(|error| {
            let is_foreign = error.is_damage() && is_other_json(path, self.list);
            ReadError { is_foreign, ..error }
        })
    }

    pub(crate) fn write(&self, dir: &DataDir, contents: &impl serde::Serialize) -> io::Result<()> {
        let text = serde_json::to_string(contents)? + "\n";
        if text.len() > self.limit {
            return Err(io::Error::other(t!("cause-over-limit", file = self.name)));
        }
        super::disk::write_atomically(&dir.join(self.name), text.as_bytes())
    }

    /// Makes way for a new file where this one could not be read. Returns what the player should be told.
    pub(crate) fn set_aside_if_damaged(&self, error: ReadError) -> io::Result<Option<String>> {
        match error.cause {
            _ if error.is_missing() => Ok(None),
            _ if error.is_foreign => Err(name_is_taken(self.name)),
            Cause::Damaged(why) => {
                let new_path = set_aside(&error.path)?;
                let name = new_path.file_name().unwrap_or_default().display();
                Ok(Some(t!("read-set-aside", file = name.to_string(), cause = why)))
            }
            Cause::Newer(why) => Err(io::Error::other(format!("{}: {why}", self.name))),
            Cause::Io(error) => Err(error),
        }
    }

    /// `None` where no lock can be made: saving unlocked is better than not saving.
    pub(crate) fn lock(&self, dir: &DataDir) -> io::Result<Option<Lock>> {
        for _ in 0..LOCK_TRIES {
            // No game's ID ends in `.json`, so this is no game's lock.
            match Lock::try_take(&dir.join(format!("locks/{}.lock", self.name))) {
                Ok(None) => std::thread::sleep(LOCK_PAUSE),
                taken => return Ok(taken.ok().flatten()),
            }
        }
        Err(io::Error::other(t!("cause-held", file = self.name)))
    }
}
