//! Why a file could not be read.

use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use crate::engine::GameFileError;
use crate::text::escaped;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", escaped(path.display()))]
pub struct Fault {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Damaged(String),
    #[error("{0}")]
    Newer(String),
}

impl From<GameFileError> for Cause {
    fn from(error: GameFileError) -> Self {
        match error {
            GameFileError::Newer(_) => Self::Newer(error.to_string()),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl Fault {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }

    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged(_))
    }

    /// Renames a damaged file aside, leaves any other alone, and says what happened.
    pub fn settle(&self) -> String {
        let name = |path: &Path| escaped(path.file_name().unwrap_or_default().display());
        let (file, cause) = (name(&self.path), &self.cause);
        match cause {
            Cause::Io(_) => format!("Could not read {file}: {cause}"),
            Cause::Newer(_) => format!("From a newer release, so left untouched: {file}"),
            Cause::Damaged(_) => match disk::set_aside(&self.path) {
                Ok(aside) => format!("A damaged file is kept as {}: {cause}", name(&aside)),
                Err(_) => format!("A damaged file was skipped, {file}: {cause}"),
            },
        }
    }
}
