//! The rules that the game teaches. They need no judge, and each is tested by having model players
//! obey it: `docs/review.md` has the figures.

use serde::{Deserialize, Serialize};

use super::goal_of;
use super::odds::{FURTHEST_WIN, Odds, Outcome, certain_in};
use crate::ai::grid::rank_of;
use crate::game::engine::{Board, Cell, Direction, Rules, Spawn};

/// How far ahead a nearly full board is looked at, counting this move.
pub(super) const LOOK_AHEAD: u8 = 4;
/// Odds of an end, and of losing the corner, that differ by less than this count as the same.
const LEAST_DANGER: f64 = 0.04;
const LEAST_RISK_TO_CORNER: f64 = 0.05;
/// The rank of 512. A smaller tile is easily brought back to its corner.
const CORNER_RANK: u32 = 9;

/// The more urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Finish,
    LookAhead,
    BreakOut,
    GuardCorner,
}

/// A lesson that a move breaks, and a move that keeps them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub lesson: Lesson,
    pub instead: Direction,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Finish, Self::LookAhead, Self::BreakOut, Self::GuardCorner];

    pub fn name(self) -> &'static str {
        ["finish", "look ahead", "break out", "guard the corner"][self as usize]
    }

    /// It follows the name.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Finish => "when a chain of merges wins, play it out in any direction",
            Self::LookAhead => "on a nearly full board, keep merges ready for the next 3 moves",
            Self::BreakOut => "if your usual moves may jam the board, play the one you avoid",
            Self::GuardCorner => "from 512 on, stay in it and leave yourself a safe move",
        }
    }

    pub(super) fn is_about(self, outcome: Outcome) -> bool {
        matches!(
            (self, outcome),
            (Self::Finish, Outcome::Make(_))
                | (Self::LookAhead | Self::BreakOut, Outcome::Survive)
                | (Self::GuardCorner, Outcome::Corner)
        )
    }

    /// `Finish: when a chain…`, which fits 76 columns.
    pub fn in_words(self) -> String {
        format!("{}: {}", crate::game::text::capitalised(self.name()), self.rule())
    }
}

/// What the lessons say of each move on one board.
#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    /// For each of [`Direction::ALL`].
    broken: [Option<Lesson>; 4],
    instead: Option<Direction>,
}

impl Ruling {
    /// They are tested on 4×4 alone, and so say nothing on another board.
    pub fn on(board: &Board, rules: &Rules) -> Self {
        let goal = goal_of(board, rules);
        Self::knowing(board, rules.spawn(), || certain_in(board, rules.spawn(), goal, FURTHEST_WIN))
    }

    pub(super) fn knowing(
        board: &Board,
        spawn: Spawn,
        certain: impl FnOnce() -> [Option<u8>; 4],
    ) -> Self {
        let mut ruling = Self { broken: [None; 4], instead: None };
        if board.size() != 4 {
            return ruling;
        }
        let (mut kept, certain): (Vec<Direction>, _) = (board.legal_moves().collect(), certain());
        let mut sift = |kept: &mut Vec<Direction>,
                        lesson,
                        least_gap,
                        odds: &mut dyn FnMut(Direction) -> f64| {
            let rated: Vec<(Direction, f64)> = kept.drain(..).map(|way| (way, odds(way))).collect();
            let top = rated.iter().map(|it| it.1).fold(0.0, f64::max);
            for (way, odds) in rated {
                if top - odds < least_gap {
                    kept.push(way);
                } else {
                    ruling.broken[way.index()] = Some(lesson);
                }
            }
        };
        sift(&mut kept, Lesson::Finish, 1.0, &mut |way| certain[way.index()].map_or(0.0, |_| 1.0));
        let mut survival = Odds::new(board, spawn, Outcome::Survive);
        let mut safety = |way| survival.after(way, LOOK_AHEAD).unwrap_or(0.0);
        let mut only_unusual_are_safe = false;
        if certain.iter().all(Option::is_none) {
            sift(&mut kept, Lesson::LookAhead, LEAST_DANGER, &mut safety);
            only_unusual_are_safe = kept.iter().all(|&way| is_unusual(board, way));
            if has_a_corner_to_guard(board, spawn) {
                let mut corner = Odds::new(board, spawn, Outcome::Corner);
                sift(&mut kept, Lesson::GuardCorner, LEAST_RISK_TO_CORNER, &mut |way| {
                    corner.after(way, 2).unwrap_or(0.0)
                });
            }
        }
        for way in Direction::ALL
            .into_iter()
            .filter(|&way| only_unusual_are_safe && !is_unusual(board, way))
        {
            ruling.broken[way.index()] = ruling.broken[way.index()].map(|_| Lesson::BreakOut);
        }
        if ruling.broken.iter().any(Option::is_some) {
            ruling.instead =
                kept.into_iter().min_by_key(|&way| (certain[way.index()], spread(board, way)));
        }
        ruling
    }

    pub fn breach(&self, played: Direction) -> Option<Breach> {
        Some(Breach { lesson: self.broken[played.index()]?, instead: self.instead? })
    }
}

/// Whether the largest tile is large, and in a corner with the next largest beside it.
fn has_a_corner_to_guard(board: &Board, spawn: Spawn) -> bool {
    let is_large = rank_of(board.largest_value(), spawn) >= CORNER_RANK;
    board.anchored_corner().filter(|_| is_large).is_some_and(|corner| {
        let others = || board.cells().filter(move |&cell| cell != corner);
        let next = others().map(|cell| board.value(cell)).max();
        others().any(|cell| distance(cell, corner) == 1 && Some(board.value(cell)) == next)
    })
}

/// Whether a move takes the largest tile out of its corner, or goes away from the edge that holds the large tiles.
fn is_unusual(board: &Board, way: Direction) -> bool {
    let Some((row, column)) = board.anchored_corner() else { return false };
    let sum = |on_edge: &dyn Fn(&Cell) -> bool| {
        board.cells().filter(on_edge).map(|cell| board.value(cell)).sum::<u64>()
    };
    let bad = match (sum(&|cell| cell.0 == row) >= sum(&|cell| cell.1 == column), row, column) {
        (true, 0, _) => Direction::Down,
        (true, ..) => Direction::Up,
        (false, _, 0) => Direction::Right,
        (false, ..) => Direction::Left,
    };
    way == bad || leaves_the_corner(board, way)
}

pub(super) fn leaves_the_corner(board: &Board, way: Direction) -> bool {
    let is_out = |(after, _): (Board, u64)| after.anchored_corner().is_none();
    board.anchored_corner().is_some() && board.slide(way).is_some_and(is_out)
}

/// How far a move leaves the tiles from a corner, with the large ones counting most.
fn spread(board: &Board, way: Direction) -> Option<u64> {
    let (after, _) = board.slide(way)?;
    let weight = |cell: Cell| after.tile(cell).map_or(0, |tile| u64::from(tile.exponent()).pow(3));
    let from =
        |corner: Cell| after.cells().map(|cell| weight(cell) * distance(cell, corner) as u64).sum();
    after.corners().map(from).into_iter().min()
}

fn distance(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}
