//! `practice.json`: how each position has gone in practice.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::versioned::SharedFile;
use super::{DataDir, ReadError};
use crate::coach::{Attempts, Lesson, PractisedPuzzle, Puzzle};
use crate::game::engine::{Board, FILE_LIMIT, Spawn};

const FILE: SharedFile =
    SharedFile { name: "practice.json", list: "positions", version: 1, limit: FILE_LIMIT };

#[derive(Default, Deserialize, Serialize)]
struct PracticeFile {
    version: u64,
    /// The one tried last comes last.
    positions: Vec<Entry>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl PracticeFile {
    fn checked(self) -> Result<(Self, Vec<PractisedPuzzle>), &'static str> {
        let known = self.positions.iter().map(Entry::checked).collect::<Option<_>>();
        Ok((self, known.ok_or("an impossible position")?))
    }
}

#[derive(Deserialize, Serialize)]
struct Entry {
    board: Vec<Vec<u64>>,
    spawn: [u64; 2],
    /// The kind of mistake, as release 1.1 named it.
    #[serde(skip_serializing)]
    habit: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<Lesson>,
    tries: u32,
    streak: u32,
}

impl Entry {
    fn new(&(puzzle, Attempts { tries, streak }): &PractisedPuzzle) -> Self {
        Self {
            board: puzzle.board.rows(),
            spawn: puzzle.spawn.values(),
            habit: None,
            lesson: puzzle.lesson,
            tries,
            streak,
        }
    }

    fn checked(&self) -> Option<PractisedPuzzle> {
        let (board, spawn) =
            (Board::from_rows(&self.board).ok()?, Spawn::from_values(&self.spawn)?);
        board.check_spawn(spawn).ok()?;
        let of_habit = || match self.habit.as_deref()? {
            "fatal" => Some(Lesson::LookAhead),
            "corner" | "forced-move" => Some(Lesson::GuardCorner),
            _ => None,
        };
        Some((
            Puzzle { board, spawn, lesson: self.lesson.or_else(of_habit) },
            Attempts { tries: self.tries, streak: self.streak },
        ))
    }
}

impl DataDir {
    /// Reads the file, and adds what sync tools' copies of it know better.
    fn read_practice_file(&self) -> Result<(PracticeFile, Vec<PractisedPuzzle>), ReadError> {
        let (file, mut known) = match FILE.read(self, PracticeFile::checked) {
            Err(error) if error.is_missing() => Default::default(),
            read => read?,
        };
        for other in
            FILE.read_copies(self, PracticeFile::checked).into_iter().flat_map(|copy| copy.1)
        {
            match known.iter_mut().find(|(puzzle, _)| puzzle.is_same_position(&other.0)) {
                Some(own) if own.1.tries >= other.1.tries => {}
                Some(own) => *own = other,
                None => known.push(other),
            }
        }
        Ok((file, known))
    }

    pub(crate) fn practice(&self) -> Result<Vec<PractisedPuzzle>, ReadError> {
        Ok(self.read_practice_file()?.1)
    }

    /// Adds some results to those of every window. Returns what the player should be told.
    pub(super) fn note_practice(&self, results: &[(Puzzle, bool)]) -> io::Result<Option<String>> {
        let _lock = FILE.lock(self)?;
        let ((mut file, mut known), notice) = match self.read_practice_file() {
            Ok(read) => (read, None),
            Err(error) => (Default::default(), FILE.make_way(error)?),
        };
        for &(puzzle, right) in results {
            let old = known.iter().position(|(other, _)| other.is_same_position(&puzzle));
            let attempts = old.map(|at| known.remove(at).1).unwrap_or_default();
            known.push((puzzle, attempts.after(right)));
        }
        file.positions = known.iter().map(Entry::new).collect();
        file.version = FILE.version;
        FILE.write(self, &file)?;
        Ok(notice)
    }
}
