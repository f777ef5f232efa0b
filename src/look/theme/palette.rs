//! A theme in the colours that one terminal has.

use ratatui::style::Color;
use serde::Deserialize;

use super::Theme;
use super::rgb::Rgb;
use crate::game::engine::Tile;

/// A theme has a colour for each tile from 1 to 131072.
const THEME_TILES: usize = 18;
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

#[derive(Deserialize)]
struct ThemeFile {
    board: Swatch,
    empty: Swatch,
    tiles: [Swatch; THEME_TILES],
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Swatch {
    fill: Rgb,
    #[serde(default)]
    ink: Rgb,
    /// The fill where there are only 16 colours.
    ansi: u8,
    /// The fill among 256 colours, where the nearest would look like a neighbour's.
    indexed: Option<u8>,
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
        let mut paint = |swatch: &Swatch| match depth {
            ColorDepth::None => Paint::default(),
            ColorDepth::Eight => ansi_paint(swatch.ansi % 8),
            ColorDepth::Sixteen => ansi_paint(swatch.ansi),
            ColorDepth::Indexed => {
                let fill = tint(swatch.fill);
                let known = fills.iter().position(|&other| other == fill).map(|at| taken[at]);
                let chosen = swatch.indexed.filter(|_| fill == swatch.fill);
                let index = chosen.or(known).unwrap_or_else(|| fill.nearest_index(&taken));
                fills.push(fill);
                taken.push(index);
                Paint { fill: Color::Indexed(index), ink: color(tint(swatch.ink), depth) }
            }
            ColorDepth::True => {
                Paint { fill: color(tint(swatch.fill), depth), ink: color(tint(swatch.ink), depth) }
            }
        };
        Self {
            board: paint(&theme.board),
            empty: paint(&theme.empty),
            tiles: theme.tiles.each_ref().map(paint),
        }
    }
}

fn ansi_paint(fill: u8) -> Paint {
    let is_dark = matches!(fill, 0 | 1 | 4 | 5 | 8);
    Paint { fill: Color::Indexed(fill), ink: Color::Indexed(if is_dark { 7 } else { 0 }) }
}

fn color(rgb: Rgb, depth: ColorDepth) -> Color {
    match depth {
        ColorDepth::True => Color::Rgb(rgb.0[0], rgb.0[1], rgb.0[2]),
        _ => Color::Indexed(rgb.nearest_index(&[])),
    }
}

/// Accents stand on the terminal's own background, so each has 3:1 on both black and white.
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
    pub(crate) fn new(theme: Theme, depth: ColorDepth) -> Self {
        #[expect(
            clippy::expect_used,
            reason = "the files are part of the binary, and a test reads each"
        )]
        let file: ThemeFile = toml_edit::de::from_str(theme.source).expect("a theme is sound");
        // Of the 16 colours, only red and magenta are safe on both black and white.
        let accent = |rgb: u32, indexed: u8, ansi: Option<u8>| match depth {
            ColorDepth::None => Color::Reset,
            ColorDepth::Eight | ColorDepth::Sixteen => ansi.map_or(Color::Reset, Color::Indexed),
            ColorDepth::Indexed => Color::Indexed(indexed),
            ColorDepth::True => color(Rgb::hex(rgb), depth),
        };
        Self {
            depth,
            lit: BoardColors::new(&file, depth, |rgb| rgb),
            dimmed: BoardColors::new(&file, depth, |rgb| rgb.mixed(file.board.fill, 0.5)),
            muted: accent(0x85807a, 244, None),
            highlight: accent(0xc08a00, 136, Some(5)),
            good: accent(0x2fa360, 29, None),
            bad: accent(0xe5564d, 167, Some(1)),
            chart: accent(0x3a9bc2, 32, None),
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
        for theme in Theme::ALL {
            let error = toml_edit::de::from_str::<ThemeFile>(theme.source).err();
            assert_eq!(error, None, "{}", theme.name);
        }
        let files =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes")).unwrap();
        assert_eq!(files.count(), Theme::ALL.len(), "each file needs its name in `Theme::ALL`");
    }

    #[test]
    fn default_tiles_are_readable_and_all_differ() {
        for depth in RICH {
            let colors = Palette::new(Theme::default(), depth).lit;
            let mut seen = vec![colors.board.fill, colors.empty.fill];
            for power in 0..=17 {
                let Paint { fill, ink } = colors.tile(Tile::new(1 << power).unwrap());
                assert!(
                    contrast(fill, ink) >= 4.5,
                    "2^{power} in {depth:?}: {}",
                    contrast(fill, ink)
                );
                assert!(!seen.contains(&fill), "2^{power} in {depth:?}");
                seen.push(fill);
            }
            assert_ne!(colors.tile(Tile::new(1 << 50).unwrap()), Paint::default());
        }
    }

    #[test]
    fn every_theme_is_readable() {
        for theme in Theme::ALL {
            let least = if theme.name == "classic" { 4.5 } else { 3.0 };
            for Paint { fill, ink } in
                RICH.into_iter().flat_map(|depth| Palette::new(*theme, depth).lit.tiles)
            {
                assert!(contrast(fill, ink) >= least, "{ink} on {fill} in {}", theme.name);
            }
        }
    }

    #[test]
    fn in_256_colours_each_tile_stands_apart_from_the_next() {
        for theme in Theme::ALL.iter().copied().filter(|theme| !theme.name.contains("black")) {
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
        for depth in RICH {
            let Palette { muted, highlight, good, bad, chart, .. } =
                Palette::new(Theme::default(), depth);
            for accent in [muted, highlight, good, bad, chart] {
                for background in [Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255)] {
                    assert!(contrast(accent, background) >= 3.0, "{accent} on {background}");
                }
            }
        }
    }
}
