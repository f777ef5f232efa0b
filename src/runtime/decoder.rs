//! A terminal's bytes as keys and mouse events. `vte` finds where each sequence ends; what is not
//! known here is dropped whole, so that it is never played as letters.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::app::{Input, Mouse};
use crate::config::Key;
use crate::terminal::Reply;
use crate::text::decoded;

const ESC: u8 = 0x1b;
const BELL: u8 = 7;
const CTRL_C: u8 = 3;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer one is no board, and is dropped.
const LONGEST_PASTE: usize = 1 << 20;
/// A slow link can split an arrow key after its first byte.
const ESC_WAIT: Duration = Duration::from_millis(100);
/// Only these can hold any letter, and so only these must end by the clock. Any other sequence ends
/// at its first letter, however late that comes, so that its tail is never played.
const STRING_WAIT: Duration = Duration::from_secs(1);
/// While the terminal owes a reply, one that is slow is likelier than Alt with such a key.
const REPLY_WAIT: Duration = Duration::from_secs(3);
/// No reply is longer.
const LONGEST_TEXT: usize = 256;
const PASTE_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// After an Esc, which may be the key or the start of a sequence.
    Escape,
    /// After an Esc that was taken for the key, but may have begun a sequence that was held up.
    AfterEscape,
    /// After `ESC [` and nothing but digits.
    Number,
    /// Inside a sequence that `vte` is reading.
    Sequence,
    /// Inside one that holds text.
    Text,
    /// After the Esc that ends such a text.
    Closing,
    /// After `ESC O`.
    Shifted,
    /// So many bytes follow that belong to the sequence before.
    Skip(u8),
    /// With so many bytes of its end seen.
    Paste(usize),
}

#[derive(Default)]
pub struct Decoder {
    parser: vte::Parser,
    found: Found,
    deadline: Option<Instant>,
    /// Whether the Esc of this sequence has already been played as a key.
    is_broken: bool,
    /// The text of a paste or of a reply.
    text: Vec<u8>,
    /// How many of the terminal's end marks are to come.
    owed: Arc<AtomicUsize>,
}

#[derive(Default)]
struct Found {
    state: State,
    input: Option<Input>,
}

impl Decoder {
    pub(super) fn new(owed: Arc<AtomicUsize>) -> Self {
        Self { owed, ..Self::default() }
    }

    fn is_owed(&self) -> bool {
        self.owed.load(Relaxed) > 0
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant, emit: &mut impl FnMut(Input)) {
        for &byte in bytes {
            let before = self.found.state;
            self.take(byte);
            self.deadline = match self.found.state {
                State::Escape => Some(now + ESC_WAIT),
                // Counted from its start, or a player's keys would keep it open.
                State::Text if before == State::Text => self.deadline,
                State::Text | State::Closing => {
                    Some(now + if self.is_owed() { REPLY_WAIT } else { STRING_WAIT })
                }
                State::Paste(_) => Some(now + PASTE_WAIT),
                _ => None,
            };
            // That Esc may have closed the screen that the rest was meant for.
            let is_meant = |input: &Input| {
                !self.is_broken
                    || matches!(input, Input::Cursor(_) | Input::Reply(_) | Input::Focus(_))
            };
            self.found.input.take().filter(is_meant).into_iter().for_each(&mut *emit);
            self.is_broken &= !matches!(self.found.state, State::Idle | State::Escape);
        }
    }

    /// When to call [`Decoder::give_up`], if nothing more has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// A lone Esc was the key, and an unfinished sequence is dropped.
    pub fn give_up(&mut self, emit: &mut impl FnMut(Input)) {
        if std::mem::replace(self, Self::new(Arc::clone(&self.owed))).found.state == State::Escape {
            self.found.state = State::AfterEscape;
            emit(Input::Key(Key::Esc));
        }
    }

