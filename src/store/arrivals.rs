//! What another machine has put in the directory: games, and copies of the shared files.

use super::{DataDir, WindowStore};
use crate::session::{GameId, Records, counting, league};

impl DataDir {
    /// The games that hold a record which `best.json` lacks. It runs beside play, and so keeps to
    /// one thread and one game at a time.
    pub(crate) fn uncounted_games(&self) -> Vec<GameId> {
        let mut records = self.stored_records();
        let mut raises = |id: &GameId| {
            let file = self.read_game(id).ok()?;
            let (league, record) = (league(file.game().rules()), counting::record(&file));
            let before = records.get(league).clone();
            records.raise(league, &record);
            Some(before != *records.get(league))
        };
        let ids = self.ids().unwrap_or_default();
        ids.into_iter().filter(|id| raises(id) == Some(true)).collect()
    }

    /// As the next launch will have them, but for the stored games' own.
    pub(crate) fn shared_records(&self) -> Records {
        let mut records = self.stored_records();
        records.merge(&self.kept_in_copies().0);
        records
    }
}

impl WindowStore {
    /// Each game is read again, since it may have been deleted with its records meanwhile.
    pub(crate) fn count_arrivals(&mut self, ids: &[GameId]) {
        for file in ids.iter().filter_map(|id| self.dir.read_game(id).ok()) {
            self.ledger.enter(&file);
        }
        self.ledger.enter_copies(&self.dir);
    }
}
