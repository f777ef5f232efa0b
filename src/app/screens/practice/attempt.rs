//! One exercise while the player works on it: the first move, and then any moves that must follow it.

use crate::coach::continuation::{Objective, with_likely_tile};
use crate::coach::odds::Outcome;
use crate::coach::{Evaluation, Exercise, Explanation, Fact, Hint, JudgeChoice};
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Direction, Motion};

/// A move whose odds of the aim are this near the best keeps to the line.
const NEAR_ENOUGH: f64 = 0.1;

#[derive(Debug)]
pub(super) enum State {
    Asking,
    /// With the move that the player has asked to see.
    Told(Box<Hint>),
    /// With what there is to say of it.
    Done(String),
}

/// An exercise's current board, with the wrong moves tried on it.
#[derive(Debug)]
pub(super) struct Attempt {
    pub exercise: Exercise,
    pub board: Board,
    pub evaluation: Evaluation,
    /// What the rest of the line is for; `None` at the first move.
    objective: Option<Objective>,
    /// The wrong moves tried on this board, the latest last.
    pub wrong: Vec<(Direction, Explanation)>,
    pub state: State,
    /// Whether there has been a wrong move, or a look at the answer.
    pub is_missed: bool,
}

impl Attempt {
    pub(super) fn new(&exercise: &Exercise) -> Self {
        let Exercise { board, evaluation, .. } = exercise;
        Self {
            exercise,
            board,
            evaluation,
            objective: None,
            wrong: Vec::new(),
            state: State::Asking,
            is_missed: false,
        }
    }

    pub(super) fn is_at_its_start(&self) -> bool {
        self.board == self.exercise.board
    }

    pub(super) fn tell(&mut self) {
        let board = &self.board;
        let rules = &self.exercise.rules;
        let tried = self.wrong.last().map(|it| it.0);
        let mut hint = Hint::explaining(board, rules, self.evaluation, tried);
        if let Some(objective) =
            self.objective.filter(|_| !self.evaluation.is_certain(self.evaluation.best))
        {
            let best = objective.next_move(board, rules, &self.evaluation);
            let why = board.legal_moves().find_map(|way| self.off_the_line(objective, way));
            hint.evaluation = self.evaluation.insisting_on(best);
            hint.explanation = why.map(|why| Explanation::of_fact(&why, board, rules.spawn()));
        }
        (self.state, self.is_missed) = (State::Told(Box::new(hint)), true);
    }

    /// Returns the motion of a right move. `None` also if the move changes nothing.
    pub(super) fn try_move(&mut self, way: Direction, judge: JudgeChoice) -> Option<Motion> {
        let (before, rules) = (self.board, self.exercise.rules);
        let (after, _) = before.slide(way)?;
        if let Some(explanation) = self.objection(way) {
            self.wrong.retain(|earlier| earlier.0 != way);
            self.wrong.push((way, explanation));
            (self.state, self.is_missed) = (State::Asking, true);
            return None;
        }
        let objective = self.objective_of(way);
        let rest = objective.and_then(|objective| objective.after(&before, &rules, way));
        self.board = with_likely_tile(&after, &rules, rest);
        let has_a_point = |objective: &Objective| {
            let odds = objective.odds(&self.board, &rules);
            odds.top().is_some_and(|top| top.1 > 0.0)
                && (objective.outcome.is_a_gain() || odds.legal().any(|it| it.1 < 1.0))
        };
        self.state = match rest.filter(has_a_point).zip(judge.evaluate(
            &self.board,
            &rules,
            self.evaluation.lesson_check.home,
        )) {
            Some((objective, evaluation)) => {
                (self.objective, self.evaluation) = (Some(objective), evaluation);
                State::Asking
            }
            None => State::Done(self.praise(&before, way, objective.filter(|_| rest.is_none()))),
        };
        self.wrong.clear();
        Some(Motion::between(&before, way, &self.board))
    }

