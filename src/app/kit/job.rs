//! Work that is done on another thread. The screen that asked keeps a `Pending`, which alone can take
//! the answers, and dropping it cancels the job.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::{Arc, Weak};

/// A job that may still send answers of type `T`. Dropping this cancels it.
#[derive(Debug)]
pub(crate) struct Pending<T>(Arc<()>, PhantomData<fn() -> T>);

/// Goes with a job, and addresses its answers to the matching [`Pending`].
#[derive(Debug)]
pub struct ReplyTo<T>(Weak<()>, PhantomData<fn(T)>);

/// A job's result of any type, with the address of its [`Pending`].
#[derive(Debug)]
pub struct Answer(Weak<()>, Option<Box<dyn Any + Send>>);

impl<T> Pending<T> {
    pub(super) fn new() -> Self {
        Self(Arc::default(), PhantomData)
    }

    pub(super) fn reply_to(&self) -> ReplyTo<T> {
        ReplyTo(Arc::downgrade(&self.0), PhantomData)
    }
}

impl Answer {
    /// Takes the value if it belongs to this job. The weak pointer keeps the job's address from being reused.
    pub(crate) fn take_for<'a, T: 'static>(
        &mut self,
        pending: impl Into<Option<&'a Pending<T>>>,
    ) -> Option<T> {
        let is_for_it = self.0.as_ptr() == Arc::as_ptr(&pending.into()?.0);
        Some(*self.1.take_if(|_| is_for_it)?.downcast().ok()?)
    }
}

impl<T: Send + 'static> ReplyTo<T> {
    pub(crate) fn answer(&self, value: T) -> Answer {
        Answer(self.0.clone(), Some(Box::new(value)))
    }
}

impl<T> PartialEq for ReplyTo<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

/// Where a job sends its answers, and how it learns that they are no longer wanted.
pub(crate) struct Responder<'a, T>(pub ReplyTo<T>, pub &'a dyn Fn(Answer));

impl<T: Send + 'static> Responder<'_, T> {
    pub(crate) fn send(&self, value: T) {
        self.1(self.0.answer(value));
    }

    pub(crate) fn is_wanted(&self) -> bool {
        self.0.0.strong_count() > 0
    }
}

type Work = Box<dyn FnOnce(&dyn Fn(Answer)) + Send>;

/// A computation for a background thread. It does no I/O.
pub struct Job(Work);

impl Job {
    pub(super) fn new<T: 'static>(
        reply_to: ReplyTo<T>,
        work: impl FnOnce(&Responder<T>) + Send + 'static,
    ) -> Self {
        Self(Box::new(move |post| {
            if reply_to.0.strong_count() > 0 {
                work(&Responder(reply_to, post));
            }
        }))
    }

    pub(crate) fn run(self, post: &dyn Fn(Answer)) {
        self.0(post);
    }
}

impl std::fmt::Debug for Job {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Job")
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
