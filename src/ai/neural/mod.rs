//! The expert's neural network for 4×4.
//!
//! It gives a board's chance of making 32768, as a share of the chance that a good start of the next
//! [`stage`] has. So a danger that is far off does not drown one that is near.
//!
//! Its file is the [`HEADER`], a little-endian `i16` for each weight of the first layer, in
//! [`UNIT`]s, and an `f32` for each of [`Dense`] and of [`Neural::pars`].

mod inputs;

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable, cast, cast_slice, cast_slice_mut};
use wide::{f32x8, i16x16, i32x8};

use super::Bitboard;
use super::network::{after_header, logistic};
pub use inputs::{INPUTS, Inputs, LARGE, STAGES, stage, upright};

/// As long as a line of the cache, so that the weights begin at one.
pub const HEADER: &[u8; 64] = b"tty2048 neural network 1: runs of three, 256, 32, 32           \n";
pub const WIDE: usize = 256;
pub const NARROW: usize = 32;
pub const UNIT: f32 = 1.0 / 1024.0;
/// The most that a unit of the first layer puts out. The sums of the second then fit 32 bits.
pub const FULL: i16 = 4096;
/// The log-odds of a network that has learned nothing. Hope makes the learner try boards.
const FIRST_LOG_ODDS: f32 = 2.0;

/// What one input adds to the first layer, as it is in the file.
pub type Row = [i16x16; WIDE / 16];

/// The layers after the first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Dense {
    /// By its outputs.
    pub second: [[f32; WIDE]; NARROW],
    pub second_bias: [f32; NARROW],
    /// By its inputs.
    pub third: [[f32; NARROW]; NARROW],
    pub third_bias: [f32; NARROW],
    pub last: [f32; NARROW],
}

/// What each layer puts out for one board.
pub struct Layers {
    pub first: [i16; WIDE],
    pub second: [f32; NARROW],
    pub third: [f32; NARROW],
    pub log_odds: f32,
}

pub struct Neural {
    pub first: Cow<'static, [Row]>,
    dense: Box<Dense>,
    /// The second layer in units, for each two of its inputs, which one instruction multiplies.
    paired: Box<[[i16x16; NARROW / 8]; WIDE / 2]>,
    /// For each stage, the value of a good start.
    pub pars: [f32; STAGES],
}

#[inline]
pub fn in_units(weight: f32) -> i16 {
    // Adding this leaves the rounded number in the low bits, also in vector code.
    const ROUNDING: f32 = (3 << 22) as f32;
    (weight / UNIT + ROUNDING).to_bits() as i16
}

/// The places of the bits that are set.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A bit for each of a narrow layer's units that is on.
#[inline(always)]
pub fn lit(levels: &[f32; NARROW]) -> u64 {
    let vectors: [f32x8; NARROW / 8] = cast(*levels);
    let bits = |vector: &f32x8| u64::from(vector.simd_gt(f32x8::ZERO).to_bitmask());
    vectors.iter().rev().fold(0, |all, vector| all << 8 | bits(vector))
}

