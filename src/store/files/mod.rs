//! Files and locks: reads that always end, and writes that are whole or absent.

pub(super) mod dir;
pub(super) mod disk;
mod durable;
pub(super) mod lock;
pub(super) mod our_files;
pub(super) mod read_error;
pub(super) mod reading;
pub(super) mod shared_file;
mod sweep;
