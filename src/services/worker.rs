//! A thread that does the newest job and drops the others.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use super::Post;
use super::threads::{panic_if_under_test, spawn};
use crate::app::Msg;

type Task = Box<dyn FnOnce() + Send>;

/// When a job is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    /// While the player goes on.
    Background,
    /// Before anything else, as in line mode, whose reply needs the answer.
    AtOnce,
}

/// Where a job sends its results, and how it learns that they are no longer wanted.
pub(crate) struct Reporter {
    post: Post,
    newest: Arc<AtomicU64>,
    number: u64,
}

impl Reporter {
    pub(crate) fn send(&self, msg: Msg) {
        (self.post)(msg);
    }

    pub(crate) fn is_wanted(&self) -> bool {
        self.newest.load(Relaxed) == self.number
    }
}

pub(super) struct Worker {
    name: &'static str,
    timing: Timing,
    post: Post,
    newest: Arc<AtomicU64>,
    /// The thread starts with the first job, so the plain game never has it.
    tasks: Option<Sender<Task>>,
}

impl Worker {
    pub(crate) fn new(name: &'static str, timing: Timing, post: Post) -> Self {
        Self { name, timing, post, newest: Arc::default(), tasks: None }
    }

    pub(crate) fn submit(
        &mut self,
        job: impl FnOnce(&Reporter) + Send + 'static,
    ) -> io::Result<()> {
        if self.tasks.is_none() && self.timing == Timing::Background {
            let (tasks, queue) = mpsc::channel::<Task>();
            spawn(self.name, move || queue.into_iter().for_each(|task| task()))?;
            self.tasks = Some(tasks);
        }
        let number = self.newest.fetch_add(1, Relaxed) + 1;
        let reporter =
            Reporter { post: Arc::clone(&self.post), newest: Arc::clone(&self.newest), number };
        let task = move || {
            panic_if_under_test();
            if reporter.is_wanted() {
                job(&reporter);
            }
        };
        match &self.tasks {
            Some(tasks) => _ = tasks.send(Box::new(task)),
            None => task(),
        }
        Ok(())
    }

    pub(crate) fn cancel(&self) {
        self.newest.fetch_add(1, Relaxed);
    }
}
