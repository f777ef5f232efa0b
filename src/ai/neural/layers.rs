//! Works out the network's layers, with the widest vectors that the processor has.
//! Every sum is exact or has a fixed order, so that all processors come to the same.

use bytemuck::{cast, cast_slice};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, i16x32, i32x8, i32x16};

use super::{BATCH, FULL, Head, Inputs, NARROW, Neural, UNIT, WIDE, upright};
use crate::ai::Bitboard;

/// The log-odds of a network that has learned nothing. Hope makes the learner try boards.
const FIRST_LOG_ODDS: f32 = 2.0;
/// So many vectors of sums stay in the registers of any processor.
const AT_ONCE: usize = 8;
/// With the widest vectors, those hold a narrow layer for so many boards.
const GROUP: usize = 4;

/// What a narrow layer puts out for each board of a group.
type Levels = [[f32; NARROW]; GROUP];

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
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize % 64)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Weights from the file, in the processor's order of bytes.
#[inline(always)]
fn load<S: Simd, V: SimdInt<S>>(simd: S, weights: &[V::Element]) -> V {
    let vector = V::from_slice(simd, &weights[..V::LEN]);
    if cfg!(target_endian = "big") { vector.swap_bytes() } else { vector }
}

#[inline(always)]
fn load_floats<S: Simd>(simd: S, weights: &[f32]) -> S::f32s {
    load::<S, S::i32s>(simd, cast_slice(weights)).bitcast()
}

/// The board and the first unit that one of the vectors of sums is for.
#[inline(always)]
fn place_of<S: Simd>(vector: usize) -> (usize, usize) {
    (vector * S::f32s::LEN / NARROW, vector * S::f32s::LEN % NARROW)
}

#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "iterators are not inlined into vector code")]
fn rectified<S: Simd>(sums: [S::f32s; AT_ONCE]) -> Levels {
    let mut levels = [[0.0; NARROW]; GROUP];
    for at in 0..AT_ONCE {
        let (board, unit) = place_of::<S>(at);
        sums[at].max(0.0).store_slice(&mut levels[board][unit..][..S::f32s::LEN]);
    }
    levels
}

impl Neural {
    /// The boards of a search are alike, so a group of them shares each weight that is loaded.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "iterators are not inlined into vector code")]
    pub(super) fn log_odds_and_stages<S: Simd>(
        &self,
        simd: S,
        boards: &[Bitboard],
    ) -> [(f32, usize); BATCH] {
        let count = boards.len().min(BATCH);
        // The whole batch is turned, which then becomes vector code.
        let mut uprights = [Bitboard(0); BATCH];
        for at in 0..BATCH {
            uprights[at] = upright(boards.get(at).copied().unwrap_or_default());
        }
        let mut inputs = [Inputs::NONE; BATCH];
        for at in 0..count {
            inputs[at].set(uprights[at]);
        }
        let mut first = [[0; WIDE]; GROUP];
        let (mut found, mut done) = ([(0.0, 0); BATCH], 0);
        while done < count {
            let (rest, head) = (&inputs[done..count], inputs[done].head);
            let most = place_of::<S>(AT_ONCE).0;
            let group = rest.iter().take(most).take_while(|it| it.head == head).count();
            for at in 0..group {
                first[at] = self.first_layer(simd, &rest[at]);
            }
            let head = &self.heads[head];
            let third = head.third_layer(simd, &head.second_layer(simd, &first, group), group);
            for at in 0..group {
                found[done + at] = (head.log_odds(simd, &third[at]), rest[at].stage);
            }
            done += group;
        }
        found
    }

    #[inline(always)]
    pub(super) fn layers_with<S: Simd>(&self, simd: S, inputs: &Inputs) -> Layers {
        let (first, head) = (self.first_layer(simd, inputs), &self.heads[inputs.head]);
        let second = head.second_layer(simd, &[first; GROUP], 1);
        let third = head.third_layer(simd, &second, 1)[0];
        Layers { first, second: second[0], third, log_odds: head.log_odds(simd, &third) }
    }

