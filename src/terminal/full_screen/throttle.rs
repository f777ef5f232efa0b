//! Limits how often frames are drawn and the game is saved. Times are counted from launch.

use std::time::Duration;

use crate::app::widgets::animation::FRAME;
use crate::terminal::services::SAVE_INTERVAL;

#[derive(Default)]
pub(crate) struct Throttle {
    /// `None` while the screen is up to date.
    pub frame_due: Option<Duration>,
    pub next_save: Duration,
    calm_until: Duration,
}

impl Throttle {
    /// For what the player did, which does not keep to the frame rate.
    pub(crate) fn draw_at(&mut self, time: Duration) {
        self.frame_due = Some(time);
    }

    pub(crate) fn draw_soon(&mut self) {
        self.frame_due.get_or_insert(self.calm_until);
    }

    /// Whether to draw now.
    pub(crate) fn take_frame(&mut self, now: Duration) -> bool {
        let is_due = self.frame_due.take_if(|due| *due <= now).is_some();
        if is_due {
            // Short of a frame, so that an animation's own frames are never held back.
            self.calm_until = now + FRAME * 3 / 4;
        }
        is_due
    }

    /// Whether to save a changed game now.
    pub(crate) fn take_save(&mut self, now: Duration) -> bool {
        let is_due = self.next_save <= now;
        if is_due {
            self.next_save = now + SAVE_INTERVAL;
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_play_is_saved_every_100_ms_and_a_move_after_a_pause_at_once() {
        let mut throttle = Throttle::default();
        let changes = (1000..1250).step_by(10).chain([1777]);
        let saves: Vec<u64> =
            changes.filter(|&at| throttle.take_save(Duration::from_millis(at))).collect();
        assert_eq!(saves, [1000, 1100, 1200, 1777]);
    }

    #[test]
    fn only_the_players_own_acts_are_drawn_ahead_of_the_frame_rate() {
        let (mut throttle, now) = (Throttle::default(), Duration::from_secs(1));
        throttle.draw_soon();
        assert!(throttle.take_frame(now) && !throttle.take_frame(now + FRAME));
        throttle.draw_soon();
        assert!(!throttle.take_frame(now + FRAME / 2));
        throttle.draw_at(now);
        assert!(throttle.take_frame(now + FRAME / 2));
    }
}
