//! The way to the clipboard through the terminal, and what the player is told of a copy. No terminal
//! says whether text has arrived, so only the system's clipboard can earn the word "copied".

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::clipboard::CopyToClipboard;

use super::gnu_screen;
use super::tty::ansi;
use crate::game::catalogue::t;
use crate::look::capabilities::{Capabilities, Multiplexer};
use crate::terminal::system_clipboard::Receipt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TerminalClipboard {
    /// By OSC 52.
    Direct,
    /// As it is set up by default, tmux takes that from no program, but its own command does the same.
    Tmux,
    Screen,
    /// OSC 52 is sent, but is unlikely to arrive.
    Unlikely,
}

impl TerminalClipboard {
    pub(super) fn of(capabilities: &Capabilities) -> Self {
        match capabilities.multiplexer {
            Some(Multiplexer::Tmux) => Self::Tmux,
            Some(Multiplexer::Screen) => Self::Screen,
            Some(Multiplexer::Remote) => Self::Unlikely,
            None if capabilities.lacks_a_clipboard => Self::Unlikely,
            None => Self::Direct,
        }
    }

    /// What to write to the terminal.
    pub(super) fn sequence(self, text: &str) -> String {
        let sequence = ansi(CopyToClipboard::to_clipboard_from(text));
        match self {
            Self::Tmux => String::new(),
            Self::Direct | Self::Unlikely => sequence,
            Self::Screen => gnu_screen::passed_on(&sequence),
        }
    }

    /// Does the rest, which may wait for other processes, and returns what to tell the player.
    pub(super) fn finish(self, text: &str, receipt: Receipt) -> String {
        let loads = |flags: &[&str]| load_buffer(flags, text).unwrap_or(false);
        let unconfirmed = match self {
            Self::Direct | Self::Screen => t!("copy-sent"),
            // Before 3.2, tmux lacks the flag that passes the text on.
            Self::Tmux if loads(&["-w"]) || loads(&[]) => t!("copy-in-tmux"),
            Self::Tmux | Self::Unlikely => t!("copy-by-hand"),
        };
        let is_elsewhere = || self == Self::Tmux && is_attached_over_ssh();
        if receipt.confirms() && !is_elsewhere() { t!("copied") } else { unconfirmed }
    }
}

/// A tmux session may have been attached from another machine since the game began.
fn is_attached_over_ssh() -> bool {
    let shown = Command::new("tmux").args(["show-environment", "SSH_CONNECTION"]).output();
    shown.is_ok_and(|it| it.stdout.starts_with(b"SSH_CONNECTION="))
}

fn load_buffer(flags: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new("tmux");
    command.arg("load-buffer").args(flags).arg("-");
    let mut tmux =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let written = tmux.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    Ok(tmux.wait()?.success() && matches!(written, Some(Ok(()))))
}
