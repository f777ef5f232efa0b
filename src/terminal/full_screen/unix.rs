//! Input, signals and job control on Unix.
//!
//! Input is read here because crossterm's reader spins when the window closes and stalls in a
//! burst of keys.

use std::io::{self, IsTerminal};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use ratatui::layout::Size;
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::{stdio, termios};
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::iterator::Signals;

use super::burst::Bursts;
use super::decoder::Decoder;
use super::wheel::switch_mode;
use super::{Event, burst, panic_if_under_test, spawn};
use crate::app::Input;
use crate::game::text::decoded;

const BACKGROUND_PAUSE: Duration = Duration::from_millis(50);

pub(super) fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGCONT])?;
    spawn("signals", move || {
        for signal in &mut signals {
            _ = events.send(if signal == SIGWINCH { Event::Resized } else { Event::Continued });
        }
    })
}

pub(super) fn forward_input(
    events: Sender<Event>,
    owed: Arc<AtomicUsize>,
    bursts: Bursts,
) -> io::Result<()> {
    // When standard input was a game or a board, the terminal is read through standard output.
    let keyboard = if io::stdin().is_terminal() { stdio::stdin() } else { stdio::stdout() };
    spawn("input", move || {
        _ = read_keys(keyboard, Decoder::new(owed), &bursts, &events);
        _ = events.send(Event::Gone);
    })
}

/// Returns when the terminal is gone.
fn read_keys(
    keyboard: BorrowedFd,
    mut decoder: Decoder,
    bursts: &Bursts,
    events: &Sender<Event>,
) -> Result<(), Errno> {
    let mut bytes = [0; 4096];
    let mut emit = |input| _ = events.send(Event::Input(input));
    loop {
        let patience =
            decoder.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        match wait(keyboard, POLLIN, patience) {
            Ok(0) => decoder.give_up(&mut emit),
            // A read from the background would stop the process, even on its way out.
            Ok(_) if !is_in_foreground() => std::thread::sleep(BACKGROUND_PAUSE),
            Ok(_) => match rustix::io::read(keyboard, &mut bytes) {
                Ok(0) => return Ok(()),
                Ok(count) => {
                    panic_if_under_test();
                    let mut bytes = bytes[..count].to_vec();
                    if decoder.is_outside(&bytes) && gather(keyboard, bursts, &mut bytes) {
                        emit(Input::Paste(decoded(&bytes).into_owned()));
                    } else {
                        decoder.feed(&bytes, Instant::now(), &mut emit);
                    }
                }
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(error) => return Err(error),
            },
            Err(Errno::INTR) => {}
            Err(error) => return Err(error),
        }
    }
}

/// Reads on for as long as the bytes may be a paste that is not marked, and says whether they are one.
fn gather(keyboard: BorrowedFd, bursts: &Bursts, bytes: &mut Vec<u8>) -> bool {
    if !bursts.may_be_pasted(&decoded(bytes)) {
        return false;
    }
    let (started, mut part) = (Instant::now(), [0; 4096]);
    while started.elapsed() < burst::LONGEST
        && wait(keyboard, POLLIN, Some(burst::GAP)).is_ok_and(|events| events != 0)
        && let Ok(count @ 1..) = rustix::io::read(keyboard, &mut part)
    {
        bytes.extend(&part[..count]);
    }
    bursts.is_pasted(&decoded(bytes))
}

/// The events that came, if any did in time. This crate uses `select` on macOS, where `poll` does
/// not work on a terminal.
fn wait(file: BorrowedFd, events: i16, patience: Option<Duration>) -> Result<i16, Errno> {
    let mut watched = [pollfd { fd: file.as_raw_fd(), events, revents: 0 }];
    match poll(&mut watched, patience) {
        Ok(_) => Ok(watched[0].revents),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
            Err(Errno::from_io_error(&error).unwrap_or(Errno::IO))
        }
        Err(_) => Err(Errno::IO),
    }
}

/// Bracketed paste, so that a paste is not played; focus, for the clock; and the mouse only while a
/// button is down, so that passing over the window wakes nothing.
pub(super) fn set_input_modes(on: bool, mouse: bool) -> String {
    let modes: &[u16] = if mouse { &[2004, 1004, 1002, 1006] } else { &[2004, 1004] };
    modes.iter().map(|&mode| switch_mode(mode, on)).collect()
}

pub(super) fn window_size() -> io::Result<Size> {
    let size = termios::tcgetwinsize(stdio::stdout())?;
    Ok(Size::new(size.ws_col, size.ws_row))
}

/// Whether the terminal would take a few bytes at once.
pub(super) fn has_room() -> bool {
    wait(stdio::stdout(), POLLOUT, Some(Duration::ZERO)) == Ok(POLLOUT)
}

pub(super) fn is_in_foreground() -> bool {
    termios::tcgetpgrp(stdio::stdout()).ok().is_none_or(|group| group == getpgrp())
}

/// Stops the whole job, as the terminal would, so that a wrapper such as `cargo run` stops too.
pub(super) fn suspend() {
    _ = kill_current_process_group(Signal::TSTP);
}
