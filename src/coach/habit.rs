//! The kinds of mistake, and what to do about each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    Corner,
    OpenRow,
    Trap,
    Merge,
    ForcedMove,
    Parting,
    Fatal,
}

impl Habit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Corner => "leaves the corner",
            Self::OpenRow => "opens the anchored row",
            Self::Trap => "traps a small tile",
            Self::Merge => "misses a merge",
            Self::ForcedMove => "may force the bad direction",
            Self::Parting => "parts large tiles",
            Self::Fatal => "may end the game",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Corner => "Keep your largest tile in a corner.",
            Self::OpenRow => "Keep the row with your largest tile full.",
            Self::Trap => "Keep small tiles out from between large ones.",
            Self::Merge => "Line up pairs, and merge before they part.",
            Self::ForcedMove => "Leave yourself a safe move for the next turn.",
            Self::Parting => "Keep each large tile beside its double.",
            Self::Fatal => "On a full board, leave a pair to merge.",
        }
    }
}
