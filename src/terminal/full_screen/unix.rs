//! Input, signals and job control on Unix.
//!
//! Input is read here because crossterm's reader spins when the window closes and stalls in a
//! burst of keys, and `termina` plays some of a terminal's replies as keys.

use std::io::{self, IsTerminal};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::terminal;
use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use ratatui::layout::Size;
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::{stdio, termios};
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use super::input::{Source, time_until};
use super::{Event, spawn};
use crate::app::Input;

const BACKGROUND_PAUSE: Duration = Duration::from_millis(50);

pub(super) fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH, SIGCONT])?;
    spawn("signals", move || {
        for signal in &mut signals {
            let event =
                if signal == SIGWINCH { Event::Input(Input::Resized) } else { Event::Continued };
            _ = events.send(event);
        }
    })
}

/// The terminal as the system sees it.
pub(super) struct Device {
    keyboard: BorrowedFd<'static>,
}

#[expect(clippy::unused_self, reason = "on Windows these need the console's handles")]
impl Device {
    pub(super) fn open() -> io::Result<Self> {
        // When standard input was a game or a board, the terminal is read through standard output.
        let keyboard = if io::stdin().is_terminal() { stdio::stdin() } else { stdio::stdout() };
        Ok(Self { keyboard })
    }

    pub(super) fn enter_raw_mode(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is on, but a shell may have ended it.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()
    }

    pub(super) fn leave_raw_mode(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()
    }

    pub(super) fn size(&self) -> io::Result<Size> {
        let size = termios::tcgetwinsize(stdio::stdout())?;
        Ok(Size::new(size.ws_col, size.ws_row))
    }

    /// `owed` counts the rounds of replies that are still to come.
    pub(super) fn source(&self, owed: Arc<AtomicUsize>) -> impl Source + use<> {
        Keyboard { file: self.keyboard, decoder: Decoder::new(owed) }
    }
}

struct Keyboard {
    file: BorrowedFd<'static>,
    decoder: Decoder,
}

impl Source for Keyboard {
    fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Input>> {
        let (mut bytes, mut inputs) = ([0; 4096], Vec::new());
        let mut emit = |input| inputs.push(input);
        let own_timeout = self.decoder.deadline().map(time_until);
        let soonest = timeout.into_iter().chain(own_timeout).min();
        match wait(self.file, POLLIN, soonest) {
            Ok(0) if soonest == own_timeout => self.decoder.give_up(&mut emit),
            Ok(0) | Err(Errno::INTR) => {}
            // A read from the background would stop the process, even on its way out.
            Ok(_) if !is_in_foreground() => std::thread::sleep(BACKGROUND_PAUSE),
            Ok(_) => match rustix::io::read(self.file, &mut bytes) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(count) => self.decoder.feed(&bytes[..count], Instant::now(), &mut emit),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(error) => return Err(error.into()),
            },
            Err(error) => return Err(error.into()),
        }
        Ok(inputs)
    }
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
