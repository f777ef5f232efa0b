//! The one table of bindings behind dispatch, `[keys]`, the help bar and the help screen.

use super::Key::{self, Char, Ctrl};
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    Restart,
    New,
    Games,
    Hint,
    Autoplay,
    Faster,
    Slower,
    Review,
    Theme,
    Help,
    Quit,
}

/// An action, its name in `[keys]` and in line mode, what the help screen says, and its keys.
type Row = (Action, &'static str, &'static str, &'static [Key]);

const TABLE: [Row; 17] = [
    (
        Action::Move(Direction::Left),
        "left",
        "move left",
        &[Key::Left, Char('a'), Char('h'), Char('4')],
    ),
    (Action::Move(Direction::Up), "up", "move up", &[Key::Up, Char('w'), Char('k'), Char('8')]),
    (
        Action::Move(Direction::Right),
        "right",
        "move right",
        &[Key::Right, Char('d'), Char('l'), Char('6')],
    ),
    (
        Action::Move(Direction::Down),
        "down",
        "move down",
        &[Key::Down, Char('s'), Char('j'), Char('2')],
    ),
    (Action::Undo, "undo", "undo", &[Char('u')]),
    (Action::Redo, "redo", "redo", &[Char('y'), Ctrl('r')]),
    (Action::Restart, "restart", "restart", &[Char('r')]),
    (Action::New, "new", "new game dialog", &[Char('n')]),
    (Action::Games, "games", "past games, stats", &[Char('g')]),
    (Action::Hint, "hint", "hint", &[Char(' ')]),
    (Action::Autoplay, "autoplay", "autoplay", &[Char('p')]),
    (Action::Faster, "faster", "faster autoplay", &[Char('+'), Char('=')]),
    (Action::Slower, "slower", "slower autoplay", &[Char('-')]),
    (Action::Review, "review", "replay and review", &[Char('v')]),
    (Action::Theme, "theme", "next theme", &[Char('t')]),
    (Action::Help, "help", "this help", &[Char('?')]),
    (Action::Quit, "quit", "save and quit", &[Char('q')]),
];

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1.eq_ignore_ascii_case(name)).map(|row| row.0)
    }

    /// Every action, with its name and its description.
    pub fn all() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        TABLE.iter().map(|&(action, name, description, _)| (action, name, description))
    }
}

/// The keys in force. Each has one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        Self(TABLE.iter().flat_map(|row| row.3.iter().map(|&key| (key, row.0))).collect())
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.1 == action).map(|binding| binding.0)
    }

    /// The key to name for an action. Ctrl-C quits even when no other key does.
    pub fn main_key(&self, action: Action) -> Option<Key> {
        self.keys(action).next().or((action == Action::Quit).then_some(Ctrl('c')))
    }

    /// Gives an action exactly these keys, taking them from other actions.
    pub fn bind(&mut self, action: Action, keys: &[Key]) {
        self.0.retain(|(key, other)| *other != action && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, action)));
    }
}
