//! What players stored with each release must open, whole, in every later one.
//! The directories under `tests/data` were written by those releases and never change.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::home::Home;

#[test]
fn a_directory_of_release_1_0_opens_whole() {
    let (home, stored) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release-1.0"));
    let games = fs::read_dir(stored.join("games")).unwrap().map(|entry| entry.unwrap().file_name());
    let games: Vec<String> = games.map(|name| format!("games/{}", name.display())).collect();
    for name in games.iter().map(String::as_str).chain(["current", "best.json", "config.toml"]) {
        home.write(name, fs::read(stored.join(name)).unwrap());
    }
    for name in &games {
        assert_eq!(
            home.json(&["export", name]),
            serde_json::from_str::<Value>(&home.read(name)).unwrap()
        );
    }
    let ends: Vec<Value> = home
        .games()
        .iter()
        .map(|game| json!([game["size"], game["moves"], game["score"]]))
        .collect();
    assert_eq!(json!(ends), json!([[4, 13, 56], [5, 4, 0], [3, 35, 208]]));
    // As release 1.0 prints them.
    let stats = home.json(&["stats", "--size", "3"]);
    let figures = ["games", "wins", "best", "mean_score", "max_tiles"].map(|name| &stats[name]);
    assert_eq!(json!(figures), json!([1, 0, 208, 208.0, {"32": 1}]));
    assert_eq!((&stats["unassisted_best"], &stats["fastest"]), (&json!(208), &json!({})));
    let stats = home.json(&["stats"]);
    assert_eq!((&stats["games"], &stats["unassisted_best"]), (&json!(0), &json!(0)));
    // `z` is undo in these settings, and the best score is from a game that is no longer stored.
    let said = home.play(&[], "redo z z\n");
    assert!(
        said.starts_with("Type left") && said.contains("Redone") && said.contains("Best 1,300."),
        "{said}"
    );
    assert_eq!(home.json(&["show"])["moves"], 12);
}
