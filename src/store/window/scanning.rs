//! Counting the records afresh, and what the other games show about the one in play.

use crate::game::engine::Milestone;
use crate::game::session::{Change, Finding, counting};
use crate::game::stats::{GameIndex, Summary};
use crate::store::WindowStore;
use crate::store::games::open_game::OpenGame;
use crate::store::games::scan::Scan;

/// Ends a game's unassisted play if its tiles are known from another file, and says where.
pub(super) fn heed(game: &mut OpenGame, index: &GameIndex) -> Option<Milestone> {
    let is_discredited = index.get(&game.id)?.discredited.is_some();
    if is_discredited
        && !game.is_touched
        && counting::unassisted_part(&game.file) != Milestone::default()
    {
        counting::rule_out_unassisted(&mut game.file);
        // Only a change of the player's may make a copy of another window's game.
        game.unsaved = game.unsaved.max(Change::Clock);
        return game.file.first_help;
    }
    let can_go_on = game.is_touched || !game.file.game().is_over();
    let is_spoilt =
        can_go_on && counting::is_unassisted(&game.file) && index.is_known_elsewhere(&game.id);
    is_spoilt.then(|| game.note_tiles_seen())
}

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

    /// Counts again, and lets the game in play hear of it.
    pub(super) fn rescan(&mut self) {
        let scan = self.scan_games();
        self.heed_in_play(&scan.index);
    }

    /// Whether the game in play has been held against all the others.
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
            self.heed_in_play(&scan.index);
        }
        self.findings.extend(further);
    }

    fn heed_in_play(&mut self, index: &GameIndex) {
        self.has_scanned = true;
        self.remind_of_daily_game(index);
        if let Some(game) = &mut self.in_play
            && let Some(milestone) = heed(game, index)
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
