//! A game that this window has open, and whether it may write that game's file.
//!
//! Locks can be missing, broken or deleted, so they only settle who goes first. What keeps another
//! window's moves safe is that a file is replaced only while it is as this window last saw it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::disk::{remove, write_atomically};
use super::lock::Lock;
use super::read_error::Cause;
use super::reading::read_stored;
use super::{DataDir, ReadError};
use crate::engine::{FILE_LIMIT, GameFile, GameFileError, Kind};
use crate::session::{Change, GameId, counting};

pub(crate) struct HeldGame {
    pub id: GameId,
    /// The ID that the model knows it by, which stays when its moves go into a copy.
    pub opened_as: GameId,
    pub file: GameFile,
    pub unsaved: Change,
    lock: Option<Lock>,
    /// Whether the file is another window's, so that the first move here makes a copy.
    is_borrowed: bool,
    /// Of the bytes last read or written.
    fingerprint: Option<u64>,
}

fn fingerprint(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

/// It asks nothing of the disk, and so may be taken.
pub(crate) fn new_id() -> GameId {
    // To find the local zone, a launch would first list every zone on the disk.
    GameId::new(TimeZone::UTC.to_datetime(Timestamp::now()), rand::random())
}

impl HeldGame {
    /// A game that is still to be written, under this ID if that is free.
    pub(crate) fn new(dir: &DataDir, opened_as: GameId, mut file: GameFile) -> Self {
        let mut id = opened_as.clone();
        while dir.game_path(&id).exists() || dir.lock_path(&id).exists() {
            id = new_id();
        }
        file.played = Some(Timestamp::now());
        Self {
            id,
            opened_as,
            file,
            unsaved: Change::Moves,
            lock: None,
            is_borrowed: false,
            fingerprint: None,
        }
    }

    /// Locks a stored game and then reads it. Also returns what is wrong with its notes.
    pub(crate) fn open(dir: &DataDir, id: GameId) -> Result<(Self, Vec<GameFileError>), ReadError> {
        let lock = Lock::try_take(&dir.lock_path(&id));
        let stored = dir.read_game_in_full(&id)?;
        let mut game = Self {
            opened_as: id.clone(),
            id,
            file: stored.file,
            // Trying to save is what tells the player that the directory cannot be written.
            unsaved: if lock.is_err() { Change::Notes } else { Change::None },
            is_borrowed: matches!(lock, Ok(None)),
            lock: lock.ok().flatten(),
            fingerprint: Some(fingerprint(&stored.bytes)),
        };
        if game.is_borrowed {
            counting::mark_as_branch(&mut game.file);
        }
        Ok((game, stored.flaws))
    }

    pub(crate) fn is_borrowed(&self) -> bool {
        self.is_borrowed
    }

    pub(crate) fn is_on_disk(&self) -> bool {
        self.fingerprint.is_some()
    }

    /// Takes the game as it now stands, but for what only the store knows of it.
    pub(crate) fn update(&mut self, mut file: GameFile, change: Change) {
        // A clock running on does not make this the game played last.
        let played =
            if change == Change::Moves { Some(Timestamp::now()) } else { self.file.played };
        (file.played, file.replaces) = (played, self.file.replaces.take());
        if self.file.kind == Kind::Branch {
            counting::mark_as_branch(&mut file);
        }
        (self.file, self.unsaved) = (file, self.unsaved.max(change));
    }

    /// Writes what is unsaved. Moves that cannot go into the game's own file go into a new one.
    pub(crate) fn write(&mut self, dir: &DataDir) -> io::Result<()> {
        if self.unsaved == Change::None {
            return Ok(());
        }
        self.check_ownership(dir)?;
        if !self.is_borrowed {
            let text = self.file.to_json().map_err(io::Error::other)?;
            write_atomically(&dir.game_path(&self.id), text.as_bytes())?;
            self.fingerprint = Some(fingerprint(text.as_bytes()));
        } else if self.unsaved == Change::Moves {
            if self.is_on_disk() {
                counting::mark_as_branch(&mut self.file);
            }
            let copy = Self::new(dir, new_id(), self.file.clone());
            *self = Self { opened_as: self.opened_as.clone(), ..copy };
            return self.write(dir);
        }
        self.unsaved = Change::None;
        Ok(())
    }

    /// Deletes the game, unless it has become another window's.
    pub(crate) fn discard(mut self, dir: &DataDir) -> io::Result<()> {
        self.check_ownership(dir)?;
        if self.is_borrowed { Ok(()) } else { dir.remove_game(&self.id) }
    }

    fn check_ownership(&mut self, dir: &DataDir) -> io::Result<()> {
        if !self.is_borrowed && self.lock.is_none() {
            match Lock::try_take(&dir.lock_path(&self.id)) {
                Ok(lock) => (self.is_borrowed, self.lock) = (lock.is_none(), lock),
                // A new ID is a way round a broken lock, but not round a broken folder of locks.
                Err(_) if self.is_on_disk() => {
                    self.is_borrowed = Lock::try_take(&dir.join("locks/any.probe")).is_ok();
                }
                Err(_) => {}
            }
        }
        if !self.is_borrowed && self.was_changed(dir)? {
            (self.is_borrowed, self.lock) = (true, None);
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

impl DataDir {
    pub(super) fn remove_game(&self, id: &GameId) -> io::Result<()> {
        remove(&self.game_path(id))?;
        // What stays of these is swept at the next launch.
        self.remove_lock(id);
        self.remove_review(id);
        Ok(())
    }
}
