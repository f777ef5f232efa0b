//! Writing bytes so that success means that they are stored. A network share may report a full disk
//! only on a sync or on closing, so the result of every step counts.

use std::fs::File;
use std::io;

use io_close::Close;

use super::disk::may_fail;

/// An open file. Tests put a model of a network share in its place.
pub(crate) trait Handle: Close {
    /// On macOS this is `F_FULLFSYNC`, which network shares refuse.
    fn sync_to_device(&self) -> io::Result<()>;
    /// A plain `fsync`, which they accept.
    fn sync_to_file_system(&self) -> io::Result<()>;
}

impl Handle for File {
    fn sync_to_device(&self) -> io::Result<()> {
        self.sync_all()
    }

    fn sync_to_file_system(&self) -> io::Result<()> {
        #[cfg(unix)]
        rustix::fs::fsync(self)?;
        Ok(())
    }
}

pub(crate) fn write(mut file: impl Handle, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    sync(&file)?;
    file.close()
}

pub(crate) fn sync(file: &impl Handle) -> io::Result<()> {
    may_fail()?;
    file.sync_to_device().or_else(|error| {
        excuse_unsupported(error)?;
        file.sync_to_file_system().or_else(excuse_unsupported)
    })
}

/// File systems that cannot sync say so in many ways, and have the bytes all the same. So a sync
/// has failed only if its error says that the bytes were not stored.
fn excuse_unsupported(error: io::Error) -> io::Result<()> {
    use io::ErrorKind::{
        ConnectionAborted, ConnectionReset, FileTooLarge, HostUnreachable, NetworkDown,
        NetworkUnreachable, NotConnected, QuotaExceeded, ReadOnlyFilesystem,
        StaleNetworkFileHandle, StorageFull, TimedOut,
    };
    /// EIO; on Windows a bad checksum, a write fault and a device's error. std has no kind for them.
    const DEVICE_FAULTS: &[i32] = if cfg!(windows) { &[23, 29, 1117] } else { &[5] };
    match error.kind() {
        StorageFull
        | QuotaExceeded
        | FileTooLarge
        | ReadOnlyFilesystem
        | StaleNetworkFileHandle
        | TimedOut
        | NetworkDown
        | NetworkUnreachable
        | HostUnreachable
        | NotConnected
        | ConnectionReset
        | ConnectionAborted => Err(error),
        _ if error.raw_os_error().is_some_and(|code| DEVICE_FAULTS.contains(&code)) => Err(error),
        _ => Ok(()),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    /// It takes every write into a cache, and answers the two syncs and the closing as given.
    struct Share([Result<(), Errno>; 3]);

    impl io::Write for Share {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Handle for Share {
        fn sync_to_device(&self) -> io::Result<()> {
            Ok(self.0[0]?)
        }

        fn sync_to_file_system(&self) -> io::Result<()> {
            Ok(self.0[1]?)
        }
    }

    impl Close for Share {
        fn close(self) -> io::Result<()> {
            Ok(self.0[2]?)
        }
    }

    #[test]
    fn a_write_fails_at_whichever_step_the_share_reports_lost_bytes() {
        for refused in
            [Errno::NOTSUP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS, Errno::PERM].map(Err)
        {
            for plain_sync in [Ok(()), refused] {
                assert!(write(Share([refused, plain_sync, Ok(())]), b"{}").is_ok());
            }
            for lost in [Errno::IO, Errno::NOSPC, Errno::DQUOT, Errno::STALE] {
                for answers in [
                    [Err(lost), Ok(()), Ok(())],
                    [refused, Err(lost), Ok(())],
                    [refused, refused, Err(lost)],
                    [Ok(()), Ok(()), Err(lost)],
                ] {
                    let error = write(Share(answers), b"{}").unwrap_err();
                    assert_eq!(Errno::from_io_error(&error), Some(lost), "{answers:?}");
                }
            }
        }
    }
}
