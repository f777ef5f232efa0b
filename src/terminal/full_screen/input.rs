//! The thread that reads the terminal, on every system.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::Event;
use super::paste_detector::PasteDetector;
use crate::app::Input;
use crate::terminal::services::threads::{panic_if_under_test, spawn};

/// A system's way of reading the terminal.
pub(super) trait Source {
    /// All that has come, which may be nothing. It waits for no longer than `timeout`.
    /// An error means that the terminal is gone.
    fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Input>>;
}

pub(super) fn forward(
    mut source: impl Source + Send + 'static,
    mut detector: PasteDetector,
    events: Sender<Event>,
) -> io::Result<()> {
    spawn("input", move || {
        let mut emit = |input| _ = events.send(Event::Input(input));
        while let Ok(inputs) = source.read(detector.deadline().map(time_until)) {
            panic_if_under_test();
            detector.feed(inputs, Instant::now(), &mut emit);
        }
        detector.release(Instant::now(), &mut emit);
        _ = events.send(Event::Gone);
    })
}

pub(super) fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
