//! One exercise while the player works on it.

use crate::app::kit::Context;
use crate::coach::{Exercise, Explanation, Hint};
use crate::game::catalogue::{key, t};
use crate::game::engine::{Board, Direction, Motion};

#[derive(Debug)]
pub(super) enum State {
    Asking,
    /// With the move that the player has asked to see.
    Told(Box<Hint>),
    /// With what there is to say of it.
    Done(String),
}

/// An exercise, with the moves tried on it.
#[derive(Debug)]
pub(super) struct Attempt {
    pub exercise: Exercise,
    /// The exercise's board, until a right move is made.
    pub board: Board,
    /// The wrong moves, the latest last.
    pub wrong: Vec<(Direction, Explanation)>,
    pub state: State,
    /// Whether there has been a wrong move, or a look at the answer.
    pub is_missed: bool,
}

impl Attempt {
    pub(super) fn new(&exercise: &Exercise) -> Self {
        let board = exercise.board;
        Self { exercise, board, wrong: Vec::new(), state: State::Asking, is_missed: false }
    }

    /// The last wrong move, here or else in the game.
    fn last_tried(&self) -> Option<Direction> {
        self.wrong.last().map(|it| it.0).or(self.exercise.mistake.map(|it| it.1))
    }

    pub(super) fn tell(&mut self) {
        let Exercise { board, rules, evaluation, .. } = &self.exercise;
        let hint = Hint::explaining(board, rules, *evaluation, self.last_tried());
        (self.state, self.is_missed) = (State::Told(Box::new(hint)), true);
    }

    pub(super) fn try_move(&mut self, way: Direction, cx: &mut Context) {
        let Exercise { board, rules, evaluation, .. } = self.exercise;
        let Some((after, _)) = board.slide(way) else { return cx.refuse(way) };
        if evaluation.is_wrong_answer(way) {
            self.wrong.retain(|earlier| earlier.0 != way);
            self.wrong.push((way, Explanation::of(&board, &rules, &evaluation, way)));
            (self.state, self.is_missed) = (State::Asking, true);
            return;
        }
        (self.state, self.board) = (State::Done(self.praise(way)), after);
        self.wrong.clear();
        cx.animate(Motion::between(&board, way, &after));
    }

    fn praise(&self, way: Direction) -> String {
        let Exercise { board, rules, evaluation, .. } = &self.exercise;
        if evaluation.as_good().all(|it| it != way) {
            return t!("practice-also-right", key = key(way), better = key(evaluation.best));
        }
        let worse = self.last_tried().or(evaluation.worse_moves().first().copied());
        let evaluation = evaluation.insisting_on(way);
        match worse.and_then(|worse| Explanation::at_a_glance(board, rules, &evaluation, worse)) {
            Some(why) if let Some(reason) = why.praise() => t!("practice-right", reason = reason),
            Some(why) => t!(
                "practice-right-against",
                key = key(way),
                worse = key(why.worse),
                reason = why.warning()
            ),
            None => t!("practice-right-bare"),
        }
    }
}
