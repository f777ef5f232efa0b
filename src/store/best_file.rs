//! `best.json`: the best score for each size and spawn.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::DataDir;
use super::disk::write_atomically;
use super::fault::Fault;
use crate::engine::{SIZES, Spawn};
use crate::session::{BestScores, league};

const NAME: &str = "best.json";
const VERSION: u64 = 1;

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

impl DataDir {
    fn read_best_file(&self) -> Result<(BestFile, BestScores), Fault> {
        self.read_versioned(NAME, VERSION, |file: BestFile| {
            let mut scores = BestScores::default();
            for entry in &file.best {
                let spawn =
                    Spawn::from_values(&entry.spawn).filter(|_| SIZES.contains(&entry.size));
                scores.raise(
                    (entry.size, spawn.ok_or("a score under impossible rules")?),
                    entry.score,
                );
            }
            Ok((file, scores))
        })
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
        let _lock = self.lock_shared_file(NAME)?;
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
}
