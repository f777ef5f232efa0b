//! Telling our files from other programs'. Only ours may be deleted, renamed or replaced.

use std::io;
use std::path::Path;

use serde_json::Value;

use super::reading::read_stored;
use crate::game::engine::FILE_LIMIT;
use crate::game::session::GameId;
use crate::game::text::decoded;
use crate::store::DataDir;

/// So many bytes show what a file is.
const OPENING: usize = 4096;
const GAME_FIELDS: [&str; 6] = ["version", "size", "target", "spawn", "seed", "moves"];

fn opening(path: &Path) -> Option<String> {
    Some(decoded(&read_stored(path, OPENING).ok()?).into_owned())
}

pub(crate) fn name_is_taken(name: &str) -> io::Error {
    io::Error::other(format!("another program's file is called {name}"))
}

/// Whether it has nearly all of a game's fields, or is the beginning of one as we write it.
fn resembles_a_game(path: &Path) -> bool {
    opening(path).is_some_and(|text| {
        let fields = GAME_FIELDS.iter().filter(|name| text.contains(&format!("\"{name}\"")));
        let bare: String = text.chars().filter(char::is_ascii_alphabetic).collect();
        fields.count() >= GAME_FIELDS.len() - 1
            || bare.starts_with("versionsize") && "versionsizetargetspawn".starts_with(&bare)
    })
}

/// A review begins with a check of 16 hex digits.
fn resembles_a_review(path: &Path) -> bool {
    let is_check = |line: &str| line.len() == 16 && line.bytes().all(|it| it.is_ascii_hexdigit());
    opening(path).is_some_and(|text| text.split_once("\n{").is_some_and(|(line, _)| is_check(line)))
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
    pub(crate) fn is_our_review(&self, id: &GameId) -> bool {
        id.dated().is_some() || resembles_a_review(&self.cache_path(id))
    }

    /// Whether that game's place in the cache is free, or has what we put there.
    pub(crate) fn may_replace_review(&self, id: &GameId) -> bool {
        let is_free = self.cache_path(id).symlink_metadata().map_or(true, |found| found.len() == 0);
        is_free || self.is_our_review(id)
    }

    /// For a `current` that names no game. Ours is written after a game, so text that is older than
    /// every game is not ours.
    pub(crate) fn is_our_current(&self) -> bool {
        let path = self.current_path();
        let is_binary = |letter: char| {
            letter.is_control() && !letter.is_whitespace() || letter == char::REPLACEMENT_CHARACTER
        };
        let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        let is_older = |id: &GameId| {
            let game = self.game_path(id);
            modified(&game) <= modified(&path) && resembles_a_game(&game)
        };
        opening(&path).is_some_and(|text| {
            text.trim().is_empty()
                || text.contains(is_binary)
                || self.ids().unwrap_or_default().iter().any(is_older)
        })
    }
}
