//! From the text of `config.toml` to the settings, and to what is wrong with it.

use std::fmt;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Deserialize;
use serde_json::Value;

use super::statements::{TABLES, statements};
use super::{COLOR_CHOICES, Config, Key};
use crate::game::catalogue::{Language, t};
use crate::game::text::excerpt;
use crate::look::glyphs::Glyphs;
use crate::look::theme::Themes;

/// What a text comes to. Every line without a mistake is in force.
#[derive(Debug, Default)]
pub struct Parsed {
    pub config: Config,
    pub mistakes: Vec<Mistake>,
    /// The tables and the name of each setting that is in force.
    given: Vec<Vec<String>>,
}

#[derive(Debug)]
pub struct Mistake {
    line: usize,
    fault: Fault,
}

#[derive(Debug)]
enum Fault {
    /// The game has nothing of this name.
    Unknown(String),
    Wrong(String),
}

impl From<String> for Fault {
    fn from(why: String) -> Self {
        Self::Wrong(why)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match &self.fault {
            Fault::Unknown(name) => t!("config-unknown", name = excerpt(name, 40)),
            Fault::Wrong(why) => excerpt(why.trim(), 200),
        };
        f.write_str(&t!("file-line", file = "config.toml", line = self.line, cause = cause))
    }
}

