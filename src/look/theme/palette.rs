//! A theme in the colours that one terminal has.

use std::cell::LazyCell;

use ratatui::style::Color;

use super::Theme;
use super::file::{Swatch, THEME_TILES, ThemeFile};
use super::rgb::Rgb;
use crate::game::engine::Tile;

/// Tiles past the end of a theme's list take its last colours in turn.
const REPEATED_TILES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    None,
    /// The Linux console, which has no bright backgrounds.
    Eight,
    Sixteen,
    Indexed,
    True,
}

/// A background, and the colour of text on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paint {
    pub fill: Color,
    pub ink: Color,
}

/// The colours of a board.
#[derive(Clone, Debug)]
pub(crate) struct BoardColors {
    pub board: Paint,
    pub empty: Paint,
    tiles: [Paint; THEME_TILES],
}

impl BoardColors {
    pub(crate) fn tile(&self, tile: Tile) -> Paint {
        let mut index = tile.exponent() as usize;
        while index >= THEME_TILES {
            index -= REPEATED_TILES;
        }
        self.tiles[index]
    }

    fn new(theme: &ThemeFile, depth: ColorDepth, tint: impl Fn(Rgb) -> Rgb) -> Self {
        // Two fills that differ must not fall on the same one of the 256 colours.
        let (mut fills, mut taken): (Vec<Rgb>, Vec<u8>) = Default::default();
        let default = LazyCell::new(ThemeFile::default);
        let paint = |(at, swatch): (usize, &Swatch)| {
            let fill = tint(swatch.fill);
            let ink = || tint(swatch.ink.unwrap_or(swatch.fill.opposite())).shown_in(depth);
            let ansi = || swatch.ansi.or_else(|| default.swatches().nth(at)?.ansi).unwrap_or(0);
            match depth {
                ColorDepth::None => Paint::default(),
                ColorDepth::Eight => ansi_paint(ansi() % 8),
                ColorDepth::Sixteen => ansi_paint(ansi() % 16),
                ColorDepth::Indexed => {
                    let known = fills.iter().position(|&other| other == fill).map(|at| taken[at]);
                    let chosen = swatch.indexed.filter(|_| fill == swatch.fill);
                    let index = chosen.or(known).unwrap_or_else(|| fill.nearest_index(&taken));
                    fills.push(fill);
                    taken.push(index);
                    Paint { fill: Color::Indexed(index), ink: ink() }
                }
                ColorDepth::True => Paint { fill: fill.shown_in(depth), ink: ink() },
            }
        };
        let mut paints = theme.swatches().enumerate().map(paint);
        let mut next = || paints.next().unwrap_or_default();
        Self { board: next(), empty: next(), tiles: std::array::from_fn(|_| next()) }
    }
}

fn ansi_paint(fill: u8) -> Paint {
    let is_dark = matches!(fill, 0 | 1 | 4 | 5 | 8);
    Paint { fill: Color::Indexed(fill), ink: Color::Indexed(if is_dark { 7 } else { 0 }) }
}

/// A theme in the colours of one terminal.
#[derive(Clone, Debug)]
pub(crate) struct Palette {
    pub depth: ColorDepth,
    pub lit: BoardColors,
    /// Behind a modal.
    pub dimmed: BoardColors,
    pub muted: Color,
    pub highlight: Color,
    pub good: Color,
    pub bad: Color,
    pub chart: Color,
}

impl Palette {
    pub(crate) fn new(theme: &Theme, depth: ColorDepth) -> Self {
        let file = theme.file();
        // Of the 16 colours, only red and magenta are safe on both black and white.
        let accent = |rgb: Rgb, ansi: Option<u8>| match depth {
            ColorDepth::None => Color::Reset,
            ColorDepth::Eight | ColorDepth::Sixteen => ansi.map_or(Color::Reset, Color::Indexed),
            ColorDepth::Indexed | ColorDepth::True => rgb.shown_in(depth),
        };
        Self {
            depth,
            lit: BoardColors::new(&file, depth, |rgb| rgb),
            dimmed: BoardColors::new(&file, depth, |rgb| rgb.mixed(file.board.fill, 0.5)),
            muted: accent(file.accents.muted, None),
            highlight: accent(file.accents.highlight, Some(5)),
            good: accent(file.accents.good, None),
            bad: accent(file.accents.bad, Some(1)),
            chart: accent(file.accents.chart, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RICH: [ColorDepth; 2] = [ColorDepth::True, ColorDepth::Indexed];

    fn contrast(a: Color, b: Color) -> f64 {
        let luminance = |color| {
            let Rgb(channels) = match color {
                Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
                Color::Indexed(index) => Rgb::indexed(index),
                other => panic!("{other} has no fixed value"),
            };
            let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_theme_file_is_whole() {
        for theme in Theme::BUILT_IN {
            assert_eq!(theme.error(), None, "{}", theme.name);
        }
        let files =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes")).unwrap();
        assert_eq!(files.count(), Theme::BUILT_IN.len(), "each needs its name in `BUILT_IN`");
    }

    #[test]
    fn every_theme_is_readable_and_the_colourful_ones_have_no_two_tiles_alike() {
        for (theme, depth) in Theme::BUILT_IN.iter().flat_map(|it| RICH.map(|depth| (it, depth))) {
            let is_strict = ["default", "catppuccin", "gruvbox", "nord"].contains(&&*theme.name);
            let least = if is_strict || theme.name == "classic" { 4.5 } else { 3.0 };
            let colors = Palette::new(theme, depth).lit;
            let mut seen = vec![colors.board.fill, colors.empty.fill];
            for Paint { fill, ink } in colors.tiles {
                assert!(contrast(fill, ink) >= least, "{ink} on {fill} in {}", theme.name);
                assert!(!is_strict || !seen.contains(&fill), "{fill} in {}", theme.name);
                seen.push(fill);
            }
            assert!(contrast(colors.board.fill, colors.board.ink) >= 4.5, "{}", theme.name);
            assert_ne!(colors.tile(Tile::new(1 << 50).unwrap()), Paint::default());
        }
    }

    #[test]
    fn in_256_colours_each_tile_stands_apart_from_the_next() {
        for theme in Theme::BUILT_IN.iter().filter(|theme| !theme.name.contains("black")) {
            let colors = Palette::new(theme, ColorDepth::Indexed).lit;
            let fill = |power: u32| match colors.tile(Tile::new(1 << power).unwrap()).fill {
                Color::Indexed(index) => Rgb::indexed(index).0,
                other => panic!("{other}"),
            };
            for power in 1..11 {
                let gaps = fill(power).into_iter().zip(fill(power + 1)).map(|(a, b)| a.abs_diff(b));
                assert!(gaps.max() >= Some(30), "{} after 2^{power}", theme.name);
            }
        }
    }

    #[test]
    fn accents_are_readable_on_black_and_on_white() {
        for (theme, depth) in Theme::BUILT_IN.iter().flat_map(|it| RICH.map(|depth| (it, depth))) {
            let Palette { muted, highlight, good, bad, chart, .. } = Palette::new(theme, depth);
            for accent in [muted, highlight, good, bad, chart] {
                for background in [Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255)] {
                    assert!(contrast(accent, background) >= 3.0, "{accent} in {}", theme.name);
                }
            }
        }
    }
}
