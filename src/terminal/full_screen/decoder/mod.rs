//! A terminal's bytes as keys and mouse events. `vte` finds where each sequence ends; what is not
//! known here is dropped whole, so that it is never played as letters.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};

use crate::app::{Input, Mouse};
use crate::game::catalogue::message;
use crate::game::engine::FILE_LIMIT;
use crate::game::text::decoded;
use crate::look::capabilities::Reply;
use crate::store::config::Key;

const ESC: u8 = 0x1b;
const BELL: u8 = 7;
const CTRL_C: u8 = 3;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A slow link can split an arrow key after its first byte.
const ESC_WAIT: Duration = Duration::from_millis(100);
/// A string can hold any letter, so after this long it has stalled, and a key may end it. Any other
/// sequence ends at its first letter, however late that comes, so that its tail is never played.
const STRING_WAIT: Duration = Duration::from_secs(1);
/// While the terminal owes a reply, one that is slow is likelier than Alt with such a key.
const REPLY_WAIT: Duration = Duration::from_secs(3);
/// No reply is longer.
const LONGEST_TEXT: usize = 256;
/// A paste whose text has stopped for so long has stalled.
const PASTE_WAIT: Duration = Duration::from_secs(2);
/// A key sends no more bytes than this, and is not repeated as soon as that.
const LONGEST_KEY: usize = 8;
const QUICKEST_KEY: Duration = Duration::from_millis(15);
/// The rest of a stalled paste or string comes in one run, and a key has this much quiet after it.
const QUIET: Duration = Duration::from_millis(60);
/// What comes after so long a silence may be a key, and not the rest of a sequence.
const LATE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// After an Esc, which may be the key or the start of a sequence.
    Escape,
    /// After an Esc that was taken for the key, but may have begun a sequence that was held up.
    AfterEscape,
    /// After `ESC [`, which Alt with that key also sends.
    Bracket,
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
    /// Inside a paste, with so many bytes of its end mark seen.
    Paste(usize),
}

