//! Telling pasted text from keys, in a terminal that does not mark a paste.
//!
//! A *burst* is letters that come faster than anyone types. It is a paste if it reads as text, or
//! goes on from one; else it is keys that a slow link has bunched. A key that comes alone never waits.

use std::time::{Duration, Instant};

use crate::app::Input;
use crate::app::screens::all_actions;
use crate::game::catalogue::message;
use crate::game::challenge::ChallengeError;
use crate::game::engine::FILE_LIMIT;
use crate::game::foreign::{self, Content};
use crate::store::config::{Key, Keymap};

/// No key follows another sooner, even when it is held down.
const QUICKEST_KEY: Duration = Duration::from_millis(10);
/// A burst of two or three letters has ended after so long a silence.
const SHORT_GAP: Duration = Duration::from_millis(40);
/// A longer burst is seldom keys, and so can wait longer for more.
const LONG_GAP: Duration = Duration::from_millis(200);
/// For so long, every letter is taken for the rest of a cut challenge.
const CHALLENGE_WAIT: Duration = Duration::from_secs(1);
/// A network can hold back the rest of a paste for so long.
const STALL: Duration = Duration::from_secs(2);
/// So many words are prose.
const FEWEST_WORDS: usize = 2;
/// The least length of a link or a path, as dropping a file on the window sends.
const SHORTEST_ADDRESS: usize = 6;
/// So many letters in both cases are a sentence, or a piece of a challenge.
const SHORTEST_MIXED_CASE: usize = 8;

/// Holds back letters that come in a burst, until it is clear whether they are a paste.
pub(super) struct PasteDetector {
    keymap: Keymap,
    /// The keys that a player presses in quick runs: those of the moves, undo and redo.
    run_keys: Vec<Key>,
    burst: String,
    /// `None` unless a burst is being held back.
    hold: Option<Hold>,
    last_letter: Option<Instant>,
    /// The last paste and when it ended, until a key comes. More of it may follow.
    last_paste: Option<(String, Instant)>,
}

#[derive(Clone, Copy)]
struct Hold {
    since: Instant,
    /// When letters last came faster than keys.
    last_run: Instant,
    until: Instant,
}

/// What a burst is taken for.
enum Reading {
    Keys,
    /// The burst, after any earlier part of the same paste.
    Paste(String),
    /// Words that follow a paste which was complete without them.
    Trailer,
}

impl PasteDetector {
    pub(super) fn new(keymap: Keymap) -> Self {
        let run_keys =
            all_actions().filter(|it| it.is_repeatable).flat_map(|it| it.keys(&keymap)).collect();
        Self {
            keymap,
            run_keys,
            burst: String::new(),
            hold: None,
            last_letter: None,
            last_paste: None,
        }
    }

