//! `best.json`, which all windows share, and what this one has still to enter in it.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::read_error::Cause;
use super::versioned::SharedFile;
use super::{DataDir, ReadError};
use crate::engine::{GameFile, SIZES, Spawn, Splits};
use crate::session::{League, Record, Records, counting, league};

const FILE: SharedFile = SharedFile { name: "best.json", list: "best", version: 1, limit: 1 << 20 };

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct BestFile {
    version: u64,
    best: Vec<Entry>,
    /// A list of its own, since release 1.0 keeps a field that it does not know only at the top.
    /// `None` in a file that only 1.0 has written.
    unassisted: Option<Vec<Entry>>,
    #[serde(default)]
    deleted: Deleted,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// What is remembered of the games that are gone.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Deleted {
    /// The records that were kept. Taking back a better one falls back to these.
    best: Vec<Entry>,
    unassisted: Vec<Entry>,
    /// The player has seen these tiles.
    seeds: BTreeSet<u32>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
struct Entry {
    size: usize,
    spawn: [u64; 2],
    score: u64,
    #[serde(default, skip_serializing_if = "Splits::is_empty")]
    fastest: Splits,
}

impl Entry {
    fn new((size, spawn): League, score: u64, fastest: Splits) -> Option<Self> {
        (score > 0 || !fastest.is_empty()).then(|| Self {
            size,
            spawn: spawn.values(),
            score,
            fastest,
        })
    }

    fn league(&self) -> Result<League, &'static str> {
        let spawn = Spawn::from_values(&self.spawn).filter(|_| SIZES.contains(&self.size));
        Ok((self.size, spawn.ok_or("a score under impossible rules")?))
    }
}

fn from_entries(best: &[Entry], unassisted: &[Entry]) -> Result<Records, &'static str> {
    let mut records = Records::default();
    for entry in best {
        records.raise(entry.league()?, &Record { best: entry.score, ..Record::default() });
    }
    for entry in unassisted {
        let (unassisted_best, fastest) = (entry.score, entry.fastest.clone());
        records.raise(entry.league()?, &Record { best: 0, unassisted_best, fastest });
    }
    Ok(records)
}

/// Those of Best, and the unassisted ones.
fn to_entries(records: &Records) -> (Vec<Entry>, Vec<Entry>) {
    let best = records.iter().filter_map(|(league, it)| Entry::new(league, it.best, Splits::new()));
    let unassisted = records
        .iter()
        .filter_map(|(league, it)| Entry::new(league, it.unassisted_best, it.fastest.clone()));
    (best.collect(), unassisted.collect())
}

#[derive(Default)]
struct Contents {
    file: BestFile,
    records: Records,
    of_deleted: Records,
}

impl Contents {
    fn read(dir: &DataDir) -> Result<Self, ReadError> {
        FILE.read(dir, Self::checked)
    }

    fn checked(file: BestFile) -> Result<Self, &'static str> {
        let records = from_entries(&file.best, file.unassisted.as_deref().unwrap_or_default())?;
        let of_deleted = from_entries(&file.deleted.best, &file.deleted.unassisted)?;
        Ok(Self { file, records, of_deleted })
    }

    /// Writes the records, if that or the seeds change anything.
    fn write(&self, dir: &DataDir, deleted_seeds: &BTreeSet<u32>) -> io::Result<()> {
        let (best, unassisted) = to_entries(&self.of_deleted);
        let deleted = Deleted { best, unassisted, seeds: &self.file.deleted.seeds | deleted_seeds };
        let ((best, unassisted), unknown) = (to_entries(&self.records), self.file.unknown.clone());
        let new = BestFile {
            version: FILE.version,
            best,
            unassisted: Some(unassisted),
            deleted,
            unknown,
        };
        if new == self.file { Ok(()) } else { FILE.write(dir, &new) }
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// As last read or written.
    stored: Records,
    /// By games that are on disk.
    earned: Records,
    /// By games that were deleted without them.
    kept: Records,
    taken_back: Vec<(League, Record)>,
    deleted_seeds: BTreeSet<u32>,
    is_due: bool,
}

