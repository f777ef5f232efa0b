//! Threads for jobs. One starts only when all are busy, so the plain game has none, and a long job
//! holds up no other.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use super::threads::{panic_if_under_test, spawn};

type Task = Box<dyn FnOnce() + Send>;

/// When a job is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    /// While the player goes on.
    Background,
    /// Before anything else, as in line mode, whose reply needs the answer.
    AtOnce,
}

pub(super) struct Workers {
    name: &'static str,
    timing: Timing,
    /// A thread that has done its job sends the way to reach it.
    report: Sender<Sender<Task>>,
    idle: Receiver<Sender<Task>>,
}

impl Workers {
    pub(super) fn new(name: &'static str, timing: Timing) -> Self {
        let (report, idle) = mpsc::channel();
        Self { name, timing, report, idle }
    }

    pub(super) fn submit(&self, task: impl FnOnce() + Send + 'static) -> io::Result<()> {
        if self.timing == Timing::AtOnce {
            task();
        } else {
            _ = self.idle.try_recv().or_else(|_| self.start_thread())?.send(Box::new(task));
        }
        Ok(())
    }

    fn start_thread(&self) -> io::Result<Sender<Task>> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let (own, report) = (tasks.clone(), self.report.clone());
        spawn(self.name, move || {
            for task in queue {
                panic_if_under_test();
                task();
                _ = report.send(own.clone());
            }
        })?;
        Ok(tasks)
    }
}