    fn take(&mut self, byte: u8) {
        let (is_owed, found) = (self.is_owed(), &mut self.found);
        if found.state == State::Closing {
            found.state = State::Escape;
        } else if found.state == State::AfterEscape {
            self.is_broken =
                matches!(byte, b'[' | b'O') || is_owed && matches!(byte, b']' | b'P' | b'_');
            found.state = if self.is_broken { State::Escape } else { State::Idle };
        }
        match (found.state, byte) {
            (State::Paste(seen), _) => {
                let seen =
                    if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == ESC) };
                found.state = State::Paste(seen);
                self.text.extend((self.text.len() < LONGEST_PASTE).then_some(byte));
                if seen == PASTE_END.len() {
                    let pasted = std::mem::take(&mut self.text);
                    let text =
                        pasted.strip_suffix(PASTE_END).map(|text| decoded(text).into_owned());
                    (found.state, found.input) = (State::Idle, text.map(Input::Paste));
                }
            }
            (_, CTRL_C) => {
                (self.parser, self.is_broken) = (vte::Parser::new(), false);
                found.end(Some(Key::Ctrl('c')));
            }
            (State::Text, BELL | ESC) => {
                found.state = if byte == ESC { State::Closing } else { State::Idle };
                found.input =
                    Reply::parse(&decoded(&std::mem::take(&mut self.text))).map(Input::Reply);
            }
            (State::Text, _) => self.text.extend((self.text.len() < LONGEST_TEXT).then_some(byte)),
            (State::Escape, ESC) => found.input = Some(Input::Key(Key::Esc)),
            (_, ESC) => (self.parser, found.state) = (vte::Parser::new(), State::Escape),
            (State::Escape, b']' | b'P' | b'X' | b'^' | b'_') => {
                (found.state, self.text) = (State::Text, vec![byte]);
            }
            (State::Escape, b'[') => {
                (found.state, self.text) = (State::Number, Vec::new());
                self.parser.advance(found, &[ESC, byte]);
            }
            // rxvt ends a key with Shift so, against the standard.
            (State::Number, b'$') => {
                self.parser = vte::Parser::new();
                found.end(None);
            }
            (State::Number, _) if !byte.is_ascii_digit() => {
                found.state = State::Sequence;
                self.parser.advance(found, &[byte]);
            }
            (State::Escape, b'O') => found.state = State::Shifted,
            // The rest of a wide character that was pressed with Alt.
            (State::Escape, 0xc0..) => found.state = State::Skip(byte.leading_ones() as u8 - 1),
            // A key pressed with Alt, or the end of a string sequence.
            (State::Escape | State::Skip(..=1), _) => found.end(None),
            (State::Skip(count), _) => found.state = State::Skip(count - 1),
            (State::Shifted, b'0'..=b'9' | b';') => {}
            (State::Shifted, _) => found.end(keypad_key(byte).or(cursor_key(byte.into()))),
            (State::Idle, 0x7f) => found.end(Some(Key::Backspace)),
            _ => self.parser.advance(found, &[byte]),
        }
    }
}

impl Found {
    fn end(&mut self, key: Option<Key>) {
        (self.state, self.input) = (State::Idle, key.map(Input::Key));
    }
}

impl vte::Perform for Found {
    fn print(&mut self, letter: char) {
        self.end(Some(Key::letter(letter)).filter(|_| letter != char::REPLACEMENT_CHARACTER));
    }

    fn execute(&mut self, byte: u8) {
        if self.state == State::Idle {
            self.end(match byte {
                b'\r' | b'\n' => Some(Key::Enter),
                b'\t' => Some(Key::Tab),
                0x08 => Some(Key::Backspace),
                1..=26 => Some(Key::Ctrl(char::from(b'a' + byte - 1))),
                _ => None,
            });
        }
    }

    fn csi_dispatch(&mut self, params: &vte::Params, marks: &[u8], _ignore: bool, action: char) {
        let params: Vec<&[u16]> = params.iter().collect();
        self.end(None);
        match (marks, params.as_slice(), action) {
            (b"<", [[button], [column], [row]], 'M' | 'm') => {
                let at = Position::new(column.saturating_sub(1), row.saturating_sub(1));
                self.input = match (button, action) {
                    (0, 'M') => Some(Input::Mouse(Mouse::Press(at))),
                    (32, 'M') => Some(Input::Mouse(Mouse::Drag(at))),
                    (0, _) => Some(Input::Mouse(Mouse::Release(at))),
                    (64, 'M') => Some(Input::Key(Key::WheelUp)),
                    (65, 'M') => Some(Input::Key(Key::WheelDown)),
                    _ => None,
                };
            }
            (b"", [[row], [column]], 'R') => {
                self.input = Some(Input::Cursor(Position::new(
                    column.saturating_sub(1),
                    row.saturating_sub(1),
                )));
            }
            (b"?", _, 'c') => self.input = Some(Input::Reply(Reply::End)),
            (b">", [_, [version], ..], 'c') => {
                self.input = Some(Input::Reply(Reply::Version(*version)));
            }
            (b"", [] | [[0]], 'I' | 'O') => self.input = Some(Input::Focus(action == 'I')),
            (b"", [[200]], '~') => self.state = State::Paste(0),
            // A mouse report in the old form, and a function key on the Linux console.
            (b"", [] | [[0]], 'M') => self.state = State::Skip(3),
            (b"", [] | [[0]], '[') => self.state = State::Skip(1),
            (b"", [[number]], '~') => self.end(editing_key(*number)),
            // Plain or with Shift. Other parameters are Ctrl, Alt or a release.
            (b"", [] | [[0 | 1]] | [[1], [1 | 2]], _) => self.end(cursor_key(action)),
            _ => {}
        }
    }
}

