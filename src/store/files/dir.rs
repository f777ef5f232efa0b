//! The data directory, and reading it. Nothing here locks, creates or changes a file.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::may_fail;
use super::read_error::ReadError;
use super::reading::read_json;
use crate::game::engine::{FILE_LIMIT, FILE_VERSION, GameFile, GameFileError};
use crate::game::session::GameId;

/// The path of the folder that holds the games and settings.
#[derive(Clone, Debug)]
pub(crate) struct DataDir(PathBuf);

pub(crate) struct ParsedGame {
    pub file: GameFile,
    /// Why each invalid field was left out.
    pub flaws: Vec<GameFileError>,
    pub bytes: Vec<u8>,
}

impl DataDir {
    /// The directory given, else `$TTY2048_DIR`, else the game's own in the OS config directory.
    pub(crate) fn locate(given: Option<PathBuf>) -> Option<Self> {
        let named = || std::env::var_os("TTY2048_DIR").filter(|path| !path.is_empty());
        let usual = || directories::ProjectDirs::from("", "", "tty2048");
        let path = given.or_else(|| named().map(PathBuf::from));
        path.or_else(|| Some(usual()?.config_dir().into())).map(Self)
    }

    pub(crate) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    pub(crate) fn game_path(&self, id: &GameId) -> PathBuf {
        self.join("games").join(id.file_name())
    }

    pub(crate) fn lock_path(&self, id: &GameId) -> PathBuf {
        self.join("locks").join(format!("{id}.lock"))
    }

    /// Reads a game, and silently leaves out any optional field that is invalid.
    pub(crate) fn read_game(&self, id: &GameId) -> Result<GameFile, ReadError> {
        Ok(self.read_game_with_flaws(id)?.file)
    }

    pub(crate) fn read_game_with_flaws(&self, id: &GameId) -> Result<ParsedGame, ReadError> {
        let path = self.game_path(id);
        let bytes = read_json(&path, FILE_LIMIT, FILE_VERSION)?;
        let (file, flaws) =
            GameFile::parse_leniently(&bytes).map_err(|error| ReadError::new(&path, error))?;
        Ok(ParsedGame { file, flaws, bytes })
    }

    /// The names and paths in one of its folders. An unreadable folder, or a name that is not UTF-8, gives none.
    pub(crate) fn entries(&self, folder: &str) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let entries = fs::read_dir(self.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
    }

    /// The files that may hold a game, in no order.
    pub(crate) fn game_files(
        &self,
    ) -> Result<impl Iterator<Item = (GameId, fs::DirEntry)>, ReadError> {
        let folder = self.join("games");
        let entries = may_fail().and_then(|()| fs::read_dir(&folder));
        let named = |entry: fs::DirEntry| Some((GameId::of_file(entry.file_name())?, entry));
        let entries = match entries.map_err(|error| ReadError::new(&folder, error)) {
            Err(error) if error.is_missing() => None,
            entries => Some(entries?),
        };
        Ok(entries.into_iter().flatten().flatten().filter_map(named))
    }

    pub(crate) fn ids(&self) -> Result<Vec<GameId>, ReadError> {
        Ok(self.game_files()?.map(|file| file.0).collect())
    }

    /// The file of an ID as people see it. If a sync tool has renamed that, it is one of the copies.
    pub(crate) fn find(&self, text: &str) -> Option<GameId> {
        let usual = GameId::from_stem(text);
        if usual.as_ref().is_some_and(|id| self.game_path(id).symlink_metadata().is_ok()) {
            return usual;
        }
        let ids = self.ids().ok()?;
        let dated = usual.as_ref().and_then(GameId::dated);
        let copy = || ids.iter().filter(|id| dated.is_some() && id.dated() == dated).min();
        ids.iter().find(|id| id.to_string() == text).or_else(copy).cloned()
    }
}
