//! What players stored with each release must open, whole, in every later one.
//! The directories under `tests/data` were written by those releases and never change.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::Home;

pub(crate) fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

pub(crate) fn copy_of(release: &str) -> Home {
    let home = Home::new();
    for folder in ["", "games/", "cache/", "themes/"] {
        let entries = fs::read_dir(data(release).join(folder)).into_iter().flatten().flatten();
        for entry in entries.filter(|it| it.path().is_file()) {
            let name = format!("{folder}{}", entry.file_name().display());
            home.write(&name, fs::read(entry.path()).unwrap());
        }
    }
    home
}

/// A copy, once each of its games has been seen to export as it is stored.
fn opened(release: &str) -> Home {
    let home = copy_of(release);
    for (name, bytes) in home.files().iter().filter(|file| file.0.starts_with("games/")) {
        assert_eq!(home.json(&["export", name]), serde_json::from_slice::<Value>(bytes).unwrap());
    }
    home
}

#[test]
fn a_directory_of_release_1_0_opens_whole() {
    let home = opened("release-1.0");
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
    let said = home.play(&[], "redo\nzz\n");
    assert!(
        said.starts_with("Type left") && said.contains("Redone") && said.contains("Best 1,300."),
        "{said}"
    );
    assert_eq!(home.json(&["show"])["moves"], 12);
}

#[test]
fn a_game_that_a_release_set_aside_half_copied_is_read_once_it_is_whole() {
    for release in ["release-1.0", "release-1.1", "release-1.2", "release-1.3"] {
        let home = copy_of(release);
        let figures = || (home.games().len(), home.json(&["stats"])["best"].clone());
        let before = figures();
        for name in home.files().into_keys().filter(|name| name.starts_with("games/")) {
            fs::rename(home.path(&name), home.path(&format!("{name}.damaged"))).unwrap();
        }
        home.write("games/20260101-120000-0a1b.json.damaged", "{");
        assert_eq!(figures(), before);
        assert!(!home.play(&[], "").contains("damaged"), "{release}");
        assert_eq!(figures(), before);
    }
}

#[test]
fn a_directory_of_release_1_1_opens_whole() {
    let home = opened("release-1.1");
    let mut ends: Vec<Value> = home
        .games()
        .iter()
        .map(|game| json!([game["score"], game["moves"], game["kind"], game["daily"]]))
        .collect();
    ends.sort_by_key(|end| end[0].as_u64());
    let expected = json!([
        [284, 43, "branch", null],
        [368, 60, "guest", null],
        [1232, 129, "own", null],
        [4080, 248, "own", "2026-12-25"]
    ]);
    assert_eq!(json!(ends), expected);
    // The records are from a game that is no longer stored.
    let stats = home.json(&["stats"]);
    assert_eq!(
        json!([stats["unassisted_best"], stats["fastest"]["1024"]["moves"]]),
        json!([9124, 489])
    );
    // The current game has recorded tiles, and `z` is share in these settings.
    let said = home.play(&[], "yyy\nz\n");
    assert!(
        said.starts_with("Type left") && said.contains("1,260 points, largest tile 128"),
        "{said}"
    );
    // With another position practised, the stored one is still there.
    home.play(&["--board", crate::learning::TEMPTING], "up\npractice mistakes answer\n");
    let practised: Value = serde_json::from_str(&home.read("practice.json")).unwrap();
    let positions = practised["positions"].as_array().unwrap();
    assert_eq!(positions.iter().map(|it| it["tries"].as_u64().unwrap()).sum::<u64>(), 2);
    assert_eq!(
        positions[0]["board"],
        json!([[2, 16, 2, 2], [4, 32, 16, 4], [32, 2, 32, 8], [128, 8, 2, 16]])
    );
    assert_eq!(home.json(&["show"])["best"], 9124);
    assert!(home.play(&["--seed", "7"], "").contains("seen these tiles"));
}

