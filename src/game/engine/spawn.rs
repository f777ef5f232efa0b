//! Which tiles appear, and the draws that place them.

use std::fmt;

use super::Tile;

/// The two tiles that can appear. The small one comes 9 times in 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spawn {
    /// 2 or 4, as in the classic game.
    #[default]
    TwoFour,
    /// 1 or 2.
    OneTwo,
}

impl Spawn {
    pub(crate) const ALL: [Self; 2] = [Self::TwoFour, Self::OneTwo];

    /// The small value and the large one.
    pub fn values(self) -> [u64; 2] {
        [1 << self.small_exponent(), 2 << self.small_exponent()]
    }

    pub(crate) fn from_values(values: &[u64]) -> Option<Self> {
        Self::ALL.into_iter().find(|spawn| spawn.values() == values)
    }

    pub(crate) fn small_exponent(self) -> u8 {
        u8::from(self == Self::TwoFour)
    }

    /// The small tile or the large one.
    #[inline]
    pub(crate) fn tile(self, large: bool) -> Tile {
        Tile::with_exponent(self.small_exponent() + u8::from(large))
    }
}

/// `2/4` or `1/2`.
impl fmt::Display for Spawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [small, large] = self.values();
        write!(f, "{small}/{large}")
    }
}

/// The `SplitMix64` generator. Saved games depend on its exact output, so it is not left to a crate.
#[derive(Clone, Debug)]
pub struct SplitMix64(u64);

impl SplitMix64 {
    const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

    /// The first output follows this state.
    pub fn new(state: u64) -> Self {
        Self(state)
    }

    /// Output `index`, from 0, without making those before it.
    pub(crate) fn nth(state: u64, index: u64) -> Draw {
        Self(state.wrapping_add(index.wrapping_mul(Self::STEP))).draw()
    }

    /// The next output.
    #[inline]
    pub fn draw(&mut self) -> Draw {
        self.0 = self.0.wrapping_add(Self::STEP);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Draw(mixed ^ (mixed >> 31))
    }
}

/// One output of the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw(pub u64);

impl Draw {
    /// A number below `count`.
    #[inline]
    pub fn pick(self, count: usize) -> usize {
        (((self.0 >> 32) * count as u64) >> 32) as usize
    }

    /// True one time in ten.
    #[inline]
    pub fn is_large(self) -> bool {
        (self.0 as u32).is_multiple_of(10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_those_of_the_file_format() {
        assert_eq!(SplitMix64::nth(0, 0), Draw(0xe220_a839_7b1d_cdaf));
        assert_eq!(SplitMix64::nth(1, 0), Draw(0x910a_2dec_8902_5cc1));
        assert_eq!(SplitMix64::nth(1, 1), Draw(0xbeeb_8da1_658e_ec67));
    }
}
