//! Input on Windows, through crossterm.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::Sender;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{
    DisableMouseCapture, EnableMouseCapture, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::{ExecutableCommand, terminal};
use crossterm_winapi::{ConsoleMode, Handle};
use ratatui::layout::{Position, Size};
use windows_sys::Win32::System::Console::ENABLE_PROCESSED_INPUT;

use super::{Event, spawn};
use crate::app::{Input, Mouse};
use crate::config::Key;

pub(super) fn forward_input(events: Sender<Event>, _owed: Arc<AtomicUsize>) -> io::Result<()> {
    spawn("input", move || {
        while let Ok(input) = event::read() {
            let event = match input {
                event::Event::Key(pressed) => key(pressed).map(Input::Key).map(Event::Input),
                event::Event::FocusGained => Some(Event::Input(Input::Focus(true))),
                event::Event::FocusLost => Some(Event::Input(Input::Focus(false))),
                event::Event::Mouse(moved) => mouse(moved).map(Event::Input),
                event::Event::Resize(..) => Some(Event::Resized),
                _ => None,
            };
            if let Some(event) = event {
                _ = events.send(event);
            }
        }
        _ = events.send(Event::Stop);
    })
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    let held = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    match (code, held) {
        _ if kind == KeyEventKind::Release => None,
        (KeyCode::Char(letter), (true, false)) => Some(Key::Ctrl(letter.to_ascii_lowercase())),
        // AltGr is reported as Ctrl and Alt, with the symbol that it makes.
        (KeyCode::Char(symbol), (true, true)) if !symbol.is_ascii_alphanumeric() => {
            Some(Key::letter(symbol))
        }
        (_, (true, _) | (_, true)) => None,
        (KeyCode::Char(letter), _) => Some(Key::letter(letter)),
        // crossterm's names are ours, but for the space in "Page Up" and for "Del".
        (KeyCode::Delete, _) => Some(Key::Delete),
        (named, _) => named.to_string().replace(' ', "").parse().ok(),
    }
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
    let at = Position::new(column, row);
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Mouse(Mouse::Press(at))),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Mouse(Mouse::Drag(at))),
        MouseEventKind::Up(MouseButton::Left) => Some(Input::Mouse(Mouse::Release(at))),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown)),
        _ => None,
    }
}

/// The console's own modes are set by calls. Alternate scroll would turn the wheel into arrows.
pub(super) fn set_input_modes(on: bool, mouse: bool) -> String {
    // Asking is what switches escape sequences on.
    crossterm::ansi_support::supports_ansi();
    match (mouse, on) {
        (true, true) => _ = io::stderr().execute(EnableMouseCapture),
        (true, false) => _ = io::stderr().execute(DisableMouseCapture),
        (false, _) => {}
    }
    if on {
        _ = let_the_console_see_ctrl_c();
    }
    if mouse { String::new() } else { format!("\x1b[?1007{}", if on { 'l' } else { 'h' }) }
}

/// The console knows Ctrl-C by the key's place. crossterm reports the letter of the layout instead.
fn let_the_console_see_ctrl_c() -> io::Result<()> {
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)
}

pub(super) fn window_size() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

pub(super) fn cell_size() -> Option<Size> {
    None
}

/// A console cannot be asked whether a write would block.
pub(super) fn has_room() -> bool {
    false
}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// Windows has no job control.
pub(super) fn suspend() {}
