//! The clipboard of the machine that the game runs on.
//!
//! On X11 and Wayland a copy lasts only as long as the process that made it. So a second process of
//! this program makes it, and ends when something else is copied.

use std::env;
use std::io::{self, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// Starts the program as that second process.
pub(crate) const SERVE_FLAG: &str = "--serve-clipboard";
const NEEDS_SERVING: bool = cfg!(all(unix, not(target_os = "macos")));
const TERMINALS_TURN: Duration = Duration::from_millis(500);
const CHECK_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct SystemClipboard {
    server: Option<Child>,
}

/// The second process's answer, which is still to come.
pub(super) struct Receipt(Option<ChildStdout>);

impl SystemClipboard {
    pub(super) fn copy(&mut self, text: &str) -> Receipt {
        // A slow one could otherwise put its older text over this.
        if let Some(mut older) = self.server.take() {
            _ = older.kill().and_then(|()| older.wait());
        }
        // Over SSH, this machine's clipboard is not the player's.
        let is_remote = ["SSH_CONNECTION", "SSH_TTY"].iter().any(|it| env::var_os(it).is_some());
        self.server = if is_remote { None } else { start_server(text).ok() };
        Receipt(self.server.as_mut().and_then(|server| server.stdout.take()))
    }
}

impl Receipt {
    /// Waits for the answer, and says whether the text is on the clipboard.
    pub(super) fn confirms(self) -> bool {
        self.0.is_some_and(|mut answer| answer.read_exact(&mut [0]).is_ok())
    }
}

fn start_server(text: &str) -> io::Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(SERVE_FLAG).current_dir("/");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Outside the game's process group, it outlives a closed window too.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut server = command.spawn()?;
    server.stdin.take().map(|mut input| input.write_all(text.as_bytes())).transpose()?;
    Ok(server)
}

/// The second process: it copies standard input, and confirms that with a line.
pub(crate) fn serve() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut clipboard = arboard::Clipboard::new().map_err(io::Error::other)?;
    clipboard.set_text(&text).map_err(io::Error::other)?;
    // The game may have ended by now.
    _ = writeln!(io::stdout());
    if !NEEDS_SERVING {
        return Ok(());
    }
    // A terminal that obeys OSC 52 has taken the clipboard by now, and would lose it with its window.
    std::thread::sleep(TERMINALS_TURN);
    if clipboard.get_text().ok().is_none_or(|held| held == text) {
        clipboard.set_text(&text).map_err(io::Error::other)?;
    }
    // arboard's own way to wait would never end once the X server has gone.
    while clipboard.get_text().is_ok_and(|held| held == text) {
        std::thread::sleep(CHECK_INTERVAL);
    }
    Ok(())
}
