//! Why some bytes are not a game file.

use super::VERSION;
use crate::game::catalogue::{Message, t};
use crate::game::engine::{BoardError, RulesError};

/// Why some bytes are not a game file. Any text from the file is shown escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameFileError {
    /// The file is over 16 MiB.
    #[error("{}", t!("file-too-large", limit = "16 MiB"))]
    TooLarge,
    /// The game has over ten million moves.
    #[error("{}", t!("too-many-moves"))]
    TooManyMoves,
    /// The file holds nothing but white space.
    #[error("{}", t!("file-empty"))]
    Empty,
    /// The file is not a JSON object.
    #[error("{}", t!("file-syntax", cause = _0))]
    Syntax(String),
    /// The file has this version, which a later release wrote.
    #[error("{}", t!("file-newer", version = _0.to_string(), known = VERSION))]
    Newer(u64),
    /// A field is missing, repeated, or holds what it may not.
    #[error("{}", t!("file-field", name = *name, fault = fault))]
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
    #[error("{}", t!("file-move", number = *position, field = *field, fault = fault))]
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

pub(super) fn fault(name: &'static str, fault: String) -> GameFileError {
    GameFileError::Field { name, fault }
}

pub(super) fn must_be(name: &'static str, allowed: Message) -> GameFileError {
    fault(name, t!("field-must-be", allowed = allowed.to_string()))
}

impl GameFileError {
    /// Whether it is about the undone moves or who made the moves, and not about a mere note.
    pub(crate) fn concerns_the_moves(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Field { name: "redo" | "autoplay", .. })
    }
}
