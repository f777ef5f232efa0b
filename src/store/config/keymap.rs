//! The keys that a player has given to commands, by the commands' names.

use super::Key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<(&'static str, Vec<Key>)>);

impl Keymap {
    /// A command's keys. One that the player has named has exactly the keys given, and those that
    /// cannot be rebound. Any other has its usual keys, but for those that were given away.
    pub fn keys(&self, name: &str, usual: &[Key]) -> Vec<Key> {
        let given = self.0.iter().find(|binding| binding.0 == name);
        let stays =
            |key: &Key| if given.is_some() { key.is_reserved() } else { !self.is_given(*key) };
        let given = given.into_iter().flat_map(|binding| &binding.1);
        given.copied().chain(usual.iter().copied().filter(stays)).collect()
    }

    /// What a pressed key is taken for: the Latin one in its place, unless the player has bound it.
    pub fn meant_by(&self, key: Key) -> Key {
        if self.is_given(key) { key } else { key.in_latin() }
    }

    /// Whether it comes from a layout or an input method that the game does not know.
    pub fn is_foreign(&self, key: Key) -> bool {
        !self.is_given(key) && matches!(key.in_latin(), Key::Char(letter) if !letter.is_ascii())
    }

    pub fn binds(&self, name: &str) -> bool {
        self.0.iter().any(|binding| binding.0 == name)
    }

    pub(super) fn is_given(&self, key: Key) -> bool {
        self.0.iter().any(|binding| binding.1.contains(&key))
    }

    pub(super) fn bind(&mut self, name: &'static str, keys: Vec<Key>) {
        self.0.retain(|binding| binding.0 != name);
        self.0.push((name, keys));
    }
}
