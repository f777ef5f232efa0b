//! Telling a paste from keys in a terminal that does not mark it: it comes all at once, and reads as text.

use std::time::Duration;

use crate::app::screens::all_actions;
use crate::game::engine::FILE_LIMIT;
use crate::game::foreign;
use crate::store::config::{Key, Keymap};

/// The parts of one paste come sooner than this after each other.
pub(super) const GAP: Duration = Duration::from_millis(40);
/// Keys that keep coming are played after so long, whatever they look like.
pub(super) const LONGEST: Duration = Duration::from_secs(2);
const SHORTEST: usize = 3;
/// So many words with other letters are prose.
const FEWEST_WORDS: usize = 3;
/// A link or a path, as dropping a file on the window sends.
const SHORTEST_ADDRESS: usize = 6;

/// It knows the keys that a player presses in a quick run: those of the moves, undo and redo.
pub(super) struct Bursts(Vec<Key>);

impl Bursts {
    pub(super) fn new(keymap: &Keymap) -> Self {
        Self(
            all_actions()
                .filter(|action| action.runs)
                .flat_map(|action| action.keys(keymap))
                .collect(),
        )
    }

    fn only_plays(&self, text: &str) -> bool {
        text.chars()
            .map(Key::letter)
            .all(|key| self.0.contains(&key) || self.0.contains(&key.in_latin()))
    }

    /// Whether it is worth waiting for more. A key that comes alone never waits.
    pub(super) fn may_be_pasted(&self, text: &str) -> bool {
        let is_text = |letter: char| !letter.is_control() || letter.is_ascii_whitespace();
        (SHORTEST..=FILE_LIMIT).contains(&text.len())
            && text.chars().all(is_text)
            && !text.chars().all(char::is_alphabetic)
            && !self.only_plays(text)
    }

    pub(super) fn is_pasted(&self, text: &str) -> bool {
        let words = text.split_whitespace().filter(|word| word.len() > 2 && !self.only_plays(word));
        let is_an_address = text.len() >= SHORTEST_ADDRESS && text.contains(['/', '\\']);
        self.may_be_pasted(text)
            && (words.count() >= FEWEST_WORDS
                || is_an_address
                || foreign::recognise(text).is_some())
    }
}

/// What some letters type, each with whether its key went down or up. Windows' own console sends a
/// pasted symbol that the keyboard lacks as the release of Alt, with no press.
#[cfg(any(windows, test))]
pub(super) fn typed(strokes: impl IntoIterator<Item = (char, bool)>) -> String {
    let mut held = None;
    let types = |&(letter, is_down): &(char, bool)| {
        let was_held = std::mem::replace(&mut held, is_down.then_some(letter)) == Some(letter);
        is_down || !was_held && !letter.is_ascii()
    };
    strokes.into_iter().filter(types).map(|stroke| stroke.0).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_symbol_that_comes_on_a_release_alone_is_typed_once() {
        let strokes = [
            ('\n', false),
            ('4', true),
            ('4', false),
            ('×', false),
            ('é', true),
            ('é', false),
            ('é', false),
        ];
        assert_eq!(super::typed(strokes), "4×éé");
    }

    fn is_pasted(text: &str) -> bool {
        super::Bursts::new(&Default::default()).is_pasted(text)
    }

    #[test]
    fn boards_games_and_prose_are_pasted_and_keys_are_not() {
        for text in [
            "2 2 . .\r. 4 . .\r. . . .\r8 . . .\r",
            "2,2,4/4,8,2/2,4,8",
            "2 2 3 / 4 4 / 8",
            "0x0000001200340011",
            "replay_ $`",
            "see you all at lunch",
            "https://example.org/",
            "/home/me/game.json",
        ] {
            assert!(is_pasted(text), "{text}");
        }
        for keys in [
            "adadadadadadadad",
            "8426842684268426",
            "e1024d512\r",
            "as dw ",
            "n2048\r",
            "４２６８４２６８４",
        ] {
            assert!(!is_pasted(keys), "{keys}");
        }
    }
}
