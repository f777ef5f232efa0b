//! Reading all games again: for the records, and for what the others show about the one in play.

use super::WindowStore;
use crate::game::session::{Change, Finding};
use crate::game::stats::{GameIndex, Summary};
use crate::store::Scan;

impl WindowStore {
    /// Reads all games, with those that could not be saved, and takes the records from them.
    pub(super) fn scan_games(&mut self) -> Scan {
        let held = self.left.iter().chain(&self.in_play);
        let unsaved = held.filter(|game| game.unsaved != Change::None && !game.is_read_only());
        let unsaved = unsaved
            .map(|game| Summary::new(game.id.clone(), game.file.clone(), Default::default()));
        self.seen_current = self.dir.current_text().ok();
        let scan = self.dir.scan_with(unsaved.collect());
        self.known_records.count(&self.dir, &scan);
        self.notices.extend(self.dir.report_once(&scan.errors));
        scan
    }

    pub(super) fn rescan(&mut self) {
        let scan = self.scan_games();
        self.apply_scan(&scan.index);
    }

    /// Whether this window has seen all games since its launch.
    pub(crate) fn has_scanned(&self) -> bool {
        self.has_scanned
    }

    /// Takes in the scan that follows a plain launch, unless there has been a later one.
    pub(crate) fn apply_launch_scan(&mut self, scan: &Scan) {
        if self.has_scanned {
            return;
        }
        self.known_records.count_late(&self.dir, scan);
        self.notices.extend(self.dir.report_once(&scan.errors));
        let further = self.in_play.as_ref().filter(|game| !game.is_touched).and_then(|game| {
            let further = scan.index.continuation(&game.id)?;
            let finding = Finding::FurtherCopy(further.id.clone());
            (further.id != game.id && further.is_listed())
                .then(|| (game.opened_as.clone(), finding))
        });
        if further.is_none() {
            self.apply_scan(&scan.index);
        }
        self.findings.extend(further);
    }

    pub(super) fn apply_scan(&mut self, index: &GameIndex) {
        self.has_scanned = true;
        self.remind_of_daily_game(index);
        if let Some(game) = &mut self.in_play
            && let Some(milestone) = game.check_seed(index)
        {
            self.findings.push((game.opened_as.clone(), Finding::TilesSeen(milestone)));
            self.needs_rescan = true;
        }
    }

    /// Any other window's move changes `current`, and a sync may change the summary.
    pub(super) fn has_folder_changed(&self) -> bool {
        self.dir.current_text().ok() != self.seen_current
            || self.known_records.is_outdated(&self.dir)
    }
}
