//! The game file's JSON. `docs/formats.md` describes it.

mod error;
mod fields;
mod notes;
mod write;

pub use error::GameFileError;

use super::{
    Board, Direction, Game, GameFile, LARGEST_START_SCORE, MOVE_LIMIT, RecordError, RecordedTile,
    Rules, Spawn,
};
use crate::game::catalogue::{Message, message, t};
use crate::game::text::{decoded, escaped, excerpt};
use error::{fault, must_be};
use fields::Fields;
use notes::read_notes;

/// The newest version of the game file. Only a game with recorded tiles needs it.
pub(crate) const VERSION: u64 = 2;
const LETTERS: Message = message!("allowed-moves");
pub(crate) const FILE_LIMIT: usize = 16 << 20;

impl GameFile {
    /// Reads a game file, checking every move. A byte-order mark and any layout are accepted.
    ///
    /// # Errors
    /// When the bytes are not a whole, possible game within the limits.
    pub fn parse(bytes: &[u8]) -> Result<Self, GameFileError> {
        let (file, flaws) = Self::parse_leniently(bytes)?;
        flaws.into_iter().next().map_or(Ok(file), Err)
    }

    /// The game, if its board can be derived, and what is wrong with the fields that were left out.
    pub(crate) fn parse_leniently(
        bytes: &[u8],
    ) -> Result<(Self, Vec<GameFileError>), GameFileError> {
        if bytes.len() > FILE_LIMIT {
            return Err(GameFileError::TooLarge);
        }
        let (mut file, flaws) = Self::parse_without_rival(&decoded(bytes))?;
        // A value that is no game on these tiles may be another program's, and stays as it is.
        let rival = file.unknown.iter().find(|field| field.0 == "rival");
        let rival = rival.and_then(|field| Some(Self::parse_without_rival(&field.1).ok()?.0));
        if let Some(rival) = rival.filter(|rival| rival.game.opening() == file.game.opening()) {
            file.set_rival(rival);
        }
        Ok((file, flaws))
    }

    /// Leaves its rival unread, so that no nest of them is followed.
    fn parse_without_rival(text: &str) -> Result<(Self, Vec<GameFileError>), GameFileError> {
        if text.trim().is_empty() {
            return Err(GameFileError::Empty);
        }
        let mut fields: Fields = serde_json::from_str(text)
            .map_err(|error| GameFileError::Syntax(excerpt(&error.to_string(), 120)))?;
        let version = match fields.required("version", message!("allowed-version"))? {
            known @ 1..=VERSION => known,
            0 => return Err(must_be("version", message!("allowed-version"))),
            newer => return Err(GameFileError::Newer(newer)),
        };
        let mut flaws = Vec::new();
        let game = read_game(&mut fields, version, &mut flaws)?;
        Ok((read_notes(game, fields, &mut flaws), flaws))
    }
}

fn read_game(
    fields: &mut Fields,
    version: u64,
    flaws: &mut Vec<GameFileError>,
) -> Result<Game, GameFileError> {
    let size = fields.required("size", message!("allowed-size"))?;
    let target = fields.required("target", message!("allowed-target"))?;
    let spawn: Vec<u64> = fields.required("spawn", message!("allowed-spawn"))?;
    let spawn =
        Spawn::from_values(&spawn).ok_or_else(|| must_be("spawn", message!("allowed-spawn")))?;
    let rules = Rules::new(size, target, spawn)?;
    let seed = fields.required("seed", message!("allowed-seed"))?;
    let start: Option<Vec<Vec<u64>>> = fields.optional("start", message!("allowed-start"))?;
    let mut game = match start {
        Some(rows) => Game::from_board(rules, seed, Board::from_rows(&rows)?)?,
        None => Game::new(rules, seed),
    };
    if game.start().is_some() {
        let score =
            fields.if_understood::<StartScore>("start_score", message!("allowed-start-score"));
        let score = score.map_err(|flaw| flaws.push(flaw)).ok().flatten();
        game = game.with_start_score(score.map_or(0, |score| score.0));
    }
    // In version 1 that name is anyone's.
    let tiles = if version > 1 { read_tiles(fields, &game)? } else { Vec::new() };
    let moves: String = fields.required("moves", LETTERS)?;
    let redo = fields.optional::<String>("redo", LETTERS).map_err(|flaw| flaws.push(flaw));
    let redo = redo.ok().flatten().unwrap_or_default();
    if moves.len() + redo.len() > MOVE_LIMIT
        && letters(&moves).chain(letters(&redo)).nth(MOVE_LIMIT).is_some()
    {
        return Err(GameFileError::TooManyMoves);
    }
    if !tiles.is_empty()
        && tiles.len() > letters(&moves).chain(letters(&redo)).count()
        && !flaws.iter().any(GameFileError::concerns_the_moves)
    {
        return Err(fault("tiles", t!("field-too-many-tiles")));
    }
    play_all(&mut game, "moves", &moves, &tiles)?;
    let played = game.moves().len();
    if !redo.is_empty() {
        flaws.extend(play_all(&mut game, "redo", &redo, &tiles).err());
        game.seek(played);
    }
    Ok(game)
}

fn letters(moves: &str) -> impl Iterator<Item = char> {
    moves.chars().filter(|letter| !letter.is_whitespace())
}

#[derive(serde::Deserialize)]
#[serde(try_from = "u64")]
struct StartScore(u64);

impl TryFrom<u64> for StartScore {
    type Error = &'static str;

    fn try_from(score: u64) -> Result<Self, Self::Error> {
        (score <= LARGEST_START_SCORE).then_some(Self(score)).ok_or("too large")
    }
}

fn read_tiles(fields: &mut Fields, game: &Game) -> Result<Vec<RecordedTile>, GameFileError> {
    let entries: Vec<(usize, usize, u64)> =
        fields.optional("tiles", message!("allowed-tiles"))?.unwrap_or_default();
    if !entries.is_empty() && game.start().is_none() {
        return Err(fault("tiles", t!("field-needs-start")));
    }
    let [small, large] = game.rules().spawn().values();
    let tile = |((row, column, value), number): ((usize, usize, u64), usize)| match value {
        _ if value == small || value == large => {
            Ok(RecordedTile::new((row, column), value == large))
        }
        _ => Err(fault(
            "tiles",
            t!("field-wrong-tile", number = number, tile = value, small = small, large = large),
        )),
    };
    entries.into_iter().zip(1..).map(tile).collect()
}

fn play_all(
    game: &mut Game,
    field: &'static str,
    moves: &str,
    tiles: &[RecordedTile],
) -> Result<(), GameFileError> {
    for (letter, position) in letters(moves).zip(1..) {
        let mut play = |direction| match tiles.get(game.moves().len()) {
            Some(&tile) => game.record(direction, tile),
            None => game.play(direction).map(drop).map_err(|_| RecordError::Blocked(direction)),
        };
        let fault = match Direction::from_letter(letter).map(&mut play) {
            Some(Ok(())) => continue,
            Some(Err(error)) => error.to_string(),
            None => t!("fault-letter", letter = escaped(letter)),
        };
        return Err(GameFileError::Move { field, position, fault });
    }
    Ok(())
}
