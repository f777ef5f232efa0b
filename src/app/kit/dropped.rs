//! A file dropped on the window, which a terminal types as its path.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// Each path that the text may mean, since terminals quote in different ways. `None` if it is no path.
pub(crate) fn paths(text: &str) -> Option<Vec<PathBuf>> {
    let text = text.trim();
    let bare = text.trim_matches(['\'', '"']);
    if text.contains(['\n', '\r']) {
        return None;
    }
    if let Some(address) = bare.strip_prefix("file://") {
        // A host's name may come first, and on Windows a slash before the drive.
        let path = percent_decode_str(&address[address.find('/')?..]).decode_utf8_lossy();
        let path = path.strip_prefix('/').filter(|rest| has_a_drive(rest)).unwrap_or(&path);
        return Some(vec![path.into()]);
    }
    let has_a_root = bare.starts_with('/') || bare.starts_with(r"\\") || has_a_drive(bare);
    let unescaped = shlex::split(text).filter(|words| words.len() == 1).unwrap_or_default();
    let paths = unescaped.into_iter().filter(|_| bare.starts_with('/')).chain([bare.into()]);
    (has_a_root && bare.contains(char::is_alphabetic)).then(|| paths.map(PathBuf::from).collect())
}

fn has_a_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\' | b'/', ..])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_is_found_however_a_terminal_types_it() {
        for (text, path) in [
            ("/a/it's me.json ", "/a/it's me.json"),
            (r"/a/it\'s\ me.json", "/a/it's me.json"),
            (r"'/a/it'\''s me.json' ", "/a/it's me.json"),
            ("file://host/a/Zo%C3%AB%20b.json\r\n", "/a/Zoë b.json"),
            ("file:///C:/a/b.json", "C:/a/b.json"),
            (r#""C:\a b\c.json""#, r"C:\a b\c.json"),
        ] {
            assert_eq!(super::paths(text).unwrap()[0].to_str(), Some(path), "{text}");
        }
        assert_eq!(["/ 2 2 . / . 4 . / . . 8", "see /a/b"].map(super::paths), [None, None]);
    }
}
