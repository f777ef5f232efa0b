//! Colour arithmetic.

use ratatui::style::Color;

use super::ColorDepth;
use crate::game::catalogue::t;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let is_whole = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let bits = u32::from_str_radix(digits, 16).ok().filter(|_| is_whole);
        let [_, red, green, blue] = bits.ok_or_else(|| t!("theme-colour"))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl Rgb {
    /// `None` for a colour that the terminal chooses.
    pub(crate) fn of(color: Color) -> Option<Self> {
        let Color::Rgb(red, green, blue) = color else { return None };
        Some(Self([red, green, blue]))
    }

    /// As it is, or else as the nearest of 256 colours.
    pub(crate) fn shown_in(self, depth: ColorDepth) -> Color {
        let Self([red, green, blue]) = self;
        match depth {
            ColorDepth::True => Color::Rgb(red, green, blue),
            _ => Color::Indexed(self.nearest_index(&[])),
        }
    }

    /// This colour with a share of another.
    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let channel =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| channel(at).round() as u8))
    }

    pub(crate) fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 10 * 140
    }

    /// Black or white, whichever shows better on it.
    pub(crate) fn opposite(self) -> Self {
        Self([if self.is_light() { 0 } else { 255 }; 3])
    }

    /// One of the colours 16 to 255, which are the same in every terminal that has 256.
    pub(crate) fn indexed(index: u8) -> Self {
        if index >= 232 {
            return Self([8 + 10 * (index - 232); 3]);
        }
        let level = |step: u8| {
            [0, 95, 135, 175, 215, 255][usize::from(index.saturating_sub(16) / step % 6)]
        };
        Self([36, 6, 1].map(level))
    }

    /// The nearest of the 256 colours that is not taken.
    pub(crate) fn nearest_index(self, taken: &[u8]) -> u8 {
        let free = (16..=255).filter(|index| !taken.contains(index));
        free.min_by_key(|&index| self.distance(Self::indexed(index))).unwrap_or(16)
    }

    /// The eye minds green most, and a change of hue more than one of brightness.
    fn distance(self, other: Self) -> i32 {
        let [red, green, blue] = [0, 1, 2].map(|at| i32::from(self.0[at]) - i32::from(other.0[at]));
        3 * red.pow(2)
            + 4 * green.pow(2)
            + 2 * blue.pow(2)
            + 2 * (red - green).pow(2)
            + (green - blue).pow(2)
    }
}
