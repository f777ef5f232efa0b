//! A game that this window has open, and whether it may write that game's file.
//!
//! Locks can be missing, broken or deleted, so they only settle who goes first. What keeps another
//! window's moves safe is that a file is replaced only while it is as this window last saw it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use jiff::{SignedDuration, Timestamp};

use crate::game::catalogue::t;
use crate::game::engine::{Deletion, FILE_LIMIT, GameFile, GameFileError, Milestone};
use crate::game::session::{Change, GameId, Owner, counting};
use crate::game::stats::GameIndex;
use crate::store::files::disk::{remove, rename, write_atomically};
use crate::store::files::lock::Lock;
use crate::store::files::read_error::Cause;
use crate::store::files::reading::read_stored;
use crate::store::{DataDir, ReadError, new_id};

/// A game file in memory, with its lock and what is still unsaved.
pub(crate) struct OpenGame {
    pub id: GameId,
    /// The ID that the model knows it by, which stays when its moves go into a copy.
    pub opened_as: GameId,
    pub file: GameFile,
    pub unsaved: Change,
    lock: Option<Lock>,
    /// Whether the file is another window's, so that the first change here makes a copy.
    is_read_only: bool,
    /// Whether another window had the file when it was opened.
    pub is_second_window: bool,
    /// A hash of the bytes last read or written.
    fingerprint: Option<u64>,
    /// How far its unassisted play had come when it was opened, until [`Self::check_seed`] has run.
    unchecked: Option<Milestone>,
    /// Whether it has been moved since it was opened.
    pub is_touched: bool,
}

