//! Reading the fields that the board does not depend on.

use std::time::Duration;

use super::error::{GameFileError, fault};
use super::fields::Fields;
use crate::engine::{Game, GameFile, Runs};

pub(super) fn read_notes(game: Game, mut fields: Fields) -> Result<GameFile, GameFileError> {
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
        unknown: fields.rest(),
    })
}