    #[inline(always)]
    fn first_layer<S: Simd>(&self, simd: S, inputs: &Inputs) -> [i16; WIDE] {
        let (rows, lanes) = (&*self.first, S::i16s::LEN);
        let mut levels = [0; WIDE];
        for start in (0..WIDE).step_by(AT_ONCE * lanes) {
            let mut sums = [S::i16s::splat(simd, 0); AT_ONCE];
            for &input in inputs.places() {
                let weights = &rows[usize::from(input)].0[start..][..AT_ONCE * lanes];
                for at in 0..AT_ONCE {
                    sums[at] += load::<S, S::i16s>(simd, &weights[at * lanes..]);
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
    /// Units that are off in all the boards are passed over, here and in the third layer.
    #[inline(always)]
    fn second_layer<S: Simd>(
        &self,
        simd: S,
        first: &[[i16; WIDE]; GROUP],
        boards: usize,
    ) -> Levels {
        let mut sums = [S::i32s::splat(simd, 0); AT_ONCE];
        for start in [0, 64] {
            let mut lit = 0;
            for levels in &first[..boards] {
                for at in (0..64).step_by(16) {
                    let levels = i16x32::from_slice(simd, &levels[2 * (start + at)..][..32]);
                    lit |= levels.bitcast::<i32x16<S>>().simd_gt(0).to_bitmask() << at;
                }
            }
            for pair in ones(lit).map(|pair| (start + pair) % (WIDE / 2)) {
                for (at, sum) in sums.iter_mut().enumerate() {
                    let (board, unit) = place_of::<S>(at);
                    let levels = cast([first[board][2 * pair], first[board][2 * pair + 1]]);
                    let levels: S::i16s = S::i32s::splat(simd, levels).bitcast();
                    *sum += levels.pairwise_dot_product(load::<S, S::i16s>(
                        simd,
                        &self.second[pair][2 * unit..],
                    ));
                }
            }
        }
        let mut levels = [S::f32s::splat(simd, 0.0); AT_ONCE];
        for at in 0..AT_ONCE {
            let biases = load_floats(simd, &self.narrow.second_bias[place_of::<S>(at).1..]);
            levels[at] = sums[at].to_float::<S::f32s>() * (UNIT * UNIT) + biases;
        }
        rectified::<S>(levels)
    }

    #[inline(always)]
    fn third_layer<S: Simd>(&self, simd: S, second: &Levels, boards: usize) -> Levels {
        let mut lit = 0;
        for levels in &second[..boards] {
            for at in [0, 16] {
                lit |=
                    f32x16::from_slice(simd, &levels[at..][..16]).simd_gt(0.0).to_bitmask() << at;
            }
        }
        let mut sums = [S::f32s::splat(simd, 0.0); AT_ONCE];
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum = load_floats(simd, &self.narrow.third_bias[place_of::<S>(at).1..]);
        }
        for input in ones(lit).map(|input| input % NARROW) {
            for (at, sum) in sums.iter_mut().enumerate() {
                let (board, unit) = place_of::<S>(at);
                *sum += load_floats(simd, &self.narrow.third[input][unit..]) * second[board][input];
            }
        }
        rectified::<S>(sums)
    }

    #[inline(always)]
    fn log_odds<S: Simd>(&self, simd: S, third: &[f32; NARROW]) -> f32 {
        let mut terms = [f32x8::splat(simd, 0.0); NARROW / 8];
        for (at, term) in terms.iter_mut().enumerate() {
            let weights: i32x8<S> = load(simd, cast_slice(&self.narrow.last[8 * at..]));
            *term = f32x8::from_slice(simd, &third[8 * at..][..8]) * weights.bitcast::<f32x8<S>>();
        }
        let [a, b, c, d, e, f, g, h] = ((terms[0] + terms[1]) + (terms[2] + terms[3])).to_array();
        FIRST_LOG_ODDS + (((a + e) + (c + g)) + ((b + f) + (d + h)))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::ai::evaluators::ON_FOUR;
    use crate::game::engine::SplitMix64;

    #[test]
    fn each_kind_of_vector_and_any_batch_gives_the_same_bits() {
        let mut random = SplitMix64::new(1);
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [Level::baseline(), best.as_avx2().map_or(best, Level::Avx2), best];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [best];
        for large in [0, 0xba9, 0x0ba9_0edc] {
            for count in 1..=BATCH {
                let mut board =
                    || (0..7).fold(Bitboard(large), |board, _| board.spawned(random.draw()));
                let boards: Vec<Bitboard> = (0..count).map(|_| board()).collect();
                let alone = boards.iter().map(|&it| ON_FOUR.layers(&Inputs::of(it)).log_odds);
                for level in levels {
                    let found =
                        dispatch!(level, simd => ON_FOUR.log_odds_and_stages(simd, &boards));
                    assert!(found[..count].iter().map(|it| it.0).eq(alone.clone()), "{level:?}");
                }
            }
        }
    }
}
