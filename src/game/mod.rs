//! The game: its rules and its file, one person's play, the records that follow from their games,
//! and other programs' boards and replays.
//!
//! It uses no other room, does no I/O and knows of no screen.

#[allow(missing_docs)]
pub mod challenge;
pub(crate) mod engine;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod foreign;
#[allow(missing_docs, clippy::missing_errors_doc)]
pub(crate) mod session;
pub(crate) mod stats;
pub(crate) mod text;
