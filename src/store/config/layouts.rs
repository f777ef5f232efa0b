//! Which Latin key is in the same place as a key of another layout.

use super::Key;

/// Russian, with the letter that Ukrainian has in place of one, and then Greek.
const FOREIGN: &str = "йцукенгшщзфывапролдячсмитьі\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmsqwertyuiopasdfghjklzxcvbnm";
/// From a full-width form down to its ASCII.
const FULL_WIDTH: u32 = 0xfee0;

fn in_latin(letter: char) -> Option<char> {
    match letter {
        '\u{3000}' => Some(' '),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - FULL_WIDTH),
        _ => FOREIGN.chars().zip(LATIN.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1),
    }
}

impl Key {
    pub fn in_latin(self) -> Self {
        match self {
            Self::Char(letter) => in_latin(letter).map_or(self, Self::letter),
            Self::Ctrl(letter) => in_latin(letter).map_or(self, Self::Ctrl),
            _ => self,
        }
    }
}
