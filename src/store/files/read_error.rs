//! Why a file could not be read.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::describe_io_error;
use crate::game::engine::GameFileError;
use crate::game::text::escaped;

/// A file that could not be read, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", escaped(path.display()))]
pub(crate) struct ReadError {
    pub path: PathBuf,
    pub cause: Cause,
    /// Whether nothing shows that we wrote the file.
    pub is_foreign: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{}", describe_io_error(_0))]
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

impl ReadError {
    pub(crate) fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.into(), cause: cause.into(), is_foreign: false }
    }

    pub(crate) fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }

    /// Whether the file may well be sound, and could only not be read.
    pub(crate) fn is_inaccessible(&self) -> bool {
        matches!(self.cause, Cause::Io(_)) && !self.is_missing()
    }

    pub(crate) fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged(_))
    }

    /// Another program's file is never moved, however it reads.
    pub(crate) fn may_be_set_aside(&self) -> bool {
        self.is_damage() && !self.is_foreign
    }
}
