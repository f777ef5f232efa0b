//! A continuation is a few good moves after a given one, with typical new tiles, to show what it leads to.

use super::odds::{FURTHEST_WIN, Odds, Outcome, certain_in};
use super::{Evaluation, Explanation, Fact, JudgeChoice, Verdict};
use crate::ai::{Expert, MoveValues};
use crate::game::engine::{Board, Direction, Rules};

/// A continuation goes on this far, unless it has made its tile.
const SHORTEST: u8 = 4;
const EFFORT_DIVISOR: u32 = 20;

/// An outcome that a line of play is to reach, and the moves that are left for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Objective {
    outcome: Outcome,
    /// Moves, counting the next.
    within: u8,
}

impl Objective {
    fn odds(self, board: &Board, rules: &Rules) -> MoveValues {
        Odds::new(board, rules.spawn(), self.outcome)
            .with_less_effort(EFFORT_DIVISOR)
            .of_each(self.within)
    }

    /// What is left of it after a move. `None` once it is reached or out of time.
    fn after(self, board: &Board, rules: &Rules, way: Direction) -> Option<Self> {
        let is_reached = self.outcome.is_a_gain()
            && Self { within: 1, ..self }.odds(board, rules).get(way) == Some(1.0);
        (self.within > 1 && !is_reached).then(|| Self { within: self.within - 1, ..self })
    }

    /// The move that serves it best.
    fn next_move(self, board: &Board, rules: &Rules, evaluation: &Evaluation) -> Direction {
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
fn with_likely_tile(after: &Board, rules: &Rules, objective: Option<Objective>) -> Board {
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

/// The better move of an explanation and those after it, played for the outcome of the verdict's fact.
pub(crate) fn continuation(
    explanation: &Explanation,
    verdict: &Verdict,
    rules: &Rules,
    choice: JudgeChoice,
) -> Vec<Step> {
    let (mut board, home) = (explanation.board, verdict.evaluation.lesson_check.home);
    let fact = verdict.fact(&board, rules).filter(|_| explanation.lesson.is_none());
    let mut objective = fact.map(|Fact { outcome, within, .. }| Objective { outcome, within });
    let length = objective.map_or(SHORTEST, |objective| objective.within.max(SHORTEST));
    let mut steps = Vec::<Step>::new();
    while steps.len() < length.into()
        && let Some(evaluation) = choice.evaluate(&board, rules, home)
    {
        let way = if steps.is_empty() {
            explanation.better
        } else {
            objective.map_or(evaluation.best, |objective| {
                objective.next_move(&board, rules, &evaluation)
            })
        };
        let was_to_make =
            objective.is_some_and(|objective| matches!(objective.outcome, Outcome::Make(_)));
        objective = objective.and_then(|objective| objective.after(&board, rules, way));
        let Some((after, _)) = board.slide(way) else { break };
        board = with_likely_tile(&after, rules, objective);
        steps.push(Step { way, evaluation, board });
        if board.largest_value() >= evaluation.goal
            || was_to_make && objective.is_none() && steps.len() > 1
        {
            break;
        }
    }
    steps
}
