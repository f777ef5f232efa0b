//! A fact is something that a player can check, such as "Up can end the game", with each move's exact odds
//! of it. This finds the fact that best shows why one move is better than another.

use super::Evaluation;
use super::odds::{Odds, Outcome};
use crate::game::engine::{Board, Direction, Spawn};

/// A smaller gap between two moves' odds is no reason, weighed as below.
const LEAST_WEIGHT: f64 = 0.04;
/// Each move further ahead makes a fact harder to check, and so worth this much less.
const FADING: f64 = 0.9;
/// A gain that the other move has so many moves later is only put off.
const DELAY: u8 = 2;
/// The share of a search's effort that each outcome gets.
const EFFORT_DIVISOR: u32 = 16;
/// A move that gives up a smaller share of the chance has no fact against it.
const LEAST_SHARE: f64 = 0.04;
const SMALLEST_CORNER_TILE: u64 = 64;

/// An outcome, and two moves' exact odds of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact {
    pub outcome: Outcome,
    /// Moves, counting this one.
    pub within: u8,
    pub better: (Direction, f64),
    /// `None` where a certain win needs no rival.
    pub worse: Option<(Direction, f64)>,
}

impl Fact {
    /// From this gap in their odds on, one move is likely to end the game where another is not.
    pub(super) const LIKELY: f64 = 0.5;

    /// The certain win after a move, if it has one.
    pub fn winning(evaluation: &Evaluation, way: Direction) -> Option<Self> {
        let (outcome, within) = (Outcome::Make(evaluation.goal), evaluation.wins_in(way)?);
        Some(Self { outcome, within, better: (way, 1.0), worse: None })
    }

    /// A fact for the best move over the most tempting of those that clearly fall short, or its certain win.
    pub fn for_best(board: &Board, spawn: Spawn, evaluation: &Evaluation) -> Option<Self> {
        let is_clear = |&way: &Direction| {
            let share = evaluation.loss(way).unwrap_or(0.0) / evaluation.chance();
            evaluation.is_fault(way)
                || evaluation.is_certain(evaluation.best)
                || !evaluation.judge.is_rough() && share > LEAST_SHARE
        };
        let mut worse = evaluation.worse_moves().into_iter().filter(is_clear);
        (worse.find_map(|way| Self::against(board, spawn, evaluation, way)))
            .or(Self::winning(evaluation, evaluation.best))
            .or_else(|| board.legal_moves().find_map(|way| Self::fatal(evaluation, way)))
    }

    /// The weightiest fact for the best move over `worse`, unless a weightier one speaks against it.
    pub fn against(
        board: &Board,
        spawn: Spawn,
        evaluation: &Evaluation,
        worse: Direction,
    ) -> Option<Self> {
        let ways = [evaluation.best, worse];
        if evaluation.is_certain(worse) {
            return None;
        }
        if let Some(win) = Self::winning(evaluation, evaluation.best) {
            let odds = Odds::new(board, spawn, win.outcome).after(worse, win.within);
            return odds.map(|odds| Self { worse: Some((worse, odds)), ..win });
        }
        let (mut top, mut top_against): ((f64, Option<Self>), f64) = ((LEAST_WEIGHT, None), 0.0);
        for (outcome, furthest, importance) in outcomes(board, spawn, evaluation.goal) {
            let mut odds = Odds::new(board, spawn, outcome).with_less_effort(EFFORT_DIVISOR);
            for within in 1..=furthest {
                let weight = importance * FADING.powi(within.into());
                if weight * emphasis(outcome, within, true) <= top.0 {
                    break;
                }
                let [Some(own), Some(other)] = ways.map(|way| odds.after(way, within)) else {
                    break;
                };
                let (high, low) = if own > other { (own, worse) } else { (other, evaluation.best) };
                let most = weight * emphasis(outcome, within, own > other);
                let mut gap = (own - other).abs();
                if outcome.is_a_gain() && gap * most > top.0 {
                    gap = odds.after(low, within + DELAY).map_or(0.0, |later| high - later);
                }
                if own < other {
                    top_against = top_against.max(gap * most);
                } else if gap * most > top.0 {
                    top = (
                        gap * most,
                        Some(Self {
                            outcome,
                            within,
                            better: (ways[0], own),
                            worse: Some((worse, other)),
                        }),
                    );
                }
            }
        }
        top.1.filter(|_| top.0 > top_against)
    }

    /// How much likelier the outcome is after the better move.
    pub fn gap(&self) -> f64 {
        self.better.1 - self.worse.map_or(0.0, |worse| worse.1)
    }

    /// The fact that the new tile can end the game after `played`, if that is less likely after the best move.
    pub fn fatal(evaluation: &Evaluation, played: Direction) -> Option<Self> {
        let (odds, best) = (evaluation.survival, evaluation.best);
        let (better, worse) = ((best, odds.get(best)?), Some((played, odds.get(played)?)));
        let fact = Self { outcome: Outcome::Survive, within: 2, better, worse };
        (fact.gap() > 0.0 && !evaluation.is_certain(played)).then_some(fact)
    }
}

/// What may be at stake on a board, how far ahead to look for it, and how much it matters.
fn outcomes(board: &Board, spawn: Spawn, goal: u64) -> impl Iterator<Item = (Outcome, u8, f64)> {
    let (largest, small) = (board.largest_value(), spawn.values()[0]);
    let corner = (Outcome::Corner, 4, if board.anchored_corner().is_some() { 0.6 } else { 0.3 });
    let tiles = std::iter::successors(Some(goal.min(4 * largest)), |tile| Some(tile / 2));
    let make = move |tile: u64| match tile {
        _ if tile == goal => (Outcome::Make(tile), 6, 2.0),
        _ => (Outcome::Make(tile), 4, (0.08 * f64::from((tile / small).ilog2())).min(0.7)),
    };
    [(Outcome::Survive, 8, 2.0)]
        .into_iter()
        .chain((largest >= SMALLEST_CORNER_TILE).then_some(corner))
        .chain(tiles.take_while(move |&tile| tile >= 8 * small).map(make))
}

/// Leaving the corner is the plainest fact of all. But where the judge does so all the same, the player needs to hear what for.
fn emphasis(outcome: Outcome, within: u8, is_for_the_best: bool) -> f64 {
    match (outcome, within, is_for_the_best) {
        (Outcome::Corner, 1, true) => 2.0,
        (Outcome::Corner, _, false) => 0.4,
        _ => 1.0,
    }
}
