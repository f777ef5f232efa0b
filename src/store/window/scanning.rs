//! Counting the records afresh, and what the other games show about the one in play.

use crate::game::engine::Milestone;
use crate::game::session::{Change, Finding, counting};
use crate::game::stats::{Catalogue, Summary};
use crate::store::WindowStore;
use crate::store::games::open_game::HeldGame;
use crate::store::games::scan::Census;

/// Ends a game's unassisted play if its tiles are known from another file, and says where.
pub(super) fn heed(game: &mut HeldGame, catalogue: &Catalogue) -> Option<Milestone> {
    let is_discredited = catalogue.get(&game.id)?.discredited.is_some();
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
        can_go_on && counting::is_unassisted(&game.file) && catalogue.is_known_elsewhere(&game.id);
    is_spoilt.then(|| game.note_tiles_seen())
}

impl WindowStore {
    /// Reads all games, with those that could not be saved, and takes the records from them.
    pub(super) fn count(&mut self) -> Census {
        let held = self.left.iter().chain(&self.in_play);
        let unsaved = held.filter(|game| game.unsaved != Change::None && !game.is_borrowed());
        let unsaved = unsaved
            .map(|game| Summary::new(game.id.clone(), game.file.clone(), Default::default()));
        self.seen_current = self.dir.current_text().ok();
        let census = self.dir.census_with(unsaved.collect());
        self.ledger.count(&self.dir, &census);
        self.notices.extend(self.dir.news_of(&census.errors));
        census
    }

    /// Counts again, and lets the game in play hear of it.
    pub(super) fn survey(&mut self) {
        let census = self.count();
        self.heed_in_play(&census.catalogue);
    }

    /// Whether the game in play has been held against all the others.
    pub(crate) fn is_surveyed(&self) -> bool {
        self.is_surveyed
    }

    /// Takes in the census that follows a plain launch, unless there has been a later one.
    pub(crate) fn survey_late(&mut self, census: &Census) {
        if self.is_surveyed {
            return;
        }
        self.ledger.count_late(&self.dir, census);
        self.notices.extend(self.dir.news_of(&census.errors));
        let further = self.in_play.as_ref().filter(|game| !game.is_touched).and_then(|game| {
            let further = census.catalogue.continuation(&game.id)?;
            let finding = Finding::FurtherCopy(further.id.clone());
            (further.id != game.id && further.is_listed())
                .then(|| (game.opened_as.clone(), finding))
        });
        if further.is_none() {
            self.heed_in_play(&census.catalogue);
        }
        self.findings.extend(further);
    }

    fn heed_in_play(&mut self, catalogue: &Catalogue) {
        self.is_surveyed = true;
        self.greet(catalogue);
        if let Some(game) = &mut self.in_play
            && let Some(milestone) = heed(game, catalogue)
        {
            self.findings.push((game.opened_as.clone(), Finding::TilesSeen(milestone)));
            self.count_is_due = true;
        }
    }

    /// Any other window's move changes `current`, and a sync may change the summary.
    pub(super) fn have_others_written(&self) -> bool {
        self.dir.current_text().ok() != self.seen_current || self.ledger.is_outdated(&self.dir)
    }
}
