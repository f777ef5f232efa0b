//! A continuation is a few good moves after a given one, with typical new tiles, to show what it leads to.

use super::odds::{FURTHEST_WIN, Odds, Outcome, certain_in};
use super::{Evaluation, Fact, Home, JudgeChoice};
use crate::ai::{Expert, MoveValues};
use crate::game::engine::{Board, Direction, Rules};

/// A continuation goes on this far, unless it has made its tile.
const SHORTEST: u8 = 4;
const EFFORT_DIVISOR: u32 = 20;

/// An outcome that a line of play is to reach, and the moves that are left for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Objective {
    pub outcome: Outcome,
    /// Moves, counting the next.
    pub within: u8,
}

impl Objective {
    pub(crate) fn of(why: &Fact) -> Self {
        Self { outcome: why.outcome, within: why.within }
    }

    pub(crate) fn odds(self, board: &Board, rules: &Rules) -> MoveValues {
        Odds::new(board, rules.spawn(), self.outcome)
            .with_less_effort(EFFORT_DIVISOR)
            .of_each(self.within)
    }

    /// Whether this one move brings its outcome.
    pub(crate) fn is_met_by(self, board: &Board, rules: &Rules, way: Direction) -> bool {
        Self { within: 1, ..self }.odds(board, rules).get(way) == Some(1.0)
    }

    /// What is left of it after a move. `None` once it is reached or out of time.
    pub(crate) fn after(self, board: &Board, rules: &Rules, way: Direction) -> Option<Self> {
        let is_reached = self.outcome.is_a_gain() && self.is_met_by(board, rules, way);
        (self.within > 1 && !is_reached).then(|| Self { within: self.within - 1, ..self })
    }

    /// The move that serves it best.
    pub(crate) fn next_move(
        self,
        board: &Board,
        rules: &Rules,
        evaluation: &Evaluation,
    ) -> Direction {
        let odds = self.odds(board, rules);
        let sooner = Self { within: 1, ..self }.odds(board, rules);
        let rating = |way: Direction| {
            [
                odds.get(way),
                sooner.get(way),
                evaluation.chances.get(way),
                Some(f64::from(way == evaluation.best)),
            ]
        };
        let chosen = board
            .legal_moves()
            .reduce(|one, other| if rating(other) > rating(one) { other } else { one });
        chosen.filter(|_| !evaluation.is_certain(evaluation.best)).unwrap_or(evaluation.best)
    }
}

/// The board with a small tile that is neither lucky nor unlucky. Against a certain win, it is the
/// one that holds out longest.
pub(crate) fn with_likely_tile(
    after: &Board,
    rules: &Rules,
    objective: Option<Objective>,
) -> Board {
    let spawn = rules.spawn();
    let rated = |cell| {
        let board = after.with(cell, spawn.tile(false));
        let odds = objective
            .and_then(|objective| objective.odds(&board, rules).top())
            .map_or(0.0, |top| top.1);
        let value = Expert { depth: 1 }.values(&board, spawn).top().map_or(0.0, |top| top.1);
        (odds, value, board)
    };
    let mut boards: Vec<(f64, f64, Board)> =
        after.cells().filter(|&cell| after.is_vacant(cell)).map(rated).collect();
    if let Some(Objective { outcome: Outcome::Make(tile), .. }) =
        objective.filter(|_| boards.iter().all(|it| it.0 == 1.0))
    {
        let length = |board: &Board| {
            certain_in(board, spawn, tile, FURTHEST_WIN).into_iter().flatten().min()
        };
        let longest = boards.iter().map(|it| length(&it.2)).max().flatten();
        boards.retain(|it| length(&it.2) == longest);
    } else if boards.iter().any(|it| it.0 > 0.0) {
        boards.retain(|it| it.0 > 0.0);
    }
    boards.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.total_cmp(&other.1)));
    boards.get(boards.len() / 2).map_or(*after, |it| it.2)
}

/// One move of a line of play, with the board after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub way: Direction,
    /// The evaluation of the board before the move.
    pub evaluation: Evaluation,
    /// The board after the move and its new tile.
    pub board: Board,
}

impl Step {
    /// `None` if the move changes nothing.
    pub(crate) fn new(
        board: &Board,
        rules: &Rules,
        evaluation: Evaluation,
        way: Direction,
        objective: Option<Objective>,
    ) -> Option<Self> {
        Some(Self {
            way,
            evaluation,
            board: with_likely_tile(&board.slide(way)?.0, rules, objective),
        })
    }
}

/// The continuation after a move, played for the outcome of its fact if it has one.
pub(crate) fn continuation(
    start: &Board,
    rules: &Rules,
    home: Home,
    choice: JudgeChoice,
    first: Direction,
    why: Option<Fact>,
) -> Vec<Step> {
    let mut objective = why.as_ref().map(Objective::of);
    let length = objective.map_or(SHORTEST, |objective| objective.within.max(SHORTEST));
    let mut steps = Vec::<Step>::new();
    let mut board = *start;
    while steps.len() < length.into()
        && let Some(evaluation) = choice.evaluate(&board, rules, home)
    {
        let way = if steps.is_empty() {
            first
        } else {
            objective.map_or(evaluation.best, |objective| {
                objective.next_move(&board, rules, &evaluation)
            })
        };
        let was_to_make =
            objective.is_some_and(|objective| matches!(objective.outcome, Outcome::Make(_)));
        objective = objective.and_then(|objective| objective.after(&board, rules, way));
        let Some(step) = Step::new(&board, rules, evaluation, way, objective) else { break };
        board = step.board;
        steps.push(step);
        if board.largest_value() >= evaluation.goal
            || was_to_make && objective.is_none() && steps.len() > 1
        {
            break;
        }
    }
    steps
}
