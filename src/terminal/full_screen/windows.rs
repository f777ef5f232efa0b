//! Windows' console, through `termina`.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use ratatui::layout::Size;
use termina::{PlatformTerminal, Terminal};

use super::console::Console;
use super::input::Source;

/// The terminal as the system sees it. Dropping it puts back the console's own modes.
pub(super) struct Device(PlatformTerminal);

impl Device {
    pub(super) fn open() -> io::Result<Self> {
        PlatformTerminal::new().map(Self)
    }

    pub(super) fn enter_raw_mode(&mut self) -> io::Result<()> {
        self.0.enter_raw_mode()
    }

    pub(super) fn leave_raw_mode(&mut self) -> io::Result<()> {
        self.0.enter_cooked_mode()
    }

    pub(super) fn size(&self) -> io::Result<Size> {
        self.0.get_dimensions().map(|size| Size::new(size.cols, size.rows))
    }

    /// The console is asked no questions, and so owes no replies.
    pub(super) fn source(&self, _owed: Arc<AtomicUsize>) -> impl Source + use<> {
        let reader = self.0.event_reader();
        Console(move |timeout| {
            reader.poll(timeout, |_| true)?.then(|| reader.read(|_| true)).transpose()
        })
    }
}

/// A console cannot be asked whether a write would block.
pub(super) fn has_room() -> bool {
    false
}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// Windows has no job control.
pub(super) fn suspend() {}
