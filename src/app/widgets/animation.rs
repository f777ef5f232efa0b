//! The timing of a move's animation. The game itself has already moved on.

use std::time::Duration;

use crate::game::engine::Motion;
use crate::store::config::AnimationSpeed;

/// The time between frames.
pub(crate) const FRAME: Duration = Duration::from_millis(16);

/// How many frames the slide takes, and the pop.
fn frames(speed: AnimationSpeed) -> [u32; 2] {
    [[8, 6], [4, 3], [2, 2]][speed as usize]
}

pub(crate) fn length(speed: AnimationSpeed) -> Duration {
    FRAME * frames(speed).iter().sum::<u32>()
}

/// The slide and the pop of the last move.
#[derive(Debug)]
pub(crate) struct Animation {
    /// On the main board, and on the one beside it.
    pub motions: [Option<Motion>; 2],
    started: Duration,
    speed: AnimationSpeed,
}

/// What is happening, and how far along it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Slide(f32),
    /// Merged tiles swell, and the new tile grows.
    Pop(f32),
}

impl Animation {
    pub(crate) fn new(motions: [Option<Motion>; 2], now: Duration, speed: AnimationSpeed) -> Self {
        Self { motions, started: now, speed }
    }

    /// `None` once it has ended.
    pub(crate) fn phase(&self, now: Duration) -> Option<Phase> {
        let elapsed = now.saturating_sub(self.started);
        let [slide, pop] = frames(self.speed).map(|count| FRAME * count);
        match elapsed.checked_sub(slide) {
            // A frame ahead, so that the first one drawn already shows the tiles moving.
            None => {
                let linear = (elapsed + FRAME).div_duration_f32(slide + FRAME);
                Some(Phase::Slide(1.0 - (1.0 - linear).powf(1.5)))
            }
            Some(popping) => (popping < pop).then(|| Phase::Pop(popping.div_duration_f32(pop))),
        }
    }

    pub(crate) fn next_frame(&self, now: Duration) -> Duration {
        frame_after(now, self.started, FRAME)
    }
}

/// The next of the frames that have come at even steps since `started`.
pub(super) fn frame_after(now: Duration, started: Duration, step: Duration) -> Duration {
    let shown = now.saturating_sub(started).div_duration_f32(step) as u32;
    started + step * (shown + 1)
}
