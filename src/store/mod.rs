//! What is kept on disk. `docs/formats.md` describes it.

mod best_file;
mod cache;
mod desk;
mod dir;
mod disk;
mod fault;
mod practice_file;
mod saver;
mod settings;
mod versioned;

pub use desk::{Desk, SAVE_INTERVAL, farewell, unstored};
pub use dir::DataDir;
pub use disk::{read_game, read_limited, write_atomically};
pub use fault::Fault;
pub use saver::SaveReport;
