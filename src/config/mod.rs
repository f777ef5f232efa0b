//! The player's settings, as `config.toml` gives them.

mod key;
mod keymap;

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::Utf8Chunk;

use serde::Deserialize;
use serde_json::Value;
use serde_spanned::Spanned;

pub use key::Key;
pub(crate) use keymap::Keymap;

use crate::ai::Greedy;
use crate::coach::JudgeChoice;
use crate::glyphs::Glyphs;
use crate::text::excerpt;
use crate::theme::{ColorDepth, Theme};

/// The values of `color`; `auto` leaves the choice to the terminal.
pub(crate) const COLOR_CHOICES: [(&str, Option<ColorDepth>); 5] = [
    ("auto", None),
    ("truecolor", Some(ColorDepth::True)),
    ("256", Some(ColorDepth::Indexed)),
    ("16", Some(ColorDepth::Sixteen)),
    ("none", Some(ColorDepth::None)),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Graphics {
    #[default]
    Auto,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum AnimationSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// `None` to go by the terminal's background.
    pub theme: Option<Theme>,
    /// `None` to detect it.
    pub color: Option<ColorDepth>,
    /// What the environment says, for where `color` is to be detected.
    pub detected_color: ColorDepth,
    pub graphics: Graphics,
    pub animation_speed: AnimationSpeed,
    pub glyphs: Glyphs,
    pub animation: bool,
    pub sound: bool,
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
            color: None,
            detected_color: ColorDepth::True,
            graphics: Graphics::Auto,
            animation_speed: AnimationSpeed::Normal,
            glyphs: Glyphs::All,
            animation: true,
            sound: false,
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    theme: Option<Spanned<String>>,
    color: Option<Spanned<Value>>,
    ascii: Option<bool>,
    animation: Option<bool>,
    #[serde(default)]
    animation_speed: AnimationSpeed,
    #[serde(default)]
    graphics: Graphics,
    sound: Option<bool>,
    mouse: Option<bool>,
    #[serde(default)]
    judge: JudgeChoice,
    keep_hint: Option<bool>,
    tutor: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<String, Spanned<Value>>,
    #[serde(default)]
    greedy: Greedy,
}

/// Where in the text something is wrong, and what.
type Mistake = (Option<Range<usize>>, String);

impl Config {
    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// `commands` are the names that `[keys]` may have. The error names the line at fault.
    pub fn parse(text: &str, commands: &[&'static str]) -> Result<Self, String> {
        let file =
            toml_edit::de::from_str(text).map_err(|error| (error.span(), error.message().into()));
        file.and_then(|file| Self::from_file(file, commands))
            .map_err(|mistake| describe(text, &mistake))
    }

    fn from_file(file: ConfigFile, commands: &[&'static str]) -> Result<Self, Mistake> {
        let mut config =
            Self { keys: read_keys(file.keys, commands)?, greedy: file.greedy, ..Self::default() };
        if let Some(name) = file.theme {
            let unknown =
                || not_one_of(name.span(), "theme", Theme::ALL.iter().map(|theme| theme.name));
            config.theme = Some(Theme::named(name.get_ref()).ok_or_else(unknown)?);
        }
        if let Some(color) = file.color {
            let name = words(color.get_ref());
            let choice = COLOR_CHOICES.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name));
            let unknown =
                || not_one_of(color.span(), "color", COLOR_CHOICES.map(|choice| choice.0));
            config.color = choice.ok_or_else(unknown)?.1;
        }
        config.is_ascii_chosen = file.ascii.is_some();
        if file.ascii == Some(true) {
            config.glyphs = Glyphs::Ascii;
        }
        config.animation = file.animation.unwrap_or(config.animation);
        config.sound = file.sound.unwrap_or(config.sound);
        config.is_mouse_chosen = file.mouse.is_some();
        config.mouse = file.mouse.unwrap_or(config.mouse);
        (config.judge, config.graphics) = (file.judge, file.graphics);
        config.animation_speed = file.animation_speed;
        config.keep_hint = file.keep_hint.unwrap_or(config.keep_hint);
        config.tutor = file.tutor.unwrap_or(config.tutor);
        Ok(config)
    }
}

/// People write `256` and `4` both with quotes and without.
fn words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn read_keys(
    table: BTreeMap<String, Spanned<Value>>,
    commands: &[&'static str],
) -> Result<Keymap, Mistake> {
    let mut keymap = Keymap::default();
    for (name, value) in table {
        let unknown = || not_one_of(value.span(), "command", commands.iter().copied());
        let command =
            commands.iter().find(|known| known.eq_ignore_ascii_case(&name)).ok_or_else(unknown)?;
        let names =
            value.get_ref().as_array().map_or(std::slice::from_ref(value.get_ref()), |list| list);
        let mut keys = Vec::new();
        for name in names {
            let mistake = |why: String| (Some(value.span()), why);
            match words(name).parse::<Key>().map_err(mistake)? {
                key if key.is_reserved() => {
                    return Err(mistake(format!("{key} cannot be rebound")));
                }
                key if keymap.is_given(key) => {
                    return Err(mistake(format!("{key} has two commands")));
                }
                key if keys.contains(&key) => {}
                key => keys.push(key),
            }
        }
        keymap.bind(command, keys);
    }
    Ok(keymap)
}

fn not_one_of<'a>(
    span: Range<usize>,
    what: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Mistake {
    let names: Vec<&str> = names.into_iter().collect();
    (Some(span), format!("the {what} must be one of {}", names.join(", ")))
}

fn describe(text: &str, (span, why): &Mistake) -> String {
    let before = span.as_ref().map_or(0, |span| span.start);
    let line = 1 + text.bytes().take(before).filter(|&byte| byte == b'\n').count();
    format!("config.toml line {line}: {}", excerpt(why.trim(), 200))
}

/// The file with another value for a key. Every other byte stays, also those that are not UTF-8.
pub(crate) fn with_setting(bytes: &[u8], key: &str, value: &str) -> Result<Vec<u8>, String> {
    if bytes.contains(&0) {
        return Err("config.toml is not in UTF-8".into());
    }
    // A stand-in for each such byte keeps the places true.
    let stand_in = |chunk: Utf8Chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len());
    let text: String = bytes.utf8_chunks().map(stand_in).collect();
    let document = toml_edit::Document::parse(text.as_str());
    let document =
        document.map_err(|error| describe(&text, &(error.span(), error.message().into())))?;
    let old = document.get(key).map(|item| item.as_value().and_then(toml_edit::Value::span));
    let (place, new) = match old {
        Some(Some(span)) => (span, value.into()),
        Some(None) => return Err(format!("`{key}` in config.toml is a table")),
        None => {
            let start = text.len() - text.trim_start_matches('\u{feff}').len();
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            (start..start, format!("{key} = {value}{line_end}"))
        }
    };
    Ok([&bytes[..place.start], new.as_bytes(), &bytes[place.end..]].concat())
}

#[cfg(test)]
mod tests;
