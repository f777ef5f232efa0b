//! Counts large tiles that are out of order.

use super::Bitboard;
use super::neural::LARGE;

const CORNERS: u64 = 0xf00f_0000_0000_f00f;
const FIRST_COLUMN: u64 = 0x000f_000f_000f_000f;

/// How many large tiles have no larger neighbour to merge toward, but for the largest in a corner.
/// Equal neighbours count as one tile, or else it would pay to leave them unmerged.
#[inline]
pub(super) fn strays(board: Bitboard) -> u8 {
    let mut left = board.cells_from(LARGE);
    let mut peaks = 0;
    let mut is_cornered = false;
    while left != 0 {
        let shift = left.trailing_zeros();
        let rank = (board.0 >> shift & 0xf) as u8;
        let (larger, mut group) = (board.cells_from(rank + 1), 0xf << shift);
        let equal = board.cells_from(rank) & !larger;
        while let more @ 1.. = beside(group) & equal & !group {
            group |= more;
        }
        peaks += u8::from(beside(group) & larger == 0);
        is_cornered |= larger == 0 && group & CORNERS != 0;
        left &= !group;
    }
    peaks - u8::from(is_cornered)
}

#[inline]
fn beside(cells: u64) -> u64 {
    cells << 16 | cells >> 16 | cells << 4 & !FIRST_COLUMN | (cells & !FIRST_COLUMN) >> 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_strays_when_no_slope_leads_from_it_to_the_corner() {
        let in_order = [0x11, 0x0009_dcba, 0xba90_edc0, 0xdcbb, 0xdbbb, 0xdd00];
        let astray = [0xbdca, 0xcdcb, 0xdbca, 0xd00c, 0xd0aa, 0x000c_d000];
        for (boards, count) in [(in_order, 0), (astray, 1)] {
            for board in boards.into_iter().flat_map(|bits| Bitboard(bits).symmetries()) {
                assert_eq!(strays(board), count, "{:x}", board.0);
            }
        }
        assert_eq!(strays(Bitboard(0x0900_0000_bdac)), 3);
    }
}
