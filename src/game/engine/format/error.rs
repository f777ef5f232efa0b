//! Why some bytes are not a game file.

use super::VERSION;
use crate::game::engine::{BoardError, RulesError};

/// Why some bytes are not a game file. Any text from the file is shown escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameFileError {
    /// The file is over 16 MiB.
    #[error("larger than the limit of 16 MiB for a game file")]
    TooLarge,
    /// The game has over ten million moves.
    #[error("more moves than the limit of 10,000,000")]
    TooManyMoves,
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is not a JSON object.
    #[error("not a game file's JSON: {0}")]
    Syntax(String),
    /// The file has this version, which a later release wrote.
    #[error("version {0} comes from a newer release; this one reads up to version {VERSION}")]
    Newer(u64),
    /// A field is missing, repeated, or holds what it may not.
    #[error("\"{name}\" {fault}")]
    #[non_exhaustive]
    Field {
        /// The field's name.
        name: &'static str,
        /// What is wrong, and what is allowed.
        fault: String,
    },
    /// The size or the target is not allowed.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// `start` is not a board for these rules.
    #[error("\"start\": {0}")]
    Start(#[from] BoardError),
    /// A move is not one of the four letters, or changes nothing.
    #[error("move {position} in \"{field}\" {fault}")]
    #[non_exhaustive]
    Move {
        /// `moves` or `redo`.
        field: &'static str,
        /// The move's place in that field, from 1.
        position: usize,
        /// What is wrong with it.
        fault: String,
    },
}

pub(super) fn fault(name: &'static str, fault: impl Into<String>) -> GameFileError {
    GameFileError::Field { name, fault: fault.into() }
}

impl GameFileError {
    /// Whether it is about the undone moves or who made the moves, and not about a mere note.
    pub(crate) fn concerns_the_moves(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Field { name: "redo" | "autoplay", .. })
    }
}
