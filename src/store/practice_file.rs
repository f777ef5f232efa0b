//! `practice.json`: how each position has gone in practice, and how far the course has come.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::files::shared_file::SharedFile;
use super::{DataDir, ReadError};
use crate::coach::course::CourseProgress;
use crate::coach::{Attempts, Lesson, Lessons, PractisedPuzzle, Puzzle};
use crate::game::engine::{Board, FILE_LIMIT, Spawn};

const FILE: SharedFile =
    SharedFile { name: "practice.json", list: "positions", version: 1, limit: FILE_LIMIT };

#[derive(Default, Deserialize, Serialize)]
struct PracticeFile {
    version: u64,
    /// The one tried last comes last.
    positions: Vec<Entry>,
    /// The names of the lessons that are passed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    passed: BTreeSet<String>,
    /// By a lesson's name, how many of its boards were done when it was left.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    boards: BTreeMap<String, usize>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    board: Vec<Vec<u64>>,
    spawn: [u64; 2],
    tries: u32,
    streak: u32,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Entry {
    fn is_of(&self, board: &[Vec<u64>], spawn: [u64; 2]) -> bool {
        self.board == board && self.spawn == spawn
    }

    fn checked(&self) -> Option<PractisedPuzzle> {
        let board = Board::from_rows(&self.board).ok()?;
        let spawn = Spawn::from_values(&self.spawn)?;
        board.check_spawn(spawn).ok()?;
        Some((Puzzle { board, spawn }, Attempts { tries: self.tries, streak: self.streak }))
    }
}

/// Something that a player has done in practice or in the course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Practised {
    /// A position, and whether it was right at once.
    Puzzle(Puzzle, bool),
    /// A lesson is passed.
    Lesson(Lesson),
    /// A lesson is at this board, from 0.
    Board(Lesson, usize),
}

impl PracticeFile {
    fn checked(self) -> Option<Self> {
        self.positions.iter().all(|entry| entry.checked().is_some()).then_some(self)
    }

    fn note(&mut self, practised: Practised) {
        match practised {
            Practised::Lesson(lesson) => _ = self.passed.insert(lesson.name().into()),
            Practised::Board(lesson, at) => _ = self.boards.insert(lesson.name().into(), at),
            Practised::Puzzle(puzzle, right) => {
                let (board, spawn) = (puzzle.board.rows(), puzzle.spawn.values());
                let old = self.positions.extract_if(.., |entry| entry.is_of(&board, spawn)).last();
                let attempts =
                    old.as_ref().and_then(Entry::checked).map(|it| it.1).unwrap_or_default();
                let (Attempts { tries, streak }, unknown) =
                    (attempts.after(right), old.map(|it| it.unknown));
                self.positions.push(Entry {
                    board,
                    spawn,
                    tries,
                    streak,
                    unknown: unknown.unwrap_or_default(),
                });
            }
        }
    }
}

impl DataDir {
    /// Reads the file, and adds what sync tools' copies of it know better.
    fn read_practice_file(&self) -> Result<PracticeFile, ReadError> {
        let mut file = match FILE.read(self, PracticeFile::checked) {
            Err(error) if error.is_missing() => PracticeFile::default(),
            read => read?,
        };
        for copy in FILE.read_copies(self, PracticeFile::checked) {
            file.passed.extend(copy.passed);
            file.boards = copy.boards.into_iter().chain(file.boards).collect();
            for other in copy.positions {
                match file.positions.iter_mut().find(|own| own.is_of(&other.board, other.spawn)) {
                    Some(own) if own.tries >= other.tries => {}
                    Some(own) => *own = other,
                    None => file.positions.push(other),
                }
            }
        }
        Ok(file)
    }

    pub(crate) fn practice(&self) -> Result<Vec<PractisedPuzzle>, ReadError> {
        Ok(self.read_practice_file()?.positions.iter().filter_map(Entry::checked).collect())
    }

    pub(super) fn course_progress(&self) -> Result<CourseProgress, ReadError> {
        let PracticeFile { passed, boards, .. } = self.read_practice_file()?;
        let board = |lesson: Lesson| Some((lesson, *boards.get(lesson.name())?));
        Ok(CourseProgress {
            passed: Lessons::ALL.each().filter(|lesson| passed.contains(lesson.name())).collect(),
            boards: Lessons::ALL.each().filter_map(board).collect(),
        })
    }

    /// Adds some results to those of every window. Returns what the player should be told.
    pub(super) fn note_practice(&self, results: &[Practised]) -> io::Result<Option<String>> {
        let _lock = FILE.lock(self)?;
        let (mut file, notice) = match self.read_practice_file() {
            Ok(file) => (file, None),
            Err(error) => (PracticeFile::default(), FILE.set_aside_if_damaged(error)?),
        };
        for &practised in results {
            file.note(practised);
        }
        file.version = FILE.version;
        FILE.write(self, &file)?;
        Ok(notice)
    }
}
