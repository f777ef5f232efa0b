//! Telling a player with a streak, once a day, that today's game is ready.

use crate::game::session::{Finding, counting};
use crate::game::stats::{GameIndex, daily_streak};
use crate::store::files::disk::write_unsynced;
use crate::store::files::reading::read_stored;
use crate::store::{WindowStore, today};

impl WindowStore {
    /// Does nothing after a window's first call.
    pub(super) fn remind_of_daily_game(&mut self, index: &GameIndex) {
        let dailies = || index.all().iter().filter(|it| it.daily.is_some() && it.is_listed());
        let is_due = !std::mem::replace(&mut self.has_reminded, true) && dailies().next().is_some();
        let Some(game) = self.in_play.as_ref().filter(|_| is_due) else { return };
        let (today, path) = (today(), self.dir.cache_file("greeted"));
        // A friend in another time zone may have sent tomorrow's.
        let is_begun = dailies().any(|it| it.daily == Some(today))
            || counting::daily_date(&game.file) >= Some(today);
        let (streak, mark) = (daily_streak(dailies(), today), today.to_string());
        let was_told = read_stored(&path, mark.len()).is_ok_and(|last| last == mark.as_bytes());
        if streak > 0 && !was_told && !is_begun {
            self.findings.push((game.opened_as.clone(), Finding::DailyIsReady(streak)));
            // Without it, they are only told again.
            _ = write_unsynced(&path, mark.as_bytes());
        }
    }
}
