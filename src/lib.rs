//! The rules of 2048 and its game file, as the `tty2048` terminal game has them, for people who
//! write bots and tools.
//!
//! ```
//! use tty2048::{Game, GameFile, Rules};
//!
//! let mut game = Game::new(Rules::default(), 7);
//! while let Some(direction) = game.board().legal_moves().next() {
//!     game.play(direction)?;
//! }
//! assert!(game.is_over() && game.score() > 0);
//!
//! // `tty2048 replay` and `tty2048 review` read this text.
//! let text = GameFile::new(game).to_json()?;
//! assert!(text.contains(r#""seed": 7"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here keeps working in later releases, and a seed gives the same game for
//! ever. The wording of messages may change, as may the built-in players' choices and grades.

#![warn(missing_docs)]

// Eight rooms, each of which imports only from those before it.
// The lints on docs are lifted from the rooms that only `internal` shows.
mod game;

#[allow(missing_docs)]
mod look;

mod ai;

#[allow(missing_docs, clippy::missing_errors_doc)]
mod coach;

mod store;

#[allow(missing_docs, clippy::missing_errors_doc)]
mod app;

#[allow(missing_docs, clippy::missing_errors_doc)]
mod terminal;

mod cli;

pub use ai::Player;
pub use game::engine::{Board, BoardError, Direction, Game, GameFile, GameFileError, MoveError};
pub use game::engine::{Rules, RulesError, Spawn, Tile};

/// For this package's own binary, tests, benchmarks and examples. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::ai::{Bitboard, Expert, Greedy, TOP_RANK};
    pub use crate::ai::{book, network, neural, play_out, tuples};
    pub use crate::app::kit::Mode;
    pub use crate::app::screens::command_names;
    pub use crate::app::{App, Input, Msg};
    pub use crate::cli::main;
    pub use crate::coach::computer::Computer;
    pub use crate::coach::{
        Coach, Conclusion, Evaluation, Fact, Grade, Hint, JudgeChoice, Review, Verdict, Voice,
    };
    pub use crate::coach::{course, goal, lasting, lessons, odds, reason};
    pub use crate::game::challenge;
    pub use crate::game::engine::SplitMix64;
    pub use crate::game::foreign::{read_board, read_game};
    pub use crate::game::session::{Records, Session};
    pub use crate::store::config::{Config, Key, Parsed};
    pub use crate::terminal::full_screen::Encoder;
    #[cfg(unix)]
    pub use crate::terminal::full_screen::decoder::Decoder;
}
