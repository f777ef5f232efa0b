//! Who values the moves of a board, and how large a drop each calls a fault.

use super::{Appraisal, chance, play_outs, weight};
use crate::ai::{Expert, FULL_VALUE, MoveValues};
use crate::engine::{Board, Direction, Spawn};

/// Whoever has made this tile can follow up the expert's moves.
const EXPERTS_TILE: u64 = 4096;

/// The player's setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum JudgeChoice {
    /// The coach until the board has 4096, then the expert
    #[default]
    Auto,
    /// For a player who makes ordinary errors
    Coach,
    /// For near-perfect play
    Expert,
}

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
}

impl Judge {
    pub fn name(self) -> &'static str {
        if self == Self::Expert { "expert" } else { "coach" }
    }

    /// What its chance is the chance of.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Coach => "that an ordinary player lasts the next 300 moves or so",
            Self::Expert => "that the expert lasts the next stretch of the game",
            Self::PlayOuts => "a rough figure from play-outs, which see only 20 moves ahead",
        }
    }

    pub fn is_rough(self) -> bool {
        self == Self::PlayOuts
    }

    /// The least drop in chance that is an inaccuracy, a mistake and a blunder.
    pub(super) fn thresholds(self, stakes: f64) -> [f64; 3] {
        match self {
            Self::Coach => [0.04, (weight::LEAST_MISTAKE / stakes).max(0.04), 0.25],
            Self::Expert => [0.04, 0.1, 0.25],
            Self::PlayOuts => [play_outs::SURE_GAP, 0.2, 0.35],
        }
    }

    /// Chances that differ by less are the same to this judge.
    pub(super) fn blur(self) -> f64 {
        match self {
            Self::Coach => 0.01,
            Self::Expert => 0.0,
            Self::PlayOuts => play_outs::SURE_GAP,
        }
    }

    /// `None` when no move is left.
    pub fn appraise(self, board: &Board, spawn: Spawn, expert: Expert) -> Option<Appraisal> {
        self.conclude(board, spawn, expert, self.chances(board, spawn, expert)?)
    }

    /// `None` also when `played` is clearly no fault, which takes less work to see.
    pub(super) fn appraise_if_suspect(
        self,
        board: &Board,
        spawn: Spawn,
        played: Direction,
    ) -> Option<Appraisal> {
        let chances = self.chances(board, spawn, Expert::default())?;
        let [fault, ..] = self.thresholds(weight::stakes(board));
        let is_suspect = chances.top()?.1 - chances.get(played)? >= fault;
        is_suspect.then(|| self.conclude(board, spawn, Expert::default(), chances))?
    }

    fn chances(self, board: &Board, spawn: Spawn, expert: Expert) -> Option<MoveValues> {
        match self {
            Self::Coach => chance::chances(board, spawn),
            Self::Expert => Some(expert.values(board, spawn).map(|value| value / FULL_VALUE)),
            Self::PlayOuts => Some(play_outs::chances(board, spawn)),
        }
    }

    fn conclude(
        self,
        board: &Board,
        spawn: Spawn,
        expert: Expert,
        chances: MoveValues,
    ) -> Option<Appraisal> {
        // The expert sees further, and so chooses among the moves that look equally safe.
        let (safest, top) = chances.top()?;
        let is_safe = |way: &Direction| chances.get(*way).is_some_and(|it| top - it < self.blur());
        let best = match Direction::ALL.iter().filter(|way| is_safe(way)).count() {
            0 | 1 => safest,
            _ => {
                let values = expert.values(board, spawn);
                MoveValues::from_fn(|way| values.get(way).filter(|_| is_safe(&way))).best()?
            }
        };
        // No move may look safer than the one that is advised.
        let advised = chances.get(best)?;
        let chances = chances.map(|chance| chance.min(advised));
        Some(Appraisal { judge: self, best, chances, stakes: weight::stakes(board) })
    }

    /// What the new tile on `next` gave or took, against the mean of all that could have come on
    /// `after`. Play-outs are too coarse to say.
    pub(super) fn luck(self, after: &Board, next: &Board, spawn: Spawn) -> Option<f64> {
        let standing = |board: &Board| match self {
            Self::Coach => chance::standing(board, spawn),
            Self::Expert => {
                let top = Expert { depth: 1 }.values(board, spawn).top();
                Some(top.map_or(0.0, |(_, value)| value / FULL_VALUE))
            }
            Self::PlayOuts => None,
        };
        let actual = standing(next)?;
        let shares = after.spawns(spawn).map(|(board, odds)| Some(odds * standing(&board)?));
        Some(actual - shares.sum::<Option<f64>>()?)
    }
}
