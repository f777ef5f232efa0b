//! Changes "you" to "they" in the coach's sentences, for a game that someone else played.

use crate::game::engine::GameFile;

/// The coach's sentences are written to the player, and retold where the moves were someone else's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    You,
    They,
}

/// The verbs that the coach has `you` follow.
const TAKING_AN_OBJECT: [&str; 2] = ["costs", "forces"];

impl Voice {
    pub(crate) fn of(file: &GameFile) -> Self {
        if file.is_guest() { Self::They } else { Self::You }
    }

    /// The `$voice` of a message.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::You { "you" } else { "they" }
    }

    pub(crate) fn tell(self, text: &str) -> String {
        if self == Self::You {
            return text.into();
        }
        let mut before = "";
        let retold = text.split_inclusive(|it: char| !it.is_alphabetic()).map(|piece| {
            let word = piece.trim_end_matches(|it: char| !it.is_alphabetic());
            let is_an_object = TAKING_AN_OBJECT.contains(&std::mem::replace(&mut before, word));
            let other = match word {
                "you" if is_an_object => "them",
                "you" => "they",
                "You" => "They",
                "your" => "their",
                "Your" => "Their",
                _ => word,
            };
            other.to_owned() + &piece[word.len()..]
        });
        retold.collect()
    }
}
