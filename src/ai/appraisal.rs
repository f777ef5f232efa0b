//! The one scale of grades that hints and reviews share.

use super::reason::Reason;
use super::{Expert, MoveValues};
use crate::engine::{Board, Direction, Spawn};

/// The least share of the outlook that a move of each grade gives up. Play-outs show that smaller
/// losses are mostly the network's own noise.
const INACCURACY: f64 = 0.05;
const MISTAKE: f64 = 0.08;
const BLUNDER: f64 = 0.15;
/// From this loss on, a reason that the board itself shows is enough to fault a move.
const SUSPECT: f64 = 0.03;
/// Checks a move that looks flawed. It can only lessen the loss, and not below `CLEARED`.
const SECOND_OPINION: Expert = Expert { depth: 3 };
const CLEARED: f64 = 0.01;
/// Giving up the corner is a blunder from this tile on, with at most so many cells empty.
const PRECIOUS_TILE: u64 = 2048;
const CROWDED: usize = 6;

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

    fn of(loss: f64) -> Self {
        match loss {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            0.0 => Self::Best,
            _ => Self::Good,
        }
    }
}

/// The expert's view of one board, taken before the new tile, so that luck plays no part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub best: Direction,
    /// The value of the best move.
    pub outlook: f64,
    /// Whether the network does not apply.
    pub rough: bool,
    pub values: MoveValues,
    judged: [Option<Judgement>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Judgement {
    loss: f64,
    grade: Grade,
    reason: Option<Reason>,
}

impl Appraisal {
    /// Grades every move. `None` when there is none.
    pub fn of(board: &Board, spawn: Spawn, expert: Expert) -> Option<Self> {
        Self::checking(board, spawn, expert, |_| true)
    }

    /// Grades one move as [`Appraisal::of`] does. The others get no second opinion, which is what
    /// makes a review quick, so of them only "best", "good" or worse than that is sure.
    pub(super) fn of_move(board: &Board, spawn: Spawn, played: Direction) -> Option<Self> {
        Self::checking(board, spawn, Expert::default(), |direction| direction == played)
    }

    fn checking(
        board: &Board,
        spawn: Spawn,
        expert: Expert,
        matters: impl Fn(Direction) -> bool,
    ) -> Option<Self> {
        let values = expert.values(board, spawn);
        let ((best, outlook), rough) = (values.top()?, Expert::is_rough(board));
        let doubted = Direction::ALL.map(|direction| {
            let looks_flawed =
                loss(&values, direction, best).is_some_and(|loss| loss >= INACCURACY);
            looks_flawed && matters(direction) && !rough && expert.depth < SECOND_OPINION.depth
        });
        let deeper = doubted.contains(&true).then(|| SECOND_OPINION.values(board, spawn));
        let judge = |direction: Direction| {
            let first = loss(&values, direction, best)?;
            let second = deeper
                .filter(|_| doubted[direction.index()])
                .and_then(|deeper| loss(&deeper, direction, best));
            let loss = second.map_or(first, |second| second.clamp(CLEARED, first));
            let reason = (first >= SUSPECT).then(|| Reason::find(board, spawn, direction, best));
            let reason = reason.flatten();
            let (loss, grade) = match reason {
                _ if values.legal().count() == 1 => (0.0, Grade::Forced),
                // What the board itself shows needs no second opinion.
                Some(Reason::Fatal(_)) => (first, Grade::of(first).max(Grade::Mistake)),
                Some(Reason::LeavesCorner(tile))
                    if tile.value() >= PRECIOUS_TILE && board.empty_count() <= CROWDED =>
                {
                    (first, Grade::Blunder)
                }
                _ => (loss, Grade::of(loss)),
            };
            Some(Judgement { loss, grade, reason: reason.filter(|_| grade >= Grade::Mistake) })
        };
        Some(Self { best, outlook, rough, values, judged: Direction::ALL.map(judge) })
    }

    /// The share of the outlook that a move gives up; `None` if it changes nothing.
    pub fn loss(&self, direction: Direction) -> Option<f64> {
        Some(self.judged[direction.index()]?.loss)
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(self.judged[direction.index()]?.grade)
    }

    /// Why a move is a mistake or a blunder, where the board shows it.
    pub(super) fn reason(&self, direction: Direction) -> Option<Reason> {
        self.judged[direction.index()]?.reason
    }
}

fn loss(values: &MoveValues, direction: Direction, best: Direction) -> Option<f64> {
    let (value, top) = (values.get(direction)?, values.get(best)?);
    Some(if top > 0.0 { 1.0 - value / top } else { 0.0 })
}
