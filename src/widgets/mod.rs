//! What screens are drawn from.

pub(crate) mod animation;
pub(crate) mod board;
pub(crate) mod buttons;
pub(crate) mod canvas;
pub(crate) mod chart;
pub(crate) mod digits;
pub(crate) mod geometry;
pub(crate) mod help_bar;
pub(crate) mod layout;
pub(crate) mod modal;
pub(crate) mod panel;
pub(crate) mod rim;
pub(crate) mod spots;
pub(crate) mod status;
