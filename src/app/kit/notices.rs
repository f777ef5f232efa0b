//! Messages on the status line. None needs a key or a timer to dismiss it.

use std::time::Duration;

/// A key pressed sooner than this came from a player who has not read the notice yet.
const READING_TIME: Duration = Duration::from_secs(5);
/// A directory full of damaged files should not bury the screen.
const MOST: usize = 4;

/// Warnings, which stay long enough to be read, and a status, which lasts until the next key.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    texts: Vec<String>,
    since: Duration,
    /// Whether a key has been pressed since, so that they should keep to one line.
    folded: bool,
    /// Lasts until the next key.
    status: Option<String>,
}

impl Notices {
    pub(crate) fn add(&mut self, text: String, now: Duration) {
        self.drop_those_seen();
        if self.texts.len() < MOST && !self.texts.contains(&text) {
            self.texts.push(text);
        }
        (self.since, self.folded) = (now, false);
    }

    pub(crate) fn drop_those_seen(&mut self) {
        if self.folded {
            self.texts.clear();
        }
    }

    pub(crate) fn set_status(&mut self, text: String) {
        self.status = Some(text);
    }

    pub(crate) fn acknowledge(&mut self, now: Duration) {
        (self.folded, self.status) = (true, None);
        if now >= self.since + READING_TIME {
            self.texts.clear();
        }
    }

    pub(crate) fn texts(&self) -> &[String] {
        &self.texts
    }

    pub(crate) fn into_texts(self) -> Vec<String> {
        self.texts.into_iter().chain(self.status).collect()
    }

    pub(crate) fn are_folded(&self) -> bool {
        self.folded || self.texts.is_empty()
    }

    pub(crate) fn status(&self) -> Option<&str> {
        self.status.as_deref()
    }
}
