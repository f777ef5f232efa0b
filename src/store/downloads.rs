//! The one file that is written outside the data directory: a challenge that the player asks to have saved.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use directories::UserDirs;

use super::files::disk::describe_io_error;
use crate::game::text::escaped;

/// The downloads folder, or where there is none, the home directory.
fn folder() -> Option<PathBuf> {
    let dirs = UserDirs::new()?;
    let downloads =
        dirs.download_dir().map_or_else(|| dirs.home_dir().join("Downloads"), PathBuf::from);
    Some(if downloads.is_dir() { downloads } else { dirs.home_dir().into() })
}

fn write_new(text: &str) -> io::Result<PathBuf> {
    let folder = folder().ok_or(io::ErrorKind::NotFound)?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("tty2048-challenge-{number}.txt"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => return writeln!(created?, "{text}").map(|()| path),
        }
    }
}

/// Returns the new file's path, or why there is none, as text for the player.
pub(crate) fn save_challenge(text: &str) -> Result<String, String> {
    write_new(text).map(|path| escaped(path.display())).map_err(|error| describe_io_error(&error))
}
