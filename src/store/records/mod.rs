//! Best scores and fastest times. They follow from the games, and `best.json` keeps them for the first frame.

pub(super) mod best_file;
pub(super) mod known_records;
