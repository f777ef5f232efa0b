//! The course: for each lesson an example, and some boards to play to a goal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Explanation, Home, Lesson, LessonCheck, Lessons};
use crate::game::catalogue::{corner_name, key, t};
use crate::game::engine::{Board, Direction, Game, Rules};

/// What the trainer has found.
const STOCK: &str = include_str!("../../assets/course.json");
/// Any corner will do in a game. The course has one, so that its boards look alike.
pub const HOME: Home = Home::BOTTOM_LEFT;

/// How many boards a lesson has.
pub const BOARDS: usize = 3;

pub type Stock = BTreeMap<Lesson, LessonContent>;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct LessonContent {
    /// The example's board, on one line.
    pub example: String,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Task {
    pub board: String,
    /// Every try gets the same tiles for the same moves, so the goal is always in reach.
    pub seed: u32,
    pub goal: Goal,
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// To play all the moves with three keys, and with the largest tile at home after each.
    Hold,
    /// To have a move left after all the moves.
    Last,
    Home,
    /// To make a tile and have the corner, unless that tile wins.
    Make(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskState {
    Open,
    Reached,
    Missed,
}

impl LessonContent {
    pub fn of(lesson: Lesson) -> Self {
        serde_json::from_str::<Stock>(STOCK)
            .ok()
            .and_then(|mut stock| stock.remove(&lesson))
            .unwrap_or_default()
    }
}

/// How far a player has come in the course.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CourseProgress {
    pub passed: Lessons,
    /// The board, from 0, at which each lesson was left.
    pub boards: BTreeMap<Lesson, usize>,
}

impl CourseProgress {
    pub(crate) fn board_of(&self, lesson: Lesson) -> usize {
        self.boards.get(&lesson).copied().unwrap_or(0)
    }

    /// Adds what the store knows. What this window has done since may not be written yet.
    pub(crate) fn add(&mut self, mut stored: Self) {
        stored.boards.append(&mut self.boards);
        *self = Self { passed: self.passed | stored.passed, boards: stored.boards };
    }
}

/// A move that a lesson rules out, beside one that it leaves.
#[derive(Clone, Debug)]
pub struct Example {
    pub board: Board,
    pub wrong: Direction,
    pub right: Direction,
    pub explanation: Explanation,
}

impl Example {
    /// `None` unless the lesson rules a move out there.
    pub fn on(board: Board, lesson: Lesson) -> Option<Self> {
        let rules = Rules::default();
        let lesson_check = LessonCheck::on(&board, &rules, HOME, Lessons::up_to(lesson));
        let wrong = board.legal_moves().find(|&way| lesson_check.against(way) == Some(lesson))?;
        let right = advised(&board, lesson_check)?;
        Some(Self {
            board,
            wrong,
            right,
            explanation: Explanation::of_lesson(&board, &rules, lesson_check, right, wrong)?,
        })
    }
}

/// Of the moves that some lessons leave, one that all of them would.
fn advised(board: &Board, taught: LessonCheck) -> Option<Direction> {
    let all = LessonCheck::on(board, &Rules::default(), HOME, Lessons::ALL);
    taught.kept().min_by_key(|&way| !all.keeps(way))
}

/// One try at a task.
#[derive(Clone, Debug)]
pub struct TaskAttempt {
    pub game: Game,
    pub goal: Goal,
    pub moves: usize,
    lesson: Lesson,
    /// Whether the goal has been found to be out of reach.
    is_hopeless: bool,
}

impl TaskAttempt {
    /// `None` for a board that no game can start from.
    pub fn new(task: &Task, lesson: Lesson) -> Option<Self> {
        let game = Game::from_board(Rules::default(), task.seed, task.board.parse().ok()?).ok()?;
        Some(Self { game, goal: task.goal, moves: task.moves, lesson, is_hopeless: false })
    }

    /// What this lesson and those before it say of the board.
    pub fn lesson_check(&self) -> LessonCheck {
        LessonCheck::on(self.game.board(), self.game.rules(), HOME, Lessons::up_to(self.lesson))
    }

    pub fn advised(&self) -> Option<Direction> {
        advised(self.game.board(), self.lesson_check())
    }

    /// Why the advised move is better than this one, if the lessons have a reason.
    pub fn against(&self, way: Direction) -> Option<Explanation> {
        Explanation::of_lesson(
            self.game.board(),
            self.game.rules(),
            self.lesson_check(),
            self.advised()?,
            way,
        )
    }

    /// Why the advised move is right, by this lesson if that has a say.
    pub fn reason(&self) -> Option<Explanation> {
        let reasons = self.game.board().legal_moves().filter_map(|way| self.against(way));
        reasons.max_by_key(|reason| reason.lesson)
    }

    /// The rule that keeps a move from being played. A move that reaches the goal is always played.
    pub fn objection(&self, way: Direction) -> Option<Explanation> {
        let is_the_last =
            self.after(way).is_some_and(|next| next.task_state() == TaskState::Reached);
        self.against(way).filter(|why| why.breaks_a_rule() && !is_the_last)
    }

    /// Ends the try at the move that puts its goal out of reach, which is the one to explain.
    /// Returns false if the move changes nothing.
    pub fn play(&mut self, way: Direction) -> bool {
        let Some(next) = self.after(way) else { return false };
        let is_hopeless = matches!(self.goal, Goal::Make(_) | Goal::Home) && !next.can_succeed();
        *self = Self { is_hopeless, ..next };
        true
    }

    fn after(&self, way: Direction) -> Option<Self> {
        let mut next = self.clone();
        next.game.play(way).ok().map(|_| next)
    }

    fn can_succeed(&self) -> bool {
        let succeeds = |way: Direction| {
            self.objection(way).is_none() && self.after(way).is_some_and(|next| next.can_succeed())
        };
        match self.task_state() {
            TaskState::Open => Direction::ALL.into_iter().any(succeeds),
            end => end == TaskState::Reached,
        }
    }

    pub fn task_state(&self) -> TaskState {
        let (board, played) = (self.game.board(), self.game.moves());
        let is_home = board.value(HOME.corner()) == board.largest_value();
        let sum_from = |board: &Board, tile: u64| -> u64 {
            board.cells().map(|cell| board.value(cell)).filter(|&value| value >= tile).sum()
        };
        let is_at_the_end = played.len() >= self.moves;
        let is_reached = match self.goal {
            Goal::Hold
                if played.last().is_some_and(|&way| way == HOME.fourth_key() || !is_home) =>
            {
                return TaskState::Missed;
            }
            Goal::Hold | Goal::Last => is_at_the_end && !board.is_stuck(),
            Goal::Home => is_home,
            Goal::Make(tile) => {
                let is_made = self
                    .game
                    .start()
                    .is_some_and(|start| sum_from(board, tile) > sum_from(start, tile));
                is_made && (is_home || self.game.is_won())
            }
        };
        match (is_reached, is_at_the_end || board.is_stuck() || self.is_hopeless) {
            (true, _) => TaskState::Reached,
            (false, true) => TaskState::Missed,
            (false, false) => TaskState::Open,
        }
    }

    /// What the player is to do.
    pub fn in_words(&self) -> String {
        let (count, corner) = (self.moves, corner_name(HOME.corner()));
        let largest = self.game.start().map_or(0, Board::largest_value);
        match self.goal {
            Goal::Hold => {
                t!("task-hold", count = count, avoid = key(HOME.fourth_key()), corner = corner)
            }
            Goal::Last => t!("task-last", count = count),
            Goal::Home => t!("task-home", tile = largest, corner = corner, count = count),
            Goal::Make(tile) if self.game.rules().is_won_by(tile) => {
                t!("task-win", tile = tile, count = count)
            }
            Goal::Make(tile) => t!("task-make", tile = tile, count = count),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_that_reaches_the_goal_is_played_though_it_leaves_a_trap() {
        let board = "2 0 0 2/2 8 0 0/2 4 8 16/512 128 64 32".into();
        let task = Task { board, seed: 44, goal: Goal::Make(256), moves: 8 };
        let mut attempt = TaskAttempt::new(&task, Lesson::Chain).unwrap();
        for way in "DRRRDLL".chars().filter_map(Direction::from_letter) {
            assert_eq!((attempt.task_state(), attempt.objection(way)), (TaskState::Open, None));
            attempt.play(way);
        }
        assert_eq!(attempt.task_state(), TaskState::Reached);
    }

    /// Each line from here that reaches the goal, and breaks no rule before its last move.
    fn lines(attempt: &TaskAttempt) -> Vec<Vec<Direction>> {
        let go_on = |way: Direction| {
            let next = attempt.after(way)?;
            let is_allowed = next.task_state() == TaskState::Reached
                || attempt.lesson_check().broken_rule(way).is_none();
            is_allowed.then(|| lines(&next))
        };
        match attempt.task_state() {
            TaskState::Open => Direction::ALL.into_iter().filter_map(go_on).flatten().collect(),
            TaskState::Reached => vec![attempt.game.moves().to_vec()],
            TaskState::Missed => Vec::new(),
        }
    }

    #[test]
    fn a_board_accepts_every_line_that_reaches_its_goal_within_the_rules() {
        for lesson in Lesson::ALL {
            for task in LessonContent::of(lesson).tasks.iter().filter(|task| task.moves <= 8) {
                let start = TaskAttempt::new(task, lesson).unwrap();
                let lines = lines(&start);
                assert!(!lines.is_empty(), "{task:?}");
                for line in lines.iter().step_by(lines.len().div_ceil(40)) {
                    let mut attempt = start.clone();
                    let is_played = |&way: &Direction| {
                        attempt.task_state() == TaskState::Open
                            && attempt.objection(way).is_none()
                            && attempt.play(way)
                    };
                    assert!(line.iter().all(is_played), "{task:?} {line:?}");
                }
            }
        }
    }
}
