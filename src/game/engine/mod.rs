//! The rules of the game and its file. Nothing here does I/O or knows of a screen.

mod autoplay;
mod board;
mod direction;
mod format;
mod game;
mod game_file;
mod motion;
mod recorded;
mod rules;
mod slide;
mod spawn;
mod tile;

pub(crate) use autoplay::AutoplayRanges;
pub(crate) use board::Cell;
pub use board::{Board, BoardError};
pub use direction::Direction;
pub use format::GameFileError;
pub(crate) use format::{FILE_LIMIT, VERSION as FILE_VERSION};
pub use game::{Game, MoveError};
pub(crate) use game::{LARGEST_START_SCORE, MOVE_LIMIT, Position};
pub use game_file::GameFile;
pub(crate) use game_file::{Deletion, Kind, Metadata, Milestone, Split, Splits};
pub(crate) use motion::Motion;
pub(crate) use recorded::{RecordError, RecordedTile};
pub use rules::{Rules, RulesError};
pub(crate) use rules::{SIZES, SMALLEST_TARGET};
pub(crate) use spawn::Draw;
pub use spawn::{Spawn, SplitMix64};
pub use tile::Tile;
