//! Writing a game file.

use std::fmt::Write;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{FILE_LIMIT, GameFileError, VERSION};
use crate::game::engine::{Deletion, Direction, GameFile, Kind, RecordedTile};

impl GameFile {
    /// The file's text, in ASCII, with a line for each field.
    ///
    /// # Errors
    /// When the text would be over 16 MiB, so that it could not be read again.
    pub fn to_json(&self) -> Result<String, GameFileError> {
        let (game, metadata) = (&self.game, &self.metadata);
        let flag = |is_set: bool| is_set.then_some(Value::Bool(true));
        let time = |time: Timestamp| json!(format!("{time:.6}"));
        let letters = |moves: &[Direction]| -> Value {
            moves.iter().map(|direction| direction.letter()).collect::<String>().into()
        };
        let count = |count: u64| (count > 0).then(|| json!(count));
        let entry = |tile: &RecordedTile| {
            let ((row, column), values) = (tile.cell(), game.rules().spawn().values());
            json!([row, column, values[usize::from(tile.is_large)]])
        };
        // What stands in for a value that could not be read does not replace it.
        let was_unread = |name: &str| self.unknown.iter().any(|other| other.0 == name);
        let kind = Some(self.kind).filter(|&it| it != Kind::Own && !was_unread("kind"));
        let first_help = self.first_help.filter(|_| !was_unread("first_help"));
        let known = [
            ("version", Some(json!(if game.recorded().is_empty() { 1 } else { VERSION }))),
            ("size", Some(json!(game.rules().size()))),
            ("target", Some(json!(game.rules().target()))),
            ("spawn", Some(json!(game.rules().spawn().values()))),
            ("seed", Some(json!(game.seed()))),
            ("start", game.start().map(|board| json!(board.rows()))),
            ("start_score", count(game.start_score())),
            ("moves", Some(letters(game.moves()))),
            ("redo", (!game.undone().is_empty()).then(|| letters(game.undone()))),
            (
                "tiles",
                (!game.recorded().is_empty()).then(|| game.recorded().iter().map(entry).collect()),
            ),
            ("following", flag(self.following)),
            ("autoplay", self.autoplay.first_move().map(|_| json!(self.autoplay.pairs()))),
            ("kind", kind.map(|kind| json!(kind))),
            ("branch", flag(self.is_guests_branch)),
            ("peak", count(self.peak)),
            ("undos", count(self.undos)),
            ("hints", count(self.hints)),
            ("seconds", count(self.time.as_secs())),
            ("splits", (!self.splits.is_empty()).then(|| json!(self.splits))),
            ("first_help", first_help.map(|milestone| json!(milestone))),
            ("played", metadata.played.map(time)),
            ("origin", metadata.origin.as_ref().map(|id| json!(id))),
            ("replaces", metadata.replaces.as_ref().map(|id| json!(id))),
            ("deleted", flag(metadata.deletion.is_some())),
            ("taken_back", flag(metadata.deletion == Some(Deletion::RecordsTakenBack))),
            ("marked", metadata.marked.map(time)),
        ];
        let mut text = String::from("{");
        let mut add = |name: &str, value: &str| {
            text.push_str(if text.len() > 1 { ",\n  " } else { "\n  " });
            push_ascii(&mut text, &json!(name).to_string());
            text.push_str(": ");
            push_ascii(&mut text, value);
        };
        let known = || known.iter().filter_map(|(name, value)| Some((*name, value.as_ref()?)));
        known().for_each(|(name, value)| add(name, &value.to_string()));
        if let Some(rival) = &self.rival {
            add("rival", &rival.to_json()?.replace("\n  ", " ").replace('\n', " "));
        }
        let others = self.unknown.iter().filter(|other| known().all(|own| own.0 != other.0));
        others.for_each(|(name, value)| add(name, value));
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
