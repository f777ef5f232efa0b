//! Board evaluators for the search, backed by the trained networks for 4×4 and 3×3.

use std::sync::LazyLock;

use super::Bitboard;
use super::network::{Network, SHAPE_3X3, logistic};
use super::neural::{BATCH, LARGE, Neural};
use super::search::Evaluator;
use super::strays::strays;

/// With fewer large tiles than this, nearly every board looks safe to the network, also one whose
/// order will cost the game thousands of moves later. In a crisis it knows better than any rule.
const CRISIS: u32 = 5;
/// The share of its value that such a board loses for each large tile that is out of order.
const STRAY_COST: f32 = 0.001;

/// Begins at a line of the cache.
#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../assets/expert.bin"));
pub(super) static ON_FOUR: LazyLock<Neural> = LazyLock::new(|| Neural::in_file(&FILE.0));
static ON_THREE: Network<3> =
    Network::embedded(SHAPE_3X3, include_bytes!("../../assets/expert-3x3.bin"));

const _: () = Neural::check(&FILE.0);

/// For the boards that follow from one of this stage.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct OnFour {
    pub stage: usize,
}

impl OnFour {
    /// What an outlook of 1 is worth, as a chance of 32768.
    pub(super) fn prospect(self) -> f64 {
        ON_FOUR.prospect(self.stage).into()
    }
}

impl Evaluator for OnFour {
    type Board = Bitboard;

    fn outlook(&self, board: Bitboard) -> f32 {
        let mut outlook = 0.0;
        self.outlooks(&[board], |_, found| outlook = found);
        outlook
    }

    #[inline]
    fn outlooks(&self, boards: &[Bitboard], mut take: impl FnMut(Bitboard, f32)) {
        // The strays depend on the large tiles alone, which seldom differ from board to board.
        let mut last = (0, 0);
        for boards in boards.chunks(BATCH) {
            for (&board, value) in boards.iter().zip(ON_FOUR.values(boards, self.stage)) {
                let large = board.0 & board.cells_from(LARGE);
                if large != last.0 && self.stage.count_ones() < CRISIS {
                    last = (large, strays(board));
                }
                take(board, calibrated(value) * (1.0 - STRAY_COST * f32::from(last.1)));
            }
        }
    }
}

/// The worse a board looks, the more the search makes of it than the play that the network learned
/// from: of 40% it makes about 49. Put right here, and not in the chance, a risk that the search sees stays exact.
#[inline]
fn calibrated(value: f32) -> f32 {
    let risk = 1.0 - value;
    value + value * risk * risk * risk
}

pub(super) struct OnThree;

impl Evaluator for OnThree {
    type Board = Bitboard<3>;

    #[inline]
    fn outlook(&self, board: Bitboard<3>) -> f32 {
        logistic(ON_THREE.log_odds(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calibrating_keeps_the_order_of_boards_and_what_is_certain() {
        let values: Vec<f32> = (0..=100_u8).map(|at| calibrated(f32::from(at) / 100.0)).collect();
        assert!(values.is_sorted_by(|one, next| one < next));
        assert_eq!([0, 50, 100].map(|at| values[at]), [0.0, 0.5625, 1.0]);
    }
}
