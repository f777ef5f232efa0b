//! The toolkit for writing a screen: the `Screen` trait, commands, the shared context, effects and jobs.

pub(crate) mod action;
pub(crate) mod advice;
pub(crate) mod command;
mod context;
mod destination;
pub(crate) mod dropped;
pub(crate) mod edits;
mod effect;
pub(crate) mod everywhere;
mod job;
pub(crate) mod narration;
mod notices;
pub(crate) mod pasting;
pub(crate) mod review_job;
mod screen;
mod speed;
pub(crate) mod typing;

pub use context::Mode;
pub(crate) use context::{Context, Route};
pub(crate) use destination::{Destination, GameSource, MistakeLines};
pub(crate) use effect::{Effect, Listing, ProgressPart, StoreQuery};
pub(crate) use job::{Answer, Pending, ReplyTo, Responder};
pub(crate) use screen::{HelpTopic, Screen, TextInput};
