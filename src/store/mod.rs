//! All that is on disk: games, records, practice and settings. `docs/formats.md` describes it.
//!
//! It may use `game`, `look`, `ai` and `coach`.

mod best_file;
mod cache;
mod census;
mod choosing;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod config;
mod current;
mod deleting;
mod dir;
mod disk;
mod durable;
mod greeting;
mod held_game;
mod ledger;
mod loading;
mod lock;
mod ownership;
mod practice_file;
mod racing;
mod read_error;
mod reading;
mod settings;
mod skipped;
mod summary_cache;
mod surveying;
mod sweep;
mod versioned;
mod window_store;

pub(crate) use census::Census;
pub(crate) use choosing::{new_game, today};
pub(crate) use current::to_resume;
pub(crate) use dir::DataDir;
pub(crate) use disk::{read_limited, write_atomically};
pub(crate) use held_game::new_id;
pub(crate) use practice_file::Practised;
pub(crate) use read_error::ReadError;
pub(crate) use reading::{put_aside_or_skip, read_stored};
pub(crate) use window_store::WindowStore;

#[cfg(test)]
mod fault_tests;
#[cfg(test)]
mod overlap_tests;
#[cfg(test)]
mod sync_tests;
