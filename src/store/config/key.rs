//! A key, and its name.

use std::fmt;
use std::str::FromStr;

use crate::game::catalogue::t;
use crate::game::text::{excerpt, is_unprintable};
use crate::look::glyphs::Glyphs;

/// A pressed key. Letters are held in lower case, so that Caps Lock changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Up,
    Right,
    Down,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// A notch of the wheel is taken as a key that no one can rebind.
    WheelUp,
    WheelDown,
}

const NAMED: [(Key, &str); 14] = [
    (Key::Left, "left"),
    (Key::Up, "up"),
    (Key::Right, "right"),
    (Key::Down, "down"),
    (Key::Char(' '), "space"),
    (Key::Enter, "enter"),
    (Key::Esc, "esc"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Delete, "delete"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "pageup"),
    (Key::PageDown, "pagedown"),
];

impl Key {
    pub fn letter(letter: char) -> Self {
        Self::Char(letter.to_lowercase().next().unwrap_or(letter))
    }

    /// Whether the key keeps its meaning whatever `[keys]` says. Terminals send Ctrl-H, I, J and M
    /// as Backspace, Tab and Enter.
    pub fn is_reserved(self) -> bool {
        self.is_wheel()
            || matches!(
                self,
                Self::Enter | Self::Esc | Self::Ctrl('c' | 'z' | 'l' | 'h' | 'i' | 'j' | 'm')
            )
    }

    pub fn is_wheel(self) -> bool {
        matches!(self, Self::WheelUp | Self::WheelDown)
    }

    pub fn digit(self) -> Option<u32> {
        if let Self::Char(letter) = self { letter.to_digit(10) } else { None }
    }

    /// The name, or an arrow where the terminal has one. The ASCII `v` would be taken for that key.
    pub fn shown(self, glyphs: Glyphs) -> String {
        match self {
            _ if !glyphs.has_symbols() => self.to_string(),
            Self::Left => "←".into(),
            Self::Up => "↑".into(),
            Self::Right => "→".into(),
            Self::Down => "↓".into(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (None, Self::Ctrl(letter)) => write!(f, "ctrl-{letter}"),
            (None, Self::Char(letter)) => write!(f, "{letter}"),
            (None, _) => Ok(()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.to_lowercase();
        let with_ctrl = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+"));
        let ctrl = || with_ctrl?.parse().ok().filter(char::is_ascii_lowercase).map(Self::Ctrl);
        let letter =
            || text.parse().ok().filter(|letter: &char| !is_unprintable(*letter)).map(Self::letter);
        let named = NAMED.iter().find(|(_, known)| *known == name).map(|(key, _)| *key);
        named
            .or_else(ctrl)
            .or_else(letter)
            .ok_or_else(|| t!("config-no-key", text = excerpt(text, 20)))
    }
}