impl Ledger {
    /// What the file lacks is rebuilt from the games. `skipped` hears why it could not be read,
    /// unless it is only missing.
    pub(crate) fn read(dir: &DataDir, skipped: impl FnOnce(ReadError)) -> Self {
        let Contents { file, records: stored, .. } = Contents::read(dir).unwrap_or_else(|error| {
            if !error.is_missing() {
                skipped(error);
            }
            Default::default()
        });
        if file.unassisted.is_some() {
            return Self { stored, ..Self::default() };
        }
        let (earned, mut kept) = (dir.scan().records(), stored.clone());
        earned.iter().for_each(|(league, record)| kept.take_back(league, record));
        Self { stored, earned, kept, is_due: true, ..Self::default() }
    }

    pub(crate) fn records(&self) -> Records {
        let mut records = self.stored.clone();
        records.merge(&self.earned);
        records
    }

    pub(crate) fn enter(&mut self, file: &GameFile) {
        self.earned.raise(league(file.game().rules()), &counting::record(file));
        self.is_due = true;
    }

    pub(crate) fn enter_copies(&mut self, dir: &DataDir) {
        let (records, seeds) = dir.kept_in_copies();
        self.is_due |= records != Records::default() || !seeds.is_empty();
        self.kept.merge(&records);
        self.earned.merge(&records);
        self.deleted_seeds.extend(seeds);
    }

    pub(crate) fn note_deleted(&mut self, file: &GameFile, takes_back: bool) {
        let (league, record) = (league(file.game().rules()), counting::record(file));
        if takes_back {
            self.earned.take_back(league, &record);
            self.taken_back.push((league, record));
        } else {
            self.kept.raise(league, &record);
        }
        self.deleted_seeds.extend(file.game().start().is_none().then(|| file.game().seed()));
        self.is_due = true;
    }

    /// True also if that cannot be found out.
    pub(crate) fn had_seed(&self, dir: &DataDir, seed: u32) -> bool {
        let is_listed = |found: Contents| found.file.deleted.seeds.contains(&seed);
        self.deleted_seeds.contains(&seed)
            || Contents::read(dir).map_or_else(|error| error.is_out_of_reach(), is_listed)
    }

    /// Enters what is due, and learns what other windows have entered. Returns what the player
    /// should be told.
    pub(crate) fn share(&mut self, dir: &DataDir) -> io::Result<Option<String>> {
        if !self.is_due {
            return Ok(None);
        }
        let _lock = FILE.lock(dir)?;
        let (mut contents, notice) = match Contents::read(dir) {
            Ok(contents) => (contents, None),
            // The player was told at launch, and each game's file still keeps its own figures.
            Err(ReadError { cause: Cause::Newer(_), .. } | ReadError { is_foreign: true, .. }) => {
                return Ok(None);
            }
            Err(error) => (
                Contents { records: self.stored.clone(), ..Contents::default() },
                FILE.make_way(error)?,
            ),
        };
        let Contents { records, of_deleted, .. } = &mut contents;
        of_deleted.merge(&self.kept);
        for (league, game) in &self.taken_back {
            records.take_back(*league, game);
            of_deleted.take_back(*league, game);
        }
        if !self.taken_back.is_empty() {
            records.merge(of_deleted);
            records.merge(&dir.scan().records());
        }
        records.merge(&self.earned);
        contents.write(dir, &self.deleted_seeds)?;
        *self = Self { stored: contents.records, ..Self::default() };
        Ok(notice)
    }
}

impl DataDir {
    /// The stored records, else those that the games show.
    pub(crate) fn records(&self, skipped: impl FnOnce(ReadError)) -> Records {
        Ledger::read(self, skipped).records()
    }

    /// What sync tools' copies of the file remember of deleted games: their records and their seeds.
    /// The rest is in the games themselves, or has been taken back since.
    pub(super) fn kept_in_copies(&self) -> (Records, BTreeSet<u32>) {
        let (mut records, mut seeds) = (Records::default(), BTreeSet::new());
        for copy in FILE.read_copies(self, Contents::checked) {
            records.merge(&copy.of_deleted);
            seeds.extend(copy.file.deleted.seeds);
        }
        (records, seeds)
    }

    pub(super) fn stored_records(&self) -> Records {
        Contents::read(self).map(|found| found.records).unwrap_or_default()
    }
}
