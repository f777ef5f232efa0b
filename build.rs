//! Lists the folders of `assets/locales`, so that adding a language takes no code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut languages = Vec::new();
    for folder in fs::read_dir("assets/locales")? {
        let folder = folder?;
        if let Ok(text) = fs::read_to_string(folder.path().join("tty2048.ftl")) {
            languages.push((folder.file_name(), text));
        }
    }
    // English comes first.
    languages.sort_by_key(|(code, _)| (code != "en", code.clone()));
    let list = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(list, format!("&{languages:?}"))?)
}
