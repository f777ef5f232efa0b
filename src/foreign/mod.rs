//! Boards and games from other programs. A format is known by its content.

mod board_text;
mod verse;
mod web_state;

use crate::engine::{Board, BoardError, FILE_LIMIT, GameFile, GameFileError};
use crate::text::decoded;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    GameFile(#[from] GameFileError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the web game's state: {0}")]
    WebState(String),
    #[error("2048verse replay: {0}")]
    Replay(#[from] verse::ReplayError),
    #[error("this is a board and not a game: give it to --board")]
    OnlyABoard,
    #[error("not a game file, the web game's state or a 2048verse replay: {0}")]
    Unknown(GameFileError),
}

/// A game in any format, and what is wrong with the notes that were passed over.
pub fn read_game(bytes: &[u8]) -> Result<(GameFile, Vec<GameFileError>), ImportError> {
    let error = match GameFile::salvage(bytes) {
        Ok(read) => return Ok(read),
        Err(error) if bytes.len() > FILE_LIMIT => return Err(error.into()),
        Err(error) => error,
    };
    let text = decoded(bytes);
    match verse::read(bytes).or_else(|| Some(web_state::read(&text)?.map(GameFile::new))) {
        Some(read) => Ok((read?, Vec::new())),
        None if text.trim_start().starts_with('{') || error == GameFileError::Empty => {
            Err(error.into())
        }
        None if read_board(&text).is_ok() => Err(ImportError::OnlyABoard),
        None => Err(ImportError::Unknown(error)),
    }
}

/// A board in any form.
pub fn read_board(text: &str) -> Result<Board, ImportError> {
    match web_state::read(text) {
        Some(game) => Ok(*game?.board()),
        None => Ok(text.parse()?),
    }
}
