//! What a game is played under: size, target and spawn.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Board, Spawn};
use crate::game::catalogue::t;

pub(crate) const SIZES: RangeInclusive<usize> = 3..=8;
pub(crate) const SMALLEST_TARGET: u64 = 8;

/// The size of the board, the tile that wins and the tiles that appear.
/// The default is the classic game: 4×4, to 2048, with 2s and 4s.
///
/// ```
/// use tty2048::{Rules, Spawn};
///
/// let endless = Rules::new(5, None, Spawn::TwoFour)?;
/// assert_eq!((endless.size(), endless.target()), (5, None));
/// assert_eq!(Rules::default().target(), Some(2048));
/// # Ok::<(), tty2048::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: usize,
    target: Option<u64>,
    spawn: Spawn,
}

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The size is not from 3 to 8.
    #[error("{}", t!("rules-error-size", size = _0.to_string()))]
    Size(usize),
    /// The target is not a power of two from 8 up.
    #[error("{}", t!("rules-error-target", target = _0.to_string()))]
    Target(u64),
}

impl Rules {
    /// Rules for a board of `size` × `size` cells. Without a target, play is endless.
    ///
    /// # Errors
    /// When the size is not from 3 to 8, or the target is not a power of two from 8 up.
    pub fn new(size: usize, target: Option<u64>, spawn: Spawn) -> Result<Self, RulesError> {
        if !SIZES.contains(&size) {
            return Err(RulesError::Size(size));
        }
        match target {
            Some(tile) if tile < SMALLEST_TARGET || !tile.is_power_of_two() => {
                Err(RulesError::Target(tile))
            }
            _ => Ok(Self { size, target, spawn }),
        }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The tile that wins, or `None` in endless play.
    pub fn target(&self) -> Option<u64> {
        self.target
    }

    /// The tiles that appear.
    pub fn spawn(&self) -> Spawn {
        self.spawn
    }

    pub(crate) fn is_won_by(&self, largest_tile: u64) -> bool {
        self.target.is_some_and(|target| largest_tile >= target)
    }

    /// The rules with the board's size and the usual target.
    pub(crate) fn for_board(board: &Board, spawn: Spawn) -> Self {
        Self { size: board.size(), target: Some(Self::default_target(board.size())), spawn }
    }

    /// The rules with the usual target for the size.
    pub(crate) fn usual(size: usize, spawn: Spawn) -> Result<Self, RulesError> {
        Self::new(size, Some(Self::default_target(size)), spawn)
    }

    pub(crate) fn default_target(size: usize) -> u64 {
        if size == 3 { 256 } else { 2048 }
    }

    /// The largest tile that play from an empty board can make, as far as a `u64` goes.
    pub(crate) fn largest_tile(&self) -> u64 {
        let exponent = self.size * self.size + self.spawn.small_exponent() as usize;
        1 << exponent.min(63)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: 4, target: Some(Self::default_target(4)), spawn: Spawn::default() }
    }
}

/// The size, then whatever else is not the default: `5×5 endless 1/2`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = format!("{0}×{0}", self.size);
        match self.target {
            None => words += " endless",
            Some(tile) if tile != Self::default_target(self.size) => {
                words += &format!(" to {tile}");
            }
            Some(_) => {}
        }
        if self.spawn != Spawn::default() {
            words += &format!(" {}", self.spawn);
        }
        f.pad(&words)
    }
}
