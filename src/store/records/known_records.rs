//! The records as one window knows them: as they were last counted, and raised by its own play.

use std::io;

use super::best_file::{Bygones, Contents, Written};
use crate::game::engine::GameFile;
use crate::game::session::{Records, counting, league};
use crate::store::games::scan::Census;
use crate::store::{DataDir, ReadError};

/// What the summary is still to be told of.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    #[default]
    Nothing,
    Play,
    Count,
}

#[derive(Default)]
pub(crate) struct Ledger {
    counted: Records,
    /// By the games that this window has written since.
    raised: Records,
    bygones: Bygones,
    /// `best.json` as it was last read or written.
    seen: Option<Contents>,
    is_counted: bool,
    due: Due,
}

impl Ledger {
    /// `skipped` hears why the summary could not be read, unless it is only missing.
    pub(crate) fn read(dir: &DataDir, skipped: impl FnOnce(ReadError)) -> Self {
        match Contents::read(dir) {
            Ok(found) => Self {
                counted: found.records.clone(),
                bygones: found.bygones.clone(),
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

    /// Counts by a census that has seen all that this window has written.
    pub(crate) fn count(&mut self, dir: &DataDir, census: &Census) {
        self.count_late(dir, census);
        if !census.has_gaps() {
            self.raised = Records::default();
        }
    }

    /// Counts by a census that was taken beside play, and so may lack this window's last moves.
    pub(crate) fn count_late(&mut self, dir: &DataDir, census: &Census) {
        self.seen.clone_from(&census.summary);
        let found = self.seen.clone().unwrap_or_default();
        self.bygones.merge(&found.all_bygones(dir, &census.catalogue));
        let before =
            std::mem::replace(&mut self.counted, census.catalogue.records(&self.bygones.records));
        if census.has_gaps() {
            self.counted.merge(&before);
        }
        (self.is_counted, self.due) = (true, Due::Count);
    }

    pub(crate) fn enter(&mut self, file: &GameFile) {
        if file.filing.standing_deletion().is_none() {
            self.raised.raise(league(file.game().rules()), &counting::record(file));
        }
        self.due = self.due.max(Due::Play);
    }

    /// Whether a game that an older release deleted had this seed.
    pub(crate) fn had_seed(&self, seed: u32) -> bool {
        self.bygones.seeds.contains(&seed)
    }

    /// Whether another window or a sync tool has changed the summary.
    pub(crate) fn is_outdated(&self, dir: &DataDir) -> bool {
        Contents::read(dir).ok() != self.seen
    }

    /// Says whether the games must be counted again.
    pub(crate) fn write(&mut self, dir: &DataDir, notices: &mut Vec<String>) -> io::Result<bool> {
        if self.due == Due::Nothing || !self.is_counted {
            return Ok(false);
        }
        match Contents::write(dir, self.seen.as_ref(), &self.records(), &self.bygones)? {
            Written::Overtaken => Ok(true),
            Written::Done(contents, notice) => {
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
    /// `skipped` hears why `best.json` could not be read, unless it is only missing.
    pub(crate) fn records(&self, census: &Census, skipped: impl FnOnce(ReadError)) -> Records {
        let mut ledger = Ledger::read(self, skipped);
        ledger.count(self, census);
        ledger.records()
    }

    /// By the summary, where there is one.
    pub(crate) fn records_at_a_glance(&self) -> Records {
        let ledger = Ledger::read(self, drop);
        if ledger.is_counted { ledger.records() } else { self.records(&self.census(), drop) }
    }
}
