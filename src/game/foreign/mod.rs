//! Boards and games from other programs. A format is known by its content.

mod board_text;
mod gnome;
mod verse;
mod verse_in_text;
mod web_state;

use std::borrow::Cow;

use encoding_rs::Encoding;

use crate::game::catalogue::t;
use crate::game::challenge::{self, ChallengeError};
use crate::game::engine::{Board, BoardError, FILE_LIMIT, Game, GameFile, GameFileError};
use crate::game::engine::{LARGEST_START_SCORE, Rules, Spawn};
use crate::game::session::{Request, shared_request};
use crate::game::text::decoded;

/// Why some text could not be read as a game or a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    GameFile(#[from] GameFileError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("{}", t!("import-web", cause = _0))]
    WebState(String),
    #[error("{}", t!("import-gnome", cause = _0))]
    Gnome(String),
    #[error("{}", t!("import-replay", cause = _0.to_string()))]
    Replay(#[from] verse::ReplayError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
    #[error("{}", t!("import-only-board"))]
    OnlyABoard(Board),
    #[error("{}", t!("import-whole-game"))]
    WholeGame,
    #[error("{}", t!("import-unknown"))]
    Unknown,
}

/// A game in any format, and what is wrong with the notes that were passed over.
pub fn read_game(bytes: &[u8]) -> Result<(GameFile, Vec<GameFileError>), ImportError> {
    let inside = &*unfenced(bytes);
    let error = match GameFile::parse_leniently(inside) {
        Ok(read) => return Ok(read),
        Err(error) if inside.len() > FILE_LIMIT => return Err(error.into()),
        Err(error) => error,
    };
    let text = decoded(inside);
    let read = read_position(&text).map(|game| game.map(GameFile::new));
    let in_text = || {
        let challenge = || Some(read_challenge(&decoded(bytes))?.map_err(ImportError::from));
        challenge().or_else(|| verse::find(inside)).or_else(|| verse::find(bytes))
    };
    match read.or_else(|| (!is_json(&text)).then(in_text)?) {
        Some(read) => Ok((read?, Vec::new())),
        None if is_json(&text) || error == GameFileError::Empty => Err(error.into()),
        None => Err(match text.parse() {
            Ok(board) => ImportError::OnlyABoard(board),
            Err(error) if board_text::is_mostly_cells(&text) => error.into(),
            Err(_) => ImportError::Unknown,
        }),
    }
}

/// A save that has a board and a score, but no moves.
fn read_position(text: &str) -> Option<Result<Game, ImportError>> {
    web_state::read(text).or_else(|| gnome::read(text))
}

/// A game under the usual rules that starts from these rows, with this score.
fn game_at(rows: &[Vec<u64>], score: u64) -> Result<Game, String> {
    if score > LARGEST_START_SCORE {
        return Err(t!("import-score", score = score.to_string()));
    }
    let rules = Rules::usual(rows.len(), Spawn::TwoFour).map_err(|error| error.to_string())?;
    let game = Board::from_rows(rows).and_then(|board| Game::from_board(rules, 0, board));
    Ok(game.map_err(|error| error.to_string())?.with_start_score(score))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// A game file may have a challenge in a note, and a replay its first letters by chance.
pub(crate) fn read_challenge(text: &str) -> Option<Result<GameFile, ChallengeError>> {
    let is_another_format = || is_json(text) || verse::begins(text);
    challenge::read(text).filter(|_| !is_another_format())
}

/// The bytes without a code fence around them. A backtick is also a move in a replay, and may stand in JSON.
fn unfenced(bytes: &[u8]) -> Cow<'_, [u8]> {
    let is_bare = || is_json(&decoded(bytes)) || verse::begins(&decoded(bytes));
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
    let start = fences().position(|it| it == fence)?;
    let end = fences().rposition(|it| it == fence)?;
    let inside = bytes.get(start + fence.len()..end)?;
    let language = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let has_language = matches!(inside.get(language), Some(b'\r' | b'\n' | b' '));
    Some(inside[if has_language { language } else { 0 }..].into())
}

/// A board in any form.
pub fn read_board(text: &str) -> Result<Board, ImportError> {
    let bare = unfenced(text.as_bytes());
    let bare = decoded(&bare);
    match read_position(&bare) {
        Some(game) => Ok(*game?.board()),
        None if verse::find(bare.as_bytes()).is_some()
            || read_challenge(text).is_some()
            || GameFile::parse_leniently(bare.as_bytes()).is_ok() =>
        {
            Err(ImportError::WholeGame)
        }
        None => Ok(text.parse()?),
    }
}

/// What some text is meant as, whether or not it is rightly written.
pub(crate) enum Content {
    Game(Result<Box<(GameFile, Vec<GameFileError>)>, ImportError>),
    Challenge(Result<Box<GameFile>, ChallengeError>),
    /// A short result, with the request for its tiles.
    Result(Request),
    Board,
}

/// `None` for text that is neither. Pastes, marked or not, lines and arguments all go by this.
pub(crate) fn recognise(text: &str) -> Option<Content> {
    if let Some(read) = read_challenge(text) {
        return Some(Content::Challenge(read.map(Box::new)));
    }
    match read_game(text.as_bytes()) {
        Err(ImportError::GameFile(_)) if !text.contains("\"version\"") => {}
        Err(ImportError::Unknown | ImportError::OnlyABoard(_) | ImportError::Board(_)) => {}
        read => return Some(Content::Game(read.map(Box::new))),
    }
    if let Some(request) = shared_request(text) {
        return Some(Content::Result(request));
    }
    let is_a_board = text.len() > board_text::LONGEST
        || board_text::is_mostly_cells(text)
        || read_board(text).is_ok();
    is_a_board.then_some(Content::Board)
}