    fn objection(&self, way: Direction) -> Option<Explanation> {
        let board = &self.board;
        let rules = &self.exercise.rules;
        let evaluation = self.evaluation;
        let gives_up_a_win = evaluation.is_certain(evaluation.best) && !evaluation.is_certain(way);
        match self.objective {
            _ if gives_up_a_win && !evaluation.is_fault(way) && self.objective.is_none() => None,
            _ if evaluation.is_certain(way) => None,
            Some(objective) if way != evaluation.best => self
                .off_the_line(objective, way)
                .map(|why| Explanation::of_fact(&why, board, rules.spawn())),
            _ if evaluation.is_fault(way) || evaluation.broken_rule(way).is_some() => {
                Some(Explanation::of(board, rules, &evaluation, way))
            }
            _ => None,
        }
    }

    /// Why a move does not serve the aim, if it does not.
    fn off_the_line(&self, objective: Objective, way: Direction) -> Option<Fact> {
        let odds = objective.odds(&self.board, &self.exercise.rules);
        let best = objective.next_move(&self.board, &self.exercise.rules, &self.evaluation);
        let (better, worse) = ((best, odds.get(best)?), (way, odds.get(way)?));
        let least = if self.evaluation.is_certain(best) { f64::EPSILON } else { NEAR_ENOUGH };
        (better.1 - worse.1 > least).then_some(Fact {
            outcome: objective.outcome,
            within: objective.within,
            better,
            worse: Some(worse),
        })
    }

    /// What a right move is played for, if it begins or keeps to a line.
    fn objective_of(&self, way: Direction) -> Option<Objective> {
        // A line is played out only for a move that no lesson asks for.
        let is_a_line = |why: &Fact| {
            !self.evaluation.lesson_check.keeps(way)
                && why.within > if why.outcome.is_a_gain() { 1 } else { 2 }
        };
        let planned =
            self.objective.or(self.exercise.why.filter(is_a_line).as_ref().map(Objective::of));
        let win = Fact::winning(&self.evaluation, way).as_ref().map(Objective::of);
        win.or(planned.filter(|&objective| self.off_the_line(objective, way).is_none()))
    }

    /// `reached` is the aim, if this move was its last.
    fn praise(&self, before: &Board, way: Direction, reached: Option<Objective>) -> String {
        let is_met = |objective: &Objective| objective.is_met_by(before, &self.exercise.rules, way);
        match (
            reached.filter(is_met).map(|objective| objective.outcome),
            self.objective.map(|objective| objective.outcome),
        ) {
            (Some(Outcome::Make(tile)), _) => t!("practice-made", tile = tile),
            (_, Some(Outcome::Survive)) if !self.board.is_stuck() => t!("practice-survived"),
            (_, Some(Outcome::Corner)) if self.board.anchored_corner().is_some() => {
                t!("practice-held")
            }
            (_, Some(_)) => t!("practice-played"),
            (_, None) if self.evaluation.as_good().all(|it| it != way) => {
                t!("practice-also-right", key = key(way), better = key(self.evaluation.best))
            }
            (_, None) => {
                let evaluation = self.evaluation.insisting_on(way);
                let tried = self.wrong.last().map(|it| it.0).or(self
                    .evaluation
                    .worse_moves()
                    .first()
                    .copied());
                let why = tried.and_then(|worse| {
                    Explanation::at_a_glance(before, &self.exercise.rules, &evaluation, worse)
                });
                why.map_or_else(
                    || t!("practice-right-bare"),
                    |why| t!("practice-right", reason = why.thought(1)),
                )
            }
        }
    }

    /// What the player is to do now that the first move is made.
    pub(super) fn task(&self) -> Option<String> {
        let Objective { outcome, within } = self.objective?;
        Some(match outcome {
            Outcome::Make(tile) => t!("practice-make", tile = tile, count = within),
            Outcome::Survive => t!("practice-survive", count = within),
            Outcome::Corner => t!("practice-hold", count = within),
        })
    }
}
