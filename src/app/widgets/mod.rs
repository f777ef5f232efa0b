//! What screens are drawn from. A widget takes what it draws, and knows no screen.

pub(crate) mod animation;
pub(crate) mod board;
pub(crate) mod buttons;
pub(crate) mod canvas;
pub(crate) mod chart;
pub(crate) mod digits;
pub(crate) mod form;
pub(crate) mod geometry;
pub(crate) mod help_bar;
pub(crate) mod large_text;
pub(crate) mod layout;
pub(crate) mod modal;
pub(crate) mod overlay;
mod page;
pub(crate) mod panel;
pub(crate) mod rim;
pub(crate) mod small_board;
pub(crate) mod sparks;
pub(crate) mod status;

pub(crate) use page::{ClickTargets, Page, ScreenAreas, Target};
