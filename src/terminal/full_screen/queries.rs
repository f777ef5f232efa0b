//! Asks the terminal for its name, background and support for pictures. Only the exit waits for the replies.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::gnu_screen;
use crate::look::capabilities::{Capabilities, LAST_QUESTION, NAME_QUESTION, QUESTIONS, Reply};
use crate::look::pictures;
use crate::store::config::{Config, Graphics};

/// A reply that is still owed would land in the player's shell, so the exit waits this long for it.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// A terminal that has said nothing for so long never will.
const GIVE_UP: Duration = Duration::from_secs(5);

pub(super) struct Queries {
    pub capabilities: Capabilities,
    /// Whether the terminal outside GNU screen is asked too, for the sake of its wheel.
    asks_past_screen: bool,
    wants_pictures: bool,

    /// What goes out with the next frame.
    unsent: String,
    /// How many end marks are still to come. The reader of keys needs to know.
    pub owed: Arc<AtomicUsize>,
    asked: Instant,
}

impl Queries {
    pub(super) fn new(capabilities: Capabilities, config: &Config) -> Self {
        Self {
            capabilities,
            asks_past_screen: capabilities.is_in_screen() && !config.mouse,
            wants_pictures: config.graphics == Graphics::Auto,
            unsent: if capabilities.may_be_asked { QUESTIONS.into() } else { String::new() },
            owed: Arc::default(),
            asked: Instant::now(),
        }
    }

    /// After `dtach`, another terminal may be there, and nothing that the last one said holds.
    pub(super) fn start_over(&mut self, config: &Config) {
        let capabilities = Capabilities {
            is_light: self.capabilities.is_light,
            ..Capabilities::from_environment()
        };
        *self = Self { owed: Arc::clone(&self.owed), ..Self::new(capabilities, config) };
    }

    /// A cell's size changes with the font's.
    pub(super) fn measure_again(&mut self) {
        if self.capabilities.has_pictures && self.unsent.is_empty() {
            self.unsent = pictures::QUERY.into();
        }
    }

    pub(super) fn take_questions(&mut self) -> String {
        if self.unsent.is_empty() {
            return String::new();
        }
        self.owed.fetch_add(1, Relaxed);
        self.asked = Instant::now();
        let mut questions = std::mem::take(&mut self.unsent) + LAST_QUESTION;
        if self.asks_past_screen {
            self.owed.fetch_add(1, Relaxed);
            questions += &gnu_screen::passed_on(&format!("{NAME_QUESTION}{LAST_QUESTION}"));
        }
        questions
    }

    pub(super) fn on_reply(&mut self, reply: &Reply) {
        self.capabilities.apply_reply(reply);
        match reply {
            Reply::End => self.owed.store(self.owed.load(Relaxed).saturating_sub(1), Relaxed),
            Reply::Name(_) if self.capabilities.moves_pictures && self.wants_pictures => {
                self.unsent = pictures::QUERY.into();
            }
            _ => {}
        }
    }

    pub(super) fn is_owed(&self) -> bool {
        self.owed.load(Relaxed) > 0
    }

    /// Until when an exit that begins now waits.
    pub(super) fn patience(&self) -> Instant {
        (Instant::now() + LONGEST_WAIT).min(self.asked + GIVE_UP)
    }
}
