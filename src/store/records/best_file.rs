//! `best.json` caches the records for the first frame. It is also the only copy of the records of games
//! that releases up to 1.2 deleted.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::game::engine::{SIZES, Spawn, Splits};
use crate::game::session::{Record, Records, Variant};
use crate::game::stats::GameIndex;
use crate::store::files::read_error::Cause;
use crate::store::files::shared_file::SharedFile;
use crate::store::{DataDir, ReadError};

const FILE: SharedFile = SharedFile { name: "best.json", list: "best", version: 1, limit: 1 << 20 };

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
struct BestFile {
    version: u64,
    best: Vec<Entry>,
    /// A list of its own, since release 1.0 keeps a field that it does not know only at the top.
    /// `None` in a file that only 1.0 has written.
    unassisted: Option<Vec<Entry>>,
    #[serde(default)]
    deleted: Deleted,
    /// Whether the figures were worked out from the games. Older releases kept some that no game had.
    #[serde(default)]
    summary: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// What older releases kept of the games whose files they removed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
struct Deleted {
    /// The records that were kept. Taking back a better one falls back to these.
    best: Vec<Entry>,
    unassisted: Vec<Entry>,
    /// The player has seen these tiles.
    seeds: BTreeSet<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Entry {
    size: usize,
    spawn: [u64; 2],
    score: u64,
    #[serde(default, skip_serializing_if = "Splits::is_empty")]
    fastest: Splits,
}

impl Entry {
    fn new((size, spawn): Variant, score: u64, fastest: Splits) -> Option<Self> {
        (score > 0 || !fastest.is_empty()).then(|| Self {
            size,
            spawn: spawn.values(),
            score,
            fastest,
        })
    }

    fn variant(&self) -> Option<Variant> {
        let spawn = Spawn::from_values(&self.spawn).filter(|_| SIZES.contains(&self.size));
        Some((self.size, spawn?))
    }
}

fn from_entries(best: &[Entry], unassisted: &[Entry]) -> Option<Records> {
    let mut records = Records::default();
    for entry in best {
        records.raise(entry.variant()?, &Record { best: entry.score, ..Record::default() });
    }
    for entry in unassisted {
        let (unassisted_best, fastest) = (entry.score, entry.fastest.clone());
        records.raise(entry.variant()?, &Record { best: 0, unassisted_best, fastest });
    }
    Some(records)
}

/// The entries of Best, and those of the unassisted records.
fn to_entries(records: &Records) -> (Vec<Entry>, Vec<Entry>) {
    let best =
        records.iter().filter_map(|(variant, it)| Entry::new(variant, it.best, Splits::new()));
    let unassisted = records
        .iter()
        .filter_map(|(variant, it)| Entry::new(variant, it.unassisted_best, it.fastest.clone()));
    (best.collect(), unassisted.collect())
}

/// What is known of games that have no file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeletedRecords {
    pub records: Records,
    pub seeds: BTreeSet<u32>,
}

impl DeletedRecords {
    pub(crate) fn merge(&mut self, other: &Self) {
        self.records.merge(&other.records);
        self.seeds.extend(&other.seeds);
    }
}

/// The contents of `best.json`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BestScores {
    file: BestFile,
    pub records: Records,
    pub deleted_records: DeletedRecords,
}

pub(crate) enum WriteResult {
    /// What is now in the file, and what the player should be told.
    Done(Option<Box<BestScores>>, Option<String>),
    /// Someone else has written first, and may know of changes to the games.
    Conflict,
}

impl BestScores {
    pub(crate) fn read(dir: &DataDir) -> Result<Self, ReadError> {
        FILE.read(dir, Self::checked)
    }

    fn checked(file: BestFile) -> Option<Self> {
        let records = from_entries(&file.best, file.unassisted.as_deref().unwrap_or_default())?;
        let Deleted { best, unassisted, seeds } = &file.deleted;
        let deleted_records =
            DeletedRecords { records: from_entries(best, unassisted)?, seeds: seeds.clone() };
        Some(Self { file, records, deleted_records })
    }

    pub(crate) fn is_summary(&self) -> bool {
        self.file.summary
    }

    /// What it and its copies know of removed games, and the figures of an older release that no stored game has.
    pub(crate) fn all_deleted_records(&self, dir: &DataDir, index: &GameIndex) -> DeletedRecords {
        let mut deleted_records = self.deleted_records.clone();
        let mut inherited =
            if self.is_summary() { Records::default() } else { self.records.clone() };
        for copy in FILE.read_copies(dir, Self::checked) {
            deleted_records.merge(&copy.deleted_records);
            // Any later copy may have a record that has been taken back since.
            if copy.file.unassisted.is_none() {
                inherited.merge(&copy.records);
            }
        }
        deleted_records.records.merge(&index.unexplained(inherited));
        deleted_records
    }

    /// Replaces the summary, if it is still as it was `seen`.
    pub(crate) fn write(
        dir: &DataDir,
        seen: Option<&Self>,
        records: &Records,
        deleted_records: &DeletedRecords,
    ) -> io::Result<WriteResult> {
        let _lock = FILE.lock(dir)?;
        let (mut old, notice) = match Self::read(dir) {
            Ok(old) if Some(&old) != seen => return Ok(WriteResult::Conflict),
            Ok(old) => (old, None),
            // The player was told at launch, and the records follow from the games all the same.
            Err(ReadError { cause: Cause::Newer(_), .. } | ReadError { is_foreign: true, .. }) => {
                return Ok(WriteResult::Done(None, None));
            }
            Err(error) => (Self::default(), FILE.set_aside_if_damaged(error)?),
        };
        old.deleted_records.merge(deleted_records);
        let (best, unassisted) = to_entries(&old.deleted_records.records);
        let deleted = Deleted { best, unassisted, seeds: old.deleted_records.seeds };
        let ((best, unassisted), unknown) = (to_entries(records), old.file.unknown.clone());
        let unassisted = Some(unassisted);
        let new =
            BestFile { version: FILE.version, best, unassisted, deleted, summary: true, unknown };
        if new != old.file {
            FILE.write(dir, &new)?;
        }
        Ok(WriteResult::Done(Self::checked(new).map(Box::new), notice))
    }
}
