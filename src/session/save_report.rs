//! What the store says of a save.

use super::{GameId, Records};

/// What could not be written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Failures {
    /// Why some game is not saved.
    pub game: Option<String>,
    /// A sentence for each other file.
    pub others: Vec<String>,
}

/// How an attempt to save went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveReport {
    pub failures: Failures,
    /// With those of other windows.
    pub records: Records,
    /// Whether a record has been taken back, here or in another window.
    pub records_fell: bool,
    /// A game that has had to become a branch, by the ID that it was opened under.
    pub branched: Option<GameId>,
}
