//! The rooms' order, that no screen knows another, and that only three rooms touch the outside world.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 8] = ["game", "look", "ai", "coach", "store", "app", "terminal", "cli"];
const ROOMS_WITH_IO: [&str; 3] = ["store", "terminal", "cli"];
/// What names a clock, chance, the environment, a file, a process or a thread.
const OUTSIDE_WORLD: [&str; 16] = [
    "Instant",
    "SystemTime",
    "::now(",
    "TimeZone::system",
    "rand::",
    "RandomState",
    "env::",
    "fs::",
    "io::",
    "process::",
    "thread::",
    "print!",
    "println!",
    ".exists()",
    ".is_file()",
    "crossterm",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// Every path that begins with `crate` or `super`, from the crate's root. Groups are opened one level.
fn imports(module: &[&str], source: &str) -> Vec<String> {
    let is_in_a_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let starts = source.match_indices("crate::").chain(source.match_indices("super::"));
    let mut found = Vec::new();
    for (at, _) in starts.filter(|(at, _)| !source[..*at].ends_with(is_in_a_path)) {
        let (path, rest) =
            source[at..].split_at(source[at..].find(|it| !is_in_a_path(it)).unwrap());
        let ups = path.matches("super::").count();
        let base = if ups == 0 { &[][..] } else { &module[..module.len().saturating_sub(ups)] };
        let path: String = base.iter().map(|it| format!("{it}::")).collect::<String>()
            + path.trim_start_matches("crate::").trim_start_matches("super::");
        let group = rest.strip_prefix('{').map_or("", |rest| rest.split(';').next().unwrap());
        found.extend(
            group.split(',').map(|item| format!("{path}{}", item.trim().trim_end_matches('}'))),
        );
    }
    found
}

/// What a file may not import, by its path under `src`.
fn breaches(path: &str, source: &str) -> Vec<String> {
    let module: Vec<&str> =
        path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let rank = |room: &str| ROOMS.iter().position(|it| *it == room);
    let is_breach = |import: &String| {
        let import: Vec<&str> = import.split("::").collect();
        match (&module[..], &import[..]) {
            (["app", "screens", own, ..], ["app", "screens", other, ..]) => own != other,
            (["app", "kit" | "widgets", ..], ["app", "screens", ..]) => true,
            // The rest of the store reads the disk or the clock.
            (["app", ..], ["store", part, ..]) => !["config", "Practised"].contains(part),
            _ => rank(import[0]) > rank(module[0]),
        }
    };
    let is_pure = !ROOMS_WITH_IO.contains(&module[0]);
    let is_named = |name: &&str| {
        let starts_a_word = |at: usize| {
            !name.starts_with(char::is_alphabetic) || !source[..at].ends_with(char::is_alphanumeric)
        };
        is_pure && source.match_indices(name).any(|(at, _)| starts_a_word(at))
    };
    let effects = OUTSIDE_WORLD.into_iter().filter(is_named).map(String::from);
    imports(&module, source).into_iter().filter(is_breach).chain(effects).collect()
}

#[test]
fn each_file_uses_only_what_its_room_may() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if !["lib.rs", "main.rs"].contains(&&*path) && !path.ends_with("tests.rs") {
            assert!(ROOMS.contains(&path.split('/').next().unwrap()), "{path} is in no room");
            let source = fs::read_to_string(&file).unwrap();
            let source = source.split("mod tests {").next().unwrap();
            assert_eq!(breaches(&path, source), [""; 0], "{path}");
        }
    }
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    for (path, source) in [
        ("game/stats/sums.rs", "use crate::coach::mean;"),
        ("game/mod.rs", "use super::{ai, game};"),
        ("store/dir.rs", "let a = crate::app::App::new();"),
        ("app/screens/games/mod.rs", "use super::{play::Play};"),
        ("app/screens/games/view.rs", "use super::super::review;"),
        ("app/kit/reviewing.rs", "use std::time::Instant;"),
        ("app/update.rs", "use crate::store::today;"),
        ("game/session/request.rs", "let seed = rand::random();"),
        ("look/glyphs.rs", "let name = std::env::var(name);"),
        ("coach/goal.rs", "let text = std::fs::read(path);"),
        ("app/kit/context.rs", "use crate::app::screens::editor::History;"),
    ] {
        assert_eq!(breaches(path, source).len(), 1, "{source}");
    }
}
