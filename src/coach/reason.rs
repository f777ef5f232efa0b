//! Why one move is worse than another, in a player's words.

use std::fmt;

use super::Habit;
use super::diagnosis::Comparison;
use crate::engine::{Board, Cell, Direction, Spawn, Tile};

/// Something that is true of a move, and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The new tile ends the game so many times in ten. The better move may leave a `pair` to merge.
    Fatal {
        tenths: u8,
        pair: Option<Tile>,
    },
    LeavesCorner(Tile),
    /// The largest tile is out of the corners, and stays out.
    MissesCorner(Tile),
    /// The new tile may leave only this move, which takes the largest tile out of its corner.
    MayForce(Direction),
    /// The edge on this side holds the largest tile, and has a gap.
    OpensRow {
        side: Direction,
        was_full: bool,
    },
    /// A tile stands between two that are much larger.
    Traps {
        tile: Tile,
        between: [Tile; 2],
        was_trapped: bool,
    },
    MissesMerge(Tile),
    /// Two of these are not brought into line.
    MissesPair(Tile),
    /// On a crowded board, it makes and prepares fewer merges.
    FewerMerges,
    /// A tile and one of half its value do not touch.
    Parts {
        tiles: [Tile; 2],
        were_together: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub flaw: Flaw,
    /// A bit for each cell that it names, on the board before the move.
    marks: u64,
}

impl Reason {
    /// The weightiest thing that the board shows against `played` and for `better`.
    pub fn find(board: &Board, spawn: Spawn, played: Direction, better: Direction) -> Option<Self> {
        Comparison::new(board, spawn, played, better)?.reason()
    }

    pub(super) fn new(flaw: Flaw, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { flaw, marks: cells.into_iter().fold(0, |marks, cell| marks | bit(cell)) }
    }

    /// Whether it names the tile in this cell of the board before the move.
    pub fn names(&self, cell: Cell) -> bool {
        self.marks & bit(cell) != 0
    }

    /// What the better move does instead; it follows "it".
    pub fn virtue(&self) -> String {
        match self.flaw {
            Flaw::Fatal { pair: Some(tile), .. } => format!("leaves two {tile}s to merge next"),
            Flaw::Fatal { .. } => "gives the new tile a better chance to fit".into(),
            Flaw::LeavesCorner(tile) => format!("keeps your {tile} in its corner"),
            Flaw::MissesCorner(tile) => format!("puts your {tile} in a corner"),
            Flaw::MayForce(way) => format!("is less likely to force you {way}"),
            Flaw::OpensRow { side, was_full: true } => format!("keeps your {} full", edge(side)),
            Flaw::OpensRow { side, .. } => format!("fills your {}", edge(side)),
            Flaw::Traps { tile, was_trapped: true, .. } => format!("frees the trapped {tile}"),
            Flaw::Traps { tile, .. } => format!("does not trap the {tile}"),
            Flaw::MissesMerge(tile) => format!("merges your two {tile}s"),
            Flaw::FewerMerges => "sets up more merges".into(),
            Flaw::MissesPair(tile) => format!("gets your two {tile}s in line"),
            Flaw::Parts { tiles: [one, other], .. } => {
                format!("has your {one} and {other} together")
            }
        }
    }

    /// What joins the virtue to the name of the move that lacks it.
    pub(super) fn contrast(&self) -> &'static str {
        let is_a_degree = matches!(
            self.flaw,
            Flaw::Fatal { pair: None, .. } | Flaw::MayForce(_) | Flaw::FewerMerges
        );
        if is_a_degree { " than" } else { ", unlike" }
    }

    pub(super) fn likely_ends_the_game(&self) -> bool {
        matches!(self.flaw, Flaw::Fatal { tenths: 5.., .. })
    }

    pub fn habit(&self) -> Habit {
        match self.flaw {
            Flaw::Fatal { .. } => Habit::Fatal,
            Flaw::LeavesCorner(_) | Flaw::MissesCorner(_) => Habit::Corner,
            Flaw::MayForce(_) => Habit::ForcedMove,
            Flaw::OpensRow { .. } => Habit::OpenRow,
            Flaw::Traps { .. } => Habit::Trap,
            Flaw::MissesMerge(_) | Flaw::MissesPair(_) | Flaw::FewerMerges => Habit::Merge,
            Flaw::Parts { .. } => Habit::Parting,
        }
    }
}

fn bit((row, column): Cell) -> u64 {
    1 << (8 * row + column)
}

fn edge(side: Direction) -> &'static str {
    ["left column", "top row", "right column", "bottom row"][side.index()]
}

/// It follows the name of the move.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.flaw {
            Flaw::Fatal { tenths: 10, .. } => write!(f, "ends the game at once"),
            Flaw::Fatal { tenths: 1, .. } => write!(f, "may end the game at once, 1 time in 10"),
            Flaw::Fatal { tenths, .. } => {
                write!(f, "may end the game at once, {tenths} times in 10")
            }
            Flaw::LeavesCorner(tile) => write!(f, "moves your {tile} out of its corner"),
            Flaw::MissesCorner(tile) => write!(f, "leaves your {tile} out of the corner"),
            Flaw::MayForce(way) => write!(f, "may force you {way}, out of your corner"),
            Flaw::OpensRow { side, was_full: true } => write!(f, "opens your {}", edge(side)),
            Flaw::OpensRow { side, .. } => write!(f, "leaves your {} open", edge(side)),
            Flaw::Traps { tile, between: [one, other], was_trapped: true } => {
                write!(f, "leaves the {tile} trapped by {one} and {other}")
            }
            Flaw::Traps { tile, between: [one, other], .. } => {
                write!(f, "traps the {tile} between {one} and {other}")
            }
            Flaw::MissesMerge(tile) => write!(f, "misses the merge of your two {tile}s"),
            Flaw::FewerMerges => write!(f, "sets up fewer merges on a crowded board"),
            Flaw::MissesPair(tile) => write!(f, "leaves your two {tile}s out of line"),
            Flaw::Parts { tiles: [one, other], were_together: true } => {
                write!(f, "parts your {one} and {other}")
            }
            Flaw::Parts { tiles: [one, other], .. } => {
                write!(f, "keeps your {one} and {other} apart")
            }
        }
    }
}
