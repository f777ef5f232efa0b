//! Catches the signals that would otherwise end the process with the game unsaved and the terminal in raw mode.

use std::io;

/// Calls `handler`, on another thread, in place of ending. It must bring the end about.
#[cfg(unix)]
pub(crate) fn on_ending(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use signal_hook::consts::signal::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
    };
    let ending = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2];
    let mut signals = signal_hook::iterator::Signals::new(ending)?;
    super::threads::spawn("ending", move || signals.forever().for_each(|_| handler()))
}

/// The same for Ctrl-C, Ctrl-Break and a closed console. Only services hear of a logoff, which
/// therefore costs what a kill does: the moves of the last 250 ms.
#[cfg(windows)]
#[expect(
    unsafe_code,
    reason = "the crates that wrap this call return from it before a save could end"
)]
pub(crate) fn on_ending(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use std::sync::OnceLock;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    static HANDLER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "system" fn on_event(_event: u32) -> i32 {
        if let Some(handler) = HANDLER.get() {
            handler();
        }
        // After a closed console, Windows ends the process as soon as this returns.
        loop {
            std::thread::park();
        }
    }

    _ = HANDLER.set(Box::new(handler));
    // SAFETY: `on_event` has the signature that Windows expects, and lives as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// A write past `ulimit -f` then fails like any other.
#[cfg(unix)]
pub(crate) fn survive_file_size_limit() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).map(drop)
}
