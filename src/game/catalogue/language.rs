//! A language is a folder of `assets/locales`.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use unic_langid::LanguageIdentifier;

use super::message;

/// The code and the messages of each, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
pub(super) const COUNT: usize = FILES.len();

/// One of the languages that the game has. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

/// The program has one language, since its threads all put things into words.
#[cfg(not(test))]
fn current() -> &'static AtomicUsize {
    static CURRENT: AtomicUsize = AtomicUsize::new(0);
    &CURRENT
}

/// Each test has its own.
#[cfg(test)]
fn current() -> &'static AtomicUsize {
    thread_local!(static CURRENT: &'static AtomicUsize = Box::leak(Box::default()));
    CURRENT.with(|it| *it)
}

/// The language and the script of a locale's name, such as `zh_SG.UTF-8`.
fn writing(locale: &str) -> Option<LanguageIdentifier> {
    let mut id: LanguageIdentifier = locale.trim().split(['.', '@']).next()?.parse().ok()?;
    id.maximize();
    Some(LanguageIdentifier::from_parts(id.language, id.script, None, &[]))
}

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// The one that is written as in this locale, whatever the region.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let wanted = writing(locale)?;
        let alike = || Self::all().find(|it| writing(it.code()).as_ref() == Some(&wanted));
        Self::all().find(|it| it.code() == locale).or_else(alike)
    }

    /// The one that messages come in.
    pub(crate) fn current() -> Self {
        Self(current().load(Relaxed))
    }

    pub(crate) fn make_current(self) {
        current().store(self.0, Relaxed);
    }

    pub(crate) fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// What it calls itself.
    pub(crate) fn name(self) -> &'static str {
        message!("language-name").in_language(self)
    }

    pub(super) fn source(self) -> &'static str {
        FILES[self.0].1
    }
}
