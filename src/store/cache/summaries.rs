//! `cache/tty2048-summaries`: each game's summary, by its file's name, size and time.
//!
//! The file is a check of eight bytes and then the entries. The check covers the entries and the
//! release, so one comparison catches damage and an outdated summary.

use std::fs::Metadata;
use std::hash::BuildHasher;
use std::io;
use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use crate::game::session::GameId;
use crate::game::stats::Summary;
use crate::store::DataDir;
use crate::store::files::disk::write_unsynced;
use crate::store::files::reading::read_stored;

/// Changes with the fields of a [`Summary`].
const SUMMARY_FORMAT: u32 = 4;
const LIMIT: usize = 256 << 20;
/// FAT keeps times to two seconds, so a file this fresh could change without a new time.
const COARSEST_TIME: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct FileState {
    size: u64,
    nanoseconds: i128,
}

impl FileState {
    pub(crate) fn of(file: &Metadata) -> Option<Self> {
        let nanoseconds = Timestamp::try_from(file.modified().ok()?).ok()?.as_nanosecond();
        Some(Self { size: file.len(), nanoseconds })
    }

    pub(crate) fn modified(self) -> Timestamp {
        Timestamp::from_nanosecond(self.nanoseconds).unwrap_or_default()
    }

    pub(crate) fn is_settled(self) -> bool {
        Timestamp::now().duration_since(self.modified()).abs() > COARSEST_TIME
    }
}

#[derive(Default)]
pub(crate) struct SummaryCache {
    entries: Vec<Option<(FileState, Summary)>>,
    places: FxHashMap<GameId, usize>,
}

fn path(dir: &DataDir) -> PathBuf {
    dir.cache_file("summaries")
}

fn check(entries: &[u8]) -> [u8; 8] {
    FxBuildHasher.hash_one((env!("CARGO_PKG_VERSION"), SUMMARY_FORMAT, entries)).to_le_bytes()
}

impl SummaryCache {
    /// It is empty if the file is missing, damaged or from another release.
    pub(crate) fn read(dir: &DataDir) -> Self {
        let bytes = read_stored(&path(dir), LIMIT).unwrap_or_default();
        let checked =
            bytes.split_first_chunk().filter(|(found, entries)| **found == check(entries));
        let entries: Vec<Option<(FileState, Summary)>> =
            checked.and_then(|(_, entries)| postcard::from_bytes(entries).ok()).unwrap_or_default();
        let place = |(at, entry): (usize, &Option<(FileState, Summary)>)| {
            Some((entry.as_ref()?.1.id.clone(), at))
        };
        Self { places: entries.iter().enumerate().filter_map(place).collect(), entries }
    }

    pub(crate) fn take(&mut self, id: &GameId, state: FileState) -> Option<Summary> {
        let entry = self.entries[*self.places.get(id)?].take_if(|entry| entry.0 == state)?;
        Some(entry.1)
    }

    pub(crate) fn write(dir: &DataDir, games: &[(Option<FileState>, Summary)]) -> io::Result<()> {
        let entries =
            games.iter().map(|(state, game)| Some((state.filter(|it| it.is_settled())?, game)));
        let entries =
            postcard::to_allocvec(&entries.collect::<Vec<_>>()).map_err(io::Error::other)?;
        write_unsynced(&path(dir), &[&check(&entries), &entries[..]].concat())
    }
}
