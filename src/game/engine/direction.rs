//! The four moves.

use std::fmt;

/// The way that the tiles slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the first column.
    Left,
    /// Toward the first row.
    Up,
    /// Toward the last column.
    Right,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// Every direction: left, up, right, down.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The letter that a game file uses: `L`, `U`, `R` or `D`.
    pub fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self.index()]
    }

    /// The direction that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Self> {
        // A table, since a game's letters come in no order that a branch could predict.
        const BY_LETTER: [Option<Direction>; 128] = {
            let mut table = [None; 128];
            table[b'L' as usize] = Some(Direction::Left);
            table[b'U' as usize] = Some(Direction::Up);
            table[b'R' as usize] = Some(Direction::Right);
            table[b'D' as usize] = Some(Direction::Down);
            table
        };
        *BY_LETTER.get(letter.to_ascii_uppercase() as usize)?
    }

    /// The place in [`Direction::ALL`].
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        ["Left", "Up", "Right", "Down"][self.index()]
    }
}

/// `left`, `up`, `right` or `down`.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().to_ascii_lowercase())
    }
}
