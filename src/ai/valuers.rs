//! What the expert's networks make of a board.

use super::Bitboard;
use super::crisis::Corrections;
use super::network::{self, Network, SMALL, logistic};
use super::search::Valuer;
use super::tidiness::Tidiness;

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
