//! A judge gives each move on a board its chance of reaching the goal tile, and sets how large a loss of
//! chance is a mistake.

use super::chances::{Bounds, HIGHEST_CHANCE};
use super::goal::GoalCurve;
use super::lessons::{FIRST_STRICT_RANK, HomeFinder};
use super::odds::{FURTHEST_WIN, certain_in};
use super::reason::nearest_largest;
use super::safe_moves::SafeMoves;
use super::{Evaluation, Home, LessonCheck, Lessons, Rating, goal_of, lasting, play_outs};
use crate::ai::grid::rank_of;
use crate::ai::{Expert, FULL_VALUE, Player};
use crate::game::engine::{Board, Direction, Rules};

/// Whoever has made this tile is past the lessons, and can follow up the expert's moves.
const EXPERTS_TILE: u64 = 4096;

/// The player's setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum JudgeChoice {
    /// The coach until the game is won, then the expert
    #[default]
    Auto,
    /// For a player who keeps the lessons
    Coach,
    /// For near-perfect play
    Expert,
}

/// The source of the chances: the coach's network, the expert, or random play-outs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Coach,
    Expert,
    /// Stands in where the other two have no network. It sees only danger that is near.
    PlayOuts,
}

impl JudgeChoice {
    pub fn for_board(self, board: &Board, rules: &Rules) -> Judge {
        let usual = Rules::default_target(4);
        let win = rules.target().unwrap_or(usual).clamp(usual, EXPERTS_TILE);
        match (self, board.size()) {
            (Self::Auto, 4) if board.largest_value() < win => Judge::Coach,
            (Self::Coach, 4) => Judge::Coach,
            (Self::Auto | Self::Expert, 3 | 4) => Judge::Expert,
            _ => Judge::PlayOuts,
        }
    }

    /// `None` when no move is left.
    pub fn evaluate(self, board: &Board, rules: &Rules, home: Home) -> Option<Evaluation> {
        self.evaluate_with(Expert::default(), board, rules, home)
    }

    pub fn evaluate_with(
        self,
        expert: Expert,
        board: &Board,
        rules: &Rules,
        home: Home,
    ) -> Option<Evaluation> {
        let (judge, spawn) = (self.for_board(board, rules), rules.spawn());
        let curve = judge.curve(board, rules);
        let values = expert.values(board, spawn).map(|value| value / FULL_VALUE);
        let experts = Judge::Expert.curve(board, rules).chances(values);
        let estimates = match judge {
            Judge::Coach => curve.chances(lasting::after_each_move(board, spawn, home)?),
            Judge::Expert => experts,
            Judge::PlayOuts => play_outs::chances(board, spawn),
        };
        let bounds = Bounds::of(board, spawn, curve.goal, estimates);
        let moves = SafeMoves::of(
            judge,
            if judge.is_rough() { values } else { experts },
            estimates,
            &bounds,
        );
        let has_lessons =
            board.size() == 4 && (judge == Judge::Coach || board.largest_value() < EXPERTS_TILE);
        let is_strict = rank_of(board.largest_value(), spawn) >= FIRST_STRICT_RANK.into();
        let is_at_another_corner = is_strict && home.is_left_for_another_corner(board);
        let best = if has_lessons && self != Self::Expert && !is_at_another_corner {
            LessonCheck::among(moves.are_safe(), board, rules, home).kept().next()?
        } else {
            moves.safest()?
        };
        let chances = bounds.applied_to(estimates);
        let advised = chances.get(best)?;
        let lesson_check = LessonCheck::on(board, rules, home, Lessons::ALL);
        let rating = |way: Direction| match moves.rating(way, best, board, chances) {
            Rating::AsGood if has_lessons && is_aimless(board, lesson_check, best, way) => {
                Rating::Okay
            }
            rating => rating,
        };
        Some(Evaluation {
            by_figures: Direction::ALL.map(rating),
            judge,
            goal: curve.goal,
            best,
            // No move may look safer than the one that is advised.
            chances: chances.map(|chance| chance.min(advised)),
            is_checked: curve.is_fitted,
            certain: bounds.certain,
            survival: bounds.survival,
            lesson_check,
            has_lessons,
            is_strict: is_strict && !is_at_another_corner,
        })
    }
}

/// While the largest tile is in no corner, the chances are too rough to call a move as good that
/// misses the best one's merge, or leaves that tile further from home.
fn is_aimless(board: &Board, check: LessonCheck, best: Direction, way: Direction) -> bool {
    let distance =
        |way: Direction| Some(nearest_largest(&board.slide(way)?.0, check.home.corner())?.0);
    let misses_a_merge = check.prefers(best, way) && check.against(way).is_some();
    board.anchored_corner().is_none() && (misses_a_merge || distance(way) > distance(best))
}

/// Plays what the hint says.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    choice: JudgeChoice,
    finder: HomeFinder,
}

impl Coach {
    pub fn new(choice: JudgeChoice) -> Self {
        Self { choice, finder: HomeFinder::default() }
    }
}

impl Player for Coach {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        let best =
            self.choice.evaluate(board, rules, self.finder.home_on(board, rules.spawn()))?.best;
        self.finder.note_on(board, rules.spawn(), best);
        Some(best)
    }
}

impl Judge {
    pub fn name(self) -> &'static str {
        match self {
            Self::Coach => "coach",
            Self::Expert => "expert",
            Self::PlayOuts => "play-outs",
        }
    }

    pub fn is_rough(self) -> bool {
        self == Self::PlayOuts
    }

    /// The least drop in chance that is an inaccuracy, a mistake and a blunder.
    pub fn thresholds(self) -> [f64; 3] {
        match self {
            Self::Coach => [0.03, 0.05, 0.15],
            Self::Expert => [0.05, 0.07, 0.2],
            Self::PlayOuts => [play_outs::SURE_GAP, 0.2, 0.35],
        }
    }

    fn curve(self, board: &Board, rules: &Rules) -> GoalCurve {
        let name = match (self, board.size()) {
            (Self::Expert, 3) => "expert-3x3",
            _ => self.name(),
        };
        GoalCurve::new(name, board, rules.spawn(), goal_of(board, rules))
    }

    /// What the new tile on `next` gave or took, against the mean of all that could have come on
    /// `after`. Play-outs are too coarse to say.
    pub(super) fn luck(
        self,
        evaluation: &Evaluation,
        played: Direction,
        [after, next]: [&Board; 2],
        rules: &Rules,
    ) -> Option<f64> {
        let (spawn, curve) = (rules.spawn(), self.curve(after, rules));
        let standing = |board: &Board| {
            let lasting = match self {
                Self::Coach => lasting::before_a_move(board, spawn, evaluation.lesson_check.home)?,
                Self::Expert => Expert { depth: 1 }
                    .values(board, spawn)
                    .top()
                    .map_or(0.0, |top| top.1 / FULL_VALUE),
                Self::PlayOuts => return None,
            };
            let is_won = evaluation.is_certain(played)
                || certain_in(board, spawn, evaluation.goal, FURTHEST_WIN - 1) != [None; 4];
            Some(if is_won { 1.0 } else { curve.chance(lasting).min(HIGHEST_CHANCE) })
        };
        let actual = standing(next)?;
        let shares =
            after.spawns(spawn).map(|(board, odds)| Some(odds * (actual - standing(&board)?)));
        shares.sum()
    }
}
