//! The network while it learns: the slope of its error, and steps down it by Adam.

use bytemuck::{Pod, Zeroable, cast_mut, cast_slice, cast_slice_mut};
use rayon::prelude::*;
use tty2048::internal::network::logistic;
use tty2048::internal::neural::{self, FULL, HEADS, Head, INPUTS, Inputs, NARROW, Narrow, Neural};
use tty2048::internal::neural::{STAGES, UNIT, WIDE};
use tty2048::internal::{Bitboard, SplitMix64};

/// An error counts for more on a safe board, where small risks decide the move, down to this risk.
const LEAST_RISK: f32 = 1e-3;
const STEEPEST: f32 = 3.0;
/// Each input is on for few boards, so the first layer takes longer steps.
const FIRST_STEP: f32 = 6.0;
const OWN_STEP: f32 = 0.5;
const DECAY: f32 = 0.005;
const LARGEST_WEIGHT: f32 = 3.9;
const DENSE: usize = size_of::<Dense>() / size_of::<f32>();

/// A [`Head`] while it learns.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Dense {
    /// By its outputs.
    second: [[f32; WIDE]; NARROW],
    narrow: Narrow,
}

impl Dense {
    fn round_into(&self, head: &mut Head) {
        let paired: &mut [[[i16; 2]; NARROW]] = cast_slice_mut(&mut head.second);
        for (output, weights) in self.second.iter().enumerate() {
            for (pair, weights) in paired.iter_mut().zip(weights.as_chunks().0) {
                pair[output] = weights.map(|it| in_units(it).to_le());
            }
        }
        head.narrow = self.narrow;
        for bits in cast_slice_mut::<_, u32>(std::slice::from_mut(&mut head.narrow)) {
            *bits = bits.to_le();
        }
    }
}

/// The way downhill, summed over some boards.
pub(super) struct Slope {
    first: Vec<[f32; WIDE]>,
    is_touched: Vec<bool>,
    /// For each head, or one for all while they are to stay alike.
    dense: Vec<Dense>,
}

impl Slope {
    pub(super) fn new(has_own_heads: bool) -> Self {
        let dense = vec![Dense::zeroed(); if has_own_heads { HEADS } else { 1 }];
        Self { first: vec![[0.0; WIDE]; INPUTS], is_touched: vec![false; INPUTS], dense }
    }

    pub(super) fn add(&mut self, descent: &Descent, board: Bitboard, target: f32) {
        let (inputs, slopes) = (Inputs::of(board), self.dense.len());
        let (layers, weights) = (descent.network.layers(&inputs), &descent.dense[inputs.head]);
        let slope = &mut self.dense[inputs.head % slopes];
        let value = logistic(layers.log_odds);
        let error = (target - value) / (value * (1.0 - value) + LEAST_RISK).sqrt();
        let error = error.clamp(-STEEPEST, STEEPEST);

        let third: [f32; NARROW] =
            std::array::from_fn(
                |at| if layers.third[at] > 0.0 { weights.narrow.last[at] } else { 0.0 },
            );
        add_times(&mut slope.narrow.last, &layers.third, error);
        add_times(&mut slope.narrow.third_bias, &third, error);
        let (levels, mut first) = (layers.first.map(|it| f32::from(it) * UNIT), [0.0; WIDE]);
        for unit in (0..NARROW).filter(|&unit| layers.second[unit] > 0.0) {
            let terms = weights.narrow.third[unit].iter().zip(&third);
            let pull = error * terms.map(|(weight, slope)| weight * slope).sum::<f32>();
            add_times(&mut slope.narrow.third[unit], &third, error * layers.second[unit]);
            slope.narrow.second_bias[unit] += pull;
            add_times(&mut slope.second[unit], &levels, pull);
            add_times(&mut first, &weights.second[unit], pull);
        }
        for (pull, level) in first.iter_mut().zip(layers.first) {
            *pull = if (1..FULL).contains(&level) { *pull } else { 0.0 };
        }
        for &input in inputs.places() {
            self.is_touched[usize::from(input)] = true;
            add_times(&mut self.first[usize::from(input)], &first, 1.0);
        }
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for at in 0..N {
        sums[at] += terms[at] * factor;
    }
}

/// Weights, and the running means of their slopes and of the squares of those.
type Learned<const N: usize> = [[f32; N]; 3];

pub(super) struct Descent {
    first: Vec<Learned<WIDE>>,
    /// What all heads have in common, and then what each adds to that.
    heads: Vec<Learned<DENSE>>,
    /// For each head, the sum of the two.
    dense: Vec<Dense>,
    /// With the weights as the game has them.
    pub network: Neural,
}

impl Descent {
    pub(super) const FLOATS: usize = 3 * (INPUTS * WIDE + (1 + HEADS) * DENSE) + STAGES;

    pub(super) fn new(random: &mut SplitMix64) -> Self {
        let mut about = |size: f32| (random.draw().pick(2001) as f32 / 1000.0 - 1.0) * size;
        let mut floats = vec![0.0; Self::FLOATS];
        let (first, rest) = floats.split_at_mut(3 * INPUTS * WIDE);
        first.chunks_mut(WIDE).step_by(3).flatten().for_each(|it| *it = about(0.05));
        rest[..NARROW * WIDE].fill_with(|| about(0.1));
        rest[NARROW * WIDE..DENSE].fill_with(|| about(0.25));
        floats[Self::FLOATS - STAGES..].fill(0.8);
        Self::from_floats(&floats)
    }

