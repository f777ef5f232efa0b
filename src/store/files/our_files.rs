//! Telling our files from other programs'. Only ours may be deleted, renamed or replaced.

use std::io;
use std::path::Path;

use serde_json::Value;

use super::reading::read_stored;
use crate::game::catalogue::t;
use crate::game::engine::FILE_LIMIT;
use crate::game::session::GameId;
use crate::game::text::decoded;
use crate::store::DataDir;

pub(crate) fn name_is_taken(name: &str) -> io::Error {
    io::Error::other(t!("cause-name-taken", file = name))
}

/// Damage does not leave whole JSON that has other fields in place of our `list`.
pub(crate) fn is_other_json(path: &Path, list: &str) -> bool {
    match read_stored(path, FILE_LIMIT).map(|bytes| serde_json::from_str(&decoded(&bytes))) {
        Ok(Ok(Value::Object(fields))) => {
            !fields.contains_key(list) && fields.keys().any(|name| name != "version")
        }
        Ok(Ok(Value::Array(items))) => !items.is_empty(),
        _ => path.is_dir(),
    }
}

impl DataDir {
    /// For a `current` that names no game. Ours is written after a game, so text that is older than
    /// every game is not ours.
    pub(crate) fn is_our_current(&self) -> bool {
        let path = self.current_path();
        let is_binary = |letter: char| {
            letter.is_control() && !letter.is_whitespace() || letter == char::REPLACEMENT_CHARACTER
        };
        let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        let is_older = |id: &GameId| {
            modified(&self.game_path(id)) <= modified(&path) && self.read_game(id).is_ok()
        };
        self.current_text().is_ok_and(|text| {
            text.is_empty()
                || text.contains(is_binary)
                || self.ids().unwrap_or_default().iter().any(is_older)
        })
    }
}
