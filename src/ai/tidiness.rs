//! How much a board is worth for the order of its large tiles.
//!
//! The network looks some 300 moves ahead, but a large tile that is out of place takes its toll
//! thousands of moves later, when the board is tight again.

use super::search::slot;
use super::{Bitboard, TOP_RANK};

/// The rank of 1024. Smaller tiles are soon merged.
const SMALLEST: u8 = 10;
/// What it costs that a tile of the top rank is off the edge. Each halving makes that less by `FADING`.
const OFF_THE_EDGE: f32 = 0.05;
const FADING: f32 = 0.75;
/// As shares of that: one of the four largest is out of order; the fifth is not below an end of their row.
const OUT_OF_ORDER: f32 = 0.3;
const FIFTH_ASTRAY: f32 = 0.6;
const MEMO_BITS: u32 = 10;

/// Large tiles seldom move, so it remembers what it has worked out.
pub struct Tidiness(Box<[(u64, f32); 1 << MEMO_BITS]>);

impl Default for Tidiness {
    fn default() -> Self {
        Self(Box::new([(0, 1.0); 1 << MEMO_BITS]))
    }
}

impl Tidiness {
    /// A factor for the board's value: 1 where the large tiles fall in order along an edge.
    #[inline]
    pub fn of(&mut self, board: Bitboard) -> f32 {
        let large = board.0 & board.cells_from(SMALLEST);
        let known = &mut self.0[slot(large, MEMO_BITS)];
        if known.0 != large {
            let least =
                Bitboard(large).symmetries().map(disorder).into_iter().fold(f32::MAX, f32::min);
            *known = (large, 1.0 / (1.0 + OFF_THE_EDGE * least));
        }
        known.1
    }
}

/// How untidy a board is, with the first row as its edge and the first cell as its corner.
fn disorder(board: Bitboard) -> f32 {
    let cells: Vec<u8> = board.ranks().collect();
    let (mut by_size, mut edge) = (cells.clone(), cells[..4].to_vec());
    by_size.sort_unstable_by(|one, other| other.cmp(one));
    let cost = |(place, &rank): (usize, &u8)| {
        let share = if place < 4 {
            let found = edge.iter().position(|&it| it == rank).map(|at| edge.swap_remove(at));
            f32::from(found.is_none()) + OUT_OF_ORDER * f32::from(cells[place] != rank)
        } else {
            FIFTH_ASTRAY * f32::from(cells[4] != rank && cells[7] != rank)
        };
        (rank..TOP_RANK).fold(share, |cost, _| cost * FADING)
    };
    by_size.iter().take(5).take_while(|&&rank| rank > 0).enumerate().map(cost).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_off_the_edge_costs_more_than_one_out_of_order_in_every_symmetry() {
        let mut tidiness = Tidiness::default();
        let boards = [0xedcb_312a_0000_0001, 0xedbc_312a_0000_0001, 0xedc3_b12a_0000_0001];
        let [tidy, swapped, off] = boards.map(|bits| {
            let factors = Bitboard(bits).symmetries().map(|board| tidiness.of(board));
            assert_eq!(factors, [factors[0]; 8]);
            factors[0]
        });
        assert!(tidy == 1.0 && swapped < tidy && off < swapped, "{swapped} {off}");
    }
}
