//! A game's moves, packed so that ten thousand games can be compared without reading them.

use serde::{Deserialize, Serialize};

use crate::game::engine::{Game, RecordedTile};

const MOVES_IN_A_WORD: usize = 32;

/// The moves played and then those undone, with any recorded tiles.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct PackedMoves {
    length: usize,
    /// Two bits a move, from the lowest.
    words: Vec<u64>,
    tiles: Vec<u8>,
}

impl PackedMoves {
    pub(super) fn of(game: &Game) -> Self {
        let words = game.all_moves().chunks(MOVES_IN_A_WORD);
        let words = words.map(|moves| moves.iter().rfold(0, |word, &way| word << 2 | way as u64));
        let tile = |tile: &RecordedTile| {
            let (row, column) = tile.cell();
            (row << 4 | column << 1 | usize::from(tile.is_large)) as u8
        };
        let tiles = game.recorded().iter().map(tile).collect();
        Self { length: game.all_moves().len(), words: words.collect(), tiles }
    }

    pub(super) fn len(&self) -> usize {
        self.length
    }

    pub(super) fn starts_with(&self, other: &Self) -> bool {
        let (whole, rest) = (other.length / MOVES_IN_A_WORD, other.length % MOVES_IN_A_WORD);
        let last = |packed: &Self| packed.words.get(whole).unwrap_or(&0) & ((1 << (2 * rest)) - 1);
        self.length >= other.length
            && self.words.iter().take(whole).eq(other.words.iter().take(whole))
            && last(self) == last(other)
            && self.tiles.iter().take(other.length).eq(&other.tiles)
    }
}
