//! A command: one row of a screen's table. The tables drive keys, `[keys]`, the help bar, the help
//! screen, clicks and line mode.

use std::fmt;

use crate::app::App;
use crate::config::{Key, Keymap};

pub(crate) type Table = &'static [&'static Command];
/// It is also given the number that came with the command, if any.
type Handler = fn(&mut App, Option<u64>);
type Condition = fn(&App) -> bool;

/// Where a command has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Everywhere,
    FullScreen,
    LineMode,
}

/// What goes with a command's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    None,
    Optional,
    /// No key can give one, so the command is for clicks and for line mode.
    Required,
}

/// A command's place in the help bar. Neighbours with the same label share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: &'static str,
    /// Where room is short, the highest goes first.
    pub rank: u8,
}

pub struct Command {
    /// Its name in `[keys]` and in line mode. Rows of one name share the keys that a player gives it.
    pub name: &'static str,
    /// What the help screen says.
    pub does: &'static str,
    pub reach: Reach,
    pub number: Number,
    /// Whether its key may stand in a run of keys, such as `wasd`, in line mode.
    pub runs: bool,
    keys: &'static [Key],
    /// It also has these commands' keys, as a list has those of up and down.
    borrows: Table,
    label: Option<Label>,
    labelled: Condition,
    applies: Condition,
    handler: Handler,
}

/// A command, as a click or a word asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call(pub &'static Command, pub Option<u64>);

impl Command {
    pub const fn new(
        name: &'static str,
        keys: &'static [Key],
        does: &'static str,
        handler: Handler,
    ) -> Self {
        Self {
            name,
            does,
            reach: Reach::Everywhere,
            number: Number::None,
            runs: false,
            keys,
            borrows: &[],
            label: None,
            labelled: |_| true,
            applies: |_| true,
            handler,
        }
    }

    pub const fn in_bar(self, text: &'static str, rank: u8) -> Self {
        Self { label: Some(Label { text, rank }), ..self }
    }

    /// It works either way, but is worth a place in the help bar only then.
    pub const fn in_bar_only(self, labelled: Condition) -> Self {
        Self { labelled, ..self }
    }

    pub const fn when(self, applies: Condition) -> Self {
        Self { applies, ..self }
    }

    pub const fn with_keys_of(self, borrows: Table) -> Self {
        Self { borrows, ..self }
    }

    pub const fn only_in(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub const fn with_number(self, number: Number) -> Self {
        Self { number, ..self }
    }

    pub const fn in_runs(self) -> Self {
        Self { runs: true, ..self }
    }

    /// The keys in force, the one to name first.
    pub fn keys(&self, keymap: &Keymap) -> Vec<Key> {
        let mut keys = keymap.keys(self.name, self.keys);
        // Keys that a player gave this very command stand alone.
        let borrowed = self.borrows.iter().filter(|_| !keymap.binds(self.name));
        keys.extend(borrowed.flat_map(|other| other.keys(keymap)));
        keys.sort_by_key(|key| key.is_wheel());
        keys
    }

    pub fn takes_a_key(&self) -> bool {
        self.reach != Reach::LineMode && self.number != Number::Required
    }

    /// Whether it is `other`, or stands in for it on this screen.
    pub fn answers_to(&self, other: &Self) -> bool {
        self == other || self.borrows.contains(&other)
    }

    pub fn label(&self, app: &App) -> Option<Label> {
        self.label.filter(|_| (self.labelled)(app))
    }

    pub(crate) fn applies(&self, app: &App) -> bool {
        (self.applies)(app)
    }

    pub(crate) fn run(&self, app: &mut App, number: Option<u64>) {
        (self.handler)(app, number);
    }
}

/// Each row is a `static`, so its place tells it from others of its name.
impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.does)
    }
}
