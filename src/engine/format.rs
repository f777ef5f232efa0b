//! Reading and writing the game file's JSON. `docs/formats.md` describes it.

use std::fmt::{self, Write};
use std::time::Duration;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Board, BoardError, Direction, Game, GameFile, MOVE_LIMIT, Rules, RulesError};
use super::{Runs, Spawn};
use crate::text::{decoded, escaped, excerpt};

const VERSION: u64 = 1;
pub const FILE_LIMIT: usize = 16 << 20;

/// Why some bytes are not a game file. Any text from the file is shown escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameFileError {
    /// The file is over 16 MiB.
    #[error("larger than the limit of 16 MiB for a game file")]
    TooLarge,
    /// The game has over ten million moves.
    #[error("more moves than the limit of 10,000,000")]
    TooManyMoves,
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is not a JSON object.
    #[error("not a game file's JSON: {0}")]
    Syntax(String),
    /// The file has this version, which a later release wrote.
    #[error("version {0} comes from a newer release; this one reads version {VERSION}")]
    Newer(u64),
    /// A field is missing, repeated, or holds what it may not.
    #[error("\"{name}\" {fault}")]
    #[non_exhaustive]
    Field {
        /// The field's name.
        name: &'static str,
        /// What is wrong, and what is allowed.
        fault: String,
    },
    /// The size or the target is not allowed.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// `start` is not a board for these rules.
    #[error("\"start\": {0}")]
    Start(#[from] BoardError),
    /// A move is not one of the four letters, or changes nothing.
    #[error("move {position} in \"{field}\" {fault}")]
    #[non_exhaustive]
    Move {
        /// `moves` or `redo`.
        field: &'static str,
        /// The move's place in that field, from 1.
        position: usize,
        /// What is wrong with it.
        fault: String,
    },
}

impl GameFile {
    /// Reads a game file, checking every move. A byte-order mark and any layout are accepted.
    ///
    /// # Errors
    /// When the bytes are not a whole, possible game within the limits.
    pub fn parse(bytes: &[u8]) -> Result<Self, GameFileError> {
        if bytes.len() > FILE_LIMIT {
            return Err(GameFileError::TooLarge);
        }
        let text = decoded(bytes);
        if text.trim().is_empty() {
            return Err(GameFileError::Empty);
        }
        let mut fields: Fields = serde_json::from_str(&text)
            .map_err(|error| GameFileError::Syntax(excerpt(&error.to_string(), 120)))?;
        match fields.required("version", "a whole number from 1")? {
            VERSION => {}
            0 => return Err(fault("version", "is 0, but must be a whole number from 1")),
            newer => return Err(GameFileError::Newer(newer)),
        }
        let game = read_game(&mut fields)?;
        read_notes(game, fields)
    }

    /// The file's text, in ASCII, with a line for each field.
    ///
    /// # Errors
    /// When the text would be over 16 MiB, so that it could not be read again.
    pub fn to_json(&self) -> Result<String, GameFileError> {
        let game = &self.game;
        let letters = |moves: &[Direction]| -> Value {
            moves.iter().map(|direction| direction.letter()).collect::<String>().into()
        };
        let count = |count: u64| (count > 0).then(|| json!(count));
        let known = [
            ("version", Some(json!(VERSION))),
            ("size", Some(json!(game.rules().size()))),
            ("target", Some(json!(game.rules().target()))),
            ("spawn", Some(json!(game.rules().spawn().values()))),
            ("seed", Some(json!(game.seed()))),
            ("start", game.start().map(|board| json!(board.rows()))),
            ("moves", Some(letters(game.moves()))),
            ("redo", (!game.undone().is_empty()).then(|| letters(game.undone()))),
            ("autoplay", self.autoplay.first_move().map(|_| json!(self.autoplay.pairs()))),
            ("peak", count(self.peak)),
            ("undos", count(self.undos)),
            ("hints", count(self.hints)),
            ("seconds", count(self.time.as_secs())),
            ("played", self.played.map(|time| json!(format!("{time:.6}")))),
            ("replaces", self.replaces.as_ref().map(|id| json!(id))),
        ];
        let mut text = String::from("{");
        let mut add = |name: &str, value: &str| {
            text.push_str(if text.len() > 1 { ",\n  " } else { "\n  " });
            push_ascii(&mut text, &json!(name).to_string());
            text.push_str(": ");
            push_ascii(&mut text, value);
        };
        for (name, value) in known {
            value.inspect(|value| add(name, &value.to_string()));
        }
        self.unknown.iter().for_each(|(name, value)| add(name, value));
        text.push_str("\n}\n");
        if text.len() > FILE_LIMIT { Err(GameFileError::TooLarge) } else { Ok(text) }
    }
}

/// Appends JSON with nothing in it that a terminal could obey, since `export` prints it.
fn push_ascii(text: &mut String, json: &str) {
    for unit in json.encode_utf16() {
        match unit {
            0..0x20 => text.push(' '),
            0x20..0x7f => text.push(char::from(unit as u8)),
            _ => _ = write!(text, "\\u{unit:04x}"),
        }
    }
}

