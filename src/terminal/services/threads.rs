//! Named threads.

use std::io;

pub(crate) fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    std::thread::Builder::new().name(name.into()).spawn(work).map(drop)
}

/// Lets the pty tests make the named thread of a debug build panic.
pub(crate) fn panic_if_under_test() {
    debug_assert!(
        std::env::var("TTY2048_TEST_PANIC").ok().as_deref() != std::thread::current().name(),
        "a test asked for this panic"
    );
}
