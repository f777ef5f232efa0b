//! The two front ends, the full screen and line mode, and the services that carry out the model's
//! effects for both.
//!
//! It may use every room but `cli`.

pub(crate) mod full_screen;
pub(crate) mod line_mode;
pub(crate) mod services;
