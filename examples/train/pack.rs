//! The trained model in the form that the game embeds; `src/ai/network.rs` describes that.

use tty2048::internal::network::{UNIT, header};
use tty2048::internal::tuples::FEATURES;

use crate::model::{FIRST_LOG_ODDS, Model};

/// The weights, rounded to multiples of `grain` units so that they compress.
pub fn pack<const SIDE: usize>(model: &Model<SIDE>, grain: f32) -> Vec<u8> {
    let rounded = |weight: f32| ((weight / UNIT / grain).round() * grain) as i16;
    let first = (FIRST_LOG_ODDS / FEATURES as f32 / UNIT) as i16;
    let units = model.learned().iter().map(|&weight| rounded(weight).saturating_add(first));
    header(model.shape).into_iter().chain(units.flat_map(i16::to_le_bytes)).collect()
}
