//! The signals that would end the process with the game unsaved and the terminal raw.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;

use signal_hook::consts::signal::{
    SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ,
};

pub const ENDING_SIGNALS: [c_int; 9] =
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2];

/// A write past `ulimit -f` then fails like any other.
pub fn survive_file_size_limit() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
