//! The game itself: its rules, its file, one person's play, and statistics over many games.
//!
//! It uses no other room.

pub(crate) mod catalogue;
#[allow(missing_docs)]
pub mod challenge;
pub(crate) mod engine;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod foreign;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod session;
pub(crate) mod stats;
pub(crate) mod text;
