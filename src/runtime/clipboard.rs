//! The way to the clipboard. No terminal says whether text has arrived there, so nothing here claims it.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::clipboard::CopyToClipboard;

use super::tty::ansi;

const SENT: &str = "Sent to the clipboard, if your terminal allows that";
/// GNU screen drops a longer string.
const LONGEST_FOR_SCREEN: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clipboard {
    /// By OSC 52.
    Terminal,
    /// As it is set up by default, tmux takes that from no program, but its own command does the same.
    Tmux,
    /// GNU screen passes on only what is wrapped for the terminal outside it.
    Screen,
    /// With why.
    OutOfReach(&'static str),
}

impl Clipboard {
    /// What to write to the terminal.
    pub(super) fn sequence(self, text: &str) -> String {
        let sequence = ansi(CopyToClipboard::to_clipboard_from(text));
        match self {
            Self::Tmux => String::new(),
            Self::Terminal | Self::OutOfReach(_) => sequence,
            Self::Screen => {
                // The usual end would end the wrapping too.
                let letters: Vec<char> = sequence.replace("\x1b\\", "\x07").chars().collect();
                let wrapped = |part: &[char]| format!("\x1bP{}\x1b\\", String::from_iter(part));
                letters.chunks(LONGEST_FOR_SCREEN).map(wrapped).collect()
            }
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
