//! Small JSON files that carry a version, and that several windows change under a lock.

use std::io;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::DataDir;
use super::disk::{Lock, read_stored};
use super::fault::{Cause, Fault};
use crate::text::{decoded, excerpt};

/// Another window holds the lock for one write, unless it was stopped in the middle of it.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl DataDir {
    /// Reads a file of at most this version, and lets `check` make sense of it.
    pub(super) fn read_versioned<File: DeserializeOwned, Meaning>(
        &self,
        name: &str,
        known_version: u64,
        check: impl FnOnce(File) -> Result<Meaning, &'static str>,
    ) -> Result<Meaning, Fault> {
        let path = self.join(name);
        let parse = |text: &str| -> Result<Meaning, Cause> {
            let damaged =
                |error: serde_json::Error| Cause::Damaged(excerpt(&error.to_string(), 80));
            let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
            if version > known_version {
                return Err(Cause::Newer(format!("version {version} comes from a newer release")));
            }
            check(serde_json::from_str(text).map_err(damaged)?)
                .map_err(|why| Cause::Damaged(why.into()))
        };
        parse(&decoded(&read_stored(&path)?)).map_err(|cause| Fault::new(&path, cause))
    }

    pub(super) fn lock_shared_file(&self, name: &str) -> io::Result<Lock> {
        for _ in 0..LOCK_TRIES {
            // No game's ID has a dot, so this is no game's lock.
            match Lock::try_take(&self.join(format!("locks/{name}.lock")))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(LOCK_PAUSE),
            }
        }
        Err(io::Error::other(format!("another window holds {name}")))
    }
}
