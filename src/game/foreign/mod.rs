//! Boards and games from other programs. A format is known by its content.

mod board_text;
mod verse;
mod web_state;

use std::borrow::Cow;

use encoding_rs::Encoding;

use crate::game::engine::{Board, BoardError, FILE_LIMIT, GameFile, GameFileError};
use crate::game::text::decoded;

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
    #[error("this is a whole game and not a board: give it as GAME, or to --load")]
    WholeGame,
    #[error("not a game file, the web game's state or a 2048verse replay: {0}")]
    Unknown(GameFileError),
}

/// A game in any format, and what is wrong with the notes that were passed over.
pub fn read_game(bytes: &[u8]) -> Result<(GameFile, Vec<GameFileError>), ImportError> {
    let bytes = &*unfenced(bytes);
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
        None if text.parse::<Board>().is_ok() => Err(ImportError::OnlyABoard),
        None => Err(ImportError::Unknown(error)),
    }
}

/// The bytes without a code fence around them. A backtick is also a move in a replay, and may stand in JSON.
fn unfenced(bytes: &[u8]) -> Cow<'_, [u8]> {
    let is_bare = || decoded(bytes).trim_start().starts_with('{') || verse::read(bytes).is_some();
    fenced(bytes)
        .filter(|_| bytes.len() <= FILE_LIMIT && !is_bare())
        .map_or(Cow::Borrowed(bytes), Cow::Owned)
}

/// What stands in a Markdown code fence or span, without the language that may be named at its start.
fn fenced(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = decoded(bytes);
    // A replay may be in Latin-1, which has no byte-order mark.
    let bytes = if Encoding::for_bom(bytes).is_some() { text.as_bytes() } else { bytes };
    let fence: &[u8] = if text.contains("```") { b"```" } else { b"`" };
    let fences = || bytes.windows(fence.len());
    let (start, end) =
        (fences().position(|it| it == fence)?, fences().rposition(|it| it == fence)?);
    let inside = bytes.get(start + fence.len()..end)?;
    let language = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let has_language = matches!(inside.get(language), Some(b'\r' | b'\n' | b' '));
    Some(inside[if has_language { language } else { 0 }..].into())
}

/// A board in any form.
pub fn read_board(text: &str) -> Result<Board, ImportError> {
    let bare = unfenced(text.as_bytes());
    let bare = decoded(&bare);
    match web_state::read(&bare) {
        Some(game) => Ok(*game?.board()),
        None if verse::read(bare.as_bytes()).is_some()
            || GameFile::salvage(bare.as_bytes()).is_ok() =>
        {
            Err(ImportError::WholeGame)
        }
        None => Ok(text.parse()?),
    }
}

/// What some text is meant as, whether or not it is rightly written.
pub(crate) enum Content {
    Game(Result<Box<(GameFile, Vec<GameFileError>)>, ImportError>),
    Board,
}

/// `None` for text that is neither. Pastes, marked or not, lines and arguments all go by this.
pub(crate) fn recognise(text: &str) -> Option<Content> {
    match read_game(text.as_bytes()) {
        Err(ImportError::GameFile(_)) if !text.contains("\"version\"") => {}
        Err(ImportError::Unknown(_) | ImportError::OnlyABoard) => {}
        read => return Some(Content::Game(read.map(Box::new))),
    }
    let is_a_board = text.len() > board_text::LONGEST
        || board_text::is_mostly_cells(text)
        || read_board(text).is_ok();
    is_a_board.then_some(Content::Board)
}
