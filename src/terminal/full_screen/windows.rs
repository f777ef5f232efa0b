//! Input on Windows, through crossterm.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{
    DisableMouseCapture, EnableMouseCapture, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::{ExecutableCommand, terminal};
use ratatui::layout::{Position, Size};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyboardLayout, VkKeyScanExW};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetForegroundWindow, GetWindowThreadProcessId};

use super::burst::Bursts;
use super::{Event, burst, spawn};
use crate::app::{Input, Mouse};
use crate::store::config::Key;

pub(super) fn forward_input(
    events: Sender<Event>,
    _owed: Arc<AtomicUsize>,
    bursts: Bursts,
) -> io::Result<()> {
    spawn("input", move || {
        while let Ok(inputs) = read_burst(&bursts) {
            let text = burst::typed(inputs.iter().filter_map(stroke));
            if bursts.is_pasted(&text) {
                _ = events.send(Event::Input(Input::Paste(text)));
            } else {
                inputs.into_iter().filter_map(translated).for_each(|it| _ = events.send(it));
            }
        }
        _ = events.send(Event::Stop);
    })
}

/// All that has come, and more for as long as it may be a paste, which the console does not mark.
fn read_burst(bursts: &Bursts) -> io::Result<Vec<event::Event>> {
    let (mut inputs, started) = (vec![event::read()?], Instant::now());
    let is_text = |inputs: &[event::Event]| {
        bursts.may_be_pasted(&burst::typed(inputs.iter().filter_map(stroke)))
    };
    while started.elapsed() < burst::LONGEST
        && (event::poll(Duration::ZERO)? || is_text(&inputs) && event::poll(burst::GAP)?)
    {
        inputs.push(event::read()?);
    }
    Ok(inputs)
}

/// What a key would type, and whether it goes down. One that types nothing is no part of a paste.
fn stroke(input: &event::Event) -> Option<(char, bool)> {
    let pressed = input.as_key_event()?;
    let letter = match pressed.code {
        KeyCode::Char(letter) => letter,
        KeyCode::Enter => '\n',
        KeyCode::Tab => '\t',
        _ => '\x1b',
    };
    Some((letter, pressed.kind != KeyEventKind::Release))
}

fn translated(input: event::Event) -> Option<Event> {
    match input {
        event::Event::Key(pressed) => key(pressed).map(Input::Key).map(Event::Input),
        event::Event::FocusGained => Some(Event::Input(Input::Focus(true))),
        event::Event::FocusLost => Some(Event::Input(Input::Focus(false))),
        event::Event::Mouse(moved) => mouse(moved).map(Event::Input),
        event::Event::Resize(..) => Some(Event::Resized),
    }
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    let held = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    match (code, held) {
        _ if kind == KeyEventKind::Release => None,
        (KeyCode::Char(letter), (true, false)) => Some(Key::Ctrl(in_latin(letter))),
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

/// The Latin letter on the same key, so that Ctrl-C quits in any layout, as it does on Unix. The
/// console would see to that with processed input, but would then keep Shift with an arrow for itself.
#[expect(unsafe_code, reason = "crossterm gives the layout's letter, and not the key")]
fn in_latin(letter: char) -> char {
    // SAFETY: these take plain values, and a null pointer is allowed for the process.
    let key = unsafe {
        let thread = GetWindowThreadProcessId(GetForegroundWindow(), std::ptr::null_mut());
        VkKeyScanExW(letter as u16, GetKeyboardLayout(thread)) as u8
    };
    let is_foreign = !letter.is_ascii() && key.is_ascii_uppercase();
    (if is_foreign { key.into() } else { letter }).to_ascii_lowercase()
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

/// The console's own modes are set by calls.
pub(super) fn set_input_modes(on: bool, mouse: bool) -> String {
    // Asking is what switches escape sequences on.
    crossterm::ansi_support::supports_ansi();
    match (mouse, on) {
        (true, true) => _ = io::stderr().execute(EnableMouseCapture),
        (true, false) => _ = io::stderr().execute(DisableMouseCapture),
        (false, _) => {}
    }
    String::new()
}

pub(super) fn window_size() -> io::Result<Size> {
    terminal::size().map(Size::from)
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