/// In a fixed order, so that every processor comes to the same.
#[inline(always)]
pub fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    let [one, other]: [[f32x8; 4]; 2] = cast([*one, *other]);
    let sums = (one[0] * other[0] + one[1] * other[1]) + (one[2] * other[2] + one[3] * other[3]);
    let [a, b, c, d, e, f, g, h] = sums.to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Neural {
    pub fn new(first: Cow<'static, [Row]>, dense: &Dense, pars: [f32; STAGES]) -> Self {
        let mut network =
            Self { first, dense: Box::new(*dense), paired: Box::new(Zeroable::zeroed()), pars };
        network.set_dense(dense);
        network
    }

    /// For a `const`, so that a file of another form stops the build.
    ///
    /// # Panics
    /// When the file is not whole, or has another header.
    pub const fn check(file: &'static [u8]) {
        let length = INPUTS * size_of::<Row>() + size_of::<Dense>() + size_of::<[f32; STAGES]>();
        assert!(after_header(file, HEADER).len() == length, "the weights are not whole");
    }

    /// For a file that has been [checked](Self::check), and is aligned as a [`Row`] is. The first
    /// layer is read in place.
    pub fn in_file(file: &'static [u8]) -> Self {
        let (first, rest) = file[HEADER.len()..].split_at(INPUTS * size_of::<Row>());
        let (mut dense, mut pars) = (Dense::zeroed(), [0.0; STAGES]);
        let floats = cast_slice_mut(std::slice::from_mut(&mut dense)).iter_mut().chain(&mut pars);
        floats
            .zip(rest.as_chunks().0)
            .for_each(|(float, &bytes)| *float = f32::from_le_bytes(bytes));
        Self::new(Cow::Borrowed(cast_slice(first)), &dense, pars)
    }

    pub fn to_file(&self) -> Vec<u8> {
        let floats = cast_slice::<_, f32>(std::slice::from_ref(&*self.dense)).iter();
        let mut file = [HEADER, cast_slice(&self.first)].concat();
        file.extend(floats.chain(&self.pars).flat_map(|it| it.to_le_bytes()));
        file
    }

    pub fn dense(&self) -> &Dense {
        &self.dense
    }

    pub fn set_dense(&mut self, dense: &Dense) {
        *self.dense = *dense;
        let paired: &mut [[[i16; 2]; NARROW]] = cast_slice_mut(&mut self.paired[..]);
        for (output, weights) in dense.second.iter().enumerate() {
            for (pair, weights) in paired.iter_mut().zip(weights.as_chunks().0) {
                pair[output] = weights.map(in_units);
            }
        }
    }

    /// For a board that awaits its new tile, by the measure of its own stage.
    pub fn own_value(&self, board: Bitboard) -> f32 {
        logistic(self.layers(&Inputs::of(board)).log_odds)
    }

    /// The same by the measure of the stage that play has come from, which may be the one before.
    #[inline]
    pub fn value(&self, board: Bitboard, from: usize) -> f32 {
        let (value, own) = (self.own_value(board), stage(board));
        if own == from { value } else { (value / self.pars[own]).min(1.0) }
    }

    /// What a value of 1 in this stage is worth, as a chance of 32768.
    pub fn prospect(&self, stage: usize) -> f32 {
        self.pars.iter().take(STAGES - 1).skip(stage + 1).product()
    }

    #[inline(always)]
    pub fn layers(&self, inputs: &Inputs) -> Layers {
        let first = self.first_layer(inputs);
        let second = self.second_layer(&first);
        let mut sums: [f32x8; NARROW / 8] = cast(self.dense.third_bias);
        for unit in ones(lit(&second)).map(|unit| unit % NARROW) {
            let weights: [f32x8; NARROW / 8] = cast(self.dense.third[unit]);
            for at in 0..NARROW / 8 {
                sums[at] += weights[at] * f32x8::splat(second[unit]);
            }
        }
        let third = cast(sums.map(|sum| sum.fast_max(f32x8::ZERO)));
        let log_odds = FIRST_LOG_ODDS + dot(&third, &self.dense.last);
        Layers { first: cast(first), second, third, log_odds }
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &Inputs) -> Row {
        /// So many sums stay in the registers of any processor.
        const AT_ONCE: usize = if cfg!(target_feature = "avx2") { 8 } else { 4 };
        let (rows, mut levels): (&[Row], Row) = (&self.first, Zeroable::zeroed());
        for (part, levels) in levels.as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
            let mut sums = [i16x16::ZERO; AT_ONCE];
            for &input in inputs.places() {
                let weights = &rows[usize::from(input)].as_chunks::<AT_ONCE>().0[part];
                for at in 0..AT_ONCE {
                    sums[at] += native(weights[at]);
                }
            }
            for at in 0..AT_ONCE {
                levels[at] = sums[at].max(i16x16::ZERO).min(i16x16::splat(FULL));
            }
        }
        levels
    }

    /// Most units of the first layer are off, and are passed over.
    #[inline(always)]
    fn second_layer(&self, first: &Row) -> [f32; NARROW] {
        let mut sums = [i32x8::ZERO; NARROW / 8];
        let halves: &[[i32x8; 8]] = cast_slice(first);
        for (half, weights) in halves.iter().zip(self.paired.as_chunks::<64>().0) {
            let bits = |vector: &i32x8| u64::from(vector.simd_gt(i32x8::ZERO).to_bitmask());
            let pairs: &[i32; 64] = bytemuck::cast_ref(half);
            for pair in ones(half.iter().rev().fold(0, |all, vector| all << 8 | bits(vector))) {
                let levels: i16x16 = cast(i32x8::splat(pairs[pair]));
                for at in 0..NARROW / 8 {
                    sums[at] += levels.dot(weights[pair][at]);
                }
            }
        }
        let (sums, biases): (_, [f32x8; NARROW / 8]) = (sums, cast(self.dense.second_bias));
        let level = |at: usize| f32x8::from_i32x8(sums[at]) * (UNIT * UNIT) + biases[at];
        cast::<[f32x8; NARROW / 8], _>(std::array::from_fn(|at| level(at).fast_max(f32x8::ZERO)))
    }
}

/// Turns the file's order of bytes into the processor's, and back.
#[inline(always)]
pub fn native(weights: i16x16) -> i16x16 {
    if cfg!(target_endian = "little") {
        weights
    } else {
        weights.to_array().map(i16::from_le).into()
    }
}
