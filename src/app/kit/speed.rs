//! The speed of autoplay and of a replay.

use crate::game::catalogue::t;
use std::fmt;
use std::time::Duration;

/// Moves a second. The step after the last is full speed.
const RATES: [u32; 7] = [1, 2, 4, 8, 20, 60, 250];

/// A position in the list of playback rates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub(crate) fn faster(self) -> Self {
        Self((self.0 + 1).min(RATES.len()))
    }

    pub(crate) fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(crate) fn pause(self) -> Duration {
        RATES.get(self.0).map_or(Duration::ZERO, |&rate| Duration::from_secs(1) / rate)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match RATES.get(self.0) {
            Some(&count) => f.write_str(&t!("speed", count = count)),
            None => f.write_str(&t!("full-speed")),
        }
    }
}
