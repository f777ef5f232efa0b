//! A judge gives each move on a board its chance of reaching the goal tile, and sets how large a loss of
//! chance is a mistake.

use super::goal::GoalCurve;
use super::lessons::{FIRST_STRICT_RANK, HomeFinder};
use super::odds::{FURTHEST_WIN, Odds, Outcome, certain_in};
use super::{Evaluation, Fact, Home, LessonCheck, Lessons, goal_of, lasting, play_outs};
use crate::ai::grid::rank_of;
use crate::ai::{Expert, FULL_VALUE, MoveValues, Player};
use crate::game::engine::{Board, Direction, Rules};

/// Whoever has made this tile can follow up the expert's moves.
const EXPERTS_TILE: u64 = 4096;
/// Only a certain win has more.
const HIGHEST_CHANCE: f64 = 0.99;
/// The hint leaves the lessons only for so much more chance.
const WORTH_AN_EXCEPTION: f64 = 0.1;
/// It plays a move that is likely to end the game only for so much more chance.
const WORTH_A_GAMBLE: f64 = 0.01;
/// The share of a search's effort that goes to a win that is near but not certain.
const NEAR_WIN_EFFORT_DIVISOR: u32 = 16;

/// The player's setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum JudgeChoice {
    /// The coach until the board has 4096, then the expert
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
    pub fn for_board(self, board: &Board) -> Judge {
        match (self, board.size()) {
            (Self::Auto, 4) if board.largest_value() < EXPERTS_TILE => Judge::Coach,
            (Self::Coach, 4) => Judge::Coach,
            (Self::Auto | Self::Expert, 3 | 4) => Judge::Expert,
            _ => Judge::PlayOuts,
        }
    }

    /// `None` when no move is left.
    pub fn evaluate(self, board: &Board, rules: &Rules, home: Home) -> Option<Evaluation> {
        self.for_board(board).evaluate(board, rules, home, Expert::default())
    }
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

    /// `None` when no move is left.
    pub fn evaluate(
        self,
        board: &Board,
        rules: &Rules,
        home: Home,
        expert: Expert,
    ) -> Option<Evaluation> {
        let (spawn, curve) = (rules.spawn(), self.curve(board, rules));
        let lasting = match self {
            Self::Coach => lasting::after_each_move(board, spawn, home)?,
            Self::Expert => expert.values(board, spawn).map(|value| value / FULL_VALUE),
            Self::PlayOuts => play_outs::chances(board, spawn),
        };
        let certain = certain_in(board, spawn, curve.goal, FURTHEST_WIN);
        let near = near_win(board, rules, curve.goal, certain);
        let chances = MoveValues::from_fn(|way| {
            let chance = curve.chance(lasting.get(way)?).max(near.get(way).unwrap_or(0.0));
            Some(certain[way.index()].map_or(chance.min(HIGHEST_CHANCE), |_| 1.0))
        });

        let lesson_check = LessonCheck::on(board, rules, home, Lessons::ALL);
        let quickest = certain.into_iter().flatten().min();
        let survival = Odds::new(board, spawn, Outcome::Survive).of_each(2);
        // No judge and no lesson may pass over the quickest win, or throw the game away.
        let is_eligible = |way: Direction| match quickest {
            Some(_) => certain[way.index()] == quickest,
            None => !is_reckless(way, &survival, &chances),
        };
        let best_of = |is_allowed: &dyn Fn(Direction) -> bool| {
            let allowed = board.legal_moves().filter(|&way| is_allowed(way) && is_eligible(way));
            let rating = |way: Direction| [chances.get(way), lasting.get(way)];
            allowed.reduce(|best, next| if rating(next) > rating(best) { next } else { best })
        };
        let mut evaluation = Evaluation {
            judge: self,
            goal: curve.goal,
            best: best_of(&|_| true)?,
            chances,
            is_checked: curve.is_fitted,
            certain,
            survival,
            lesson_check,
            has_lessons: board.size() == 4
                && (self == Self::Coach || board.largest_value() < EXPERTS_TILE),
            is_strict: rank_of(board.largest_value(), spawn) >= FIRST_STRICT_RANK.into(),
            exception: None,
        };
        match (self, best_of(&|way| lesson_check.keeps(way))) {
            (Self::Coach, Some(kept)) => {
                let is_worth_it = evaluation.loss(kept)? >= WORTH_AN_EXCEPTION;
                evaluation.exception =
                    is_worth_it.then(|| Fact::against(board, spawn, &evaluation, kept)).flatten();
                evaluation.best =
                    if evaluation.exception.is_some() { evaluation.best } else { kept };
            }
            (Self::Coach, None) if quickest.is_none() => {
                evaluation.exception =
                    lesson_check.kept().find_map(|kept| Fact::fatal(&evaluation, kept));
            }
            (Self::PlayOuts, _) => {
                // The expert sees further, and so chooses among the moves that look equally safe.
                let (leader, values) = (evaluation.best, expert.values(board, spawn));
                let is_as_safe = |way: Direction| {
                    let gap = lasting
                        .get(leader)
                        .zip(lasting.get(way))
                        .map(|(safest, own)| (safest - own).abs());
                    gap.is_some_and(|gap| gap < play_outs::SURE_GAP)
                        && is_eligible(way)
                        && near.get(way) >= near.get(leader)
                };
                evaluation.best =
                    MoveValues::from_fn(|way| values.get(way).filter(|_| is_as_safe(way)))
                        .best()?;
            }
            _ => {}
        }
        // No move may look safer than the one that is advised.
        let advised = chances.get(evaluation.best)?;
        Some(Evaluation { chances: chances.map(|it| it.min(advised)), ..evaluation })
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

/// Whether a move ends a game that could go on, or is likely to and gains nothing that would show.
fn is_reckless(way: Direction, survival: &MoveValues, chances: &MoveValues) -> bool {
    let (Some(own), Some(chance)) = (survival.get(way), chances.get(way)) else { return false };
    survival.legal().any(|(other, odds)| {
        own == 0.0 && odds > 0.0
            || odds - own >= Fact::LIKELY && chances.get(other) > Some(chance - WORTH_A_GAMBLE)
    })
}

/// The odds of the goal within as many moves as can be counted quickly. No chance is below them.
fn near_win(board: &Board, rules: &Rules, goal: u64, certain: [Option<u8>; 4]) -> MoveValues {
    let (mut near, open) = (MoveValues::default(), |way: Direction| certain[way.index()].is_none());
    if board.largest_value() << FURTHEST_WIN < goal {
        return near;
    }
    let mut odds = Odds::new(board, rules.spawn(), Outcome::Make(goal))
        .with_less_effort(NEAR_WIN_EFFORT_DIVISOR);
    for within in 2..=FURTHEST_WIN {
        let deeper = MoveValues::from_fn(|way| open(way).then(|| odds.after(way, within))?);
        if board.legal_moves().any(|way| open(way) && deeper.get(way).is_none()) {
            break;
        }
        near = deeper;
    }
    near
}
