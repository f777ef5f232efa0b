//! Deleting a game, which is a mark in its file, and bringing it back.

use crate::game::catalogue::{Message, message};
use crate::game::engine::Deletion;
use crate::game::session::GameId;
use crate::store::WindowStore;

impl WindowStore {
    /// Deletes a game that is not in play here, and says whether it did.
    pub(crate) fn delete(&mut self, id: GameId, deletion: Deletion) -> bool {
        // Another window may have left `current` at the game that goes.
        self.needs_current_written = true;
        self.set_deletion(id, Some(deletion), message!("not-deleted"))
    }

    /// Brings back the game that was deleted last, and says which that was.
    pub(crate) fn restore(&mut self) -> Option<GameId> {
        self.write();
        let id = self.scan_games().index.last_deleted()?.id.clone();
        self.set_deletion(id.clone(), None, message!("not-restored")).then_some(id)
    }

    fn set_deletion(&mut self, id: GameId, deletion: Option<Deletion>, failure: Message) -> bool {
        self.write();
        let Some(mut game) = self.open_stored(id) else { return false };
        if game.is_read_only() {
            self.notices.push(failure.to_string());
            return false;
        }
        self.needs_rescan |= game.set_deletion(deletion);
        self.left.push(game);
        self.write();
        true
    }
}