    /// When to call [`Self::feed`] again, even with nothing.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.hold.map(|hold| hold.until)
    }

    /// Takes what has come at one time. Each letter comes out as a key or in a paste, now or later.
    pub(super) fn feed(&mut self, inputs: Vec<Input>, now: Instant, emit: &mut impl FnMut(Input)) {
        let mut letters = 0;
        for input in inputs {
            if let Some(letter) = letter_of(&input) {
                self.burst.extend((self.burst.len() <= FILE_LIMIT).then_some(letter));
                letters += 1;
                continue;
            }
            // The terminal may say such things in the middle of a paste.
            if !matches!(
                input,
                Input::Cursor(_) | Input::Reply(_) | Input::Focus(_) | Input::Resized
            ) {
                self.release(now, emit);
                (letters, self.last_paste) = (0, None);
            }
            emit(input);
        }
        if letters > 0 {
            let is_quick =
                self.last_letter.replace(now).is_some_and(|last| now < last + QUICKEST_KEY);
            self.note_letters(letters > 1 || is_quick, now);
        }
        if !self.goes_on_holding(now) {
            self.release(now, emit);
        }
    }

    fn note_letters(&mut self, is_a_run: bool, now: Instant) {
        let gap = if self.burst.chars().nth(3).is_some() { LONG_GAP } else { SHORT_GAP };
        let new = Hold { since: now, last_run: now, until: now + gap };
        self.hold = match self.hold {
            Some(hold) if is_a_run => Some(Hold { since: hold.since, ..new }),
            // A player's keys must not keep a burst open.
            Some(hold) => Some(Hold { until: hold.until.min(now + SHORT_GAP), ..hold }),
            None if is_a_run && !self.only_plays(&self.burst) => Some(new),
            None => self.stray_letter(&self.burst).map(|_| new),
        };
    }

    fn goes_on_holding(&mut self, now: Instant) -> bool {
        let Some(mut hold) = self.hold else { return false };
        let goes_on = if now >= hold.until {
            // A challenge states its length, so the rest of a cut one is known to be on its way.
            hold.until = hold.last_run + CHALLENGE_WAIT;
            now < hold.until && matches!(self.reading(now), Reading::Paste(text) if is_cut(&text))
        } else if now >= hold.since + STALL {
            // Keys that never pause must still be played.
            hold.since = now;
            !matches!(self.reading(now), Reading::Keys)
        } else {
            true
        };
        self.hold = Some(hold);
        goes_on
    }

    /// Ends the burst, as what it reads as now.
    pub(super) fn release(&mut self, now: Instant, emit: &mut impl FnMut(Input)) {
        if self.burst.is_empty() {
            return;
        }
        match self.reading(now) {
            Reading::Paste(text) if text.len() > FILE_LIMIT => {
                self.last_paste = None;
                emit(Input::LostPaste(message!("cause-paste-long")));
            }
            Reading::Paste(text) => {
                self.last_paste = Some((text.clone(), now));
                emit(Input::Paste(text));
            }
            Reading::Trailer => self.last_paste.iter_mut().for_each(|paste| paste.1 = now),
            Reading::Keys => {
                self.last_paste = None;
                // An input method sends a whole word, with the space that ended it. None of that is a move.
                match self.stray_letter(&self.burst) {
                    Some(letter) => emit(Input::Key(key_of(letter))),
                    None => self.burst.chars().for_each(|it| emit(Input::Key(key_of(it)))),
                }
            }
        }
        (self.burst, self.hold) = (String::new(), None);
    }

    fn reading(&self, now: Instant) -> Reading {
        let burst = self.burst.as_str();
        let began = self.hold.map_or(now, |hold| hold.since);
        let earlier =
            self.last_paste.as_ref().filter(|(text, ended)| began < *ended + STALL || is_cut(text));
        if let Some((earlier, _)) = earlier.filter(|_| !is_complete(burst)) {
            let is_more_text = burst.chars().count() > 2 && !self.only_plays(burst);
            let joined = format!("{earlier}{burst}");
            match (is_complete(earlier), is_more_text) {
                (true, true) if foreign::recognise(burst).is_none() => return Reading::Trailer,
                (false, _) if is_more_text || is_complete(&joined) => {
                    return Reading::Paste(joined);
                }
                _ => {}
            }
        }
        if self.is_text(burst) { Reading::Paste(burst.into()) } else { Reading::Keys }
    }

    fn is_text(&self, burst: &str) -> bool {
        let words = burst.split_whitespace().filter(|it| it.len() > 2 && !self.only_plays(it));
        let has_both_cases =
            burst.contains(char::is_uppercase) && burst.contains(char::is_lowercase);
        burst.chars().count() > 2
            && !self.only_plays(burst)
            && (words.count() >= FEWEST_WORDS
                || burst.len() >= SHORTEST_ADDRESS && burst.contains(['/', '\\'])
                || burst.len() >= SHORTEST_MIXED_CASE && has_both_cases
                || foreign::recognise(burst).is_some())
    }

    fn only_plays(&self, text: &str) -> bool {
        text.chars().all(|letter| self.run_keys.contains(&self.keymap.meant_by(key_of(letter))))
    }

    /// The first letter that is on no keyboard which the game knows.
    fn stray_letter(&self, text: &str) -> Option<char> {
        text.chars().find(|&letter| self.keymap.is_foreign(key_of(letter)))
    }
}

fn letter_of(input: &Input) -> Option<char> {
    match input {
        Input::Letter(letter) => Some(*letter),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

fn key_of(letter: char) -> Key {
    match letter {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::letter(letter),
    }
}

fn is_cut(text: &str) -> bool {
    matches!(foreign::read_challenge(text), Some(Err(ChallengeError::Damaged)))
}

/// Whether it is sound, and more text would add nothing. A replay can always go on.
fn is_complete(text: &str) -> bool {
    match foreign::recognise(text) {
        Some(Content::Challenge(read)) => read.is_ok(),
        Some(Content::Board) => foreign::read_board(text).is_ok(),
        Some(Content::Result(_)) => true,
        Some(Content::Game(_)) | None => false,
    }
}
