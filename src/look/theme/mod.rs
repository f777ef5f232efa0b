//! Colours as data: the themes, and what each becomes on a given terminal.

mod file;
mod palette;
mod rgb;

use std::borrow::Cow;

pub(crate) use file::ThemeError;
use file::ThemeFile;
pub(crate) use palette::{BoardColors, ColorDepth, Palette};
pub(crate) use rgb::Rgb;

macro_rules! themes {
    ($($name:literal),*) => {
        [$(Theme {
            name: Cow::Borrowed($name),
            source: Cow::Borrowed(include_str!(concat!("../../../assets/themes/", $name, ".toml"))),
        }),*]
    };
}

/// One of the files in `assets/themes/`, or in the player's `themes/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: Cow<'static, str>,
    source: Cow<'static, str>,
}

impl Theme {
    pub const BUILT_IN: &'static [Self] = &themes![
        "default",
        "classic",
        "light",
        "catppuccin",
        "gruvbox",
        "nord",
        "colorblind",
        "bluered",
        "blackwhite",
        "whiteblack"
    ];

    pub(crate) fn new(name: String, source: String) -> Self {
        Self { name: name.into(), source: source.into() }
    }

    pub(crate) fn error(&self) -> Option<ThemeError> {
        ThemeFile::parse(&self.source).err()
    }

    /// A theme with an error has the default's colours.
    fn file(&self) -> ThemeFile {
        ThemeFile::parse(&self.source).unwrap_or_else(|_| ThemeFile::default())
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::BUILT_IN[0].clone()
    }
}

/// The themes that a player can choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct Themes(Vec<Theme>);

impl Default for Themes {
    fn default() -> Self {
        Self(Theme::BUILT_IN.into())
    }
}

impl Themes {
    /// It takes the place of a theme of the same name.
    pub(crate) fn add(&mut self, theme: Theme) {
        match self.place_of(&theme.name) {
            Some(at) => self.0[at] = theme,
            None => self.0.push(theme),
        }
    }

    pub(crate) fn named(&self, name: &str) -> Option<Theme> {
        Some(self.0[self.place_of(name)?].clone())
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|theme| &*theme.name)
    }

    /// The next or the previous theme that has no error, round and round.
    pub(crate) fn beside(&self, theme: &Theme, forward: bool) -> Theme {
        let (count, at) = (self.0.len(), self.place_of(&theme.name).unwrap_or(0));
        let place = |steps: usize| (at + if forward { steps } else { count - steps }) % count;
        let mut others = (1..=count).map(|steps| &self.0[place(steps)]);
        others.find(|it| it.error().is_none()).cloned().unwrap_or_default()
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.names().position(|it| it.to_lowercase() == name.to_lowercase())
    }
}