impl Parsed {
    /// `commands` are the names that `[keys]` may have.
    pub fn new(text: &str, commands: &[&'static str]) -> Self {
        Self::with_themes(text, commands, Themes::default())
    }

    pub(super) fn with_themes(text: &str, commands: &[&'static str], themes: Themes) -> Self {
        let mut parsed = Self { config: Config { themes, ..Config::default() }, ..Self::default() };
        for (line, statement) in statements(text) {
            let applied = statement.map_err(Fault::Wrong);
            let applied = applied.and_then(|(path, value)| parsed.apply(path, &value, commands));
            parsed.mistakes.extend(applied.err().map(|fault| Mistake { line, fault }));
        }
        parsed
    }

    /// What suggests that the file is another program's: a setting that the game does not have, or
    /// a mistake with no right line beside it.
    pub(super) fn sign_of_another_owner(&self) -> Option<&Mistake> {
        let is_sign =
            |it: &&Mistake| matches!(it.fault, Fault::Unknown(_)) || self.given.is_empty();
        self.mistakes.iter().find(is_sign)
    }

    fn apply(
        &mut self,
        path: Vec<String>,
        value: &Value,
        commands: &[&'static str],
    ) -> Result<(), Fault> {
        if self.given.contains(&path) {
            return Err(t!("config-twice", name = path.join(".")).into());
        }
        let config = &mut self.config;
        let applied = match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [table] if TABLES.contains(&table) && value.is_object() => return Ok(()),
            [name] if commands.contains(&name) && !is_a_setting(name) => {
                Err(t!("config-below", name = name).into())
            }
            [name] => set(config, name, value),
            ["keys", name] => bind(config, name, value, commands),
            ["greedy", name] => weigh(config, name, value),
            _ => Err(Fault::Unknown(path.join("."))),
        };
        match (applied, &path[..]) {
            (Ok(()), _) => self.given.push(path),
            (Err(_), [table, name]) if is_misplaced(table, name, value) => {
                return Err(t!("config-above", name = name, table = table).into());
            }
            (Err(fault), _) => return Err(fault),
        }
        Ok(())
    }
}

fn is_a_setting(name: &str) -> bool {
    !matches!(set(&mut Config::default(), name, &Value::Null), Err(Fault::Unknown(_)))
}

/// `theme` and `tutor` are commands too, and a list is meant as their keys.
fn is_misplaced(table: &str, name: &str, value: &Value) -> bool {
    TABLES.contains(&table) && is_a_setting(name) && !value.is_array()
}

fn set(config: &mut Config, name: &str, value: &Value) -> Result<(), Fault> {
    let switch = || value.as_bool().ok_or_else(|| not_one_of(name, ["true", "false"]));
    match name {
        "theme" => {
            let unknown = || not_one_of(name, config.themes.names());
            config.theme = Some(config.themes.named(&words(value)).ok_or_else(unknown)?);
        }
        "language" => {
            let unknown = || not_one_of(name, Language::all().map(Language::code));
            config.language = Some(Language::of_locale(&words(value)).ok_or_else(unknown)?);
        }
        "color" => {
            let choice = COLOR_CHOICES.iter().find(|it| it.0.eq_ignore_ascii_case(&words(value)));
            let unknown = || not_one_of(name, COLOR_CHOICES.map(|choice| choice.0));
            config.color = choice.ok_or_else(unknown)?.1;
        }
        "ascii" => {
            config.glyphs = if switch()? { Glyphs::Ascii } else { Glyphs::All };
            config.is_ascii_chosen = true;
        }
        "mouse" => (config.mouse, config.is_mouse_chosen) = (switch()?, true),
        "animation" => config.animation = switch()?,
        "animation_speed" => config.animation_speed = choice(name, value)?,
        "graphics" => config.graphics = choice(name, value)?,
        "sound" => config.sound = switch()?,
        "clock" => config.clock = switch()?,
        "judge" => config.judge = choice(name, value)?,
        "keep_hint" => config.keep_hint = switch()?,
        "tutor" => config.tutor = switch()?,
        _ => return Err(Fault::Unknown(name.into())),
    }
    Ok(())
}

fn weigh(Config { greedy, .. }: &mut Config, name: &str, value: &Value) -> Result<(), Fault> {
    let weight = match name {
        "empty" => &mut greedy.empty,
        "roughness" => &mut greedy.roughness,
        "corner" => &mut greedy.corner,
        "points" => &mut greedy.points,
        _ => return Err(not_in_table(name, ["empty", "roughness", "corner", "points"]).into()),
    };
    *weight = Deserialize::deserialize(value).map_err(|_| t!("config-number", name = name))?;
    Ok(())
}

/// A list's right keys are bound even beside a wrong one.
fn bind(
    config: &mut Config,
    name: &str,
    value: &Value,
    commands: &[&'static str],
) -> Result<(), Fault> {
    let command = commands.iter().find(|known| known.eq_ignore_ascii_case(name));
    let command = command.ok_or_else(|| not_in_table(name, commands.iter().copied()))?;
    let (mut keys, mut outcome) = (Vec::new(), Ok(()));
    for name in value.as_array().map_or(std::slice::from_ref(value), |list| list) {
        match words(name).parse::<Key>() {
            Ok(key) if key.is_reserved() => {
                outcome = Err(t!("config-reserved", key = key.to_string()));
            }
            Ok(key) if config.keys.is_given(key) => {
                outcome = Err(t!("config-two-commands", key = key.to_string()));
            }
            Ok(key) => keys.extend((!keys.contains(&key)).then_some(key)),
            Err(why) => outcome = Err(why),
        }
    }
    if outcome.is_ok() || !keys.is_empty() {
        config.keys.bind(command, keys);
    }
    Ok(outcome?)
}

fn choice<T: ValueEnum>(name: &str, value: &Value) -> Result<T, String> {
    T::from_str(&words(value), true).map_err(|_| {
        let known: Vec<_> = T::value_variants().iter().filter_map(T::to_possible_value).collect();
        not_one_of(name, known.iter().map(PossibleValue::get_name))
    })
}

/// People write `256` and `4` both with quotes and without.
fn words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn not_one_of<'a>(setting: &str, values: impl IntoIterator<Item = &'a str>) -> String {
    t!("config-one-of", name = setting, values = Vec::from_iter(values).join(", "))
}

fn not_in_table<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    t!("config-not-in-table", name = excerpt(name, 40), values = Vec::from_iter(names).join(", "))
}
