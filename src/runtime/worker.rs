//! A thread that does the newest job and drops the others.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use super::{Event, panic_if_under_test, spawn};
use crate::app::Msg;

type Job = Box<dyn FnOnce() + Send>;

/// Where a job sends its results, and how it learns that they are no longer wanted.
pub struct Outlet {
    events: Sender<Event>,
    newest: Arc<AtomicU64>,
    number: u64,
}

impl Outlet {
    pub fn send(&self, msg: Msg) {
        _ = self.events.send(Event::Msg(msg));
    }

    pub fn is_wanted(&self) -> bool {
        self.newest.load(Relaxed) == self.number
    }
}

pub(super) struct Worker {
    name: &'static str,
    events: Sender<Event>,
    newest: Arc<AtomicU64>,
    /// The thread starts with the first job, so the plain game never has it.
    jobs: Option<Sender<Job>>,
}

impl Worker {
    pub fn new(name: &'static str, events: Sender<Event>) -> Self {
        Self { name, events, newest: Arc::default(), jobs: None }
    }

    pub fn submit(&mut self, job: impl FnOnce(&Outlet) + Send + 'static) -> io::Result<()> {
        if self.jobs.is_none() {
            let (jobs, queue) = mpsc::channel::<Job>();
            spawn(self.name, move || queue.into_iter().for_each(|job| job()))?;
            self.jobs = Some(jobs);
        }
        let number = self.newest.fetch_add(1, Relaxed) + 1;
        let outlet =
            Outlet { events: self.events.clone(), newest: Arc::clone(&self.newest), number };
        let job = move || {
            panic_if_under_test();
            if outlet.is_wanted() {
                job(&outlet);
            }
        };
        _ = self.jobs.as_ref().map(|jobs| jobs.send(Box::new(job)));
        Ok(())
    }

    pub fn cancel(&self) {
        self.newest.fetch_add(1, Relaxed);
    }
}
