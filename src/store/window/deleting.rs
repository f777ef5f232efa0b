//! Deleting a game, which is a mark in its file, and bringing it back.

use crate::game::catalogue::t;
use crate::game::engine::Deletion;
use crate::game::session::GameId;
use crate::store::{WindowStore, describe_io_error};

impl WindowStore {
    /// Deletes a game that is not in play here, and says whether it did.
    pub(crate) fn delete(&mut self, id: GameId, deletion: Deletion) -> bool {
        // Another window may have left `current` at the game that goes.
        self.needs_current_written = true;
        self.set_deletion(id, Some(deletion))
    }

    /// Brings back the game that was deleted last, and says which that was.
    pub(crate) fn restore(&mut self) -> Option<GameId> {
        self.write();
        let id = self.scan_games().index.last_deleted()?.id.clone();
        self.set_deletion(id.clone(), None).then_some(id)
    }

    fn set_deletion(&mut self, id: GameId, deletion: Option<Deletion>) -> bool {
        self.write();
        let Some(mut game) = self.open_stored(id) else { return false };
        let outcome = game.write_deletion(deletion, &self.dir);
        self.needs_rescan |= outcome.is_ok();
        self.left.push(game);
        self.write();
        self.notices.extend(outcome.as_ref().err().map(describe_io_error).map(
            |cause| match deletion {
                Some(_) => t!("not-deleted", cause = cause),
                None => t!("not-restored", cause = cause),
            },
        ));
        outcome.is_ok()
    }
}
