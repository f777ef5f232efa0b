//! `config.toml` on disk.

use crate::game::catalogue::t;
use crate::game::text::{decoded, escaped};
use crate::store::DataDir;
use crate::store::config::{self, Config, Parsed};
use crate::store::files::disk::{describe_io_error, write_atomically};
use crate::store::files::reading::read_toml;

const NAME: &str = "config.toml";

const MISTAKES_TOLD: usize = 3;

/// Whether a name is one that sync tools give to a side of a conflict. The second mark is older rclone's.
fn is_conflict_copy(name: &str) -> bool {
    name.to_lowercase().contains("conflict") || name.contains("..path")
}

impl DataDir {
    /// The name of the file in force, and its bytes. A sync tool may have renamed both sides of a
    /// conflict, and the newer of them then stands in for `config.toml`.
    fn read_config(&self) -> Result<(String, Vec<u8>), String> {
        let is_missing = || self.join(NAME).symlink_metadata().is_err();
        let is_a_side = |name: &str| {
            name.starts_with("config") && name.contains(".toml") && is_conflict_copy(name)
        };
        let sides = is_missing()
            .then(|| self.entries(""))
            .into_iter()
            .flatten()
            .filter(|it| is_a_side(&it.0));
        let newest = sides.max_by_key(|(name, path)| {
            (path.metadata().and_then(|it| it.modified()).ok(), name.clone())
        });
        let (name, path) = newest.unwrap_or((NAME.into(), self.join(NAME)));
        let name = escaped(name);
        match read_toml(&path) {
            Ok(bytes) => Ok((name, bytes)),
            Err(error) if error.is_missing() => Ok((name, Vec::new())),
            Err(error) => Err(format!("{name}: {}", error.cause)),
        }
    }

    /// The player's settings, and a line for each of the first mistakes. `commands` are the names
    /// that `[keys]` may have.
    pub(crate) fn config(&self, commands: &[&'static str]) -> (Config, Vec<String>) {
        let (themes, of_themes) = self.themes();
        let (name, bytes) = match self.read_config() {
            Ok(file) => file,
            Err(why) => {
                let config = Config { themes, ..Config::default() };
                return (config, vec![t!("config-unreadable", cause = why)]);
            }
        };
        let Parsed { config, mistakes, .. } =
            Parsed::with_themes(&decoded(&bytes), commands, themes);
        let conflict = (name != NAME).then(|| t!("config-conflict", file = name));
        let mistakes =
            mistakes.iter().map(ToString::to_string).chain(of_themes).take(MISTAKES_TOLD);
        (config, conflict.into_iter().chain(mistakes).collect())
    }

    /// The file is the player's, so one that is protected or out of reach is left as it is.
    pub(crate) fn remember(
        &self,
        key: &str,
        value: &str,
        commands: &[&'static str],
    ) -> Result<(), String> {
        let path = self.join(NAME);
        match path.metadata() {
            Ok(found) if found.permissions().readonly() => {
                return Err(t!("config-read-only"));
            }
            Err(_) if path.is_symlink() => {
                return Err(t!("config-dead-link"));
            }
            _ => {}
        }
        let bytes =
            config::with_setting(&self.read_config()?.1, key, value, commands, self.themes().0)?;
        write_atomically(&path, &bytes).map_err(|error| describe_io_error(&error))
    }
}
