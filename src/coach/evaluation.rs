//! An evaluation is a judge's chance for each move on one board. The moves' grades follow from it.

use super::{Fact, Judge, Lesson, LessonCheck, points};
use crate::ai::MoveValues;
use crate::game::catalogue::t;
use crate::game::engine::Direction;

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

/// What a player is told of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Best,
    AsGood,
    /// It is safe and shows the same chance, though a little more speaks for the best.
    Okay,
    Worse,
    /// Some new tiles end the game after it.
    Risky,
    /// All of them do.
    Fatal,
}

impl Rating {
    pub fn in_a_word(self) -> String {
        match self {
            Self::Best => t!("move-best"),
            Self::AsGood => t!("move-as-good"),
            Self::Okay => t!("move-okay"),
            Self::Worse => t!("move-worse"),
            Self::Risky => t!("move-risky"),
            Self::Fatal => t!("move-fatal"),
        }
    }
}

/// The chance after each move, and what the lessons say of it. New tiles are averaged, so luck plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    pub judge: Judge,
    /// The tile that the chances are of.
    pub goal: u64,
    pub best: Direction,
    /// For each of [`Direction::ALL`], how it compares with the best, before the rules and the next tile count.
    pub(super) by_figures: [Rating; 4],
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

    /// `None` if the move changes nothing.
    pub fn rating(&self, way: Direction) -> Option<Rating> {
        let survival = self.survival.get(way)?;
        let check = self.lesson_check;
        let breaks_a_rule =
            self.has_lessons && check.broken_rule(way).is_some() && check.prefers(self.best, way);
        Some(match Fact::fatal(self, way) {
            _ if survival == 0.0 && !self.is_certain(way) => Rating::Fatal,
            _ if way == self.best => Rating::Best,
            Some(_) => Rating::Risky,
            None if breaks_a_rule && !self.is_certain(way) => Rating::Worse,
            None => match self.by_figures[way.index()] {
                Rating::Worse
                    if self.is_certain(way) && self.wins_in(way) == self.wins_in(self.best) =>
                {
                    Rating::Okay
                }
                rating => rating,
            },
        })
    }

    /// The best move, and then those that are as good.
    pub fn as_good(&self) -> impl Iterator<Item = Direction> {
        let others =
            Direction::ALL.into_iter().filter(|&way| self.rating(way) == Some(Rating::AsGood));
        [self.best].into_iter().chain(others)
    }

    /// The same, where only this move will do.
    pub(crate) fn insisting_on(self, best: Direction) -> Self {
        Self { best, by_figures: [Rating::Worse; 4], ..self }
    }

    /// The other moves, the most tempting first.
    pub(crate) fn worse_moves(&self) -> Vec<Direction> {
        let mut worse: Vec<(Direction, f64)> = self.chances.legal().collect();
        worse.retain(|it| self.as_good().all(|way| way != it.0));
        worse.sort_by(|one, other| other.1.total_cmp(&one.1));
        worse.into_iter().map(|it| it.0).collect()
    }

    /// Whether even the best move ends the game.
    pub(super) fn is_lost(&self) -> bool {
        self.rating(self.best) == Some(Rating::Fatal)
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

    /// Whether practice turns this move down.
    pub(crate) fn is_wrong_answer(&self, way: Direction) -> bool {
        self.is_fault(way) || self.broken_rule(way).is_some()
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

    /// `Chance of 2048`, with whose it is unless it is the coach's.
    pub fn title(&self) -> String {
        if self.judge == Judge::Coach {
            t!("chance-title", goal = self.goal)
        } else {
            t!("chance-title-expert", goal = self.goal)
        }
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
            (Some(moves), _) => t!("sure-win", goal = self.goal, count = moves),
            // The figure of a move that is worse for another reason would contradict its word.
            (None, chance)
                if points(chance) == points(self.chance())
                    && self.rating(direction) == Some(Rating::Worse) =>
            {
                return None;
            }
            (None, chance) if chance > 0.0 && points(chance) == 0 => "<1%".into(),
            (None, chance) => format!("{}%", points(chance)),
        })
    }
}
