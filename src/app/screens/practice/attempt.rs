//! One drill while the player works at it: the first move, and then the rest of its line.

use crate::coach::continuation::{Aim, with_likely_tile};
use crate::coach::odds::Outcome;
use crate::coach::{
    Appraisal, Cells, Drill, Explanation, Hint, JudgeChoice, Verdict, Why, explanation,
};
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

#[derive(Debug)]
pub(super) struct Attempt {
    pub drill: Drill,
    pub board: Board,
    pub appraisal: Appraisal,
    /// What the rest of the line is for; `None` at the first move.
    aim: Option<Aim>,
    /// The wrong moves tried on this board, the latest last.
    pub wrong: Vec<(Direction, Explanation)>,
    pub state: State,
    /// Whether there has been a wrong move, or a look at the answer.
    pub is_missed: bool,
}

impl Attempt {
    pub(super) fn new(&drill: &Drill) -> Self {
        let Drill { board, appraisal, .. } = drill;
        Self {
            drill,
            board,
            appraisal,
            aim: None,
            wrong: Vec::new(),
            state: State::Asking,
            is_missed: false,
        }
    }

    pub(super) fn is_at_its_start(&self) -> bool {
        self.board == self.drill.board
    }

    pub(super) fn tell(&mut self) {
        let (board, rules, tried) =
            (&self.board, &self.drill.rules, self.wrong.last().map(|it| it.0));
        let mut hint = Hint::explaining(board, rules, self.appraisal, tried);
        if let Some(aim) = self.aim.filter(|_| !self.appraisal.is_certain(self.appraisal.best)) {
            let best = aim.next_move(board, rules, &self.appraisal);
            let why = board.legal_moves().find_map(|way| self.off_the_line(aim, way));
            (hint.appraisal.best, hint.explanation) =
                (best, why.map(|why| Explanation::of(&why, board, rules.spawn())));
        }
        (self.state, self.is_missed) = (State::Told(Box::new(hint)), true);
    }

    /// Returns the motion of a right move. `None` also if the move changes nothing.
    pub(super) fn try_move(&mut self, way: Direction, judge: JudgeChoice) -> Option<Motion> {
        let (before, rules) = (self.board, self.drill.rules);
        let (after, _) = before.slide(way)?;
        if let Some(explanation) = self.objection(way) {
            self.wrong.retain(|earlier| earlier.0 != way);
            self.wrong.push((way, explanation));
            (self.state, self.is_missed) = (State::Asking, true);
            return None;
        }
        let aim = self.aim_of(way);
        let rest = aim.and_then(|aim| aim.after(&before, &rules, way));
        self.board = with_likely_tile(&after, &rules, rest);
        let has_a_point = |aim: &Aim| {
            let odds = aim.odds(&self.board, &rules);
            odds.top().is_some_and(|top| top.1 > 0.0)
                && (aim.outcome.is_a_gain() || odds.legal().any(|it| it.1 < 1.0))
        };
        self.state = match rest.filter(has_a_point).zip(judge.appraise(
            &self.board,
            &rules,
            self.appraisal.ruling.home,
        )) {
            Some((aim, appraisal)) => {
                (self.aim, self.appraisal) = (Some(aim), appraisal);
                State::Asking
            }
            None => State::Done(self.praise(&before, way, aim.filter(|_| rest.is_none()))),
        };
        self.wrong.clear();
        Some(Motion::between(&before, way, &self.board))
    }

    fn objection(&self, way: Direction) -> Option<Explanation> {
        let (board, rules, appraisal) = (&self.board, &self.drill.rules, self.appraisal);
        let gives_up_a_win = appraisal.is_certain(appraisal.best) && !appraisal.is_certain(way);
        match self.aim {
            _ if gives_up_a_win && !appraisal.is_fault(way) && self.aim.is_none() => None,
            _ if appraisal.is_certain(way) => None,
            Some(aim) if way != appraisal.best => {
                self.off_the_line(aim, way).map(|why| Explanation::of(&why, board, rules.spawn()))
            }
            _ if appraisal.is_fault(way) || appraisal.breach(way).is_some() => {
                Verdict::new(board, rules, way, appraisal)?.explanation(board, rules)
            }
            _ => None,
        }
    }

    /// Why a move does not serve the aim, if it does not.
    fn off_the_line(&self, aim: Aim, way: Direction) -> Option<Why> {
        let (odds, best) = (
            aim.odds(&self.board, &self.drill.rules),
            aim.next_move(&self.board, &self.drill.rules, &self.appraisal),
        );
        let (better, worse) = ((best, odds.get(best)?), (way, odds.get(way)?));
        let least = if self.appraisal.is_certain(best) { f64::EPSILON } else { NEAR_ENOUGH };
        (better.1 - worse.1 > least).then_some(Why {
            outcome: aim.outcome,
            within: aim.within,
            better,
            worse: Some(worse),
        })
    }

    /// What a right move is played for, if it begins or keeps to a line.
    fn aim_of(&self, way: Direction) -> Option<Aim> {
        // A line is played out only for a move that no lesson asks for.
        let is_a_line = |why: &Why| {
            !self.appraisal.ruling.keeps(way)
                && why.within > if why.outcome.is_a_gain() { 1 } else { 2 }
        };
        let planned = self.aim.or(self.drill.why.filter(is_a_line).as_ref().map(Aim::of));
        let win = Why::winning(&self.appraisal, way).as_ref().map(Aim::of);
        win.or(planned.filter(|&aim| self.off_the_line(aim, way).is_none()))
    }

    /// `reached` is the aim, if this move was its last.
    fn praise(&self, before: &Board, way: Direction, reached: Option<Aim>) -> String {
        let is_met = |aim: &Aim| aim.is_met_by(before, &self.drill.rules, way);
        match (reached.filter(is_met).map(|aim| aim.outcome), self.aim.map(|aim| aim.outcome)) {
            (Some(Outcome::Make(tile)), _) => format!("Yes! That makes {tile}."),

            (_, Some(Outcome::Survive)) if !self.board.is_stuck() => {
                "Yes! You are through the worst.".into()
            }
            (_, Some(Outcome::Corner)) if self.board.anchored_corner().is_some() => {
                "Yes! You have held your corner.".into()
            }
            (_, Some(_)) => "Yes, that was the way to play it.".into(),
            (_, None) if way != self.appraisal.best => {
                format!("Yes, {} will do. The hint has {}.", way.name(), self.appraisal.best.name())
            }
            (_, None) => match Hint::explaining(
                before,
                &self.drill.rules,
                self.appraisal,
                self.wrong.last().map(|it| it.0),
            )
            .explanation
            {
                Some(why) => format!("Yes! {}.", why.whole(Cells::Named)),
                None => "Yes!".into(),
            },
        }
    }

    /// What the player is to do now that the first move is made.
    pub(super) fn task(&self) -> Option<String> {
        let Aim { outcome, within } = self.aim?;
        let moves = explanation::moves(within);
        Some(match outcome {
            Outcome::Make(tile) => {
                let another = if self.board.largest_value() >= tile { "a new " } else { "" };
                format!("Yes. Now finish it: make {another}{tile} within {moves}.")
            }
            Outcome::Survive => format!("Yes. Now keep the game going for {moves}."),
            Outcome::Corner => format!("Yes. Now hold your corner for {moves}."),
        })
    }
}
