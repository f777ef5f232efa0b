//! `config.toml` on disk.

use crate::game::text::decoded;
use crate::store::DataDir;
use crate::store::config::{self, Config, Parsed};
use crate::store::files::disk::{describe_io_error, write_atomically};
use crate::store::files::reading::read_stored;

const NAME: &str = "config.toml";
/// Parsing takes some sixty times a file's size in memory.
const LIMIT: usize = 64 << 10;
const MISTAKES_TOLD: usize = 3;

impl DataDir {
    fn config_bytes(&self) -> Result<Vec<u8>, String> {
        match read_stored(&self.join(NAME), LIMIT) {
            Ok(bytes) if bytes.len() > LIMIT => {
                Err(format!("{NAME} is larger than the limit of {} KiB", LIMIT >> 10))
            }
            Ok(bytes) => Ok(bytes),
            Err(error) if error.is_missing() => Ok(Vec::new()),
            Err(error) => Err(format!("{NAME}: {}", error.cause)),
        }
    }

    /// The player's settings, and a line for each of the first mistakes. `commands` are the names
    /// that `[keys]` may have.
    pub(crate) fn config(&self, commands: &[&'static str]) -> (Config, Vec<String>) {
        match self.config_bytes().map(|bytes| Parsed::new(&decoded(&bytes), commands)) {
            Ok(Parsed { config, mistakes, .. }) => {
                (config, mistakes.iter().take(MISTAKES_TOLD).map(ToString::to_string).collect())
            }
            Err(why) => (Config::default(), vec![format!("{why}. Using the defaults.")]),
        }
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
                return Err(format!("{NAME} is read-only"));
            }
            Err(_) if path.is_symlink() => {
                return Err(format!("{NAME} is a link that leads nowhere"));
            }
            _ => {}
        }
        let bytes = config::with_setting(&self.config_bytes()?, key, value, commands)?;
        write_atomically(&path, &bytes).map_err(|error| describe_io_error(&error))
    }
}
