//! The timing of a move's animation. The game itself has already moved on.

use std::time::Duration;

use crate::engine::Motion;

/// The time between frames.
pub(crate) const FRAME: Duration = Duration::from_millis(16);
const SLIDE: Duration = Duration::from_millis(64);
const POP: Duration = Duration::from_millis(48);
pub(crate) const LENGTH: Duration = SLIDE.saturating_add(POP);

#[derive(Debug)]
pub(crate) struct Animation {
    /// On the main board, and on the one beside it.
    pub motions: [Option<Motion>; 2],
    started: Duration,
}

/// What is happening, and how far along it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Slide(f32),
    /// Merged tiles swell, and the new tile grows.
    Pop(f32),
}

impl Animation {
    pub(crate) fn new(motions: [Option<Motion>; 2], now: Duration) -> Self {
        Self { motions, started: now }
    }

    /// `None` once it has ended.
    pub(crate) fn phase(&self, now: Duration) -> Option<Phase> {
        let elapsed = now.saturating_sub(self.started);
        match elapsed.checked_sub(SLIDE) {
            // A frame ahead, so that the first one drawn already shows the tiles moving.
            None => {
                let linear = (elapsed + FRAME).div_duration_f32(SLIDE + FRAME);
                Some(Phase::Slide(1.0 - (1.0 - linear).powf(1.5)))
            }
            Some(popping) => (popping < POP).then(|| Phase::Pop(popping.div_duration_f32(POP))),
        }
    }

    pub(crate) fn next_frame(&self, now: Duration) -> Duration {
        let shown = now.saturating_sub(self.started).div_duration_f32(FRAME) as u32;
        self.started + FRAME * (shown + 1)
    }
}
