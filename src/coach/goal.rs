//! The tile that a player is going for, and the chance of making it.
//!
//! A network knows how likely a board is to last the next few hundred moves. `assets/goals.json`
//! turns that into the chance of the goal, by how far along the way the board is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::ai::MoveValues;
use crate::ai::grid::rank_of;
use crate::game::engine::{Board, Rules, Spawn};

/// A curve has a knot for each such part of the goal that the tiles add up to, and some beyond.
pub const PARTS: usize = 32;
pub const KNOTS: usize = PARTS + 5;

/// The target or, once that is made, the next tile up. Endless play has the usual target.
pub fn goal_of(board: &Board, rules: &Rules) -> u64 {
    rules.target().unwrap_or(Rules::default_target(board.size())).max(2 * board.largest_value())
}

/// The chance of the goal is `scale × lasting^power`.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Knot(pub f64, pub f64);

/// For each judge's name, the knots on the way to each goal's rank.
pub type GoalCurves = BTreeMap<String, BTreeMap<u32, Vec<Knot>>>;

static CURVES: LazyLock<GoalCurves> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/goals.json")).unwrap_or_default()
});

/// Where a board is among the knots.
pub fn progress(board: &Board, goal: u64) -> f64 {
    let total: f64 = board.cells().map(|cell| board.value(cell) as f64).sum();
    (total / goal as f64 * PARTS as f64).min((KNOTS - 1) as f64)
}

/// The way from one board to its goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct GoalCurve {
    pub goal: u64,
    /// False beyond the furthest tile that the judge's players reach, whose curve then stands in.
    pub is_fitted: bool,
    knot: Knot,
}

impl GoalCurve {
    /// A goal that the judge's players never reach gives way to the furthest that they do.
    pub(super) fn new(judge: &str, board: &Board, spawn: Spawn, goal: u64) -> Self {
        let curves = CURVES.get(judge).into_iter().flatten();
        let wanted = rank_of(goal, spawn);
        let Some((&rank, knots)) = curves.min_by_key(|(rank, _)| rank.abs_diff(wanted)) else {
            return Self { goal, is_fitted: false, knot: Knot(1.0, 1.0) };
        };
        let goal = (goal >> wanted.saturating_sub(rank)).max(2 * board.largest_value());
        let place = progress(board, goal);
        let [before, after] = [place.floor(), place.ceil()].map(|at| knots[at as usize]);
        let between = |one: f64, other: f64| one + (other - one) * place.fract();
        let knot = Knot(between(before.0, after.0), between(before.1, after.1));
        Self { goal, is_fitted: rank_of(goal, spawn) <= rank, knot }
    }

    pub(super) fn chances(&self, lasting: MoveValues) -> MoveValues {
        lasting.map(|lasting| self.chance(lasting))
    }

    pub(super) fn chance(&self, lasting: f64) -> f64 {
        self.knot.0 * lasting.powf(self.knot.1)
    }
}
