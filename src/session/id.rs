//! The name of a stored game.

use std::fmt;

use crate::text::is_unprintable;

/// The form of the IDs that we give, with `9` for a digit and `f` for a hex digit.
const DATED: &str = "99999999-999999-ffff";

/// The stem of a game's file: letters, digits, `-` and `_`, and then whatever a sync tool has added
/// for a copy. It is safe both in a path and on a screen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_')
}

impl GameId {
    pub fn parse(text: &str) -> Option<Self> {
        let is_unsafe = |letter: char| is_unprintable(letter) || matches!(letter, '/' | '\\' | ':');
        // `best.json` and its like have locks beside those of the games.
        let has_an_end = text.trim_end() == text && !text.ends_with(".json");
        (text.len() <= 250 && text.starts_with(is_plain) && has_an_end && !text.contains(is_unsafe))
            .then(|| Self(text.into()))
    }

    /// Whether it begins as the IDs that we give do.
    pub fn is_dated(&self) -> bool {
        let fits = |(found, form): (u8, u8)| match form {
            b'9' => found.is_ascii_digit(),
            b'f' => found.is_ascii_hexdigit(),
            _ => found == form,
        };
        self.0.len() >= DATED.len() && self.0.bytes().zip(DATED.bytes()).all(fits)
    }

    /// Without what a sync tool has added.
    pub fn original(&self) -> &str {
        let added = self.0.find(|letter| !is_plain(letter)).unwrap_or(self.0.len());
        &self.0[..if self.is_dated() { DATED.len() } else { added }]
    }

    /// `YYYYMMDD-HHMMSS-xxxx`
    pub fn new(time: jiff::civil::DateTime, salt: u16) -> Self {
        Self(format!("{}-{salt:04x}", time.strftime("%Y%m%d-%H%M%S")))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_tools_copy_is_an_id_that_knows_its_original() {
        const ID: &str = "20260101-120000-0a1b";
        for added in [
            "",
            ".sync-conflict-20260101-120000-ABCDEFG",
            " (conflicted copy)",
            " (Zoë's conflicted copy 2026-01-01)",
            "-DESKTOP-4F2",
            " 2",
        ] {
            assert_eq!(GameId::parse(&format!("{ID}{added}")).unwrap().original(), ID);
        }
        assert_eq!(GameId::parse("my-game (1)").unwrap().original(), "my-game");
        for unsafe_name in ["", "..", "._a", "a/../b", "a\\b", "c:a", "a\x1b[2J", "a ", "best.json"]
        {
            assert_eq!(GameId::parse(unsafe_name), None, "{unsafe_name}");
        }
    }
}
