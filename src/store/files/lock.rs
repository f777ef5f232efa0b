//! OS locks, which end when they are dropped or their process dies.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use super::disk::{make_folder_of, may_fail};

use crate::game::catalogue::t;
use crate::game::text::escaped;

#[derive(Debug)]
pub(crate) struct Lock(#[expect(dead_code, reason = "only held")] File);

impl Lock {
    /// `None` when another process holds the lock.
    pub(crate) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        make_folder_of(path)?;
        may_fail()?;
        // Opening a pipe would wait for ever, and a link could make a file anywhere.
        if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other(t!("cause-not-a-file", file = escaped(path.display()))));
        }
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, saving unlocked is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }
}
