//! Colours as data: the themes, and what each becomes on a given terminal.

mod palette;
mod rgb;

pub(crate) use palette::{BoardColors, ColorDepth, Palette};
pub(crate) use rgb::Rgb;

macro_rules! themes {
    ($($name:literal),*) => {
        [$(Theme { name: $name, source: include_str!(concat!("../../../assets/themes/", $name, ".toml")) }),*]
    };
}

/// One of the files in `assets/themes/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    source: &'static str,
}

impl Theme {
    pub const ALL: &'static [Self] = &themes![
        "default",
        "classic",
        "light",
        "colorblind",
        "bluered",
        "blackwhite",
        "whiteblack"
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    /// For a light terminal whose player has chosen none.
    pub fn light() -> Self {
        Self::named("light").unwrap_or_default()
    }

    pub fn next(self) -> Self {
        let after = Self::ALL.iter().copied().skip_while(|theme| theme.name != self.name).nth(1);
        after.unwrap_or_default()
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::ALL[0]
    }
}
