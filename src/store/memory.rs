//! Giving memory back to the system.

/// glibc keeps what a thread has freed for that thread alone, so a scan on each of two threads would
/// take twice the memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "std has no such call")]
pub(super) fn release_unused() {
    // SAFETY: it takes no pointer, and touches only memory that is free.
    unsafe { libc::malloc_trim(0) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn release_unused() {}
