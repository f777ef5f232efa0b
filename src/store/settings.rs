//! `config.toml` on disk.

use super::DataDir;
use super::disk::{read_stored, write_atomically};
use crate::app::command_names;
use crate::config::{self, Config};
use crate::text::decoded;

const NAME: &str = "config.toml";

impl DataDir {
    fn config_text(&self) -> Result<String, String> {
        match read_stored(&self.join(NAME)) {
            Ok(bytes) => Ok(decoded(&bytes).into_owned()),
            Err(fault) if fault.is_missing() => Ok(String::new()),
            Err(fault) => Err(format!("{NAME}: {}", fault.cause)),
        }
    }

    /// The player's settings, or else the defaults and what is wrong.
    pub fn config(&self) -> (Config, Option<String>) {
        match self.config_text().and_then(|text| Config::parse(&text, &command_names())) {
            Ok(config) => (config, None),
            Err(mistake) => (Config::default(), Some(format!("{mistake}. Using the defaults."))),
        }
    }

    pub(super) fn remember_theme(&self, theme: &str) -> Result<(), String> {
        let text = config::with_theme(&self.config_text()?, theme)?;
        // People keep this file as a link into their dotfiles.
        let path = self.join(NAME).canonicalize().unwrap_or_else(|_| self.join(NAME));
        write_atomically(&path, text.as_bytes()).map_err(|error| error.to_string())
    }
}
