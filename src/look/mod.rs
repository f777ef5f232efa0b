//! How things look: colour themes, symbols, tiles as pictures, and what a terminal is able to show.
//!
//! It may use `game`.

pub(crate) mod capabilities;
pub(crate) mod glyphs;
pub(crate) mod pictures;
pub(crate) mod theme;
