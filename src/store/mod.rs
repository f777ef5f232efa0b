//! The store is all that is kept on disk. `docs/formats.md` describes the files.
//!
//! `files` reads, writes and locks. `games`, `records`, `cache` and `config` each know one kind of
//! file, and `window` is what one running program does with them.
//!
//! It may use `game`, `look`, `ai` and `coach`.

mod cache;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod config;
mod downloads;
mod files;
mod games;
mod memory;
mod practice_file;
mod records;
mod window;

pub(crate) use downloads::save_challenge;
pub(crate) use files::dir::DataDir;
pub(crate) use files::disk::{describe_io_error, read_limited, write_atomically};
pub(crate) use files::read_error::ReadError;
pub(crate) use files::reading::{describe_skip, read_stored, set_aside_or_skip};
pub(crate) use games::current::to_resume;
#[cfg(test)]
pub(crate) use games::new_game::NEXT_SEED;
pub(crate) use games::new_game::{new_game, new_id, today};
pub(crate) use games::scan::Scan;
pub(crate) use practice_file::Practised;
pub(crate) use window::WindowStore;

#[cfg(test)]
mod fault_tests;
#[cfg(test)]
mod overlap_tests;
#[cfg(test)]
mod sync_tests;
