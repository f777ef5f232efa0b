//! The trained model in the form that the game embeds; `src/ai/network.rs` describes that.

use tty2048::internal::network::{COARSE, UNIT, header};
use tty2048::internal::tuples::FEATURES;

use crate::model::{FIRST_LOG_ODDS, Model};

/// The weights, rounded to multiples of `grain` units so that they compress. The coarsest take a byte each.
pub(crate) fn pack<const SIDE: usize>(model: &Model<SIDE>, grain: f32) -> Vec<u8> {
    let rounded = |weight: f32| ((weight / UNIT / grain).round() * grain) as i16;
    let first = (FIRST_LOG_ODDS / FEATURES as f32 / UNIT) as i16;
    let units = model.learned().iter().map(|&weight| rounded(weight).saturating_add(first));
    let head = header(model.shape).into_iter();
    if grain == f32::from(COARSE) {
        head.chain(units.map(|it| (it / COARSE).clamp(i8::MIN.into(), i8::MAX.into()) as u8))
            .collect()
    } else {
        head.chain(units.flat_map(i16::to_le_bytes)).collect()
    }
}

#[cfg(test)]
mod tests {
    use tty2048::internal::network::{Network, SHAPE_3X3};
    use tty2048::internal::{Bitboard, SplitMix64};

    use super::*;

    #[test]
    fn the_game_reads_the_chances_that_were_learned() {
        let (mut model, mut random) = (Model::new(SHAPE_3X3), SplitMix64::new(1));
        let boards = [0x0012_0003_0450, 0x0761_0020_0001]
            .map(|bits| Bitboard::<3>(bits).spawned(random.draw()));
        for (board, target) in boards.into_iter().zip([0.2, 0.7]).cycle().take(400) {
            model.learn(&SHAPE_3X3.features(board), target, 1.0);
        }
        let coarse = Network::<3, 1>::embedded(SHAPE_3X3, pack(&model, COARSE.into()).leak());
        assert!((coarse.chance(boards[1]) - 0.7).abs() < 0.05);
        let network = Network::<3>::embedded(SHAPE_3X3, pack(&model, 1.0).leak());
        assert_eq!(boards.map(|board| (100.0 * network.chance(board)).round() as u32), [20, 70]);
    }
}
