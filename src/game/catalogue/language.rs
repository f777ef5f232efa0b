//! A language is a folder of `assets/locales`.

/// The code and the messages of each, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub(super) const COUNT: usize = FILES.len();

/// One of the languages that the game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(pub(super) usize);

impl Language {
    /// The one that messages come in.
    pub(crate) fn current() -> Self {
        Self::default()
    }

    pub(crate) fn code(self) -> &'static str {
        FILES[self.0].0
    }

    pub(super) fn source(self) -> &'static str {
        FILES[self.0].1
    }
}
