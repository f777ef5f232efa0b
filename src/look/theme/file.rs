//! A theme's file. `docs/settings.md` has its form.

use serde::Deserialize;

use super::{Rgb, Theme};

/// A theme has a colour for each tile from 1 to 131072.
pub(super) const THEME_TILES: usize = 18;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ThemeFile {
    pub accents: Accents,
    pub board: Swatch,
    pub empty: Swatch,
    pub tiles: [Swatch; THEME_TILES],
}

/// The colours of text, frames and charts, which stand on the terminal's own background.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Accents {
    pub highlight: Rgb,
    pub muted: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub chart: Rgb,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Swatch {
    pub fill: Rgb,
    /// Left out, it is black or white.
    pub ink: Option<Rgb>,
    /// The fill where there are only 16 colours. Left out, it is the default theme's.
    pub ansi: Option<u8>,
    /// The fill among 256 colours, where the nearest would look like a neighbour's.
    pub indexed: Option<u8>,
}

/// Why a theme's file cannot be used.
#[derive(Debug, PartialEq)]
pub(crate) struct ThemeError {
    pub line: usize,
    pub cause: String,
}

impl ThemeFile {
    pub(super) fn parse(text: &str) -> Result<Self, ThemeError> {
        toml_edit::de::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            ThemeError { line, cause: error.message().into() }
        })
    }

    pub(super) fn swatches(&self) -> impl Iterator<Item = &Swatch> {
        [&self.board, &self.empty].into_iter().chain(&self.tiles)
    }
}

impl Default for ThemeFile {
    #[expect(clippy::expect_used, reason = "the file is part of the binary, and a test reads it")]
    fn default() -> Self {
        Self::parse(&Theme::default().source).expect("the default theme has no error")
    }
}
