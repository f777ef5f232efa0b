//! The move to play, and why.

use super::{CellWording, Evaluation, Explanation, Fact, Home, Judge, JudgeChoice, Lesson};
use crate::game::engine::{Board, Direction, Rules};

/// A move that gives up a smaller share of the chance has nothing to be said against it.
const LEAST_SHARE: f64 = 0.04;

/// The evaluation of a board, with the reason for its best move.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub evaluation: Evaluation,
    /// A fact that speaks for the move. The words are a lesson's, where one does and the board is for them.
    pub why: Option<Fact>,
    pub explanation: Option<Explanation>,
}

fn falls_short(chance: f64, evaluation: &Evaluation) -> bool {
    chance < evaluation.chance() * (1.0 - LEAST_SHARE)
}

impl Hint {
    /// It speaks against the move that the player has `tried`, or else the most tempting of the
    /// worse moves. `None` when no move is left.
    pub fn of(
        board: &Board,
        rules: &Rules,
        home: Home,
        choice: JudgeChoice,
        tried: Option<Direction>,
    ) -> Option<Self> {
        Some(Self::explaining(board, rules, choice.evaluate(board, rules, home)?, tried))
    }

    pub fn explaining(
        board: &Board,
        rules: &Rules,
        evaluation: Evaluation,
        tried: Option<Direction>,
    ) -> Self {
        let is_worse = |way: Direction, chance: f64| {
            let is_clear = !evaluation.judge.is_rough() && falls_short(chance, &evaluation);
            is_clear
                || evaluation.is_fault(way)
                || evaluation.is_certain(evaluation.best) && chance < 1.0
        };
        let mut worse: Vec<(Direction, f64)> =
            evaluation.chances.legal().filter(|&(way, chance)| is_worse(way, chance)).collect();
        worse.sort_by(|one, other| other.1.total_cmp(&one.1));
        worse.sort_by_key(|&(way, _)| (Some(way) != tried, !evaluation.is_fault(way)));
        let against = || {
            worse.iter().find_map(|&(way, _)| Fact::against(board, rules.spawn(), &evaluation, way))
        };
        let fatal =
            |way: Direction| evaluation.danger(way).and_then(|_| Fact::fatal(&evaluation, way));
        // The lessons cannot warn of a move that they leave.
        let pitfall = board
            .legal_moves()
            .filter(|&way| evaluation.has_lessons && evaluation.keeps(way))
            .filter(|&way| tried.is_none_or(|tried| tried == way))
            .find_map(|way| Fact::likely_fatal(&evaluation, way))
            .filter(|_| !evaluation.is_certain(evaluation.best));
        let why = (pitfall.or_else(against))
            .or(Fact::winning(&evaluation, evaluation.best))
            .or_else(|| tried.into_iter().chain(board.legal_moves()).find_map(fatal));
        let by_fact = || why.map(|why| Explanation::of(&why, board, rules.spawn()));
        let is_fact_first = pitfall.is_some() || !evaluation.has_lessons && why.is_some();
        let by_lesson = (!evaluation.is_certain(evaluation.best) && !is_fact_first)
            .then(|| lesson_for(board, rules, &evaluation, tried));
        Self { evaluation, why, explanation: by_lesson.flatten().or_else(by_fact) }
    }

    /// `Play Left. Up pulls your 512 out of its corner…`, without the last full stop.
    pub fn in_words(&self, cells: CellWording) -> String {
        let (evaluation, best) = (&self.evaluation, self.evaluation.best.name());
        let is_worse = |(_, chance): (Direction, f64)| falls_short(chance, evaluation);
        match &self.explanation {
            Some(why) => why.advising(evaluation.best, cells),
            None if evaluation.chances.legal().count() == 1 => {
                format!("Play {best}: it is the only move")
            }
            None if evaluation.chances.legal().any(is_worse)
                || evaluation.judge == Judge::Expert =>
            {
                format!("Play {best}")
            }
            None => format!("Play {best}, though any other move is about as good"),
        }
    }
}

/// What the lessons have against the move that was tried, or else against the one that a player
/// is likeliest to miss.
fn lesson_for(
    board: &Board,
    rules: &Rules,
    evaluation: &Evaluation,
    tried: Option<Direction>,
) -> Option<Explanation> {
    let lesson_check = evaluation.lesson_check;
    let is_at_home = board.value(lesson_check.home.corner()) == board.largest_value();
    let plainness = |way: Direction| match lesson_check.against(way) {
        _ if Some(way) == tried => 0,
        Some(Lesson::Corner) if is_at_home => 4,
        Some(Lesson::Merge) => 2,
        Some(Lesson::Chain) => 3,
        _ => 1,
    };
    // The expert does not play by the lessons, so they speak for it only against a fault.
    let is_a_rival =
        |&way: &Direction| evaluation.judge == Judge::Coach || evaluation.is_fault(way);
    let mut rivals: Vec<Direction> = board.legal_moves().filter(is_a_rival).collect();
    rivals.sort_by_key(|&way| plainness(way));
    rivals.into_iter().find_map(|way| evaluation.lesson_against(board, rules, evaluation.best, way))
}
