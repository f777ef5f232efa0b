//! A bot's processes on Windows.

use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::time::Duration;

pub(super) fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

pub(super) fn kill_with_its_children(child: &Child) {
    _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
}

/// Windows has no job control.
pub(super) fn is_stopped_by_the_terminal(_: &Child) -> bool {
    false
}

/// A pipe cannot be waited for here, so a read blocks until the bot and its children are ended.
pub(super) fn can_read(_: &ChildStdout, _: Duration) -> bool {
    true
}

pub(super) fn can_write(_: &ChildStdin, _: Duration) -> bool {
    true
}

/// Windows hands no orphans over.
pub(crate) struct Strays;

impl Strays {
    pub(crate) fn adopt() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it has the form that Unix needs")]
    pub(crate) fn end(self) {}
}
