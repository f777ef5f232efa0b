//! The folder `cache/`. Anything in it can be worked out again, and so may be lost or damaged at no cost.

mod reviews;
mod skipped_files;
pub(super) mod summaries;