fn read_game(fields: &mut Fields) -> Result<Game, GameFileError> {
    let size = fields.required("size", "a whole number from 3 to 8")?;
    let target = fields.required("target", "a power of two from 8 up, or null")?;
    let spawn: Vec<u64> = fields.required("spawn", "[2, 4] or [1, 2]")?;
    let spawn =
        Spawn::from_values(&spawn).ok_or_else(|| fault("spawn", "must be [2, 4] or [1, 2]"))?;
    let rules = Rules::new(size, target, spawn)?;
    let seed = fields.required("seed", "a whole number from 0 to 4294967295")?;
    let start: Option<Vec<Vec<u64>>> = fields.optional("start", "rows of tile values")?;
    let mut game = match start {
        Some(rows) => Game::from_board(rules, seed, Board::from_rows(&rows)?)?,
        None => Game::new(rules, seed),
    };
    const LETTERS: &str = "a string of L, U, R and D";
    let moves: String = fields.required("moves", LETTERS)?;
    let redo: String = fields.optional("redo", LETTERS)?.unwrap_or_default();
    if moves.len() + redo.len() > MOVE_LIMIT
        && letters(&moves).chain(letters(&redo)).nth(MOVE_LIMIT).is_some()
    {
        return Err(GameFileError::TooManyMoves);
    }
    play_all(&mut game, "moves", &moves)?;
    let played = game.moves().len();
    if !redo.is_empty() {
        play_all(&mut game, "redo", &redo)?;
        game.seek(played);
    }
    Ok(game)
}

fn letters(moves: &str) -> impl Iterator<Item = char> {
    moves.chars().filter(|letter| !letter.is_whitespace())
}

fn play_all(game: &mut Game, field: &'static str, moves: &str) -> Result<(), GameFileError> {
    for (letter, position) in letters(moves).zip(1..) {
        let fault = match Direction::from_letter(letter).map(|direction| game.play(direction)) {
            Some(Ok(_)) => continue,
            Some(Err(_)) => format!("({letter}) changes nothing"),
            None => format!("is '{}', but must be L, U, R or D", escaped(letter)),
        };
        return Err(GameFileError::Move { field, position, fault });
    }
    Ok(())
}

fn read_notes(game: Game, mut fields: Fields) -> Result<GameFile, GameFileError> {
    const COUNT: &str = "a whole number from 0";
    let line = game.line().len();
    let pairs = fields.optional("autoplay", "a list of [from, to] pairs")?.unwrap_or_default();
    let autoplay = Runs::from_pairs(pairs, line).map_err(|pair| {
        fault("autoplay", format!("has {pair:?}, but the moves run from 0 to {line}"))
    })?;
    let seconds = fields.optional("seconds", "a number from 0")?.unwrap_or(0.0);
    let played: Option<String> = fields.optional("played", "an RFC 3339 time")?;
    Ok(GameFile {
        game,
        autoplay,
        peak: fields.optional("peak", COUNT)?.unwrap_or(0),
        undos: fields.optional("undos", COUNT)?.unwrap_or(0),
        hints: fields.optional("hints", COUNT)?.unwrap_or(0),
        time: Duration::try_from_secs_f64(seconds)
            .map_err(|_| fault("seconds", "must be a number from 0"))?,
        played: played.map(|time| time.parse()).transpose().map_err(|_| {
            fault("played", "must be an RFC 3339 time, such as 2026-01-31T18:00:00Z")
        })?,
        replaces: fields.optional("replaces", "a game's ID")?,
        unknown: fields.0.into_iter().map(|(name, value)| (name, value.get().into())).collect(),
    })
}

fn fault(name: &'static str, fault: impl Into<String>) -> GameFileError {
    GameFileError::Field { name, fault: fault.into() }
}

/// An object's fields in their order, not yet parsed, so that the version is read first, an error
/// can name its field, and what is left over is kept to the letter.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl Fields<'_> {
    fn take<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: &str,
    ) -> Result<Option<T>, GameFileError> {
        let mut found = self.0.extract_if(.., |field| field.0 == name);
        let Some((_, value)) = found.next() else { return Ok(None) };
        if found.next().is_some() {
            return Err(fault(name, "is given twice"));
        }
        let wrong =
            |_| fault(name, format!("is {}, but must be {allowed}", excerpt(value.get(), 40)));
        serde_json::from_str(value.get()).map(Some).map_err(wrong)
    }

    fn required<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: &str,
    ) -> Result<T, GameFileError> {
        self.take(name, allowed)?
            .ok_or_else(|| fault(name, format!("is missing: it must be {allowed}")))
    }

    /// `null` is the same as leaving the field out.
    fn optional<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: &str,
    ) -> Result<Option<T>, GameFileError> {
        Ok(self.take::<Option<T>>(name, allowed)?.flatten())
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
