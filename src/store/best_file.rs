//! `best.json`: the best score for each size and spawn.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::DataDir;
use super::disk::{Lock, read_stored, write_atomically};
use super::fault::{Cause, Fault};
use crate::engine::{SIZES, Spawn};
use crate::session::{BestScores, league};
use crate::text::{decoded, excerpt};

const NAME: &str = "best.json";
const VERSION: u64 = 1;
/// Another window holds the lock for one write, unless it was stopped in the middle of it.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Default, Deserialize, Serialize)]
struct BestFile {
    version: u64,
    best: Vec<Entry>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    size: usize,
    spawn: [u64; 2],
    score: u64,
}

fn parse(text: &str) -> Result<(BestFile, BestScores), Cause> {
    let damaged = |error: serde_json::Error| Cause::Damaged(excerpt(&error.to_string(), 80));
    let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
    if version > VERSION {
        return Err(Cause::Newer(format!("version {version} comes from a newer release")));
    }
    let file: BestFile = serde_json::from_str(text).map_err(damaged)?;
    let mut scores = BestScores::default();
    for entry in &file.best {
        let spawn = Spawn::from_values(&entry.spawn).filter(|_| SIZES.contains(&entry.size));
        let spawn = spawn.ok_or_else(|| Cause::Damaged("a score under impossible rules".into()))?;
        scores.raise((entry.size, spawn), entry.score);
    }
    Ok((file, scores))
}

impl DataDir {
    fn read_best_file(&self) -> Result<(BestFile, BestScores), Fault> {
        let path = self.join(NAME);
        parse(&decoded(&read_stored(&path)?)).map_err(|cause| Fault::new(&path, cause))
    }

    /// The stored best scores, else those that the games show. `skipped` hears why, unless the
    /// file is only missing.
    pub fn best_scores(&self, skipped: impl FnOnce(Fault)) -> BestScores {
        match self.read_best_file() {
            Ok((_, scores)) => return scores,
            Err(fault) if fault.is_missing() => {}
            Err(fault) => skipped(fault),
        }
        let mut scores = BestScores::default();
        self.scan().games.iter().for_each(|game| scores.raise(league(&game.rules), game.peak));
        scores
    }

    /// Raises the stored scores and the given ones to the higher of the two.
    /// Returns what the player should be told.
    pub(super) fn share_best(&self, scores: &mut BestScores) -> io::Result<Option<String>> {
        let _lock = self.lock_best()?;
        let (mut file, stored, notice) = match self.read_best_file() {
            Ok((file, stored)) => (file, Some(stored), None),
            Err(fault) if fault.is_missing() => (BestFile::default(), None, None),
            Err(fault) if fault.is_damage() => (BestFile::default(), None, Some(fault.settle())),
            // Not ours to replace. Each game's peak still keeps its score.
            Err(_) => return Ok(None),
        };
        stored.iter().for_each(|stored| scores.merge(stored));
        if stored.as_ref() != Some(scores) {
            let entry = |((size, spawn), score)| Entry { size, spawn: Spawn::values(spawn), score };
            (file.version, file.best) = (VERSION, scores.iter().map(entry).collect());
            write_atomically(&self.join(NAME), (serde_json::to_string(&file)? + "\n").as_bytes())?;
        }
        Ok(notice)
    }

    fn lock_best(&self) -> io::Result<Lock> {
        for _ in 0..LOCK_TRIES {
            // No game's ID has a dot, so this is no game's lock.
            match Lock::try_take(&self.join("locks/best.json.lock"))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(LOCK_PAUSE),
            }
        }
        Err(io::Error::other("another window holds best.json"))
    }
}
