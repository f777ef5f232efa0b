//! A game's moves, packed so that ten thousand games can be compared without reading them.

use serde::{Deserialize, Serialize};

use crate::game::engine::Direction;

const MOVES_IN_A_WORD: usize = 32;

/// Two bits a move, from the highest, so that they sort as the words of a dictionary do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(super) struct PackedMoves {
    words: Box<[u64]>,
    length: usize,
}

impl PackedMoves {
    pub(super) fn of(moves: &[Direction]) -> Self {
        let pack = |moves: &[Direction]| {
            moves.iter().rfold(0, |word, &way| word >> 2 | (way as u64) << 62)
        };
        Self { words: moves.chunks(MOVES_IN_A_WORD).map(pack).collect(), length: moves.len() }
    }

    pub(super) fn len(&self) -> usize {
        self.length
    }

    pub(super) fn starts_with(&self, other: &Self) -> bool {
        let whole = other.length / MOVES_IN_A_WORD;
        let mask = !(u64::MAX >> (2 * (other.length % MOVES_IN_A_WORD)));
        let last = |packed: &Self| packed.words.get(whole).unwrap_or(&0) & mask;
        self.length >= other.length
            && self.words[..whole] == other.words[..whole]
            && last(self) == last(other)
    }
}