fn cursor_key(last: char) -> Option<Key> {
    let keys = [
        ('A', Key::Up),
        ('B', Key::Down),
        ('C', Key::Right),
        ('D', Key::Left),
        ('H', Key::Home),
        ('F', Key::End),
    ];
    keys.into_iter().find(|key| key.0 == last).map(|key| key.1)
}

/// The keypad in application mode sends what is on each key, 64 higher.
fn keypad_key(last: u8) -> Option<Key> {
    match last {
        b'M' => Some(Key::Enter),
        b'j'..=b'y' => Some(Key::Char(char::from(last - 64))),
        _ => None,
    }
}

fn editing_key(number: u16) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let (mut decoder, mut keys) = (Decoder::default(), Vec::new());
        let mut emit =
            |input| keys.extend(if let Input::Key(key) = input { Some(key) } else { None });
        decoder.feed(bytes, Instant::now(), &mut emit);
        decoder.give_up(&mut emit);
        keys
    }

    #[test]
    fn keys_are_named() {
        use Key::*;
        assert_eq!(keys(b"\x1b[A\x1bOB\x1b[1;2C\x1b[D"), [Up, Down, Right, Left]);
        assert_eq!(
            keys("W\x12\r\x7fЖ".as_bytes()),
            [Char('w'), Ctrl('r'), Enter, Backspace, Char('ж')]
        );
        assert_eq!(keys(b"\x1b[1~\x1b[F\x1b[3~\x1b[6~"), [Home, End, Delete, PageDown]);
        assert_eq!(keys(b"\x1b\x1b[A\x1b"), [Esc, Up, Esc]);
        assert_eq!(keys(b"\x1b[<64;4;8M\x1b[<65;4;8M"), [WheelUp, WheelDown]);
        assert_eq!(keys(b"\x1bOt\x1bOr\x1bOv\x1bOx\x1bOk"), ['4', '2', '6', '8', '+'].map(Char));
    }

    #[test]
    fn a_sequence_held_up_anywhere_is_its_key_or_nothing() {
        let sequences: [&[u8]; 7] = [
            b"\x1b[D",
            b"\x1bOA",
            b"\x1bOr",
            b"\x1b[1;2D",
            b"\x1b[6~",
            b"\x1b[<0;24;8M",
            b"\x1b[M aw",
        ];
        for (bytes, cut) in
            sequences.into_iter().flat_map(|bytes| (1..bytes.len()).map(move |cut| (bytes, cut)))
        {
            let (mut decoder, mut found) = (Decoder::default(), Vec::new());
            let mut emit =
                |input| found.extend(if let Input::Key(key) = input { Some(key) } else { None });
            decoder.feed(&bytes[..cut], Instant::now(), &mut emit);
            if decoder.deadline().is_some() {
                decoder.give_up(&mut emit);
            }
            decoder.feed(&[&bytes[cut..], b"u"].concat(), Instant::now(), &mut emit);
            let first = if cut == 1 { vec![Key::Esc] } else { keys(bytes) };
            assert_eq!(
                found,
                [first, vec![Key::Char('u')]].concat(),
                "{} at {cut}",
                bytes.escape_ascii()
            );
        }
    }

    #[test]
    fn what_is_not_a_key_is_dropped_whole() {
        let noise: [&[u8]; 20] = [
            b"\x1b[>0;10;1c",
            b"\x1b[?62;4c",
            b"\x1b]11;rgb:aaaa/dddd/2222\x07",
            b"\x1b]11;rgb:aaaa/dddd/2222\x1b\\",
            b"\x1bP>|was 2.4\x1b\\",
            b"\x1b_Gi=4;dad\x1b\\",
            b"\x1b[1;1:3A",
            b"\x1b[97;1:3u",
            b"\x1b[1;5D",
            b"\x1b[200~wasd\x1b[A\x03q\x1b\x1b[201~",
            b"\x1b[[A",
            b"\x1b[7$",
            b"\x1b[23$",
            b"\x1b[?1007;2$y",
            b"\x1b[M aw",
            b"\x1b[<66;4;8M",
            b"\x1bO2P",
            b"\x1ba",
            "\x1bж".as_bytes(),
            b"\xff\x80",
        ];
        for bytes in noise {
            assert_eq!(keys(&[bytes, b"u"].concat()), [Key::Char('u')], "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn an_open_sequence_does_not_swallow_keys_for_ever() {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        decoder.feed(b"\x1b]", start, &mut drop);
        decoder.feed(b"wasd", start + ESC_WAIT, &mut drop);
        assert_eq!(decoder.deadline(), Some(start + STRING_WAIT));
        assert_eq!(keys(b"\x1b]wasd\x03u"), [Key::Ctrl('c'), Key::Char('u')]);
    }
}
