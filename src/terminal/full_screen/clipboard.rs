//! The way to the clipboard. No terminal says whether text has arrived there, so nothing here claims it.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::clipboard::CopyToClipboard;

use super::gnu_screen;
use super::tty::ansi;
use crate::look::traits::{Multiplexer, Traits};

const SENT: &str = "Sent to the clipboard, if your terminal allows that";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clipboard {
    /// By OSC 52.
    Terminal,
    /// As it is set up by default, tmux takes that from no program, but its own command does the same.
    Tmux,
    Screen,
    /// The clipboard cannot be counted on, for this reason.
    OutOfReach(&'static str),
}

impl Clipboard {
    pub(super) fn of(traits: &Traits) -> Self {
        match traits.multiplexer {
            Some(Multiplexer::Tmux) => Self::Tmux,
            Some(Multiplexer::Screen) => Self::Screen,
            Some(Multiplexer::Remote) => {
                Self::OutOfReach("tmux or screen may keep it from the clipboard")
            }
            None if traits.lacks_a_clipboard => {
                Self::OutOfReach("This terminal has no clipboard for programs")
            }
            None => Self::Terminal,
        }
    }

    /// What to write to the terminal.
    pub(super) fn sequence(self, text: &str) -> String {
        let sequence = ansi(CopyToClipboard::to_clipboard_from(text));
        match self {
            Self::Tmux => String::new(),
            Self::Terminal | Self::OutOfReach(_) => sequence,
            Self::Screen => gnu_screen::passed_on(&sequence),
        }
    }

    /// Does the rest, which may wait for tmux, and returns what to tell the player.
    pub(super) fn finish(self, text: &str) -> String {
        let loads = |flags: &[&str]| load_buffer(flags, text).unwrap_or(false);
        match self {
            Self::Terminal | Self::Screen => SENT.into(),
            Self::OutOfReach(why) => format!("{why}: select the text to copy it"),
            Self::Tmux if loads(&["-w"]) => {
                "In tmux's buffer, and on the clipboard if your terminal allows that".into()
            }
            // Before 3.2, tmux lacks that flag.
            Self::Tmux if loads(&[]) => "In tmux's buffer, but not on the clipboard".into(),
            Self::Tmux => "tmux did not take it: select the text to copy it".into(),
        }
    }
}

fn load_buffer(flags: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new("tmux");
    command.arg("load-buffer").args(flags).arg("-");
    let mut tmux =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let written = tmux.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    Ok(tmux.wait()?.success() && matches!(written, Some(Ok(()))))
}
