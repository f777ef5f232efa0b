//! The name of a stored game.

use std::fmt;

/// The stem of a game's file. It holds only letters, digits, `-` and `_`, so it is safe both in
/// a path and on a screen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    pub fn parse(text: &str) -> Option<Self> {
        let allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
        ((1..=250).contains(&text.len()) && text.chars().all(allowed)).then(|| Self(text.into()))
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
