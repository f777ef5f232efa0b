//! The player's own themes, in `themes/`.

use crate::game::catalogue::t;
use crate::game::text::{decoded, escaped, excerpt};
use crate::look::theme::{Theme, ThemeError, Themes};
use crate::store::DataDir;
use crate::store::files::reading::read_toml;

const FOLDER: &str = "themes";

impl DataDir {
    /// All themes, and a line for each of the player's that cannot be used. Such a one keeps its name, so
    /// that a setting which names it is not taken for a mistake.
    pub(crate) fn themes(&self) -> (Themes, Vec<String>) {
        let (mut themes, mut errors) = (Themes::default(), Vec::new());
        let mut files: Vec<_> = self.entries(FOLDER).filter(|it| !it.0.starts_with('.')).collect();
        files.sort();
        for (file, path) in files {
            let Some(name) = file.strip_suffix(".toml") else { continue };
            let (bytes, file) = (read_toml(&path), escaped(format!("{FOLDER}/{file}")));
            let theme =
                Theme::new(name.into(), decoded(bytes.as_deref().unwrap_or_default()).into());
            errors.extend(match bytes {
                Err(error) => Some(format!("{file}: {}", error.cause)),
                Ok(_) => theme.error().map(|ThemeError { line, cause }| {
                    t!("file-line", file = file, line = line, cause = excerpt(&cause, 200))
                }),
            });
            themes.add(theme);
        }
        (themes, errors)
    }
}
