//! Corrections to the network on boards that large tiles have made tight.
//!
//! Six cells cannot show whether the few free ones will do, so these look at the whole board, each
//! through a window of ranks: tiles above it look alike, and those below it look empty. The commonest
//! such sights have a weight in a hash table.
//!
//! Its file is the [`HEADER`], then two bytes for each slot: the [`WindowHash::tag`] and the weight in [`UNIT`]s.

use super::Bitboard;
use super::network::after_header;

pub const HEADER: &[u8] = b"tty2048 crisis 1\n";
pub const SLOT_BITS: u32 = 21;
/// In log-odds.
pub const UNIT: f32 = 1.0 / 64.0;
/// The lowest and the highest rank of each.
pub const WINDOWS: [(u8, u8); 10] =
    [(1, 4), (1, 5), (1, 6), (2, 7), (3, 7), (3, 8), (4, 9), (5, 10), (6, 15), (8, 15)];
/// The rank of 512.
const LARGE: u8 = 9;
/// With fewer large tiles, games are hardly ever lost.
const FEWEST_LARGE: u32 = 4;

/// The hash of what a window shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowHash(u64);

impl WindowHash {
    /// Its place in a table with an index of so many bits.
    #[inline]
    pub fn slot(self, bits: u32) -> usize {
        (self.0 >> (64 - bits)) as usize
    }

    /// What tells it from others in that place. The file keeps the low byte.
    #[inline]
    pub fn tag(self) -> u16 {
        (self.0 >> 20) as u16
    }
}

/// `None` for a board that is not tight. All eight symmetries of a board give the same.
#[inline]
pub fn sights(board: Bitboard) -> Option<[WindowHash; WINDOWS.len()]> {
    let large = board.cells_from(LARGE).count_ones() / 4;
    if large < FEWEST_LARGE {
        return None;
    }
    let board = board.canonical();
    Some(std::array::from_fn(|number| {
        let (lowest, highest) = WINDOWS[number];
        let seen = (board.0 | board.cells_from(highest)) & board.cells_from(lowest);
        let salt = (number as u64 * 32 + u64::from(large)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = seen.wrapping_add(salt);
        let bits = (bits ^ bits >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        WindowHash((bits ^ bits >> 29).wrapping_mul(0x94d0_49bb_1331_11eb))
    }))
}

#[derive(Clone, Copy)]
pub struct Corrections(&'static [[u8; 2]; 1 << SLOT_BITS]);

impl Corrections {
    /// For a `static`, so that a file of another form stops the build.
    ///
    /// # Panics
    /// When the file is not whole, or has another header.
    pub const fn embedded(file: &'static [u8]) -> Self {
        let slots = after_header(file, HEADER);
        assert!(slots.len() == 2 << SLOT_BITS, "the corrections are not whole");
        Self(&slots.as_chunks().0.as_chunks().0[0])
    }

    /// What to add to the network's log-odds.
    #[inline]
    pub fn log_odds(self, board: Bitboard) -> f32 {
        let weight = |sight: WindowHash| {
            let [tag, weight] = self.0[sight.slot(SLOT_BITS)];
            i32::from(weight as i8) * i32::from(tag == sight.tag() as u8)
        };
        sights(board).map_or(0, |sights| sights.into_iter().map(weight).sum()) as f32 * UNIT
    }
}
