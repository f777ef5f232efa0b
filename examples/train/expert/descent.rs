//! The network while it learns: the slope of its error, and steps down it by Adam.

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use rayon::prelude::*;
use tty2048::internal::network::logistic;
use tty2048::internal::neural::{self, Dense, FULL, INPUTS, Inputs, NARROW, Neural, STAGES};
use tty2048::internal::neural::{UNIT, WIDE, in_units, native};
use tty2048::internal::{Bitboard, SplitMix64};

/// An error counts for more on a safe board, where small risks decide the move, down to this risk.
const LEAST_RISK: f32 = 1e-3;
const STEEPEST: f32 = 3.0;
/// Each input is on for few boards, so the first layer takes longer steps.
const FIRST_STEP: f32 = 6.0;
const DECAY: f32 = 0.005;
const LARGEST_WEIGHT: f32 = 3.9;
const DENSE: usize = size_of::<Dense>() / size_of::<f32>();

/// The way downhill, summed over some boards.
pub(super) struct Slope {
    first: Vec<[f32; WIDE]>,
    is_touched: Vec<bool>,
    dense: Box<Dense>,
}

impl Slope {
    pub(super) fn new() -> Self {
        let dense = Box::new(Dense::zeroed());
        Self { first: vec![[0.0; WIDE]; INPUTS], is_touched: vec![false; INPUTS], dense }
    }

    pub(super) fn add(&mut self, network: &Neural, board: Bitboard, target: f32) {
        let inputs = Inputs::of(board);
        let (layers, weights, slope) = (network.layers(&inputs), network.dense(), &mut *self.dense);
        let value = logistic(layers.log_odds);
        let error = (target - value) / (value * (1.0 - value) + LEAST_RISK).sqrt();
        let error = error.clamp(-STEEPEST, STEEPEST);

        let third: [f32; NARROW] =
            std::array::from_fn(|at| if layers.third[at] > 0.0 { weights.last[at] } else { 0.0 });
        add_times(&mut slope.last, &layers.third, error);
        add_times(&mut slope.third_bias, &third, error);
        let (levels, mut first) = (layers.first.map(|it| f32::from(it) * UNIT), [0.0; WIDE]);
        for unit in neural::ones(neural::lit(&layers.second)) {
            let pull = error * neural::dot(&weights.third[unit], &third);
            add_times(&mut slope.third[unit], &third, error * layers.second[unit]);
            slope.second_bias[unit] += pull;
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
    dense: Box<Learned<DENSE>>,
    /// With the weights as the game has them.
    pub network: Neural,
}

impl Descent {
    pub(super) const FLOATS: usize = 3 * (INPUTS * WIDE + DENSE) + STAGES;

    pub(super) fn new(random: &mut SplitMix64) -> Self {
        let mut about = |size: f32| (random.draw().pick(2001) as f32 / 1000.0 - 1.0) * size;
        let mut floats = vec![0.0; Self::FLOATS];
        let (first, rest) = floats.split_at_mut(3 * INPUTS * WIDE);
        first.chunks_mut(WIDE).step_by(3).flatten().for_each(|it| *it = about(0.05));
        rest[..NARROW * WIDE].fill_with(|| about(0.1));
        rest[NARROW * WIDE..DENSE].fill_with(|| about(0.25));
        rest[3 * DENSE..].fill(0.8);
        Self::from_floats(&floats)
    }

    /// From [`Self::FLOATS`] of them.
    pub(super) fn from_floats(floats: &[f32]) -> Self {
        let (first, rest) = floats.split_at(3 * INPUTS * WIDE);
        let first: Vec<Learned<WIDE>> = cast_slice(first).to_vec();
        let dense: Box<Learned<DENSE>> = Box::new(cast_slice(&rest[..3 * DENSE])[0]);
        let rows = first.iter().map(|learned| row(&learned[0], 1)).collect();
        let pars = std::array::from_fn(|stage| rest[3 * DENSE + stage]);
        Self { network: Neural::new(rows, &cast(dense[0]), pars), first, dense }
    }

    pub(super) fn to_floats(&self) -> Vec<f32> {
        [cast_slice(&self.first), self.dense.as_flattened(), &self.network.pars].concat()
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
        let slopes = [one, other].map(|slope| {
            slope.is_touched.fill(false);
            &mut cast_slice_mut(std::slice::from_mut(&mut *slope.dense))[0]
        });
        descend(&mut self.dense, slopes, rate);
        self.network.set_dense(bytemuck::cast_ref(&self.dense[0]));
    }

    /// The file that the game embeds, with the first layer in multiples of `grain` units so that it compresses.
    pub(super) fn pack(&self, grain: i16) -> Vec<u8> {
        let rows = self.first.iter().map(|learned| row(&learned[0], grain)).collect();
        Neural::new(rows, self.network.dense(), self.network.pars).to_file()
    }
}

#[inline(always)]
fn row(weights: &[f32; WIDE], grain: i16) -> neural::Row {
    let mut units = [0; WIDE];
    for at in 0..WIDE {
        units[at] = in_units(weights[at] / f32::from(grain)) * grain;
    }
    cast::<_, neural::Row>(units).map(native)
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
            (Descent::new(&mut SplitMix64::new(1)), [Slope::new(), Slope::new()]);
        for step in 0..200 {
            if step == 100 {
                descent = Descent::from_floats(&descent.to_floats());
            }
            for (slope, (board, target)) in slopes.iter_mut().zip(lessons) {
                slope.add(&descent.network, board, target);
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
