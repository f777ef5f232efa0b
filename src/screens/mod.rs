//! A folder for each screen.

pub(crate) mod command;
pub(crate) mod editor;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod narration;
pub(crate) mod notices;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod replay;
pub(crate) mod reviewing;
