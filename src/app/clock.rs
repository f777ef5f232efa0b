//! The clock, which counts play only.

use std::time::Duration;

use super::{App, Screen};
use crate::session::IDLE_LIMIT;

impl App {
    /// When the clock will stop by itself, if it is running.
    fn clock_stops_at(&self) -> Option<Duration> {
        let in_play =
            matches!(self.screen(), Screen::Play) && self.modal.is_none() && self.fits(self.window);
        let stop = self.last_key? + IDLE_LIMIT;
        (in_play && stop > self.now && self.session.is_under_way()).then_some(stop)
    }

    pub(crate) fn clock_runs(&self) -> bool {
        self.clock_stops_at().is_some()
    }

    pub(crate) fn run_clock_until(&mut self, now: Duration) {
        if let Some(stop) = self.clock_stops_at() {
            self.session.add_time(now.min(stop).saturating_sub(self.now));
        }
    }

    /// When the clock next shows another figure, or stops.
    pub(crate) fn next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.session.file().time.subsec_nanos().into());
        Some(
            self.clock_stops_at()?
                .min(self.now + Duration::from_secs(1).saturating_sub(into_second)),
        )
    }
}
