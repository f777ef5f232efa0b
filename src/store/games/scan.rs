//! A scan reads a summary of every stored game, from the cache where the file has not changed.

use std::fs::{self, DirEntry};

use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;

use crate::game::engine::GameFile;
use crate::game::session::GameId;
use crate::game::stats::{GameIndex, Summary};
use crate::game::text::decoded;
use crate::store::cache::summaries::{self, FileState};
use crate::store::files::reading::read_stored;
use crate::store::records::best_file::BestScores;
use crate::store::{DataDir, ReadError};

/// Machines that share a directory may disagree about the time by this much.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);
/// Fewer games are read sooner than the cache is written or threads are started.
const MANY: usize = 16;
/// Files are read in batches of this size, so that their results take little memory.
const AT_ONCE: usize = 1024;
/// So many bytes show whether a file may be JSON.
const OPENING: usize = 256;

/// A file in `games/`, with its size and time if they can be had.
type GameFileEntry = (GameId, Option<FileState>);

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
        crate::store::memory::release_unused();
        let best_scores = BestScores::read(self).ok();
        let (mut games, errors) = match self.game_files() {
            Ok(files) => self.summarise_with_cache(files, unsaved.len()),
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

    /// The list has room for so many `more`.
    fn summarise_with_cache(
        &self,
        files: impl Iterator<Item = (GameId, DirEntry)>,
        more: usize,
    ) -> (Vec<Summary>, Vec<ReadError>) {
        let mut files: Vec<GameFileEntry> = files.map(with_state).collect();
        files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let mut is_cached = vec![false; files.len()];
        let (mut states, mut games) =
            (Vec::with_capacity(files.len()), Vec::with_capacity(files.len() + more));
        for (state, game) in summaries::read(self) {
            let found = files.binary_search_by(|file| file.0.cmp(&game.id)).ok();
            if let Some(at) = found.filter(|&at| files[at].1 == Some(state) && !is_cached[at]) {
                is_cached[at] = true;
                states.push(Some(state));
                games.push(game);
            }
        }
        let (cached, mut is_cached) = (games.len(), is_cached.into_iter());
        files.retain(|_| is_cached.next() == Some(false));
        let errors = self.read_summaries(&files, |state, game| {
            states.push(state);
            games.push(game);
        });
        if states[cached..].iter().flatten().filter(|it| it.is_settled()).count() >= MANY {
            // A cache that cannot be written only costs time.
            _ = summaries::write(self, &states, &games);
        }
        (games, errors)
    }

    /// Those that cannot be read are left out.
    pub(crate) fn summarise(&self, files: Vec<(GameId, DirEntry)>) -> Vec<Summary> {
        let mut games = Vec::new();
        self.read_summaries(&files.into_iter().map(with_state).collect::<Vec<_>>(), |_, game| {
            games.push(game);
        });
        games
    }

    fn read_summaries(
        &self,
        files: &[GameFileEntry],
        mut take: impl FnMut(Option<FileState>, Summary),
    ) -> Vec<ReadError> {
        let read = |(id, state): &GameFileEntry| {
            let modified = state.map(FileState::modified).unwrap_or_default();
            Some(
                self.read_if_a_game(id)?
                    .map(|file| (*state, Summary::new(id.clone(), file, modified))),
            )
        };
        let mut errors = Vec::new();
        for files in files.chunks(AT_ONCE) {
            let results: Vec<_> = if files.len() < MANY {
                files.iter().filter_map(read).collect()
            } else {
                files.par_iter().filter_map(read).collect()
            };
            for result in results {
                match result {
                    Ok((state, game)) => take(state, game),
                    Err(error) => errors.push(error),
                }
            }
        }
        errors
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

fn with_state((id, entry): (GameId, DirEntry)) -> GameFileEntry {
    let found = entry
        .metadata()
        .and_then(|it| if it.is_symlink() { fs::metadata(entry.path()) } else { Ok(it) });
    (id, found.ok().as_ref().and_then(FileState::of))
}
