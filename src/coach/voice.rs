//! Whose game the coach speaks of.

use crate::game::engine::GameFile;

/// The player's own game, or someone else's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    You,
    They,
}

impl Voice {
    pub(crate) fn of(file: &GameFile) -> Self {
        if file.is_guest() { Self::They } else { Self::You }
    }

    /// The `$voice` of a message.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::You { "you" } else { "they" }
    }
}