fn fingerprint(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

fn free_id(dir: &DataDir, mut id: GameId) -> GameId {
    while dir.game_path(&id).exists() || dir.lock_path(&id).exists() {
        id = new_id();
    }
    id
}

impl OpenGame {
    /// A game that is still to be written, under this ID if that is free.
    pub(crate) fn new(dir: &DataDir, opened_as: GameId, file: GameFile) -> Self {
        Self {
            id: free_id(dir, opened_as.clone()),
            opened_as,
            unchecked: None,
            is_touched: false,
            file,
            unsaved: Change::Moves,
            lock: None,
            is_read_only: false,
            is_second_window: false,
            fingerprint: None,
        }
    }

    /// Locks a stored game and then reads it. Also returns what is wrong with its notes.
    pub(crate) fn open(dir: &DataDir, id: GameId) -> Result<(Self, Vec<GameFileError>), ReadError> {
        let lock = Lock::try_take(&dir.lock_path(&id));
        let stored = dir.read_game_with_flaws(&id)?;
        let mut game = Self {
            opened_as: id.clone(),
            id,
            unchecked: None,
            is_touched: false,
            file: stored.file,
            // Trying to save is what tells the player that the directory cannot be written.
            unsaved: if lock.is_err() { Change::Clock } else { Change::None },
            is_read_only: matches!(lock, Ok(None)),
            is_second_window: matches!(lock, Ok(None)),
            lock: lock.ok().flatten(),
            fingerprint: Some(fingerprint(&stored.bytes)),
        };
        if game.is_read_only {
            // The other window can show what each move would bring.
            counting::note_assistance(&mut game.file);
        } else if counting::is_unassisted(&game.file) && !game.file.game().is_over() {
            game.unchecked = Some(counting::unassisted_part(&game.file));
        }
        Ok((game, stored.flaws))
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    pub(crate) fn is_on_disk(&self) -> bool {
        self.fingerprint.is_some()
    }

    /// Takes the game as it now stands, but for what only the store knows of it.
    pub(crate) fn update(&mut self, mut file: GameFile, change: Change) {
        file.metadata = std::mem::take(&mut self.file.metadata);
        // A clock running on does not make this the game played last.
        if change == Change::Moves {
            (file.metadata.played, self.is_touched) = (Some(Timestamp::now()), true);
        }
        let old = std::mem::replace(&mut self.file, file);
        self.file.first_help = old.first_help.or(self.file.first_help);
        if old.is_guest() != self.file.is_guest() {
            self.mark();
        }
        self.unsaved = self.unsaved.max(change);
    }

    /// Ends its unassisted play here, if there is any.
    pub(crate) fn note_help(&mut self) {
        if counting::note_assistance(&mut self.file) {
            self.unsaved = self.unsaved.max(Change::Notes);
        }
    }

    /// If another game has shown its tiles, ends its unassisted play where it was opened, and says
    /// where that is. Only the first call counts, so a game that is stored later changes nothing.
    pub(crate) fn check_seed(&mut self, index: &GameIndex) -> Option<Milestone> {
        let milestone = self.unchecked.take().filter(|_| index.is_known_elsewhere(&self.id))?;
        self.file.first_help = Some(milestone);
        self.unsaved = self.unsaved.max(Change::Notes);
        Some(milestone)
    }

    /// Dates a decision about the game after all that its file has, whatever the clock says.
    fn mark(&mut self) {
        let metadata = &mut self.file.metadata;
        let after_last =
            metadata.marked.and_then(|last| last.checked_add(SignedDuration::from_micros(1)).ok());
        metadata.marked = Some(Timestamp::now()).max(metadata.played).max(after_last);
        self.unsaved = self.unsaved.max(Change::Notes);
    }

    /// Deletes it or brings it back, and says whether that changes anything.
    pub(crate) fn set_deletion(&mut self, deletion: Option<Deletion>) -> bool {
        let changes = self.file.metadata.deletion != deletion;
        self.file.metadata.deletion = deletion;
        if changes {
            self.mark();
        }
        changes
    }

    /// Deletes it or brings it back on the disk. If that fails, the game stays as it was.
    pub(crate) fn write_deletion(
        &mut self,
        deletion: Option<Deletion>,
        dir: &DataDir,
    ) -> io::Result<()> {
        if self.is_read_only {
            return Err(io::Error::other(t!("cause-open-elsewhere")));
        }
        let before = (self.file.metadata.clone(), self.unsaved);
        self.set_deletion(deletion);
        self.write(dir).inspect_err(|_| (self.file.metadata, self.unsaved) = before)
    }

    pub(crate) fn give_to(&mut self, owner: Owner) {
        self.note_help();
        counting::give_to(&mut self.file, owner);
        self.mark();
    }

    /// Writes what is unsaved. What cannot go into the game's own file goes into a copy.
    pub(crate) fn write(&mut self, dir: &DataDir) -> io::Result<()> {
        if self.unsaved == Change::None {
            return Ok(());
        }
        self.check_write_access(dir)?;
        let is_to_be_renamed = self.unsaved == Change::Moves && self.id.is_conflict_copy();
        if is_to_be_renamed {
            self.file.metadata.origin.get_or_insert(self.id.copy_key());
        }
        if !self.is_read_only {
            let text = self.file.to_json().map_err(io::Error::other)?;
            write_atomically(&dir.game_path(&self.id), text.as_bytes())?;
            self.fingerprint = Some(fingerprint(text.as_bytes()));
            if is_to_be_renamed {
                self.take_a_new_id(dir);
            }
        } else if self.unsaved >= Change::Notes {
            self.become_a_copy(dir);
            return self.write(dir);
        }
        self.unsaved = Change::None;
        Ok(())
    }

    /// People and sync tools delete conflict copies, so a game that goes on must not stay in one.
    /// After a failure, the next move tries again.
    fn take_a_new_id(&mut self, dir: &DataDir) {
        let id = free_id(dir, new_id());
        if let Ok(lock @ Some(_)) = Lock::try_take(&dir.lock_path(&id))
            && rename(&dir.game_path(&self.id), &dir.game_path(&id)).is_ok()
        {
            (self.id, self.lock) = (id, lock);
        }
    }

    fn become_a_copy(&mut self, dir: &DataDir) {
        let mut file = self.file.clone();
        file.metadata.origin.get_or_insert(self.id.copy_key());
        let copy = Self::new(dir, new_id(), file);
        *self = Self { opened_as: self.opened_as.clone(), is_touched: self.is_touched, ..copy };
    }

    /// Removes a blank game, unless it has become another window's.
    pub(crate) fn discard(mut self, dir: &DataDir) -> io::Result<()> {
        self.check_write_access(dir)?;
        if !self.is_read_only {
            remove(&dir.game_path(&self.id))?;
            dir.remove_lock(&self.id);
        }
        Ok(())
    }

    fn check_write_access(&mut self, dir: &DataDir) -> io::Result<()> {
        if !self.is_read_only && self.lock.is_none() {
            match Lock::try_take(&dir.lock_path(&self.id)) {
                Ok(lock) => (self.is_read_only, self.lock) = (lock.is_none(), lock),
                // A new ID is a way round a broken lock, but not round a broken folder of locks.
                Err(_) if self.is_on_disk() => {
                    self.is_read_only = Lock::try_take(&dir.join("locks/any.probe")).is_ok();
                }
                Err(_) => {}
            }
        }
        if !self.is_read_only && self.was_changed(dir)? {
            (self.is_read_only, self.lock) = (true, None);
        }
        Ok(())
    }

    fn was_changed(&self, dir: &DataDir) -> io::Result<bool> {
        match read_stored(&dir.game_path(&self.id), FILE_LIMIT) {
            Ok(bytes) => Ok(Some(fingerprint(&bytes)) != self.fingerprint),
            Err(error) if error.is_missing() => Ok(false),
            Err(ReadError { cause: Cause::Io(error), .. }) => Err(error),
            Err(_) => Ok(true),
        }
    }
}
