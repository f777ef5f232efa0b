//! `best.json`, which all windows share, and what this one has still to enter in it.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::fault::Cause;
use super::versioned::SharedFile;
use super::{DataDir, Fault};
use crate::engine::{GameFile, SIZES, Spawn, Splits};
use crate::session::{League, Record, Records, counting, league};

const FILE: SharedFile = SharedFile { name: "best.json", version: 1, limit: 1 << 20 };

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct BestFile {
    version: u64,
    best: Vec<Entry>,
    /// A list of its own, since release 1.0 keeps a field that it does not know only at the top.
    /// `None` in a file that only 1.0 has written.
    unassisted: Option<Vec<Entry>>,
    /// The player has seen these tiles, though no stored game shows it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    deleted_seeds: BTreeSet<u32>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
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

impl BestFile {
    fn read(dir: &DataDir) -> Result<(Self, Records), Fault> {
        FILE.read(dir, |file: Self| {
            let mut records = Records::default();
            for entry in &file.best {
                records.raise(entry.league()?, &Record { best: entry.score, ..Record::default() });
            }
            for entry in file.unassisted.iter().flatten() {
                let (unassisted_best, fastest) = (entry.score, entry.fastest.clone());
                records.raise(entry.league()?, &Record { best: 0, unassisted_best, fastest });
            }
            Ok((file, records))
        })
    }

    fn with(&self, records: &Records, deleted_seeds: &BTreeSet<u32>) -> Self {
        let best =
            records.iter().filter_map(|(league, it)| Entry::new(league, it.best, Splits::new()));
        let unassisted = records
            .iter()
            .filter_map(|(league, it)| Entry::new(league, it.unassisted_best, it.fastest.clone()));
        Self {
            version: FILE.version,
            best: best.collect(),
            unassisted: Some(unassisted.collect()),
            deleted_seeds: &self.deleted_seeds | deleted_seeds,
            unknown: self.unknown.clone(),
        }
    }
}

#[derive(Default)]
pub struct Ledger {
    /// As last read or written.
    stored: Records,
    /// By games that are on disk.
    earned: Records,
    taken_back: Vec<(League, Record)>,
    deleted_seeds: BTreeSet<u32>,
    is_due: bool,
}

impl Ledger {
    /// What the file lacks is rebuilt from the games. `skipped` hears why it could not be read,
    /// unless it is only missing.
    pub fn read(dir: &DataDir, skipped: impl FnOnce(Fault)) -> Self {
        let (file, stored) = BestFile::read(dir).unwrap_or_else(|fault| {
            if !fault.is_missing() {
                skipped(fault);
            }
            Default::default()
        });
        match file.unassisted {
            Some(_) => Self { stored, ..Self::default() },
            None => Self { stored, earned: dir.scan().records(), is_due: true, ..Self::default() },
        }
    }

    pub fn records(&self) -> Records {
        let mut records = self.stored.clone();
        records.merge(&self.earned);
        records
    }

    pub fn enter(&mut self, file: &GameFile) {
        self.earned.raise(league(file.game().rules()), &counting::record(file));
        self.is_due = true;
    }

    pub fn note_deleted(&mut self, file: &GameFile, takes_back: bool) {
        let (league, record) = (league(file.game().rules()), counting::record(file));
        if takes_back {
            self.earned.take_back(league, &record);
            self.taken_back.push((league, record));
        }
        self.deleted_seeds.extend(file.game().start().is_none().then(|| file.game().seed()));
        self.is_due = true;
    }

    /// True also if that cannot be found out.
    pub fn had_seed(&self, dir: &DataDir, seed: u32) -> bool {
        let is_listed = |(file, _): (BestFile, _)| file.deleted_seeds.contains(&seed);
        self.deleted_seeds.contains(&seed)
            || BestFile::read(dir).map_or_else(|fault| fault.is_out_of_reach(), is_listed)
    }

    /// Enters what is due, and learns what other windows have entered. Returns what the player
    /// should be told.
    pub fn share(&mut self, dir: &DataDir) -> io::Result<Option<String>> {
        if !self.is_due {
            return Ok(None);
        }
        let _lock = FILE.lock(dir)?;
        let ((old, mut records), notice) = match BestFile::read(dir) {
            Ok(read) => (read, None),
            // The player was told at launch, and each game's file still keeps its own figures.
            Err(Fault { cause: Cause::Newer(_), .. }) => return Ok(None),
            Err(fault) => ((BestFile::default(), self.stored.clone()), FILE.make_way(fault)?),
        };
        self.taken_back.iter().for_each(|(league, game)| records.take_back(*league, game));
        if !self.taken_back.is_empty() {
            records.merge(&dir.scan().records());
        }
        records.merge(&self.earned);
        let new = old.with(&records, &self.deleted_seeds);
        if new != old {
            FILE.write(dir, &new)?;
        }
        *self = Self { stored: records, ..Self::default() };
        Ok(notice)
    }
}

impl DataDir {
    /// The stored records, else those that the games show.
    pub fn records(&self, skipped: impl FnOnce(Fault)) -> Records {
        Ledger::read(self, skipped).records()
    }

    /// For a caller that reads every game anyway.
    pub fn stored_records(&self) -> Records {
        BestFile::read(self).map(|(_, records)| records).unwrap_or_default()
    }
}
