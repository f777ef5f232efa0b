//! Input from Windows' console, which `termina` reads in the mode where it acts as a Unix terminal does.
//!
//! Nothing here needs Windows, so the tests run it everywhere, against a model of the console.

use std::io;
use std::time::Duration;

use ratatui::layout::Position;
use termina::Event;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};
use termina::event::{MouseButton, MouseEvent, MouseEventKind};

use super::input::Source;
use crate::app::{Input, Mouse};
use crate::store::config::Key;

/// A flood of events is passed on in parts of this size.
const LARGEST_READ: usize = 4096;
const ESC: Input = Input::Key(Key::Esc);

/// It holds a function that waits for the next event, for no longer than a timeout.
pub(super) struct Console<F>(pub F);

impl<F: FnMut(Option<Duration>) -> io::Result<Option<Event>>> Source for Console<F> {
    fn read(&mut self, mut timeout: Option<Duration>) -> io::Result<Vec<Input>> {
        let mut inputs = Vec::new();
        let mut torn: Option<String> = None;
        while (inputs.len() < LARGEST_READ || torn.is_some() || inputs.last() == Some(&ESC))
            && let Some(event) = (self.0)(timeout)?
        {
            timeout = Some(Duration::ZERO);
            // `termina` takes an Esc at the end of one batch of bytes for the key, and the rest of
            // its sequence for letters.
            match (input_of(event), torn.take()) {
                (Some(Input::Letter(letter @ ('[' | 'O'))), None)
                    if inputs.last() == Some(&ESC) =>
                {
                    inputs.pop();
                    torn = Some(format!("\x1b{letter}"));
                }
                (Some(Input::Letter(last @ '@'..='~')), Some(start)) => {
                    inputs.extend(parsed(&format!("{start}{last}")));
                }
                (Some(Input::Letter(letter)), Some(start)) => {
                    torn = Some(format!("{start}{letter}"));
                }
                (input, _) => inputs.extend(input),
            }
        }
        Ok(inputs)
    }
}

fn parsed(sequence: &str) -> Option<Input> {
    let mut parser = termina::Parser::default();
    parser.parse(sequence.as_bytes(), false);
    input_of(parser.pop()?)
}

fn input_of(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) => key_input(key),
        Event::Mouse(mouse) => mouse_input(mouse),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::FocusIn => Some(Input::Focus(true)),
        Event::FocusOut => Some(Input::Focus(false)),
        Event::WindowResized(_) => Some(Input::Resized),
        _ => None,
    }
}

fn key_input(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Input> {
    let key = match (code, modifiers - Modifiers::SHIFT) {
        _ if kind == KeyEventKind::Release => return None,
        (KeyCode::Char(letter), Modifiers::NONE) => return Some(Input::Letter(letter)),
        // A line feed and a backspace are these two bytes.
        (KeyCode::Char('j'), Modifiers::CONTROL) => Key::Enter,
        (KeyCode::Char('h'), Modifiers::CONTROL) => Key::Backspace,
        (KeyCode::Char(letter), Modifiers::CONTROL) => Key::Ctrl(letter),
        (named, Modifiers::NONE) => named_key(named)?,
        _ => return None,
    };
    Some(Input::Key(key))
}

fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Up => Key::Up,
        KeyCode::Right => Key::Right,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn mouse_input(MouseEvent { kind, column, row, modifiers }: MouseEvent) -> Option<Input> {
    let at = Position::new(column, row);
    Some(match kind {
        _ if !modifiers.is_empty() => return None,
        MouseEventKind::Down(MouseButton::Left) => Input::Mouse(Mouse::Press(at)),
        MouseEventKind::Drag(MouseButton::Left) => Input::Mouse(Mouse::Drag(at)),
        MouseEventKind::Up(MouseButton::Left) => Input::Mouse(Mouse::Release(at)),
        MouseEventKind::ScrollUp => Input::Key(Key::WheelUp),
        MouseEventKind::ScrollDown => Input::Key(Key::WheelDown),
        _ => return None,
    })
}
