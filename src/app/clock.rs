//! The clock, which counts play only.

use std::time::Duration;

use crate::app::kit::Context;
use crate::game::session::IDLE_LIMIT;

/// The game's timer. It runs from a key press until the player has been idle for a while.
#[derive(Debug, Default)]
pub(super) struct Clock {
    pub last_key: Option<Duration>,
}

impl Clock {
    /// When it will stop by itself, if it is running.
    fn stops_at(&self, is_in_play: bool, cx: &Context) -> Option<Duration> {
        let stop = self.last_key? + IDLE_LIMIT;
        let in_play = is_in_play && cx.session.is_under_way();
        (in_play && stop > cx.now).then_some(stop)
    }

    /// How much of the time until `now` is play.
    pub(super) fn time_played(
        &self,
        now: Duration,
        is_in_play: bool,
        cx: &Context,
    ) -> Option<Duration> {
        Some(now.min(self.stops_at(is_in_play, cx)?).saturating_sub(cx.now))
    }

    /// When it next shows another figure, or stops.
    pub(super) fn next_second(&self, is_in_play: bool, cx: &Context) -> Option<Duration> {
        let into_second = Duration::from_nanos(cx.session.file().time.subsec_nanos().into());
        let next = cx.now + Duration::from_secs(1).saturating_sub(into_second);
        Some(self.stops_at(is_in_play, cx)?.min(next))
    }
}
