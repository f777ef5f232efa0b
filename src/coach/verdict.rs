//! A verdict is the evaluation of a board together with the move that was played on it.

use rayon::prelude::*;

use super::lessons::HomeFinder;
use super::{Evaluation, Explanation, Fact, Grade, Home, JudgeChoice, Lesson, Lessons, Rating};
use crate::ai::Expert;
use crate::game::catalogue::t;
use crate::game::engine::{Board, Direction, GameFile, Rules};

/// An aim that was passed over is pointed out where that gave up so much of the chance.
const WORTH_A_WORD: f64 = 0.02;
/// So many moves are judged at a time, on all cores. That is about a frame's work.
const BATCH: usize = 128;

/// A move that was played, with the evaluation of its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub evaluation: Evaluation,
    /// Whether the largest tile was in some corner before the move.
    pub is_cornered: bool,
    /// What the new tile gave or took.
    pub luck: Option<f64>,
}

impl Verdict {
    /// The verdict on a move, without its luck. `None` if it changes nothing.
    pub fn new(board: &Board, played: Direction, evaluation: Evaluation) -> Option<Self> {
        evaluation.grade(played)?;
        Some(Self {
            played,
            evaluation,
            is_cornered: board.anchored_corner().is_some(),
            luck: None,
        })
    }

    /// The verdict on a move that the tutor holds back: one that breaks a rule which the player has
    /// `met`, a blunder, or one that is likely to end the game where the best is not.
    pub fn objection(
        board: &Board,
        rules: &Rules,
        (home, met): (Home, Lessons),
        played: Direction,
        choice: JudgeChoice,
    ) -> Option<Self> {
        let evaluation = choice.evaluate(board, rules, home)?;
        let is_stopped = Fact::fatal(&evaluation, played)
            .is_some_and(|it| it.gap() >= Fact::LIKELY)
            || evaluation.grade(played)? == Grade::Blunder
            || evaluation.broken_rule(played).is_some_and(|lesson| met.has(lesson));
        is_stopped.then(|| Self::new(board, played, evaluation))?
    }

    /// The chance of the goal tile after the move played.
    pub fn chance(&self) -> f64 {
        self.evaluation.chances.get(self.played).unwrap_or(0.0)
    }

    pub fn loss(&self) -> f64 {
        self.evaluation.loss(self.played).unwrap_or(0.0)
    }

    pub fn grade(&self) -> Grade {
        self.evaluation.grade(self.played).unwrap_or(Grade::Forced)
    }

    pub fn broken_rule(&self) -> Option<Lesson> {
        self.evaluation.broken_rule(self.played)
    }

    /// The rule that it breaks, or the aim that it passes over.
    pub fn missed(&self) -> Option<Lesson> {
        self.evaluation
            .lesson_check
            .against(self.played)
            .filter(|_| self.evaluation.holds(self.played))
    }

    /// A mistake is called so, and any other move by its rating.
    pub fn in_a_word(&self) -> String {
        match self.grade() {
            Grade::Blunder => t!("move-big-mistake"),
            Grade::Mistake => t!("move-mistake"),
            _ => self.evaluation.rating(self.played).map(Rating::in_a_word).unwrap_or_default(),
        }
    }

    /// Whether it breaks a rule, or can end the game where the best move would not.
    pub(super) fn takes_a_risk(&self) -> bool {
        self.broken_rule().is_some() || Fact::fatal(&self.evaluation, self.played).is_some()
    }

    /// Whether there is anything to say against it.
    pub fn is_flawed(&self) -> bool {
        self.takes_a_risk()
            || self.grade() > Grade::Good
            || self.missed().is_some() && self.loss() >= WORTH_A_WORD
    }

    /// Why the best move is better. `None` for a move that is not flawed.
    pub fn explanation(&self, board: &Board, rules: &Rules) -> Option<Explanation> {
        self.is_flawed().then(|| Explanation::of(board, rules, &self.evaluation, self.played))
    }

    /// For a fault that breaks no rule, for a move that can end the game where the best cannot, and for a
    /// certain win. It may take some milliseconds to count.
    pub fn fact(&self, board: &Board, rules: &Rules) -> Option<Fact> {
        let Self { evaluation, played, .. } = self;
        let is_unexplained = self.grade() > Grade::Good && self.broken_rule().is_none();
        (is_unexplained.then(|| Fact::against(board, rules.spawn(), evaluation, *played)).flatten())
            .or(Fact::fatal(evaluation, *played))
            .or(Fact::winning(evaluation, *played))
    }
}

/// A verdict on each move that stands, from move `first` on, counted from 0.
pub(crate) fn verdicts(
    file: &GameFile,
    choice: JudgeChoice,
    first: usize,
) -> impl Iterator<Item = Verdict> {
    verdict_batches(file, choice, first).flatten()
}

/// The same verdicts, in the batches in which they are worked out.
pub(crate) fn verdict_batches(
    file: &GameFile,
    choice: JudgeChoice,
    first: usize,
) -> impl Iterator<Item = Vec<Verdict>> {
    let (rules, mut finder) = (file.game().rules(), HomeFinder::default());
    finder.follow(file.game(), first);
    let mut steps = file.game().steps_from(first).map(move |step @ (board, played, _)| {
        let home = finder.home_on(&board, rules.spawn());
        finder.note_on(&board, rules.spawn(), played);
        (step, home)
    });
    let judge_move = move |((board, played, next), home): ((Board, Direction, Board), Home)| {
        let judge = choice.for_board(&board, rules);
        // On a large board the expert only picks among safe moves, and a game can be very long.
        let expert = if judge.is_rough() { Expert { depth: 1 } } else { Expert::default() };
        let evaluation = choice.evaluate_with(expert, &board, rules, home)?;
        let luck = judge.luck(&evaluation, played, [&board.slide(played)?.0, &next], rules);
        Some(Verdict { luck, ..Verdict::new(&board, played, evaluation)? })
    };
    let next_batch = move || {
        let batch: Vec<_> = steps.by_ref().take(BATCH).collect();
        // Some boards take a hundred times as long as others, so each is a task of its own.
        let tasks = Some(batch).filter(|it| !it.is_empty())?.into_par_iter().with_max_len(1);
        Some(tasks.filter_map(judge_move).collect::<Vec<Verdict>>())
    };
    std::iter::from_fn(next_batch)
}
