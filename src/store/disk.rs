//! Reads that end, writes that are whole or absent, and locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::fault::{Cause, Fault};
use crate::engine::{FILE_LIMIT, GameFile};

/// Reads up to one byte past the limit of a game file, so that an endless source ends.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    source.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a game from a source that `path` names in messages.
pub fn read_game(path: &Path, source: io::Result<impl Read>) -> Result<GameFile, Fault> {
    let bytes = source.and_then(read_limited).map_err(|error| Fault::new(path, error))?;
    GameFile::parse(&bytes).map_err(|error| Fault::new(path, error))
}

/// Reads a file of the data directory. Opening a pipe left there would wait for ever.
pub fn read_stored(path: &Path) -> Result<Vec<u8>, Fault> {
    let read = || -> Result<Vec<u8>, Cause> {
        if !fs::metadata(path)?.is_file() {
            return Err(Cause::Damaged("not a regular file".into()));
        }
        Ok(read_limited(File::open(path)?)?)
    };
    read().map_err(|cause| Fault::new(path, cause))
}

/// Replaces a file so that a crash or a power cut leaves either the old bytes or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = make_parent(path)?;
    // Built by hand for the usual permissions, and for errors that do not name the scratch file.
    let mut scratch = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        _ = scratch.as_file().set_permissions(old.permissions());
    }
    scratch.as_file_mut().write_all(bytes)?;
    scratch.as_file().sync_all()?;
    scratch.persist(path)?;
    // Makes the rename last. Windows cannot open a directory, and does not need to.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(Path::new("."));
    match fs::create_dir_all(folder) {
        // "File exists" would not tell the player that a file is in the folder's place.
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(io::ErrorKind::NotADirectory.into())
        }
        made => made.map(|()| folder),
    }
}

/// Renames a file to the first free name of `NAME.damaged`, `NAME.damaged-2` and so on.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_added_extension("damaged");
    for number in 2.. {
        if aside.symlink_metadata().is_err() {
            break;
        }
        aside = path.with_added_extension(format!("damaged-{number}"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// An OS lock, which ends when this is dropped or the process dies.
#[derive(Debug)]
pub struct Lock(#[expect(dead_code, reason = "only held")] File);

impl Lock {
    /// `None` when another process holds the lock.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        make_parent(path)?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, saving unlocked is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }
}