#[test]
fn a_directory_of_release_1_2_opens_whole() {
    let home = opened("release-1.2");
    let end = |game: &Value| json!([game["score"], game["moves"], game["kind"], game["daily"]]);
    let mut ends: Vec<Value> = home.games().iter().map(end).collect();
    ends.sort_by_key(|end| end[0].as_u64());
    let expected = json!([
        [4, 2, "own", null],
        [6, 4, "guest", null],
        [16, 7, "own", "2026-12-29"],
        [24, 8, "own", null],
        [136, 22, "branch", null],
        [9180, 630, "own", null],
        [12976, 805, "own", null]
    ]);
    assert_eq!(json!(ends), expected);
    // These records are from a game that is no longer stored, and on 3×3 from before an autoplay run.
    let records = |size| home.json(&["stats", "--size", size])["unassisted_best"].clone();
    assert_eq!([records("4"), records("3")], [14048, 4]);
    assert_eq!(home.json(&["progress"])["games"].as_array().unwrap().len(), 2);

    // The current game is followed from elsewhere, so a move waits for its tile.
    let said = home.play(&[], "right\nplace 1\n");
    assert!(said.starts_with("Type left") && !said.contains("config.toml"), "{said}");
    assert_eq!(home.json(&["export"])["tiles"], json!([[1, 2, 1], [0, 0, 2], [0, 0, 1]]));
    assert!(home.play(&["--seed", "8"], "").contains("seen these tiles"));

    let practised = || serde_json::from_str::<Value>(&home.read("practice.json")).unwrap();
    let before = practised();
    home.play(&[], "practice mistakes answer\n");
    let boards = |file: &Value| -> Vec<Value> {
        let positions = file["positions"].as_array().unwrap();
        positions.iter().map(|it| json!([it["board"], it["lesson"]])).collect()
    };
    let after = practised();
    assert!(after != before && boards(&before).iter().all(|it| boards(&after).contains(it)));
}

#[test]
fn a_directory_of_release_1_3_opens_whole() {
    let home = opened("release-1.3");
    let end = |game: &Value| json!([game["score"], game["moves"], game["kind"], game["daily"]]);
    let expected = json!([
        [44, 10, "own", null],
        [20, 6, "guest", null],
        [20, 8, "own", "2026-12-31"],
        [2460, 206, "own", null]
    ]);
    assert_eq!(home.games().iter().map(end).collect::<Value>(), expected);
    assert_eq!(home.json(&["stats"])["unassisted_best"], 2460);
    // The current game is a race, and the first lesson is passed.
    let said = home.play(&[], "redo\ncourse\n");
    let words = ["16 points ahead of your rival at this move", "Redone", "lesson for step 2"];
    assert!(words.iter().all(|it| said.contains(it)) && !said.contains("config.toml"), "{said}");
    // One game is deleted, and can be brought back.
    home.play(&[], "games undo\n");
    assert!(home.games().iter().any(|game| end(game) == json!([1352, 137, "own", null])));
}

#[test]
fn a_directory_of_release_1_4_opens_whole() {
    let home = opened("release-1.4");
    let end = |game: &Value| json!([game["score"], game["moves"], game["kind"], game["daily"]]);
    let mut ends: Vec<Value> = home.games().iter().map(end).collect();
    ends.sort_by_key(|end| end[1].as_u64().zip(end[0].as_u64()));
    let expected = json!([
        [8, 4, "own", null],
        [12, 4, "guest", null],
        [12, 5, "own", "2027-01-03"],
        [2796, 221, "branch", null],
        [2940, 237, "own", null]
    ]);
    assert_eq!(json!(ends), expected);
    assert_eq!(home.json(&["stats"])["unassisted_best"], 2940);
    assert!(home.play(&[], "").contains("Récord: 2940"));
    // The current game is a race, `z` is redo, and the first lesson was left halfway.
    let said = home.play(&["--language", "en"], "z\nsettings\nback\ncourse\n");
    let words = ["your rival", "Redone", "Theme: mine", "Clock: off", "Corner, board 2 of 3"];
    assert!(words.iter().all(|it| said.contains(it)) && !said.contains(".toml"), "{said}");
    // One game is deleted, and can be brought back.
    home.play(&[], "games undo\n");
    assert!(home.games().iter().any(|game| game["score"] == 2300));
}
