//! A Unix pty, which also has signals and line modes, and passes on the game's own bytes.

use std::io::Read;
use std::os::fd::RawFd;

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{CommandBuilder, MasterPty};
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use super::{MOMENT, Window, eventually, size};
use crate::home::Home;

/// It reads only when asked, so that a test can play a terminal that has stalled.
pub(super) struct Reader {
    file: RawFd,
    bytes: Box<dyn Read + Send>,
    /// The line modes before the game started.
    cooked: String,
}

impl Reader {
    pub(super) fn new(master: &dyn MasterPty) -> Self {
        let (file, bytes) = (master.as_raw_fd().unwrap(), master.try_clone_reader().unwrap());
        Self { file, bytes, cooked: line_modes(master) }
    }

    pub(super) fn read(&mut self) -> Vec<u8> {
        let mut ready = [pollfd { fd: self.file, events: POLLIN, revents: 0 }];
        let mut bytes = [0; 1 << 14];
        let count = match poll(&mut ready, Some(MOMENT)) {
            Ok(1) => self.bytes.read(&mut bytes).unwrap_or(0),
            _ => 0,
        };
        bytes[..count].into()
    }
}

pub(super) fn set_environment(builder: &mut CommandBuilder) {
    builder.env("PATH", "/usr/bin:/bin");
}

pub(super) fn kill(window: &mut Window) {
    window.signal(Signal::KILL);
}

fn line_modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

impl Window {
    /// In a terminal of 80×24 that does not say so.
    pub(crate) fn run_unsized(home: &Home, command: &[&str], env: &[(&str, &str)]) -> Self {
        Self::run_at(size(0, 0), home, command, env)
    }

    /// Waits until the game has begun to draw afresh.
    #[track_caller]
    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        while self.read() {}
        let before = self.output.len();
        self.resize_unread(columns, rows).until("a new frame", |window| {
            window.output[before..].windows(4).any(|bytes| bytes == b"\x1b[2J")
        })
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub(crate) fn bells(&self) -> usize {
        // The question about the background ends in the same byte.
        String::from_utf8_lossy(&self.output).replace("?\x07", "").matches('\x07').count()
    }

    pub(crate) fn wrote(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(text)
    }

    /// Waits for the exit code in a terminal that reads nothing.
    pub(crate) fn exit_code_unread(&mut self) -> u32 {
        // On macOS and the BSDs, the kernel holds back the exit until the terminal has read all.
        if !cfg!(target_os = "linux") {
            return self.exit_code();
        }
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the screen, the cursor, the mouse and pasting are as a shell expects them.
    pub(crate) fn has_plain_modes(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen() && !screen.hide_cursor() && !self.reports_the_mouse()
    }

    pub(crate) fn reports_the_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != MouseProtocolMode::None
    }

    #[track_caller]
    pub(crate) fn assert_put_back(&self) {
        assert!(self.has_plain_modes() && !self.parser.screen().bracketed_paste());
        let ends = self.ends.as_ref().unwrap();
        assert_eq!(line_modes(&*ends.master), ends.reader.cooked);
    }
}
