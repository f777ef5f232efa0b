//! The expert's neural network for 4×4.
//!
//! It gives a board's chance of making 32768, as a share of the chance that a good start of the next
//! [`stage`] has. So a danger that is far off does not drown one that is near.
//!
//! Its file is the [`HEADER`], a [`Row`] for each input, the [`Head`]s and [`Neural::pars`], all
//! little-endian.

mod inputs;

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable, cast, cast_slice};
use wide::{f32x8, i16x16, i32x8};

use super::Bitboard;
use super::network::{after_header, logistic};
pub use inputs::{HEADS, INPUTS, Inputs, LARGE, STAGES, stage, upright};

/// As long as a line of the cache, so that the weights begin at one.
pub const HEADER: &[u8; 64] = b"tty2048 neural network 2: runs of three, 256, heads of 32, 32  \n";
pub const WIDE: usize = 256;
pub const NARROW: usize = 32;
pub const UNIT: f32 = 1.0 / 1024.0;
/// The most that a unit of the first layer puts out. The sums of the second then fit 32 bits.
pub const FULL: i16 = 4096;
/// The log-odds of a network that has learned nothing. Hope makes the learner try boards.
const FIRST_LOG_ODDS: f32 = 2.0;

/// What one input adds to the first layer, as it is in the file.
pub type Row = [i16x16; WIDE / 16];

/// The layers after the first, for one kind of board.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// In units, for each two of its inputs, which one instruction multiplies.
    pub second: [[i16x16; NARROW / 8]; WIDE / 2],
    pub narrow: Narrow,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Narrow {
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
    pub heads: Cow<'static, [Head]>,
    /// For each stage, the value of a good start.
    pub pars: [f32; STAGES],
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
    /// For a `const`, so that a file of another form stops the build.
    ///
    /// # Panics
    /// When the file is not whole, or has another header.
    pub const fn check(file: &'static [u8]) {
        let length =
            INPUTS * size_of::<Row>() + HEADS * size_of::<Head>() + size_of::<[f32; STAGES]>();
        assert!(after_header(file, HEADER).len() == length, "the weights are not whole");
    }

    /// For a file that has been [checked](Self::check), and is aligned as a [`Row`] is. The weights
    /// are read in place.
    pub fn in_file(file: &'static [u8]) -> Self {
        let (first, rest) = file[HEADER.len()..].split_at(INPUTS * size_of::<Row>());
        let (heads, pars) = rest.split_at(HEADS * size_of::<Head>());
        Self {
            first: Cow::Borrowed(cast_slice(first)),
            heads: Cow::Borrowed(cast_slice(heads)),
            pars: std::array::from_fn(|stage| f32::from_le_bytes(pars.as_chunks().0[stage])),
        }
    }

    pub fn to_file(&self) -> Vec<u8> {
        let pars = self.pars.map(f32::to_le_bytes);
        [HEADER, cast_slice(&self.first), cast_slice(&self.heads), pars.as_flattened()].concat()
    }

    /// For a board that awaits its new tile, by the measure of its own stage.
    pub fn own_value(&self, board: Bitboard) -> f32 {
        logistic(self.layers(&Inputs::of(board)).log_odds)
    }

    /// The same by the measure of the stage that play has come from, which may be the one before.
    #[inline]
    pub fn value(&self, board: Bitboard, from: usize) -> f32 {
        let inputs = Inputs::of(board);
        let (value, own) = (logistic(self.layers(&inputs).log_odds), inputs.stage);
        if own == from { value } else { (value / self.pars[own]).min(1.0) }
    }

    /// What a value of 1 in this stage is worth, as a chance of 32768.
    pub fn prospect(&self, stage: usize) -> f32 {
        self.pars.iter().take(STAGES - 1).skip(stage + 1).product()
    }

    #[inline(always)]
    pub fn layers(&self, inputs: &Inputs) -> Layers {
        let (first, head) = (self.first_layer(inputs), &self.heads[inputs.head]);
        let second = head.second_layer(&first);
        let mut sums = native_floats(head.narrow.third_bias);
        for unit in ones(lit(&second)).map(|unit| unit % NARROW) {
            let weights = native_floats(head.narrow.third[unit]);
            for at in 0..NARROW / 8 {
                sums[at] += weights[at] * f32x8::splat(second[unit]);
            }
        }
        let third = cast(sums.map(|sum| sum.fast_max(f32x8::ZERO)));
        let log_odds = FIRST_LOG_ODDS + dot(&third, &cast(native_floats(head.narrow.last)));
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
}

impl Head {
    /// Most units of the first layer are off, and are passed over.
    #[inline(always)]
    fn second_layer(&self, first: &Row) -> [f32; NARROW] {
        let mut sums = [i32x8::ZERO; NARROW / 8];
        let halves: &[[i32x8; 8]] = cast_slice(first);
        for (half, weights) in halves.iter().zip(self.second.as_chunks::<64>().0) {
            let bits = |vector: &i32x8| u64::from(vector.simd_gt(i32x8::ZERO).to_bitmask());
            let pairs: &[i32; 64] = bytemuck::cast_ref(half);
            for pair in ones(half.iter().rev().fold(0, |all, vector| all << 8 | bits(vector))) {
                let levels: i16x16 = cast(i32x8::splat(pairs[pair]));
                for at in 0..NARROW / 8 {
                    sums[at] += levels.dot(native(weights[pair][at]));
                }
            }
        }
        let biases = native_floats(self.narrow.second_bias);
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

/// The same for a narrow layer.
#[inline(always)]
pub fn native_floats(weights: [f32; NARROW]) -> [f32x8; NARROW / 8] {
    cast(cast::<_, [u32; NARROW]>(weights).map(u32::from_le))
}
