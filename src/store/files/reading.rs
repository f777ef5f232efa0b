//! Reads a file of the data directory within a size limit, and words the error if it cannot be used.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use serde::Deserialize;

use super::disk;
use super::read_error::{Cause, ReadError};
use crate::game::catalogue::t;
use crate::game::text::escaped;

#[derive(Deserialize)]
pub(crate) struct Versioned {
    pub version: u64,
}

/// Reads up to one byte past the limit. Opening a pipe left there would wait for ever.
pub(crate) fn read_stored(path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
    let read = || -> Result<Vec<u8>, Cause> {
        if !fs::metadata(path)?.is_file() {
            return Err(Cause::Damaged(t!("cause-not-a-file", "bare")));
        }
        Ok(disk::read_past(limit, File::open(path)?)?)
    };
    read().map_err(|cause| ReadError::new(path, cause))
}

/// Reads a file of settings. Parsing one takes some sixty times its size in memory.
pub(crate) fn read_toml(path: &Path) -> Result<Vec<u8>, ReadError> {
    const LIMIT: usize = 64 << 10;
    let too_large = || ReadError::new(path, Cause::Damaged(t!("file-too-large", limit = "64 KiB")));
    Some(read_stored(path, LIMIT)?).filter(|bytes| bytes.len() <= LIMIT).ok_or_else(too_large)
}

/// Reads a JSON file. One over the limit is damaged unless a newer release, with limits of its own, wrote it.
pub(crate) fn read_json(
    path: &Path,
    limit: usize,
    known_version: u64,
) -> Result<Vec<u8>, ReadError> {
    let bytes = read_stored(path, limit)?;
    if bytes.len() <= limit {
        return Ok(bytes);
    }
    let file = File::open(path).map_err(|error| ReadError::new(path, error))?;
    let cause = match serde_json::from_reader(BufReader::new(file)) {
        Ok(Versioned { version }) if version > known_version => newer(version, known_version),
        _ => Cause::Damaged(t!("file-too-large", limit = format!("{} MiB", limit >> 20))),
    };
    Err(ReadError::new(path, cause))
}

pub(crate) fn newer(version: u64, known: u64) -> Cause {
    Cause::Newer(t!("file-newer", version = version.to_string(), known = known))
}

fn name(path: &Path) -> String {
    escaped(path.file_name().unwrap_or_default().display())
}

/// Says why a file is left as it is.
pub(crate) fn describe_skip(error: &ReadError) -> String {
    let (file, cause) = (name(&error.path), error.cause.to_string());
    match &error.cause {
        Cause::Io(_) => t!("read-failed", file = file, cause = cause),
        Cause::Newer(_) => t!("read-newer", file = file),
        Cause::Damaged(_) if error.is_foreign => t!("read-foreign", file = file),
        Cause::Damaged(_) => t!("read-damaged", file = file, cause = cause),
    }
}

/// For `current` and the shared files, whose names are needed: renames a damaged one of ours
/// aside, leaves any other alone, and says what happened.
pub(crate) fn set_aside_or_skip(error: &ReadError) -> String {
    let new_path = error.may_be_set_aside().then(|| disk::set_aside(&error.path));
    match new_path {
        Some(Ok(path)) => t!("read-set-aside", file = name(&path), cause = error.cause.to_string()),
        Some(Err(_)) | None => describe_skip(error),
    }
}
