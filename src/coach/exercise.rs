//! Exercises: boards on which the player went wrong, and which of them are due for practice.

use super::{Evaluation, Home, JudgeChoice, Verdict};
use crate::game::engine::{Board, Direction, Rules, Spawn};

/// The most positions in one round from past games.
pub(crate) const ROUND: usize = 8;

/// The board before a mistake, as it stood in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub spawn: Spawn,
}

/// How a puzzle has gone in practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempts {
    pub tries: u32,
    /// How many of the last tries in a row were right at once.
    pub streak: u32,
}

pub(crate) type PractisedPuzzle = (Puzzle, Attempts);

impl Attempts {
    pub(crate) fn after(self, right: bool) -> Self {
        let streak = if right { self.streak.saturating_add(1) } else { 0 };
        Self { tries: self.tries.saturating_add(1), streak }
    }

    /// Right at first sight, or twice running after a miss.
    pub(crate) fn is_learned(self) -> bool {
        self.tries > 0 && self.streak >= self.tries.min(2)
    }
}

/// A puzzle as it is put to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The puzzle's board, perhaps turned or mirrored.
    pub board: Board,
    pub rules: Rules,
    pub evaluation: Evaluation,
    /// Its place in the game in review and the move that was played, if it is from that.
    pub mistake: Option<(usize, Direction)>,
}

impl Exercise {
    pub fn in_game(board: Board, rules: Rules, index: usize, verdict: &Verdict) -> Self {
        let puzzle = Puzzle { board, spawn: rules.spawn() };
        Self {
            puzzle,
            board,
            rules,
            evaluation: verdict.evaluation,
            mistake: Some((index, verdict.played)),
        }
    }

    /// The puzzle turned, so that its answer is another key than in the game and in the last try.
    /// `None` if no move is a fault there.
    fn turned(puzzle: Puzzle, tries: u32, choice: JudgeChoice) -> Option<Self> {
        let rules = Rules::for_board(&puzzle.board, puzzle.spawn);
        let evaluate =
            |board: &Board| choice.evaluate(board, &rules, Home::of_board(board, puzzle.spawn));
        let mut board = puzzle.board;
        if tries % 2 == 1 {
            // A mirror along the line of the answer leaves that as it is.
            let is_sideways = matches!(evaluate(&board)?.best, Direction::Left | Direction::Right);
            board = if is_sideways { board.mirrored().turned().turned() } else { board.mirrored() };
        }
        let board = (0..=tries % 3).fold(board, |board, _| board.turned());
        let evaluation =
            evaluate(&board).filter(|it| board.legal_moves().any(|way| it.is_wrong_answer(way)))?;
        Some(Self { puzzle, board, rules, evaluation, mistake: None })
    }
}

/// A round: the puzzles that were missed in practice, then those of `recent` not yet tried.
/// `recent` is read no further than is needed.
pub(crate) fn round(
    known: &[PractisedPuzzle],
    recent: impl Iterator<Item = Puzzle>,
    choice: JudgeChoice,
) -> Vec<Exercise> {
    let is_new = |puzzle: &Puzzle| known.iter().all(|(other, _)| other != puzzle);
    let missed = known.iter().rev().copied().filter(|(_, attempts)| !attempts.is_learned());
    let mut exercises: Vec<Exercise> = Vec::new();
    for (puzzle, attempts) in
        missed.chain(recent.filter(is_new).map(|new| (new, Attempts::default())))
    {
        let is_repeat = exercises.iter().any(|exercise| exercise.puzzle == puzzle);
        if !is_repeat && is_a_choice(&puzzle.board) {
            exercises.extend(Exercise::turned(puzzle, attempts.tries, choice));
        }
        if exercises.len() == ROUND {
            break;
        }
    }
    exercises
}

/// With two moves, the answer is just the one that is left once the other is known to be wrong.
pub(crate) fn is_a_choice(board: &Board) -> bool {
    board.legal_moves().count() > 2
}
