//! What the expert's networks make of a board.

use super::crisis::Corrections;
use super::network::{self, Network, SMALL, logistic};
use super::search::Valuer;
use super::tidiness::Tidiness;
use super::{Bitboard, block};

static CORRECTIONS: Corrections = Corrections::embedded(include_bytes!("../../assets/crisis.bin"));
static ON_THREE: Network<3> =
    Network::embedded(SMALL, include_bytes!("../../assets/expert-3x3.bin"));

#[derive(Default)]
pub(super) struct OnFour(Tidiness);

impl Valuer for OnFour {
    type Board = Bitboard;

    #[inline]
    fn outlook(&mut self, board: Bitboard) -> f32 {
        logistic(CORRECTIONS.log_odds(board) + network::expert().log_odds(board)) * self.0.of(board)
    }

    #[inline]
    fn ceiling(&mut self, board: Bitboard) -> f32 {
        self.0.of(board)
    }
}

/// For upright boards in the crisis of a block. Once that has shifted, they are valued as any other.
#[derive(Default)]
pub(super) struct OnABlock(OnFour);

impl Valuer for OnABlock {
    type Board = Bitboard;

    #[inline]
    fn outlook(&mut self, board: Bitboard) -> f32 {
        block::lasting(board).unwrap_or_else(|| self.0.outlook(board))
    }

    fn ceiling(&mut self, _: Bitboard) -> f32 {
        1.0
    }
}

pub(super) struct OnThree;

impl Valuer for OnThree {
    type Board = Bitboard<3>;

    #[inline]
    fn outlook(&mut self, board: Bitboard<3>) -> f32 {
        logistic(ON_THREE.log_odds(board))
    }

    fn ceiling(&mut self, _: Bitboard<3>) -> f32 {
        1.0
    }
}
