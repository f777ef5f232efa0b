//! A verdict is the evaluation of a board together with the move that was played on it.

use super::lessons::HomeFinder;
use super::{Evaluation, Explanation, Fact, Grade, Home, JudgeChoice, Lesson, Lessons};
use crate::ai::Expert;
use crate::game::engine::{Board, Direction, GameFile, Rules};

/// An aim that was passed over is pointed out where that gave up so much of the chance.
const WORTH_A_WORD: f64 = 0.02;

/// A move that was played, with the evaluation of its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub evaluation: Evaluation,
    /// For a fault that breaks no rule, for a move that can end the game where another cannot, and for a certain win.
    pub why: Option<Fact>,
    /// Whether the largest tile was in some corner before the move.
    pub is_cornered: bool,
    /// What the new tile gave or took.
    pub luck: Option<f64>,
}

impl Verdict {
    /// The verdict on a move, without its luck. `None` if it changes nothing.
    pub fn new(
        board: &Board,
        rules: &Rules,
        played: Direction,
        evaluation: Evaluation,
    ) -> Option<Self> {
        let spawn = rules.spawn();
        let fatal = || Fact::fatal(&evaluation, played);
        let why = match evaluation.grade(played)? {
            Grade::Forced | Grade::Best | Grade::Good => {
                fatal().or(Fact::winning(&evaluation, played))
            }
            // The lesson says why, and the search for a fact is most of a review's cost.
            _ if evaluation.broken_rule(played).is_some() => fatal(),
            _ => Fact::against(board, spawn, &evaluation, played).or_else(fatal),
        };
        Some(Self {
            played,
            evaluation,
            why,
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
        let fatal = Fact::likely_fatal(&evaluation, played);
        let is_stopped = fatal.is_some()
            || evaluation.grade(played)? == Grade::Blunder
            || evaluation.broken_rule(played).is_some_and(|lesson| met.has(lesson));
        let verdict = is_stopped.then(|| Self::new(board, rules, played, evaluation))??;
        Some(Self { why: fatal.or(verdict.why), ..verdict })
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

    /// Its grade, unless that would call a broken rule good.
    pub fn in_a_word(&self) -> &'static str {
        if self.broken_rule().is_some() && self.grade() <= Grade::Good {
            "breaks a rule"
        } else {
            self.evaluation.grade_in_a_word(self.played).unwrap_or_default()
        }
    }

    /// The move to set against it, if there is anything to say against it.
    pub fn better(&self) -> Option<Direction> {
        let is_worse =
            self.grade() > Grade::Good || self.missed().is_some() && self.loss() >= WORTH_A_WORD;
        let by_fact = self.flaw().map(|why| why.better.0);
        self.broken_rule()
            .map(|_| self.evaluation.best)
            .or(by_fact)
            .or(is_worse.then_some(self.evaluation.best))
    }

    /// A broken rule is told in its own words, and then come a fact and an aim. `None` for a move
    /// of which there is nothing to say.
    pub fn explanation(&self, board: &Board, rules: &Rules) -> Option<Explanation> {
        let by_lesson =
            || self.evaluation.lesson_against(board, rules, self.better()?, self.played);
        let by_fact = || self.why.map(|why| Explanation::of(&why, board, rules.spawn()));
        let bare = || self.better().map(|_| Explanation::of_chances(&self.evaluation, self.played));
        if self.broken_rule().is_some() {
            by_lesson().or_else(by_fact)
        } else {
            by_fact().or_else(by_lesson)
        }
        .or_else(bare)
    }

    /// The fact, if it speaks against the move.
    pub fn flaw(&self) -> Option<Fact> {
        self.why.filter(|why| why.worse.is_some())
    }

    /// Whether it breaks a rule, or a fact speaks against it. An aim that it passes over is no such reason.
    pub fn breaks_a_rule_or_has_a_flaw(&self) -> bool {
        self.broken_rule().is_some() || self.flaw().is_some()
    }

    /// Whether a lesson or a fact speaks against it.
    pub fn misses_a_lesson_or_has_a_flaw(&self) -> bool {
        self.missed().is_some() || self.flaw().is_some()
    }
}

/// A verdict on each move that stands, from move `first` on, counted from 0.
pub(crate) fn verdicts(
    file: &GameFile,
    choice: JudgeChoice,
    first: usize,
) -> impl Iterator<Item = Verdict> {
    let (rules, mut finder) = (file.game().rules(), HomeFinder::default());
    finder.follow(file.game(), first);
    file.game().steps_from(first).filter_map(move |(board, played, next)| {
        let (judge, home) =
            (choice.for_board(&board, rules), finder.home_on(&board, rules.spawn()));
        finder.note_on(&board, rules.spawn(), played);
        // On a large board the expert only picks among safe moves, and a game can be very long.
        let expert = if judge.is_rough() { Expert { depth: 1 } } else { Expert::default() };
        let evaluation = choice.evaluate_with(expert, &board, rules, home)?;
        let luck = judge.luck(&evaluation, played, [&board.slide(played)?.0, &next], rules);
        Some(Verdict { luck, ..Verdict::new(&board, rules, played, evaluation)? })
    })
}
