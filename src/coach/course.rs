//! The course: for each lesson an example, and some boards to play to a goal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Explanation, Home, Lesson, LessonCheck, Lessons};
use crate::game::engine::{Board, Direction, Game, Rules};
use crate::game::text::counted;

/// What the trainer has found.
const STOCK: &str = include_str!("../../assets/course.json");
/// Any corner will do in a game. The course has one, so that its boards look alike.
pub const HOME: Home = Home::BOTTOM_LEFT;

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

    /// Ends the try at the move that puts its goal out of reach, which is the one to explain.
    pub fn end_if_hopeless(&mut self) {
        self.is_hopeless = matches!(self.goal, Goal::Make(_) | Goal::Home) && !self.can_succeed();
    }

    fn can_succeed(&self) -> bool {
        let lesson_check = self.lesson_check();
        let succeeds = |way: Direction| {
            let mut next = self.clone();
            lesson_check.broken_rule(way).is_none()
                && next.game.play(way).is_ok()
                && next.can_succeed()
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

    /// What the player is to do, without a full stop.
    pub fn in_words(&self) -> String {
        let moves = counted(self.moves, "move");
        let largest = self.game.start().map_or(0, Board::largest_value);
        let (corner, key) =
            (crate::game::catalogue::corner_name(HOME.corner()), HOME.fourth_key().name());
        match self.goal {
            Goal::Hold => {
                format!("Play {moves} without {key}, with your largest tile in the {corner} corner")
            }
            Goal::Last => format!("Keep the game going for {moves}"),
            Goal::Home => format!("Get a {largest} into the {corner} corner within {moves}"),
            Goal::Make(tile) if self.game.rules().is_won_by(tile) => {
                format!("Make {tile} within {moves}")
            }
            Goal::Make(tile) if tile > largest => {
                format!("Make {tile} in your corner within {moves}")
            }
            Goal::Make(tile) => format!("Make a new {tile} within {moves}, and keep your corner"),
        }
    }
}
