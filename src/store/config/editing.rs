//! Changing one line of `config.toml`.

use std::str::Utf8Chunk;

use super::Parsed;
use crate::game::catalogue::t;
use crate::look::theme::Themes;

/// The file with another value for a key. Every other byte stays, also those that are not UTF-8.
pub(crate) fn with_setting(
    bytes: &[u8],
    key: &str,
    value: &str,
    commands: &[&'static str],
    themes: Themes,
) -> Result<Vec<u8>, String> {
    if bytes.contains(&0) {
        return Err(t!("config-not-utf8"));
    }
    // A stand-in for each such byte keeps the places true.
    let stand_in = |chunk: Utf8Chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len());
    let text: String = bytes.utf8_chunks().map(stand_in).collect();
    let parsed = Parsed::with_themes(&text, commands, themes);
    if let Some(sign) = parsed.sign_of_another_owner() {
        return Err(t!("config-foreign", cause = sign.to_string()));
    }
    let not_toml = |error: toml_edit::TomlError| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        t!("config-not-toml", line = 1 + before.filter(|&byte| byte == b'\n').count())
    };
    let document = toml_edit::Document::parse(text.as_str()).map_err(not_toml)?;
    let old = document.get(key).map(|item| item.as_value().and_then(toml_edit::Value::span));
    let (place, new) = match old {
        Some(Some(span)) => (span, value.into()),
        Some(None) => return Err(t!("config-table", name = key)),
        None => {
            let start = text.len() - text.trim_start_matches('\u{feff}').len();
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            (start..start, format!("{key} = {value}{line_end}"))
        }
    };
    Ok([&bytes[..place.start], new.as_bytes(), &bytes[place.end..]].concat())
}
