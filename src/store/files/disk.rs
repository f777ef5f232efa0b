//! The operations on files: reads that end, and writes that are whole or absent.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::durable;
use crate::game::catalogue::t;
use crate::game::engine::FILE_LIMIT;
use crate::game::text::escaped;

/// Begins the name of a file that is being written.
pub(crate) const SCRATCH_PREFIX: &str = ".tty2048-";

/// Stands before each operation on the disk, so that tests can make any one of them fail.
#[cfg(not(test))]
pub(crate) fn may_fail() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
pub(crate) use crate::store::fault_tests::may_fail;

/// Reads up to one byte past the limit of a game file, so that an endless source ends.
pub(crate) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    read_past(FILE_LIMIT, source)
}

/// Reads up to one byte past a limit.
pub(crate) fn read_past(limit: usize, source: impl Read) -> io::Result<Vec<u8>> {
    may_fail()?;
    let mut bytes = Vec::with_capacity(4096);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file so that a crash or a power cut leaves either the old bytes or the new.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // People keep files as links into their dotfiles or a shared folder.
    let path = if path.is_symlink() { &path.canonicalize().unwrap_or(path.into()) } else { path };
    replace(path, |file| durable::write(file, bytes))?;
    // Makes the rename last. Windows cannot open a directory, and does not need to.
    _ = File::open(folder_of(path)).and_then(|folder| durable::sync(&folder));
    Ok(())
}

/// For a file whose reader finds what a power cut leaves of it.
pub(crate) fn write_unsynced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |mut file| file.write_all(bytes))
}

/// Puts a new file in the place of the old one, once it is written.
pub(crate) fn replace(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
    make_folder_of(path)?;
    may_fail()?;
    // Built by hand for the usual permissions, and for errors that do not name the scratch file.
    let scratch = tempfile::Builder::new()
        .prefix(SCRATCH_PREFIX)
        .make_in(folder_of(path), |path| File::create_new(path))?;
    let (file, mut scratch_path) = scratch.into_parts();
    if let Ok(old) = fs::metadata(path) {
        _ = file.set_permissions(old.permissions());
    }
    may_fail()?;
    write(file)?;
    // On Windows, tempfile's own `persist` fails while a reader has the old file open.
    rename(&scratch_path, path)?;
    scratch_path.disable_cleanup(true);
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

pub(crate) fn make_folder_of(path: &Path) -> io::Result<()> {
    may_fail()?;
    fs::create_dir_all(folder_of(path)).map_err(|error| match error.kind() {
        // "File exists" would not tell the player that a file is in the folder's place.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    may_fail()?;
    fs::rename(from, to)
}

/// A file that is not there is no failure.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    may_fail()?;
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Renames a file to the first free name of `NAME.damaged`, `NAME.damaged-2` and so on.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut new_path = path.with_added_extension("damaged");
    for number in 2.. {
        if new_path.symlink_metadata().is_err() {
            break;
        }
        new_path = path.with_added_extension(format!("damaged-{number}"));
    }
    rename(path, &new_path)?;
    Ok(new_path)
}

/// The cause alone, without an error number. The system's own words are in English, and so serve only for rare causes.
pub(crate) fn describe_io_error(error: &io::Error) -> String {
    match error.raw_os_error().map(|_| error.kind()) {
        Some(ErrorKind::NotFound) => t!("os-not-found"),
        Some(ErrorKind::PermissionDenied) => t!("os-denied"),
        Some(ErrorKind::StorageFull) => t!("os-full"),
        Some(ErrorKind::ReadOnlyFilesystem) => t!("os-read-only"),
        Some(ErrorKind::NotADirectory) => t!("os-not-a-folder"),
        Some(ErrorKind::IsADirectory) => t!("os-folder"),
        _ => escaped(error.to_string().split(" (os error").next().unwrap_or_default()),
    }
}
