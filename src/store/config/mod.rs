//! The player's settings, as `config.toml` gives them.

mod editing;
mod file;
mod key;
mod keymap;
mod layouts;
mod parsing;
mod statements;
mod themes;

pub(crate) use editing::with_setting;
pub use key::Key;
pub(crate) use keymap::Keymap;
pub use parsing::Parsed;

use crate::ai::Greedy;
use crate::coach::JudgeChoice;
use crate::game::catalogue::Language;
use crate::look::capabilities::Capabilities;
use crate::look::glyphs::Glyphs;
use crate::look::theme::{ColorDepth, Theme, Themes};

/// The values of `color`; `auto` leaves the choice to the terminal.
pub(crate) const COLOR_CHOICES: [(&str, Option<ColorDepth>); 5] = [
    ("auto", None),
    ("truecolor", Some(ColorDepth::True)),
    ("256", Some(ColorDepth::Indexed)),
    ("16", Some(ColorDepth::Sixteen)),
    ("none", Some(ColorDepth::None)),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    #[default]
    Auto,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum AnimationSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// The settings in force, after flags and what the terminal needs have been applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// `None` to go by the terminal's background.
    pub theme: Option<Theme>,
    pub themes: Themes,
    /// `None` to go by the system's.
    pub language: Option<Language>,
    /// `None` to detect it.
    pub color: Option<ColorDepth>,
    /// What the environment says, for where `color` is to be detected.
    pub detected_color: ColorDepth,
    pub graphics: Graphics,
    pub animation_speed: AnimationSpeed,
    pub glyphs: Glyphs,
    pub animation: bool,
    pub sound: bool,
    /// Whether the time shows during play. It is counted either way.
    pub clock: bool,
    pub mouse: bool,
    /// Whether `config.toml` says so, one way or the other.
    pub is_mouse_chosen: bool,
    pub is_ascii_chosen: bool,
    pub judge: JudgeChoice,
    /// Whether a hint stays on from move to move.
    pub keep_hint: bool,
    pub tutor: bool,
    pub keys: Keymap,
    pub greedy: Greedy,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            theme: None,
            themes: Themes::default(),
            language: None,
            color: None,
            detected_color: ColorDepth::True,
            graphics: Graphics::Auto,
            animation_speed: AnimationSpeed::Normal,
            glyphs: Glyphs::All,
            animation: true,
            sound: false,
            clock: true,
            mouse: true,
            is_mouse_chosen: false,
            is_ascii_chosen: false,
            judge: JudgeChoice::Auto,
            keep_hint: false,
            tutor: false,
            keys: Keymap::default(),
            greedy: Greedy::default(),
        }
    }
}

impl Config {
    /// Settles what the settings leave to the terminal.
    pub(crate) fn adapt_to(&mut self, capabilities: &Capabilities, detected_color: ColorDepth) {
        self.detected_color = detected_color;
        // While it reports the mouse, GNU screen holds an Esc back until the next key.
        self.mouse &= self.is_mouse_chosen || !capabilities.is_in_screen();
        // tmux and screen answer for themselves how wide a symbol is, so only the language can tell.
        if capabilities.symbols_may_be_wide
            && capabilities.multiplexer.is_some()
            && !self.is_ascii_chosen
            && self.glyphs == Glyphs::All
        {
            self.glyphs = Glyphs::Narrow;
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::Ascii
    }
}

#[cfg(test)]
mod tests;