    /// From [`Self::FLOATS`] of them.
    pub(super) fn from_floats(floats: &[f32]) -> Self {
        let (first, rest) = floats.split_at(3 * INPUTS * WIDE);
        let (heads, pars) = rest.split_at(rest.len() - STAGES);
        let first: Vec<Learned<WIDE>> = cast_slice(first).to_vec();
        let network = Neural {
            first: first.iter().map(|learned| row(&learned[0], 1)).collect(),
            heads: vec![Head::zeroed(); HEADS].into(),
            pars: std::array::from_fn(|stage| pars[stage]),
        };
        let (heads, dense) = (cast_slice(heads).to_vec(), vec![Dense::zeroed(); HEADS]);
        let mut descent = Self { first, heads, dense, network };
        descent.sum_heads();
        descent
    }

    pub(super) fn to_floats(&self) -> Vec<f32> {
        [cast_slice(&self.first), cast_slice(&self.heads), &self.network.pars[..]].concat()
    }

    fn sum_heads(&mut self) {
        let (common, heads) = (&self.heads[0][0], self.network.heads.to_mut());
        (&self.heads[1..], &mut self.dense, heads).into_par_iter().for_each(
            |(own, dense, head)| {
                let sums: &mut [f32; DENSE] = cast_mut(dense);
                for at in 0..DENSE {
                    sums[at] = (common[at] + own[0][at]).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
                dense.round_into(head);
            },
        );
    }

    /// One step down the sum of two slopes, which it clears.
    pub(super) fn step(&mut self, [one, other]: [&mut Slope; 2], rate: f32) {
        let (touched, rows) = ([&one.is_touched, &other.is_touched], self.network.first.to_mut());
        (&mut self.first, rows, &mut one.first, &mut other.first)
            .into_par_iter()
            .enumerate()
            .with_min_len(256)
            .filter(|&(input, _)| touched[0][input] || touched[1][input])
            .for_each(|(_, (learned, rounded, one, other))| {
                descend(learned, [one, other], FIRST_STEP * rate);
                *rounded = row(&learned[0], 1);
            });
        let mut common = [(); 2].map(|()| Box::new(Dense::zeroed()));
        for (sums, slope) in common.iter_mut().zip([&mut *one, &mut *other]) {
            slope.is_touched.fill(false);
            for terms in cast_slice(&slope.dense) {
                add_times::<DENSE>(cast_mut(&mut **sums), terms, 1.0);
            }
        }
        descend(&mut self.heads[0], common.each_mut().map(|sums| cast_mut(&mut **sums)), rate);
        if one.dense.len() == HEADS {
            (&mut self.heads[1..], &mut one.dense, &mut other.dense).into_par_iter().for_each(
                |(learned, one, other)| {
                    descend(learned, [cast_mut(one), cast_mut(other)], OWN_STEP * rate);
                },
            );
        } else {
            for slope in [one, other] {
                slope.dense.fill(Dense::zeroed());
            }
        }
        self.sum_heads();
    }

    /// The file that the game embeds, with the first layer in multiples of `grain` units so that it compresses.
    pub(super) fn pack(&self, grain: i16) -> Vec<u8> {
        let first = self.first.iter().map(|learned| row(&learned[0], grain)).collect();
        Neural { first, heads: self.network.heads.clone(), pars: self.network.pars }.to_file()
    }
}

#[inline(always)]
fn in_units(weight: f32) -> i16 {
    // Adding this leaves the rounded number in the low bits, also in vector code.
    const ROUNDING: f32 = (3 << 22) as f32;
    (weight / UNIT + ROUNDING).to_bits() as i16
}

#[inline(always)]
fn row(weights: &[f32; WIDE], grain: i16) -> neural::Row {
    let mut units = [0; WIDE];
    for at in 0..WIDE {
        units[at] = in_units(weights[at] / f32::from(grain)) * grain;
    }
    neural::Row(units.map(i16::to_le))
}

#[inline]
fn descend<const N: usize>(learned: &mut Learned<N>, [one, other]: [&mut [f32; N]; 2], rate: f32) {
    let [weights, means, squares] = learned;
    for at in 0..N {
        let slope = std::mem::take(&mut one[at]) + std::mem::take(&mut other[at]);
        // The last terms keep the means from fading into subnormal numbers, which are slow.
        means[at] = 0.9 * means[at] + 0.1 * slope + 1e-20;
        squares[at] = 0.998 * squares[at] + 0.002 * slope * slope + 1e-12;
        let step = means[at] / (squares[at].sqrt() + 1e-4) - DECAY * weights[at];
        weights[at] = (weights[at] + rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_reads_the_values_that_were_learned_across_a_checkpoint() {
        let lessons = [(Bitboard(0xedc1_ba92_0123), 0.3), (Bitboard(0xedc1_ba92_0321), 0.9)];
        let (mut descent, mut slopes) =
            (Descent::new(&mut SplitMix64::new(1)), [Slope::new(true), Slope::new(true)]);
        for step in 0..200 {
            if step == 100 {
                descent = Descent::from_floats(&descent.to_floats());
            }
            for (slope, (board, target)) in slopes.iter_mut().zip(lessons) {
                slope.add(&descent, board, target);
            }
            descent.step(slopes.each_mut(), 1e-4);
        }
        let file = descent.pack(4);
        let rows = vec![neural::Row::zeroed(); file.len().div_ceil(2 * WIDE)].leak();
        let aligned = &mut cast_slice_mut(rows)[..file.len()];
        aligned.copy_from_slice(&file);
        let aligned = &*aligned;
        Neural::check(aligned);
        let network = Neural::in_file(aligned);
        for (board, target) in lessons {
            assert!((network.own_value(board.mirrored()) - target).abs() < 0.02);
        }
    }
}
