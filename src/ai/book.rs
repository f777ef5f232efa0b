//! The perfect move on the 3×3 boards where the search would lose most by its own.
//!
//! Its file is a sorted list of little-endian [`entry`]s.

use super::Bitboard;

static ENTRIES: &[[u8; 4]] = include_bytes!("../../assets/book-3x3.bin").as_chunks().0;

/// A canonical board's ranks as decimal digits, then two bits for the index of its move. `None` for
/// a board with a rank above 9.
pub fn entry(board: Bitboard<3>, way: usize) -> Option<u32> {
    let digit = |number: u32, rank: u8| (rank < 10).then(|| 10 * number + u32::from(rank));
    Some(board.ranks().try_fold(0, digit)? << 2 | way as u32)
}

/// The index of the move, if the book has the board.
pub(super) fn best(board: Bitboard<3>) -> Option<usize> {
    let canonical = board.canonical();
    let key = entry(canonical, 0)? >> 2;
    let at = ENTRIES.binary_search_by_key(&key, |&bytes| u32::from_le_bytes(bytes) >> 2).ok()?;
    let after = canonical.slides()[usize::from(ENTRIES[at][0] & 3)]?.canonical();
    board.slides().into_iter().position(|slid| slid.is_some_and(|slid| slid.canonical() == after))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Expert;
    use crate::game::engine::Spawn;

    #[test]
    fn the_expert_plays_the_books_move_in_every_symmetry() {
        assert!(
            ENTRIES.len() > 1000 && ENTRIES.is_sorted_by_key(|&bytes| u32::from_le_bytes(bytes))
        );
        for number in ENTRIES.iter().step_by(ENTRIES.len() / 20).map(|&it| u32::from_le_bytes(it)) {
            let rank = |cell: u32| u64::from((number >> 2) / 10_u32.pow(8 - cell) % 10);
            let board = Bitboard::<3>(
                (0..9).map(|cell| rank(cell) << (16 * (cell / 3) + 4 * (cell % 3))).sum(),
            );
            let after = board.slides()[number as usize & 3].unwrap().canonical();
            for turned in board.symmetries() {
                let way =
                    Expert::default().values(&turned.to_board(), Spawn::TwoFour).best().unwrap();
                assert_eq!(turned.slide(way).unwrap().canonical(), after);
            }
        }
    }
}
