//! A numbered tile.

use std::fmt;
use std::num::NonZeroU8;

/// A tile, whose value is a power of two.
///
/// ```
/// use tty2048::Tile;
///
/// assert_eq!(Tile::new(2048).map(Tile::exponent), Some(11));
/// assert_eq!(Tile::new(3), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The tile of this value, if that is a power of two.
    pub fn new(value: u64) -> Option<Self> {
        value.is_power_of_two().then(|| Self::with_exponent(value.trailing_zeros() as u8))
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// The power of two that the value is.
    pub fn exponent(self) -> u32 {
        u32::from(self.0.get() - 1)
    }

    #[inline]
    pub(crate) fn with_exponent(exponent: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(exponent))
    }

    /// A board holds a cell as one byte: 0 when it is empty, else the exponent plus one.
    pub(super) fn from_code(code: u8) -> Option<Self> {
        NonZeroU8::new(code).map(Self)
    }

    pub(super) fn code(self) -> u8 {
        self.0.get()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}
