//! The thread that owns the store, so that drawing never waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender};

use super::Post;
use super::threads::{panic_if_under_test, spawn};
use crate::app::Msg;
use crate::game::session::{GameId, SaveErrors, SaveReport};
use crate::store::{DataDir, WindowStore};

type Job = Box<dyn FnOnce(&mut Saving) + Send>;

#[derive(Clone)]
pub(crate) struct Saver(Sender<Job>);

/// How things stand once all that was sent has been tried.
pub(crate) struct Flushed {
    pub failures: SaveErrors,
    pub in_play: Option<GameId>,
}

struct Saving {
    store: WindowStore,
    post: Post,
    told: SaveReport,
    /// Whether a save was tried after the last job. One more could be cut off by the exit.
    is_tried: bool,
}

impl Saving {
    fn pass_on_notices(&mut self) {
        self.store.take_notices().into_iter().map(Msg::Notice).for_each(&*self.post);
    }

    fn run(&mut self, job: Job) {
        self.is_tried = false;
        job(self);
    }

    fn save(&mut self) {
        let report = self.store.save();
        self.is_tried = true;
        self.pass_on_notices();
        if report != self.told {
            (self.post)(Msg::Saved(report.clone()));
            self.told = report;
        }
    }
}

impl Saver {
    pub(crate) fn start(dir: DataDir, post: Post) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        spawn("saver", move || {
            let (store, told) = (WindowStore::new(dir), SaveReport::default());
            let mut saving = Saving { store, post, told, is_tried: false };
            for (round, first) in queue.iter().enumerate() {
                [first].into_iter().chain(queue.try_iter()).for_each(|job| saving.run(job));
                if !saving.is_tried {
                    saving.save();
                }
                if round == 0 {
                    saving.store.sweep();
                }
            }
        })?;
        Ok(Self(jobs))
    }

    /// What it changes is written as soon as the queue is empty.
    pub(crate) fn tell(&self, job: impl FnOnce(&mut WindowStore) + Send + 'static) {
        _ = self.0.send(Box::new(|saving| job(&mut saving.store)));
    }

    /// The answer comes as a message, and [`Msg::StoreDone`] after it.
    pub(crate) fn ask(&self, job: impl FnOnce(&mut WindowStore) -> Option<Msg> + Send + 'static) {
        _ = self.0.send(Box::new(|saving| {
            panic_if_under_test();
            if let Some(answer) = job(&mut saving.store) {
                (saving.post)(answer);
            }
            saving.pass_on_notices();
            (saving.post)(Msg::StoreDone);
        }));
    }

    /// `None` if the thread has died.
    pub(crate) fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut WindowStore) -> T + Send + 'static,
    ) -> Option<T> {
        self.call(|saving| job(&mut saving.store))
    }

    /// Waits until everything sent so far has been tried. `None` if the thread has died.
    pub(crate) fn flush(&self) -> Option<Flushed> {
        self.call(|saving| {
            saving.save();
            Flushed {
                failures: saving.told.failures.clone(),
                in_play: saving.store.in_play().cloned(),
            }
        })
    }

    fn call<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Saving) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        _ = self.0.send(Box::new(move |saving| _ = reply.send(job(saving))));
        answer.recv().ok()
    }
}
