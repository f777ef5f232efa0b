//! The records as this window knows them: those from the last scan of all games, raised by its own play.

use std::collections::BTreeSet;
use std::io;

use super::best_file::{BestScores, DeletedRecords, WriteResult};
use crate::game::engine::GameFile;
use crate::game::session::{Records, counting, variant};
use crate::store::games::scan::Scan;
use crate::store::{DataDir, ReadError};

/// What the summary is still to be told of.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    #[default]
    Nothing,
    Play,
    Count,
}

/// The records, and whether `best.json` still has to be updated with them.
#[derive(Default)]
pub(crate) struct KnownRecords {
    counted: Records,
    /// By the games that this window has written since.
    raised: Records,
    deleted_records: DeletedRecords,
    /// `best.json` as it was last read or written.
    seen: Option<BestScores>,
    is_counted: bool,
    due: Due,
}

impl KnownRecords {
    /// `skipped` is told why the summary could not be read, unless it is only missing.
    pub(crate) fn read(dir: &DataDir, skipped: impl FnOnce(ReadError)) -> Self {
        match BestScores::read(dir) {
            Ok(found) => Self {
                counted: found.records.clone(),
                deleted_records: found.deleted_records.clone(),
                is_counted: found.is_summary(),
                seen: Some(found),
                ..Self::default()
            },
            Err(error) if error.is_missing() => Self::default(),
            Err(error) => {
                skipped(error);
                Self::default()
            }
        }
    }

    /// Whether its figures come from the games, if only by way of the summary.
    pub(crate) fn is_counted(&self) -> bool {
        self.is_counted
    }

    pub(crate) fn records(&self) -> Records {
        let mut records = self.counted.clone();
        records.merge(&self.raised);
        records
    }

    /// Counts by a scan that has seen all that this window has written.
    pub(crate) fn count(&mut self, dir: &DataDir, scan: &Scan) {
        self.count_late(dir, scan);
        if !scan.is_incomplete() {
            self.raised = Records::default();
        }
    }

    /// Counts by a scan that was taken beside play, and so may lack this window's last moves.
    pub(crate) fn count_late(&mut self, dir: &DataDir, scan: &Scan) {
        self.seen.clone_from(&scan.best_scores);
        let found = self.seen.clone().unwrap_or_default();
        self.deleted_records.merge(&found.all_deleted_records(dir, &scan.index));
        let before =
            std::mem::replace(&mut self.counted, scan.index.records(&self.deleted_records.records));
        if scan.is_incomplete() {
            self.counted.merge(&before);
        }
        (self.is_counted, self.due) = (true, Due::Count);
    }

    pub(crate) fn enter(&mut self, file: &GameFile) {
        if file.metadata.deletion.is_none() {
            self.raised.raise(variant(file.game().rules()), &counting::record(file));
        }
        self.due = self.due.max(Due::Play);
    }

    /// The seeds of the games that releases up to 1.2 deleted.
    pub(crate) fn deleted_seeds(&self) -> &BTreeSet<u32> {
        &self.deleted_records.seeds
    }

    /// Whether another window or a sync tool has changed the summary.
    pub(crate) fn is_outdated(&self, dir: &DataDir) -> bool {
        BestScores::read(dir).ok() != self.seen
    }

    /// Says whether the games must be counted again.
    pub(crate) fn write(&mut self, dir: &DataDir, notices: &mut Vec<String>) -> io::Result<bool> {
        if self.due == Due::Nothing || !self.is_counted {
            return Ok(false);
        }
        match BestScores::write(dir, self.seen.as_ref(), &self.records(), &self.deleted_records)? {
            WriteResult::Conflict => Ok(true),
            WriteResult::Done(contents, notice) => {
                notices.extend(notice);
                let old = std::mem::replace(&mut self.seen, contents.map(|it| *it));
                // Another window may have made the same correction meanwhile, and then taken it back.
                let is_corrected = self.due == Due::Count && old.is_some() && old != self.seen;
                self.due = Due::Nothing;
                Ok(is_corrected)
            }
        }
    }
}

impl DataDir {
    /// `skipped` is told why `best.json` could not be read, unless it is only missing.
    pub(crate) fn records(&self, scan: &Scan, skipped: impl FnOnce(ReadError)) -> Records {
        let mut known_records = KnownRecords::read(self, skipped);
        known_records.count(self, scan);
        known_records.records()
    }

    /// By the summary, where there is one.
    pub(crate) fn quick_records(&self) -> Records {
        let known_records = KnownRecords::read(self, drop);
        if known_records.is_counted {
            known_records.records()
        } else {
            self.records(&self.scan(), drop)
        }
    }
}
