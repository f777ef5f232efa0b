//! The saved games: `games/ID.json`, and `current`, which names the one played last.

pub(super) mod choice;
pub(super) mod current;
pub(super) mod new_game;
pub(super) mod open_game;
pub(super) mod scan;
