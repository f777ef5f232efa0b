//! The expert's neural network for 4×4.
//!
//! It gives a board's chance of making 32768, as a share of the chance that a good start of the next
//! [`stage`] has. So a danger that is far off does not drown one that is near.
//!
//! Its file is the [`HEADER`], a [`Row`] for each input, the [`Head`]s and [`Neural::pars`], all
//! little-endian.

mod inputs;
mod layers;

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable, cast_slice};
use fearless_simd::{Level, dispatch};

use super::Bitboard;
use super::network::{after_header, logistic};
pub use inputs::{HEADS, INPUTS, Inputs, LARGE, STAGES, stage, upright};
pub use layers::Layers;

/// As long as a line of the cache, so that the weights begin at one.
pub const HEADER: &[u8; 64] = b"tty2048 neural network 2: runs of three, 256, heads of 32, 32  \n";
/// So many boards go through each layer together.
pub const BATCH: usize = 16;
pub const WIDE: usize = 256;
pub const NARROW: usize = 32;
pub const UNIT: f32 = 1.0 / 1024.0;
/// The most that a unit of the first layer puts out. The sums of the second then fit 32 bits.
pub const FULL: i16 = 4096;

/// What one input adds to the first layer, as it is in the file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDE]);

/// The layers after the first, for one kind of board.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// In units, for each two of its inputs, which one instruction multiplies.
    pub second: [[i16; 2 * NARROW]; WIDE / 2],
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

pub struct Neural {
    pub first: Cow<'static, [Row]>,
    pub heads: Cow<'static, [Head]>,
    /// For each stage, the value of a good start.
    pub pars: [f32; STAGES],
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
    pub fn value(&self, board: Bitboard, from: usize) -> f32 {
        self.values(&[board], from)[0]
    }

    /// The same for up to a [`BATCH`] of boards.
    pub fn values(&self, boards: &[Bitboard], from: usize) -> [f32; BATCH] {
        let found = dispatch!(Level::new(), simd => self.log_odds_and_stages(simd, boards));
        let mut values = [0.0; BATCH];
        for (value, &(log_odds, own)) in values.iter_mut().zip(&found[..boards.len()]) {
            *value = logistic(log_odds);
            if own != from {
                *value = (*value / self.pars[own]).min(1.0);
            }
        }
        values
    }

    /// What a value of 1 in this stage is worth, as a chance of 32768.
    pub fn prospect(&self, stage: usize) -> f32 {
        self.pars.iter().take(STAGES - 1).skip(stage + 1).product()
    }

    pub fn layers(&self, inputs: &Inputs) -> Layers {
        dispatch!(Level::new(), simd => self.layers_with(simd, inputs))
    }
}
