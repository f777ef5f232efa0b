//! An evaluation is a judge's chance for each move on one board. The moves' grades follow from it.

use super::{Explanation, Judge, Lesson, LessonCheck, points};
use crate::ai::MoveValues;
use crate::game::engine::{Board, Direction, Rules};

/// How good a move was, by the chance that it gave up. `Forced` is the only legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// Whether some new tiles end the game, or all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Risky,
    Fatal,
}

impl Danger {
    pub fn name(self) -> &'static str {
        ["risky", "fatal"][self as usize]
    }
}

/// The chance after each move, and what the lessons say of it. New tiles are averaged, so luck plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    pub judge: Judge,
    /// The tile that the chances are of.
    pub goal: u64,
    pub best: Direction,
    /// After each move, from 0 to 1.
    pub chances: MoveValues,
    /// Whether they have been checked against games. If not, they serve only to compare the moves.
    pub is_checked: bool,
    /// For each of [`Direction::ALL`], in how many moves it makes the goal whatever comes.
    pub(super) certain: [Option<u8>; 4],
    /// After each move, the odds that the new tile leaves another.
    pub(super) survival: MoveValues,
    pub lesson_check: LessonCheck,
    /// Whether the lessons are for this board: one of 4×4 that the expert has not taken over.
    pub has_lessons: bool,
    /// Whether they are held against a move. They are not while the player's home is in doubt.
    pub(super) is_strict: bool,
}

impl Evaluation {
    /// The chance after the best move.
    pub fn chance(&self) -> f64 {
        self.chances.get(self.best).unwrap_or(0.0)
    }

    /// The chance that a move gives up; `None` if it changes nothing.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        Some((self.chance() - self.chances.get(direction)?).max(0.0))
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        let loss = self.loss(direction)?;
        let passed = self.judge.thresholds().iter().filter(|&&least| loss >= least).count();
        Some(match self.chances.legal().count() {
            1 => Grade::Forced,
            _ if direction == self.best => Grade::Best,
            _ => [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed],
        })
    }

    /// `None` unless the game ends more often right after this move than after the best.
    pub fn danger(&self, way: Direction) -> Option<Danger> {
        let (own, best) = self.survival.get(way).zip(self.survival.get(self.best))?;
        let danger = if own == 0.0 { Danger::Fatal } else { Danger::Risky };
        (own < best && !self.is_certain(way)).then_some(danger)
    }

    /// Its grade, unless that is mild only because little chance was left to lose.
    pub fn grade_in_a_word(&self, way: Direction) -> Option<&'static str> {
        let grade = self.grade(way)?;
        Some(self.danger(way).filter(|_| grade < Grade::Mistake).map_or(grade.name(), Danger::name))
    }

    pub fn is_fault(&self, direction: Direction) -> bool {
        self.grade(direction) > Some(Grade::Good)
    }

    /// Whether the lessons are held against this move. What they have against the hint's too is
    /// excused, and so is a certain win.
    pub(super) fn holds(&self, way: Direction) -> bool {
        let is_excused = !self.lesson_check.keeps(way)
            && (!self.lesson_check.prefers(self.best, way) || self.is_certain(way));
        self.has_lessons && self.is_strict && !is_excused
    }

    /// The rule that a move breaks and the best move keeps.
    pub fn broken_rule(&self, way: Direction) -> Option<Lesson> {
        self.lesson_check.broken_rule(way).filter(|_| self.holds(way))
    }

    /// What the lessons have against `worse`. On a board that is not for them only the corner
    /// speaks: the others would talk of a snake to a player who keeps a block.
    pub(super) fn lesson_against(
        &self,
        board: &Board,
        rules: &Rules,
        better: Direction,
        worse: Direction,
    ) -> Option<Explanation> {
        let explanation = self.lesson_check.explain(board, rules, better, worse)?;
        (self.has_lessons || explanation.lesson == Some(Lesson::Corner)).then_some(explanation)
    }

    /// Whether the lessons leave this move.
    pub fn keeps(&self, way: Direction) -> bool {
        if self.has_lessons {
            self.lesson_check.keeps(way)
        } else {
            self.chances.get(way).is_some()
        }
    }

    /// In how many moves, counting this one, a move makes the goal whatever comes.
    pub fn wins_in(&self, direction: Direction) -> Option<u8> {
        self.certain[direction.index()]
    }

    pub fn is_certain(&self, direction: Direction) -> bool {
        self.wins_in(direction).is_some()
    }

    /// `chance of 2048`
    pub fn measure(&self) -> String {
        format!("chance of {}", self.goal)
    }

    /// Whose chance it is, in words that follow [`Evaluation::measure`].
    pub fn whose(&self) -> &'static str {
        if self.judge == Judge::Coach { "if you keep the lessons" } else { "for the expert" }
    }

    /// Chances are shown where they have been checked, and tell the moves apart.
    pub fn shows_chances(&self) -> bool {
        let differ =
            self.chances.legal().any(|(_, chance)| points(chance) != points(self.chance()));
        self.is_certain(self.best) || differ && self.is_checked
    }

    /// `62%`, or `2048 in 4` for a certain win. `None` if the move changes nothing, or no chance is shown.
    pub fn figure(&self, direction: Direction) -> Option<String> {
        if !self.shows_chances() || !self.is_checked && !self.is_certain(direction) {
            return None;
        }
        Some(match (self.wins_in(direction), self.chances.get(direction)?) {
            (Some(moves), _) => format!("{} in {moves}", self.goal),
            (None, chance) if chance > 0.0 && points(chance) == 0 => "<1%".into(),
            (None, chance) => format!("{}%", points(chance)),
        })
    }
}
