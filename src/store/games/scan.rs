//! A scan reads a summary of every stored game, from the cache where the file has not changed.

use std::fs::{self, DirEntry};

use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use crate::game::engine::GameFile;
use crate::game::session::GameId;
use crate::game::stats::{GameIndex, Summary};
use crate::game::text::decoded;
use crate::store::cache::summaries::{FileState, SummaryCache};
use crate::store::files::reading::read_stored;
use crate::store::records::best_file::BestScores;
use crate::store::{DataDir, ReadError};

/// Machines that share a directory may disagree about the time by this much.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);
/// Fewer games are read sooner than the cache is written or threads are started.
const MANY: usize = 16;
/// So many bytes show whether a file may be JSON.
const OPENING: usize = 256;

/// The index of all stored games at one moment, with the files that could not be read.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    pub index: GameIndex,
    /// Why some files could not be read.
    pub errors: Vec<ReadError>,
    /// `best.json` before the first game was read, so that any later change to it is noticed.
    pub(crate) best_scores: Option<BestScores>,
}

impl Scan {
    /// Whether a game may be missing from it that is sound.
    pub(crate) fn is_incomplete(&self) -> bool {
        self.errors.iter().any(ReadError::is_inaccessible)
    }
}

impl DataDir {
    pub(crate) fn scan(&self) -> Scan {
        self.scan_with(Vec::new())
    }

    /// A scan with some unsaved games in place of what their files have.
    pub(crate) fn scan_with(&self, unsaved: Vec<Summary>) -> Scan {
        let best_scores = BestScores::read(self).ok();
        let (mut games, errors) = match self.game_files() {
            Ok(files) => self.summarise_with_cache(files),
            Err(error) => (Vec::new(), vec![error]),
        };
        games.retain(|game| unsaved.iter().all(|other| other.id != game.id));
        games.extend(unsaved);
        let now = Timestamp::now();
        for game in &mut games {
            game.is_misdated = game.played.duration_since(now) > CLOCK_SKEW;
        }
        Scan { index: GameIndex::new(games), errors, best_scores }
    }

    fn summarise_with_cache(
        &self,
        files: Vec<(GameId, DirEntry)>,
    ) -> (Vec<Summary>, Vec<ReadError>) {
        let mut cache = SummaryCache::read(self);
        let (mut known, mut unknown) = (Vec::with_capacity(files.len()), Vec::new());
        for (id, entry) in files {
            let state = file_state(&entry);
            match state.and_then(|state| cache.take(&id, state)) {
                Some(summary) => known.push((state, summary)),
                None => unknown.push((id, state)),
            }
        }
        let (read, errors) = self.read_summaries(&unknown);
        let is_worth_caching =
            read.iter().filter(|it| it.0.is_some_and(FileState::is_settled)).count() >= MANY;
        known.extend(read);
        if is_worth_caching {
            // A cache that cannot be written only costs time.
            _ = SummaryCache::write(self, &known);
        }
        (known.into_iter().map(|entry| entry.1).collect(), errors)
    }

    pub(crate) fn summarise(
        &self,
        files: Vec<(GameId, DirEntry)>,
    ) -> (Vec<Summary>, Vec<ReadError>) {
        let files: Vec<_> = files.into_iter().map(|(id, entry)| (id, file_state(&entry))).collect();
        let (read, errors) = self.read_summaries(&files);
        (read.into_iter().map(|entry| entry.1).collect(), errors)
    }

    fn read_summaries(
        &self,
        files: &[(GameId, Option<FileState>)],
    ) -> (Vec<(Option<FileState>, Summary)>, Vec<ReadError>) {
        let read = |(id, state): &(GameId, Option<FileState>)| {
            let modified = state.map(FileState::modified).unwrap_or_default();
            Some(
                self.read_if_a_game(id)?
                    .map(|file| (*state, Summary::new(id.clone(), file, modified))),
            )
        };
        let results: Vec<_> = if files.len() < MANY {
            files.iter().filter_map(read).collect()
        } else {
            files.par_iter().filter_map(read).collect()
        };
        let (mut games, mut errors) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(game) => games.push(game),
                Err(error) => errors.push(error),
            }
        }
        errors.sort_by(|a, b| a.path.cmp(&b.path));
        (games, errors)
    }

    /// `None` for a file that is gone, or that is unreadable and was never going to be a game.
    fn read_if_a_game(&self, id: &GameId) -> Option<Result<GameFile, ReadError>> {
        let opens_as_json = || {
            read_stored(&self.game_path(id), OPENING)
                .is_ok_and(|it| decoded(&it).trim_start().starts_with('{'))
        };
        // Releases up to 1.2 named the damage when they gave a file this ending.
        let is_expected = id.has_json_in_name() && !id.to_string().contains(".damaged");
        match (is_expected || opens_as_json()).then(|| self.read_game(id))? {
            Err(error) if error.is_missing() || !is_expected => None,
            read => Some(read),
        }
    }
}

fn file_state(entry: &DirEntry) -> Option<FileState> {
    let found = entry.metadata().ok()?;
    FileState::of(&if found.is_symlink() { fs::metadata(entry.path()).ok()? } else { found })
}
