//! A bot's processes on Windows. They are one job object, which holds those without a parent too.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

/// A line of the shell, and all that it starts.
pub(super) struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub(super) fn start(line: &str) -> io::Result<Self> {
        let mut command = Command::new("cmd");
        // Without `/D`, what the registry's AutoRun prints would be taken for the bot's answer.
        command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // The job then ends with this process, even if that is killed.
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    pub(super) fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>) {
        (self.0.stdin().take(), self.0.stdout().take())
    }

    /// Whether the shell has exited, whatever its children do.
    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.0.inner_mut().try_wait(), Ok(None))
    }

    #[expect(clippy::unused_self, reason = "Windows stops no process for that")]
    pub(super) fn is_stopped_by_the_terminal(&self) -> bool {
        false
    }

    pub(super) fn end(mut self) {
        _ = self.0.kill();
    }
}

/// A pipe cannot be waited for here, so a read blocks until the bot and its children are ended.
pub(super) fn can_read(_: &ChildStdout, _: Duration) -> bool {
    true
}

pub(super) fn can_write(_: &ChildStdin, _: Duration) -> bool {
    true
}

/// A job leaves none.
pub(crate) struct Orphans;

impl Orphans {
    pub(crate) fn adopt() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it has the form that Unix needs")]
    pub(crate) fn end(self) {}
}
