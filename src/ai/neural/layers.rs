//! Working out the network's layers, with the widest vectors that the processor has.
//! Every sum is exact or has a fixed order, so that all processors come to the same.

use bytemuck::{cast, cast_slice};
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};

use super::{FULL, Head, Inputs, NARROW, Neural, UNIT, WIDE};
use crate::ai::Bitboard;

/// The log-odds of a network that has learned nothing. Hope makes the learner try boards.
const FIRST_LOG_ODDS: f32 = 2.0;

/// What each layer puts out for one board.
pub struct Layers {
    pub first: [i16; WIDE],
    pub second: [f32; NARROW],
    pub third: [f32; NARROW],
    pub log_odds: f32,
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

#[inline(always)]
pub fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    let product = |at: usize| one[at] * other[at];
    let sum = |at: usize| (product(at) + product(at + 8)) + (product(at + 16) + product(at + 24));
    let [a, b, c, d, e, f, g, h] = std::array::from_fn(sum);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Weights from the file, in the processor's order of bytes.
#[inline(always)]
fn integers<S: Simd, V: SimdInt<S>>(simd: S, weights: &[V::Element]) -> V {
    let vector = V::from_slice(simd, weights);
    if cfg!(target_endian = "big") { vector.swap_bytes() } else { vector }
}

#[inline(always)]
fn floats<S: Simd>(simd: S, weights: &[f32; NARROW]) -> [f32x16<S>; 2] {
    let [low, high]: [i32x16<S>; 2] =
        [integers(simd, cast_slice(&weights[..16])), integers(simd, cast_slice(&weights[16..]))];
    [low.bitcast(), high.bitcast()]
}

#[inline(always)]
fn rectified<S: Simd>([low, high]: [f32x16<S>; 2]) -> [f32; NARROW] {
    cast([low.max(0.0).to_array(), high.max(0.0).to_array()])
}

impl Neural {
    #[inline(always)]
    pub(super) fn log_odds_and_stage<S: Simd>(&self, simd: S, board: Bitboard) -> (f32, usize) {
        let inputs = Inputs::of(board);
        (self.layers_with(simd, &inputs).log_odds, inputs.stage)
    }

    #[inline(always)]
    pub(super) fn layers_with<S: Simd>(&self, simd: S, inputs: &Inputs) -> Layers {
        let (first, head) = (self.first_layer(simd, inputs), &self.heads[inputs.head]);
        let second = head.second_layer(simd, &first);
        let third = head.third_layer(simd, &second);
        let [low, high] = floats(simd, &head.narrow.last);
        let log_odds = FIRST_LOG_ODDS + dot(&third, &cast([low.to_array(), high.to_array()]));
        Layers { first, second, third, log_odds }
    }

    #[inline(always)]
    fn first_layer<S: Simd>(&self, simd: S, inputs: &Inputs) -> [i16; WIDE] {
        /// So many sums stay in the registers of any processor.
        const AT_ONCE: usize = 8;
        let (rows, lanes) = (&*self.first, S::i16s::LEN);
        let mut levels = [0; WIDE];
        for start in (0..WIDE).step_by(AT_ONCE * lanes) {
            let mut sums = [S::i16s::splat(simd, 0); AT_ONCE];
            for &input in inputs.places() {
                let weights = &rows[usize::from(input)].0[start..][..AT_ONCE * lanes];
                for at in 0..AT_ONCE {
                    sums[at] += integers::<S, S::i16s>(simd, &weights[at * lanes..][..lanes]);
                }
            }
            for at in 0..AT_ONCE {
                sums[at].max(0).min(FULL).store_slice(&mut levels[start + at * lanes..][..lanes]);
            }
        }
        levels
    }
}

impl Head {
    /// Most units of the first layer are off, and are passed over.
    #[inline(always)]
    fn second_layer<S: Simd>(&self, simd: S, first: &[i16; WIDE]) -> [f32; NARROW] {
        let pairs: [[i32; 64]; 2] = cast(*first);
        let mut sums = [i32x16::splat(simd, 0); 2];
        for (pairs, weights) in pairs.iter().zip(self.second.as_chunks::<64>().0) {
            let mut lit = 0;
            for at in (0..64).step_by(16) {
                lit |= i32x16::from_slice(simd, &pairs[at..][..16]).simd_gt(0).to_bitmask() << at;
            }
            for pair in ones(lit) {
                let levels: i16x32<S> = i32x16::splat(simd, pairs[pair]).bitcast();
                for (sum, weights) in sums.iter_mut().zip(weights[pair].as_chunks::<32>().0) {
                    *sum += levels.pairwise_dot_product(integers::<S, i16x32<S>>(simd, weights));
                }
            }
        }
        let mut levels = floats(simd, &self.narrow.second_bias);
        for (level, sum) in levels.iter_mut().zip(sums) {
            *level += sum.to_float::<f32x16<S>>() * (UNIT * UNIT);
        }
        rectified(levels)
    }

    #[inline(always)]
    fn third_layer<S: Simd>(&self, simd: S, second: &[f32; NARROW]) -> [f32; NARROW] {
        let mut lit = 0;
        for at in [0, 16] {
            lit |= f32x16::from_slice(simd, &second[at..][..16]).simd_gt(0.0).to_bitmask() << at;
        }
        let mut sums = floats(simd, &self.narrow.third_bias);
        for unit in ones(lit).map(|unit| unit % NARROW) {
            for (sum, weights) in sums.iter_mut().zip(floats(simd, &self.narrow.third[unit])) {
                *sum += weights * second[unit];
            }
        }
        rectified(sums)
    }
}