/// A state machine from the bytes of a Unix terminal to input events.
#[derive(Default)]
pub struct Decoder {
    parser: vte::Parser,
    found: Found,
    deadline: Option<Instant>,
    /// When the last bytes came.
    heard: Option<Instant>,
    /// Whether the Esc of this sequence has already been played as a key.
    is_broken: bool,
    /// Whether the bytes being read begin as a reply does, but for its Esc.
    is_unasked_reply: bool,
    /// The text of a paste or of a reply.
    text: Vec<u8>,
    /// While a paste or a string has stalled, what has come since: its rest, or a key.
    after_stall: Option<Vec<u8>>,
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
        let silence = self.heard.map_or(Duration::ZERO, |heard| now.duration_since(heard));
        self.recover(bytes, silence, now, emit);
        self.heard = Some(now);
        let Some(mut run) = self.after_stall.take() else {
            return self.read(bytes, silence, now, emit);
        };
        run.extend(bytes);
        if self.is_a_key(&run) {
            (self.after_stall, self.deadline) = (Some(run), self.deadline.or(Some(now + QUIET)));
        } else {
            self.deadline = Some(now + QUIET);
            self.read(&run, Duration::ZERO, now, emit);
        }
    }

    /// Whether a run of bytes is one key, and not the rest of what has stalled.
    fn is_a_key(&self, run: &[u8]) -> bool {
        match (self.found.state, run) {
            (State::Paste(_), [ESC]) => true,
            (State::Paste(_), [ESC, ..]) => {
                run.len() <= LONGEST_KEY
                    && !run.starts_with(PASTE_END)
                    && !PASTE_END.starts_with(run)
            }
            (State::Paste(seen), [first, ..]) if *first == PASTE_END[seen] => false,
            (_, [ESC | BELL, ..]) => false,
            _ => decoded(run).chars().count() == 1,
        }
    }

    fn read(
        &mut self,
        bytes: &[u8],
        silence: Duration,
        now: Instant,
        emit: &mut impl FnMut(Input),
    ) {
        self.is_unasked_reply = matches!(
            bytes,
            [b']', b'1', b'1', ..] | [b'P', b'>', b'|', ..] | [b'_', b'G', b'i', ..]
        );
        let is_typed = bytes.len() <= LONGEST_KEY && silence >= QUICKEST_KEY;
        for &byte in bytes {
            let before = self.found.state;
            self.take(byte);
            self.deadline = match self.found.state {
                State::Escape => Some(now + ESC_WAIT),
                // Counted from its start, or a player's keys would keep it open.
                State::Text if before == State::Text => self.deadline,
                State::Text => Some(now + if self.is_owed() { REPLY_WAIT } else { STRING_WAIT }),
                State::Paste(_) if is_typed && matches!(before, State::Paste(_)) => self.deadline,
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

    /// Ends what is open if these bytes are a player's, and cannot be the rest of it.
    fn recover(
        &mut self,
        bytes: &[u8],
        silence: Duration,
        now: Instant,
        emit: &mut impl FnMut(Input),
    ) {
        if self.deadline.is_some_and(|it| it <= now)
            && matches!(self.found.state, State::Paste(_) | State::Text)
        {
            self.give_up(emit);
        }
        // Only a mouse report and a terminal's kind end in a small letter this early.
        let is_a_key = |byte: &u8| byte.is_ascii_lowercase() && !b"cm".contains(byte);
        let is_over = match (self.found.state, bytes) {
            (State::Paste(_), _) => bytes.iter().all(|&byte| byte == CTRL_C),
            _ if silence < LATE => false,
            (State::AfterEscape, [b'[' | b'O', rest @ ..]) => rest.first().is_none_or(is_a_key),
            (State::Bracket | State::Shifted, [first, ..]) => is_a_key(first),
            _ => false,
        };
        if is_over {
            self.abandon(emit);
        }
    }

    /// When to call [`Decoder::give_up`], if nothing more has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// A lone Esc was the key. A paste or a string stays open, until a key comes in place of its rest.
    pub fn give_up(&mut self, emit: &mut impl FnMut(Input)) {
        match (self.found.state, self.after_stall.take(), self.deadline.take()) {
            (_, Some(key), Some(now)) if !key.is_empty() => {
                self.abandon(emit);
                self.read(&key, Duration::ZERO, now, emit);
            }
            (State::Paste(_) | State::Text, ..) => self.after_stall = Some(Vec::new()),
            _ => self.abandon(emit),
        }
    }

    fn abandon(&mut self, emit: &mut impl FnMut(Input)) {
        let fresh = Self { heard: self.heard, ..Self::new(Arc::clone(&self.owed)) };
        match std::mem::replace(self, fresh).found.state {
            State::Escape => {
                self.found.state = State::AfterEscape;
                emit(Input::Key(Key::Esc));
            }
            State::Paste(_) => emit(Input::LostPaste(message!("cause-paste-unended"))),
            _ => {}
        }
    }

    fn take(&mut self, byte: u8) {
        let (is_owed, found) = (self.is_owed() || self.is_unasked_reply, &mut self.found);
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
                self.text.extend((self.text.len() < FILE_LIMIT + PASTE_END.len()).then_some(byte));
                if seen == PASTE_END.len() {
                    let pasted = std::mem::take(&mut self.text);
                    let input = match pasted.strip_suffix(PASTE_END) {
                        Some(text) => Input::Paste(decoded(text).into_owned()),
                        None => Input::LostPaste(message!("cause-paste-long")),
                    };
                    (found.state, found.input) = (State::Idle, Some(input));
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
                (found.state, self.text) = (State::Bracket, Vec::new());
                self.parser.advance(found, &[ESC, byte]);
            }
            // rxvt ends a key with Shift so, against the standard.
            (State::Number, b'$') => {
                self.parser = vte::Parser::new();
                found.end(None);
            }
            (State::Bracket | State::Number, _) => {
                found.state = if byte.is_ascii_digit() { State::Number } else { State::Sequence };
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
        self.end(None);
        self.input = (letter != char::REPLACEMENT_CHARACTER).then_some(Input::Letter(letter));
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
            (b"", [[6], [height], [width]], 't') => {
                self.input = Some(Input::Reply(Reply::Cell(Size::new(*width, *height))));
            }
            (b"?$", [[1007], [state @ 1..=4]], 'y') => {
                self.input = Some(Input::Reply(Reply::WheelSendsArrows(state % 2 == 1)));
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
mod tests;
