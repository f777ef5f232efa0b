//! What the store reports back after each attempt to save.

use super::{GameId, Records};
use crate::game::engine::Milestone;

/// What could not be written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveErrors {
    /// Why some game is not saved.
    pub game: Option<String>,
    /// A sentence for each other file.
    pub others: Vec<String>,
}

/// How an attempt to save went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveReport {
    pub failures: SaveErrors,
    /// The records, with those that other windows have set.
    pub records: Records,
    /// Whether a record has been taken back, here or in another window.
    pub records_fell: bool,
    /// Each finding, with the ID that its game was opened under.
    pub findings: Vec<(GameId, Finding)>,
}

/// What the other stored games show about the one in play.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// This file has the same game, further on.
    FurtherCopy(GameId),
    /// Its tiles have been seen in another game, so its unassisted play ended here.
    TilesSeen(Milestone),
    /// This is the day's first launch, and its game would add to a streak of so many days.
    DailyIsReady(usize),
}
