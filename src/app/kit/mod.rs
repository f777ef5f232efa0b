//! What screens are made of: commands, the context that they are lent, effects and tickets.

pub(crate) mod action;
pub(crate) mod advice;
pub(crate) mod command;
mod context;
mod destination;
pub(crate) mod dropped;
pub(crate) mod edits;
mod effect;
pub(crate) mod everywhere;
pub(crate) mod narration;
mod notices;
pub(crate) mod pasting;
pub(crate) mod playback;
pub(crate) mod reviewing;
mod screen;
mod speed;
mod ticket;
pub(crate) mod typing;

pub use context::Mode;
pub(crate) use context::{Context, Route};
pub(crate) use destination::{Destination, Divergence, GameSource};
pub(crate) use effect::{Effect, Listing, ProgressPart, Reading};
pub(crate) use screen::{Fitting, Screen, Subject, Topic, Typing};
pub(crate) use ticket::{Answer, Responder, Stub, Ticket};
