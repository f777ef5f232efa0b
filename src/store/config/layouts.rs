//! Which Latin key is in the same place as a key of another layout.

use super::Key;
use crate::game::text::from_full_width;

/// Russian, with the letter that Ukrainian has in place of one, and then Greek.
const FOREIGN: &str = "йцукенгшщзфывапролдячсмитьі\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmsqwertyuiopasdfghjklzxcvbnm";

fn in_latin(letter: char) -> Option<char> {
    let in_its_place = || FOREIGN.chars().zip(LATIN.chars()).find(|pair| pair.0 == letter);
    from_full_width(letter).or_else(|| Some(in_its_place()?.1))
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
