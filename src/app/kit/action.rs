//! An action is a command as the player sees it: a name, keys and a description. Key presses, `[keys]`,
//! the help bar, the help screen, clicks and line mode are all driven by actions.

use std::fmt;

use crate::game::catalogue::{Message, message};
use crate::game::engine::Direction;
use crate::store::config::Key::{self, Char};
use crate::store::config::Keymap;

/// The front ends in which an action is available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontend {
    Everywhere,
    FullScreen,
    LineMode,
}

/// Whether an action takes a number, as in `go 120`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    None,
    Optional,
    /// No key can give one, so the action is for clicks and for line mode.
    Required,
}

/// An action's place in the help bar. Neighbours with the same label share it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub text: Message,
    /// Where room is short, the labels with the highest rank are left out.
    pub rank: u8,
}

/// A command's name, keys and description, without its handler.
#[derive(Clone, Copy)]
pub struct Action {
    /// Its name in `[keys]` and in line mode. Actions of one name share the keys that a player gives it.
    pub name: &'static str,
    /// What the help screen says.
    pub description: Message,
    pub frontend: Frontend,
    pub number: Number,
    /// Whether its key may stand in a run of keys, such as `wasd`, in line mode.
    pub is_repeatable: bool,
    pub direction: Option<Direction>,
    pub keys: &'static [Key],
    /// It also has these actions' keys, as a list has those of up and down.
    pub shares_keys_with: &'static [&'static Action],
    pub label: Option<Label>,
}

pub(crate) static LEFT: Action = Action::toward(
    Direction::Left,
    "left",
    message!("does-move-left"),
    &[Key::Left, Char('a'), Char('h'), Char('4')],
);
pub(crate) static UP: Action = Action::toward(
    Direction::Up,
    "up",
    message!("does-move-up"),
    &[Key::Up, Char('w'), Char('k'), Char('8')],
);
pub(crate) static DOWN: Action = Action::toward(
    Direction::Down,
    "down",
    message!("does-move-down"),
    &[Key::Down, Char('s'), Char('j'), Char('2')],
);
pub(crate) static RIGHT: Action = Action::toward(
    Direction::Right,
    "right",
    message!("does-move-right"),
    &[Key::Right, Char('d'), Char('l'), Char('6')],
);

// A key that opens a screen also closes it, so these are known to two screens each.
pub(crate) static HELP: Action = Action::new("help", &[Char('?')], message!("does-this-help"));
pub(crate) static GAMES: Action =
    Action::new("games", &[Char('g')], message!("does-games-and-progress"));
pub(crate) static REVIEW: Action =
    Action::new("review", &[Char('v')], message!("does-review-this-game"));
pub(crate) static SHARE: Action = Action::new("share", &[Char('c')], message!("does-share"));
pub(crate) static RACE: Action = Action::new("race", &[Key::Tab], message!("does-how-race-stands"));
pub(crate) static BETTER: Action =
    Action::new("better", &[Char('b')], message!("does-watch-better-moves"));
pub(crate) static UNDO: Action = Action::new("undo", &[Char('u')], message!("does-undo"));
pub(crate) static CONFIRM: Action =
    Action::new("confirm", &[Key::Enter, Char(' ')], message!("does-next-choice"));
/// Its key also plays a game back in the review.
pub(crate) static AUTOPLAY: Action =
    Action::new("autoplay", &[Char('p')], message!("does-let-computer-play"));

impl Action {
    pub const fn new(name: &'static str, keys: &'static [Key], description: Message) -> Self {
        let (frontend, number) = (Frontend::Everywhere, Number::None);
        Self {
            name,
            description,
            frontend,
            number,
            is_repeatable: false,
            direction: None,
            keys,
            shares_keys_with: &[],
            label: None,
        }
    }

    const fn toward(
        direction: Direction,
        name: &'static str,
        description: Message,
        keys: &'static [Key],
    ) -> Self {
        Self { direction: Some(direction), ..Self::new(name, keys, description) }
    }

    /// Its keys under a player's `[keys]`, the one to name first.
    pub fn keys(&self, keymap: &Keymap) -> Vec<Key> {
        let mut keys = keymap.keys(self.name, self.keys);
        // Keys that a player gave this very action stand alone.
        let borrowed = self.shares_keys_with.iter().filter(|_| !keymap.binds(self.name));
        keys.extend(borrowed.flat_map(|other| other.keys(keymap)));
        keys.sort_by_key(|key| key.is_wheel());
        keys
    }

    /// The key to name for it, or else its name.
    pub fn key_name(&self, keymap: &Keymap) -> String {
        self.keys(keymap).first().map_or(self.name.into(), Key::to_string)
    }

    pub fn takes_a_key(&self) -> bool {
        self.frontend != Frontend::LineMode && self.number != Number::Required
    }
}

/// Actions of one name on one screen differ in what they do.
impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.description) == (other.name, other.description)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.description)
    }
}

/// A request to run an action, with its number if it takes one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call(pub &'static Action, pub Option<u64>);

/// An action that is available now, with its keys.
#[derive(Debug)]
pub(crate) struct Binding {
    pub action: &'static Action,
    /// If it is worth a place in the help bar now.
    pub label: Option<Label>,
    /// The keys to name for it.
    pub keys: Vec<Key>,
}

/// All actions that are available now. Where two have the same key, the first gets it.
#[derive(Debug, Default)]
pub(crate) struct Controls {
    pub bindings: Vec<Binding>,
    bound: Vec<(Key, &'static Action)>,
}

impl Controls {
    /// Where the screen `takes_digits` as typing, they are not named as keys.
    pub(crate) fn new(
        actions: impl IntoIterator<Item = (&'static Action, Option<Label>)>,
        keymap: &Keymap,
        takes_digits: bool,
    ) -> Self {
        let mut controls = Self::default();
        for (action, label) in actions {
            let mut keys = action.keys(keymap);
            keys.retain(|&key| controls.for_key(key).is_none());
            controls.bound.extend(keys.iter().map(|&key| (key, action)));
            keys.retain(|key| !(key.is_wheel() || takes_digits && key.digit().is_some()));
            controls.bindings.push(Binding { action, label, keys });
        }
        controls
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &'static Action> {
        self.bindings.iter().map(|binding| binding.action)
    }

    pub(crate) fn binding(&self, action: &Action) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.action == action)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&'static Action> {
        self.actions().find(|action| action.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn for_key(&self, key: Key) -> Option<&'static Action> {
        self.bound.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    /// What a move in this direction does here.
    pub(crate) fn toward(&self, direction: Direction) -> Option<&'static Action> {
        let goes = |action: &&Action| action.direction == Some(direction);
        self.actions().find(|action| goes(action) || action.shares_keys_with.iter().any(goes))
    }

    /// The key to name for an action, or else its name.
    pub(crate) fn key_name(&self, action: &Action) -> String {
        let key = self.binding(action).and_then(|binding| binding.keys.first());
        key.map_or(action.name.into(), Key::to_string)
    }
}
