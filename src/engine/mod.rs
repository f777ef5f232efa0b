//! The rules of the game and its file. Nothing here does I/O or knows of a screen.

mod board;
mod direction;
mod format;
mod game;
mod game_file;
mod motion;
mod notation;
mod recorded;
mod rules;
mod runs;
mod slide;
mod spawn;
mod tile;

pub use board::{Board, BoardError, Cell};
pub use direction::Direction;
pub use format::{FILE_LIMIT, GameFileError, VERSION as FILE_VERSION};
pub use game::{Game, LARGEST_START_SCORE, MOVE_LIMIT, MoveError, Standing};
pub use game_file::{GameFile, Kind, Milestone, Split, Splits};
pub use motion::{Motion, Travel};
pub use recorded::{RecordError, RecordedTile};
pub use rules::{Rules, RulesError, SIZES, SMALLEST_TARGET};
pub use runs::Runs;
pub use spawn::{Draw, Spawn, SplitMix64};
pub use tile::Tile;
