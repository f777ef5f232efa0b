//! A bot's processes on Unix. They start as one group, but `timeout`, `setsid` and others leave it,
//! and a crate that ends a process group would leave those running.

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, getpid, kill_process, kill_process_group, waitid,
};

/// A line of the shell, and all that it starts.
pub(super) struct ProcessTree(Child);

impl ProcessTree {
    pub(super) fn start(line: &str) -> io::Result<Self> {
        let mut command = Command::new("sh");
        command.args(["-c", line]).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map(Self)
    }

    pub(super) fn take_pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>) {
        (self.0.stdin.take(), self.0.stdout.take())
    }

    /// Whether the shell has exited, whatever its children do.
    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }

    /// A group that is not in the foreground is stopped when it reads the terminal or sets its modes.
    pub(super) fn is_stopped_by_the_terminal(&self) -> bool {
        let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.0)), options).ok().flatten();
        let signal = status.and_then(|status| Signal::from_named_raw(status.stopping_signal()?));
        matches!(signal, Some(Signal::TTIN | Signal::TTOU))
    }

    pub(super) fn end(mut self) {
        let leader = Pid::from_child(&self.0);
        let members = descendants(leader, &[]);
        _ = kill_process_group(leader, Signal::KILL);
        for member in members {
            _ = kill_process(member, Signal::KILL);
        }
        _ = self.0.wait();
    }
}

pub(super) fn can_read(pipe: &ChildStdout, patience: Duration) -> bool {
    is_ready(pipe, POLLIN, patience)
}

pub(super) fn can_write(pipe: &ChildStdin, patience: Duration) -> bool {
    is_ready(pipe, POLLOUT, patience)
}

fn is_ready(pipe: &impl AsRawFd, events: i16, patience: Duration) -> bool {
    let mut watched = [pollfd { fd: pipe.as_raw_fd(), events, revents: 0 }];
    poll(&mut watched, Some(patience)).is_ok_and(|ready| ready > 0)
}

/// The processes that bots leave behind with no parent. Only Linux hands them to this one.
pub(crate) struct Orphans {
    /// A shell may have given this process children of its own, as in `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub(crate) fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { spared: descendants(getpid(), &[]) }
    }

    pub(crate) fn end(self) {
        for orphan in descendants(getpid(), &self.spared) {
            _ = kill_process(orphan, Signal::KILL);
        }
    }
}

fn descendants(root: Pid, spared: &[Pid]) -> Vec<Pid> {
    let processes = processes();
    let mut found = vec![root];
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        let children = processes.iter().filter(|it| it.1 == parent && !spared.contains(&it.0));
        found.extend(children.map(|it| it.0).filter(|&child| child != root));
        next += 1;
    }
    found.split_off(1)
}

fn with_parent(own: &str, parent: &str) -> Option<(Pid, Pid)> {
    Pid::from_raw(own.trim().parse().ok()?).zip(Pid::from_raw(parent.trim().parse().ok()?))
}

/// Each with its parent.
#[cfg(target_os = "linux")]
fn processes() -> Vec<(Pid, Pid)> {
    let read = |entry: std::fs::DirEntry| {
        let bytes = std::fs::read(entry.path().join("stat")).ok()?;
        let status = String::from_utf8_lossy(&bytes);
        with_parent(entry.file_name().to_str()?, status.rsplit_once(") ")?.1.split(' ').nth(1)?)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}

#[cfg(not(target_os = "linux"))]
fn processes() -> Vec<(Pid, Pid)> {
    let listed = Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid="]).output();
    let text =
        listed.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    let read =
        |line: &str| line.trim().split_once(' ').and_then(|(own, parent)| with_parent(own, parent));
    text.lines().filter_map(read).collect()
}
