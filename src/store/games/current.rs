//! `current`: which game the next launch resumes.

use std::io;
use std::path::PathBuf;

use crate::game::catalogue::t;
use crate::game::session::GameId;
use crate::game::stats::{GameIndex, Summary};
use crate::game::text::decoded;
use crate::store::DataDir;
use crate::store::files::disk::write_atomically;
use crate::store::files::our_files::name_is_taken;
use crate::store::files::read_error::{Cause, ReadError};
use crate::store::files::reading::read_stored;

const NAME: &str = "current";
/// Longer than any ID.
const LIMIT: usize = 4096;

impl DataDir {
    pub(crate) fn current_path(&self) -> PathBuf {
        self.join(NAME)
    }

    pub(crate) fn current_text(&self) -> Result<String, ReadError> {
        Ok(decoded(&read_stored(&self.current_path(), LIMIT)?).trim().into())
    }

    /// The file that it names.
    pub(crate) fn read_current(&self) -> Result<GameId, ReadError> {
        let found = self.current_text().and_then(|text| {
            // A sync tool may bring it before its game.
            let is_early = GameId::from_stem(&text).is_some_and(|id| id.dated().is_some());
            let cause = if is_early {
                io::Error::from(io::ErrorKind::NotFound).into()
            } else {
                Cause::Damaged(t!("cause-no-such-game"))
            };
            self.find(&text).ok_or_else(|| ReadError::new(&self.current_path(), cause))
        });
        found.map_err(|error| ReadError {
            is_foreign: error.is_damage() && !self.is_our_current(),
            ..error
        })
    }

    pub(crate) fn write_current(&self, id: &GameId) -> io::Result<()> {
        if self.current_text().is_ok_and(|text| text == id.to_string()) {
            return Ok(());
        }
        match self.read_current() {
            Err(error) if error.is_foreign => Err(name_is_taken(NAME)),
            _ => write_atomically(&self.current_path(), format!("{id}\n").as_bytes()),
        }
    }

    /// Where a game goes on, as far as the files named after it show. It reads no others.
    pub(crate) fn furthest_copy(&self, id: GameId) -> GameId {
        let original = id.copy_key();
        let files = self.game_files().into_iter().flatten();
        let files: Vec<_> = files.filter(|file| file.0.copy_key() == original).collect();
        if files.len() < 2 {
            return id;
        }
        let index = GameIndex::new(self.summarise(files));
        let furthest = index.continuation(&id).or_else(|| index.newest(|_| true));
        furthest.map_or(id, |game| game.id.clone())
    }
}

/// The game to resume: where the one that `current` names goes on, and else the newest.
pub(crate) fn to_resume<'a>(named: Option<&GameId>, index: &'a GameIndex) -> Option<&'a Summary> {
    let named = named.and_then(|id| index.continuation(id));
    named.filter(|game| game.deletion.is_none()).or_else(|| index.newest(|_| true))
}
