//! `cache/tty2048-summaries`: each game's summary, by its file's name, size and time.
//!
//! An entry is its length in four bytes, a check in eight, and then its bytes. The check covers those
//! and the release, so one comparison catches damage and an outdated summary. Entries are read and
//! written one by one, so that memory never holds them twice.

use std::fs::{File, Metadata};
use std::hash::BuildHasher;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::game::stats::Summary;
use crate::store::DataDir;
use crate::store::files::disk::{may_fail, replace};

/// Changes with the fields of a [`Summary`].
const SUMMARY_FORMAT: u32 = 5;
/// No game's entry is longer.
const LONGEST_ENTRY: usize = 16 << 20;
/// FAT keeps times to two seconds, so a file this fresh could change without a new time.
const COARSEST_TIME: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct FileState {
    size: u64,
    second: i64,
    nanosecond: i32,
}

impl FileState {
    pub(crate) fn of(file: &Metadata) -> Option<Self> {
        let time = Timestamp::try_from(file.modified().ok()?).ok()?;
        Some(Self {
            size: file.len(),
            second: time.as_second(),
            nanosecond: time.subsec_nanosecond(),
        })
    }

    pub(crate) fn modified(self) -> Timestamp {
        Timestamp::new(self.second, self.nanosecond).unwrap_or_default()
    }

    pub(crate) fn is_settled(self) -> bool {
        Timestamp::now().duration_since(self.modified()).abs() > COARSEST_TIME
    }
}

fn path(dir: &DataDir) -> PathBuf {
    dir.cache_file("summaries")
}

fn check(entry: &[u8]) -> [u8; 8] {
    FxBuildHasher.hash_one((env!("CARGO_PKG_VERSION"), SUMMARY_FORMAT, entry)).to_le_bytes()
}

/// The entries up to the first that is damaged or from another release.
pub(crate) fn read(dir: &DataDir) -> impl Iterator<Item = (FileState, Summary)> {
    // Opening a pipe left there would wait for ever.
    let path = Some(path(dir)).filter(|path| path.is_file() && may_fail().is_ok());
    let mut file =
        path.and_then(|path| File::open(path).ok()).map(|it| BufReader::with_capacity(1 << 16, it));
    let mut entry = Vec::new();
    std::iter::from_fn(move || {
        let (file, mut head) = (file.as_mut()?, [0; 12]);
        file.read_exact(&mut head).ok()?;
        let [a, b, c, d, found @ ..] = head;
        entry.resize((u32::from_le_bytes([a, b, c, d]) as usize).min(LONGEST_ENTRY), 0);
        file.read_exact(&mut entry).ok()?;
        (found == check(&entry)).then(|| postcard::from_bytes(&entry).ok())?
    })
}

/// It is not synced: the checks find what a power cut leaves.
pub(crate) fn write(
    dir: &DataDir,
    states: &[Option<FileState>],
    games: &[Summary],
) -> io::Result<()> {
    replace(&path(dir), |file| {
        let mut file = BufWriter::with_capacity(1 << 16, file);
        for (state, game) in states.iter().zip(games) {
            let Some(state) = state.filter(|it| it.is_settled()) else { continue };
            let entry = postcard::to_allocvec(&(state, game)).map_err(io::Error::other)?;
            for part in [&(entry.len() as u32).to_le_bytes()[..], &check(&entry), &entry] {
                file.write_all(part)?;
            }
        }
        file.flush()
    })
}
