//! A board as the searches see it: in 64 bits where it fits, and else as it is.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::{Bitboard, TOP_RANK};
use crate::game::engine::{Board, Direction, Spawn};

/// The sum of two cells, by their byte. The search for a fact takes such sums on every board.
static MASS_OF_TWO: [u32; 256] = {
    let (mut masses, mut two) = ([0; 256], 0);
    while two < masses.len() {
        masses[two] = (1 << (two & 0xf) & !1) + (1 << (two >> 4) & !1);
        two += 1;
    }
    masses
};

/// A tile's rank is 1 for the smaller of the new tiles, and one more for each doubling.
pub(crate) fn rank_of(value: u64, spawn: Spawn) -> u32 {
    (value.max(1).ilog2() + 1).saturating_sub(spawn.small_exponent().into())
}

/// A board in the form that the search works on.
pub(crate) trait Grid: Copy + Eq + Hash {
    /// The board after each of [`Direction::ALL`].
    fn slides(self) -> [Option<Self>; 4];

    /// For each empty cell, the board with the small tile there and the board with the large one.
    fn spawns(self) -> impl Iterator<Item = [Self; 2]>;

    /// A number that seldom is that of another board.
    fn key(self) -> u64;

    /// How many cells are empty.
    fn room(self) -> u32;

    /// Whether a largest tile is in a corner.
    fn is_cornered(self) -> bool;

    /// The sum of the tiles of these ranks, where one of rank 1 counts 2.
    fn mass(self, ranks: Range<u32>) -> u64;
}

/// `None` for another size, and where two tiles of the top rank could meet.
pub(crate) fn packed<const SIDE: usize>(board: &Board, spawn: Spawn) -> Option<Bitboard<SIDE>> {
    let is_small = |bits: &Bitboard<SIDE>| bits.mass(1..u32::MAX) + 64 < 2 << TOP_RANK;
    Bitboard::lowered(board, spawn, u8::MAX).filter(is_small)
}

impl<const SIDE: usize> Grid for Bitboard<SIDE> {
    #[inline(always)]
    fn slides(self) -> [Option<Self>; 4] {
        Bitboard::slides(self)
    }

    #[inline]
    fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        Bitboard::spawns(self)
    }

    #[inline]
    fn key(self) -> u64 {
        self.0
    }

    #[inline]
    fn room(self) -> u32 {
        self.empty_cells().count_ones()
    }

    #[inline]
    fn is_cornered(self) -> bool {
        const EVEN: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let corner = [0, 4, 16, 20]
            .map(|step| step * (SIDE - 1))
            .map(|shift| self.0 >> shift & 0xf)
            .into_iter()
            .fold(0, u64::max);
        // Adding to each rank what the corner's lacks of 15 carries out of any that is higher.
        let lack = (15 - corner) * (EVEN / 15);
        (((self.0 & EVEN) + lack) | ((self.0 >> 4 & EVEN) + lack)) & !EVEN == 0
    }

    #[inline]
    fn mass(self, ranks: Range<u32>) -> u64 {
        let from = |rank: u32| if rank > 15 { 0 } else { self.cells_from(rank.max(1) as u8) };
        let tiles = self.0 & from(ranks.start) & !from(ranks.end);
        tiles.to_le_bytes().into_iter().map(|two| u64::from(MASS_OF_TWO[usize::from(two)])).sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wide(pub Board, pub Spawn);

impl Grid for Wide {
    fn slides(self) -> [Option<Self>; 4] {
        Direction::ALL.map(|way| Some(Self(self.0.slide(way)?.0, self.1)))
    }

    fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let Self(board, spawn) = self;
        let with =
            move |cell| [false, true].map(|large| Self(board.with(cell, spawn.tile(large)), spawn));
        board.cells().filter(move |&cell| board.is_vacant(cell)).map(with)
    }

    fn key(self) -> u64 {
        FxBuildHasher.hash_one(self.0)
    }

    fn room(self) -> u32 {
        self.0.empty_count() as u32
    }

    fn is_cornered(self) -> bool {
        self.0.anchored_corner().is_some()
    }

    fn mass(self, ranks: Range<u32>) -> u64 {
        let tiles = self.0.cells().filter_map(|cell| self.0.tile(cell));
        let tiles = tiles.map(|tile| tile.exponent() + 1 - u32::from(self.1.small_exponent()));
        tiles.filter(|rank| ranks.contains(rank)).map(|rank| 1 << rank).sum()
    }
}
