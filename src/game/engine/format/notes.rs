//! Reading the fields that the board does not depend on. None of them can cost the game.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;

use super::error::{GameFileError, fault, must_be};
use super::fields::Fields;
use crate::game::catalogue::{Message, message, t};
use crate::game::engine::{AutoplayRanges, Deletion, Game, GameFile, Kind, Metadata, Milestone};

/// What cannot be read is left out, and added to `flaws`.
pub(super) fn read_notes(
    game: Game,
    mut fields: Fields,
    flaws: &mut Vec<GameFileError>,
) -> GameFile {
    const COUNT: Message = message!("allowed-count");
    let flaws_before = flaws.len();
    // Whose moves they were is not known, so they must not count.
    let autoplay = autoplay(&mut fields, &game).unwrap_or_else(|flaw| {
        flaws.push(flaw);
        AutoplayRanges::whole(game.all_moves().len())
    });
    let undos = or_default(fields.optional("undos", COUNT), flaws);
    let hints = or_default(fields.optional("hints", COUNT), flaws);
    let first_help = or_default(
        fields.if_understood("first_help", message!("allowed-first-help")).map(Some),
        flaws,
    );
    let help_is_unknown = flaws.len() > flaws_before;
    // Whose game it is is not known, so it must not count.
    let kind = fields.if_understood("kind", message!("allowed-kind")).unwrap_or_else(|flaw| {
        flaws.push(flaw);
        Some(Kind::Guest)
    });
    GameFile {
        game,
        autoplay,
        undos,
        hints,
        peak: or_default(fields.optional("peak", COUNT), flaws),
        time: or_default(time(&mut fields), flaws),
        metadata: metadata(&mut fields, flaws),
        kind: kind.unwrap_or_default(),
        is_guests_branch: flag(&mut fields, "branch"),
        splits: or_default(fields.if_understood("splits", message!("allowed-splits")), flaws),
        first_help: first_help.or(help_is_unknown.then(Milestone::default)),
        following: flag(&mut fields, "following"),
        rival: None,
        unknown: fields.rest(),
    }
}

fn flag(fields: &mut Fields, name: &'static str) -> bool {
    fields.understood(name) == Some(true)
}

fn metadata(fields: &mut Fields, flaws: &mut Vec<GameFileError>) -> Metadata {
    let deletion =
        if flag(fields, "taken_back") { Deletion::RecordsTakenBack } else { Deletion::RecordsKept };
    let played = or_default(played(fields).map(Some), flaws);
    let marked = fields.understood("marked");
    // Releases up to 1.2 left the mark in a deleted game when they played on in it.
    let is_deleted = flag(fields, "deleted") && (marked.is_none() || played <= marked);
    Metadata {
        origin: fields.understood("origin"),
        played,
        replaces: or_default(fields.optional("replaces", message!("allowed-id")).map(Some), flaws),
        deletion: is_deleted.then_some(deletion),
        marked,
    }
}

fn or_default<T: Default>(
    read: Result<Option<T>, GameFileError>,
    flaws: &mut Vec<GameFileError>,
) -> T {
    read.map_err(|flaw| flaws.push(flaw)).ok().flatten().unwrap_or_default()
}

fn autoplay(fields: &mut Fields, game: &Game) -> Result<AutoplayRanges, GameFileError> {
    let line = game.all_moves().len();
    let pairs = fields.optional("autoplay", message!("allowed-autoplay"))?.unwrap_or_default();
    AutoplayRanges::from_pairs(pairs, line).map_err(|pair| {
        fault("autoplay", t!("field-wrong-range", range = format!("{pair:?}"), count = line))
    })
}

fn time(fields: &mut Fields) -> Result<Option<Duration>, GameFileError> {
    let seconds = fields.optional("seconds", message!("allowed-seconds"))?;
    let time = seconds.map(Duration::try_from_secs_f64).transpose();
    time.map_err(|_| must_be("seconds", message!("allowed-seconds")))
}

fn played(fields: &mut Fields) -> Result<Option<Timestamp>, GameFileError> {
    let Some(text) = fields.optional::<String>("played", message!("allowed-played"))? else {
        return Ok(None);
    };
    // RFC 3339 goes a day further than a `Timestamp`.
    let is_last_day = |time: Pieces| time.date().year() == 9999 && time.offset().is_some();
    match text.parse() {
        Ok(time) => Ok(Some(time)),
        Err(_) if Pieces::parse(&text).is_ok_and(is_last_day) => Ok(Some(Timestamp::MAX)),
        Err(_) => Err(must_be("played", message!("allowed-played"))),
    }
}
