//! The player's own themes, in `themes/`.

use std::path::Path;

use crate::game::catalogue::t;
use crate::game::text::{decoded, escaped, excerpt};
use crate::look::theme::{Theme, ThemeError, Themes};
use crate::store::DataDir;
use crate::store::files::reading::read_stored;

const FOLDER: &str = "themes";
const LIMIT: usize = 64 << 10;

impl DataDir {
    /// All themes, and a line for each of the player's that cannot be used. Such a one keeps its name, so
    /// that a setting which names it is not taken for a mistake.
    pub(crate) fn themes(&self) -> (Themes, Vec<String>) {
        let (mut themes, mut errors) = (Themes::default(), Vec::new());
        let mut files: Vec<_> = self.entries(FOLDER).filter(|it| !it.0.starts_with('.')).collect();
        files.sort();
        for (file, path) in files {
            let Some(name) = file.strip_suffix(".toml") else { continue };
            let (text, file) = (read(&path), escaped(format!("{FOLDER}/{file}")));
            let theme = Theme::new(name.into(), text.clone().unwrap_or_default());
            errors.extend(match text {
                Err(cause) => Some(format!("{file}: {cause}")),
                Ok(_) => theme.error().map(|ThemeError { line, cause }| {
                    t!("file-line", file = file, line = line, cause = excerpt(&cause, 200))
                }),
            });
            themes.add(theme);
        }
        (themes, errors)
    }
}

fn read(path: &Path) -> Result<String, String> {
    match read_stored(path, LIMIT) {
        Ok(bytes) if bytes.len() > LIMIT => Err(t!("file-too-large", limit = "64 KiB")),
        Ok(bytes) => Ok(decoded(&bytes).into()),
        Err(error) => Err(error.cause.to_string()),
    }
}
