//! The name of a stored game.

use std::ffi::{OsStr, OsString};
use std::fmt;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::game::text::{escaped, is_unprintable};

/// The form of the IDs that we give, with `9` for a digit and `f` for a hex digit.
const DATED: &str = "99999999-999999-ffff";
const TIME_FORMAT: &str = "%Y%m%d-%H%M%S";
const ENDING: &str = ".json";
/// How sync tools and browsers name a file that they are still writing.
const SCRATCH_ENDINGS: [&str; 5] = [".tmp", ".partial", ".part", ".crdownload", ".!sync"];

/// The name of a game's file, which people see without `.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct GameId(OsString);

fn is_dated(window: &[u8]) -> bool {
    let fits = |(found, form): (&u8, u8)| match form {
        b'9' => found.is_ascii_digit(),
        b'f' => matches!(found, b'0'..=b'9' | b'a'..=b'f'),
        _ => *found == form,
    };
    window.iter().zip(DATED.bytes()).all(fits)
}

impl GameId {
    /// `YYYYMMDD-HHMMSS-xxxx`
    pub fn new(time: Timestamp, salt: u16) -> Self {
        // To find the local zone, a launch would first list every zone on the disk.
        let time = TimeZone::UTC.to_datetime(time).strftime(TIME_FORMAT);
        Self(format!("{time}-{salt:04x}{ENDING}").into())
    }

    /// `None` for a hidden file or a scratch file.
    pub fn of_file(name: OsString) -> Option<Self> {
        let bytes = name.as_encoded_bytes();
        let is_scratch = SCRATCH_ENDINGS.iter().any(|ending| bytes.ends_with(ending.as_bytes()));
        (!is_scratch && !matches!(bytes, [] | [b'.' | b'~', ..])).then_some(Self(name))
    }

    /// The ID of the file `<text>.json`. `None` if that name is hidden, too long, or could lead out of its folder.
    pub fn from_stem(text: &str) -> Option<Self> {
        let is_unsafe = |letter: char| is_unprintable(letter) || matches!(letter, '/' | '\\' | ':');
        let is_a_name = (1..=250).contains(&text.len()) && !text.contains(is_unsafe);
        Self::of_file(format!("{text}{ENDING}").into()).filter(|_| is_a_name)
    }

    pub fn file_name(&self) -> &OsStr {
        &self.0
    }

    /// Whether `.json` is in its name. Any other file is a game only if it reads as one.
    pub fn has_json_in_name(&self) -> bool {
        self.0.to_string_lossy().contains(ENDING)
    }

    /// The ID of our own form that stands anywhere in its name.
    pub fn dated(&self) -> Option<&str> {
        let found = self.0.as_encoded_bytes().windows(DATED.len()).find(|it| is_dated(it))?;
        std::str::from_utf8(found).ok()
    }

    /// Whether something was added to the name that we gave it, as every sync tool does in a conflict.
    pub fn is_conflict_copy(&self) -> bool {
        self.dated().is_some_and(|id| self.0 != format!("{id}{ENDING}").as_str())
    }

    /// The name that a file shares with its sync copies: the dated ID in it, or else its first word.
    pub fn copy_key(&self) -> String {
        let is_added = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_');
        let undated = || {
            let name = self.0.to_string_lossy();
            name.split(is_added).find(|word| !word.is_empty()).unwrap_or(&name).into()
        };
        self.dated().map_or_else(undated, String::from)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.to_string_lossy();
        // The lock of a game called `best.json` would be that of the records.
        let stem = name.strip_suffix(ENDING).filter(|stem| !stem.ends_with(ENDING));
        f.pad(&escaped(stem.unwrap_or(&name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_file(name: &str) -> Option<GameId> {
        GameId::of_file(name.into())
    }

    #[test]
    fn a_copy_knows_its_original() {
        const ID: &str = "20260101-120000-0a1b";
        for name in [
            "ID.json",
            "ID.sync-conflict-20260101-120000-ABCDEFG.json",
            "ID (Zoë's conflicted copy 2026-01-01).json",
            "ID-DESKTOP-4F2.json",
            "ID.json.conflict1",
            "ID.json.damaged",
            "Copy of ID.json",
        ] {
            let id = of_file(&name.replace("ID", ID)).unwrap();
            assert_eq!((id.copy_key(), id.is_conflict_copy()), (ID.into(), name != "ID.json"));
        }
        assert_eq!(of_file("my-game (1).json").unwrap().copy_key(), "my-game");
    }

    #[test]
    fn a_name_is_safe_in_a_path_and_on_a_screen() {
        for text in ["", "..", "._a", "a/../b", "a\\b", "c:a", "a\x1b[2J"] {
            assert_eq!(GameId::from_stem(text), None, "{text}");
        }
        assert_eq!(of_file("a\x1b[2J.json").unwrap().to_string(), "a\\u{1b}[2J");
        assert_eq!(
            [".a.json", "a.json.1f3c.partial", "~syncthing~a.json"].map(of_file),
            [None, None, None]
        );
    }
}
