//! A directory that holds other programs' files, or is synced between machines.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tty2048::Rules;
use tty2048::internal::SplitMix64;

use crate::home::{Home, SAMPLE, circling, text_of};

#[test]
fn other_programs_files_stay_as_they_are() {
    let theirs = [
        ("cache/notes.txt", "milk"),
        ("cache/a.txt", "eggs"),
        ("cache/.tmp123456", "half of something"),
        ("games/chess.json", r#"{"version": 1, "size": 8, "moves": "e4 e5"}"#),
        ("games/go.json", r#"{"version": 7}"#),
        ("games/todo.json", ""),
        ("games/todo (1).json", "[1, 2"),
        ("locks/db.lock", ""),
        ("best.json", r#"{"loss": 0.1}"#),
        ("best-model.json", "{}"),
        ("practice.json", r#"["scales"]"#),
        ("current", "v1.2"),
    ];
    let home = Home::new();
    for (name, text) in theirs {
        home.write(name, text);
        let file = File::options().write(true).open(home.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(1)).unwrap();
    }
    home.write("games/a.json", text_of(&circling(Rules::default(), 2, 2000).0));
    home.play(&["--seed", "1"], "left down right up\nprogress\n");
    let said = home.play(&[], "games\npractice answer\nback\ndelete 2 yes\n");
    for words in ["Score 12.", "untouched: go.json", "Practice not saved"] {
        assert!(said.contains(words), "{words}:\n{said}");
    }
    assert_eq!(theirs.map(|(name, _)| home.read(name)), theirs.map(|(_, text)| text));
    assert!(!home.files().keys().any(|name| name.contains("damaged")));
}

#[test]
fn a_half_copied_game_is_named_once_and_listed_once_it_is_whole() {
    for name in ["games/20260101-120000-0a1b.json", "games/a.json.conflict1"] {
        let home = Home::new();
        home.write(name, &SAMPLE[..30]);
        let said = [(); 2].map(|()| home.play(&[], "games\n").matches("damaged").count());
        assert_eq!((said, home.read(name)), ([1, 0], SAMPLE[..30].into()));
        home.write(name, SAMPLE);
        assert!(home.play(&[], "games\n").contains("score 12"));
    }
}

#[test]
fn a_game_that_arrives_counts_by_the_next_launch() {
    let (home, game) = (Home::new(), circling(Rules::default(), 2, 60).0);
    home.play(&["--seed", "1"], "left down right up\n");
    home.write("games/new.json", text_of(&game));
    assert_eq!(home.json(&["show"])["best"], game.score());
    crate::pty::Window::open(&home, &[]).shows(&format!("Best {} ", game.score())).quit();
    let said = home.play(&[], "");
    assert!(said.contains(&format!("Score 12. Best {}.", game.score())), "{said}");
}

#[test]
fn a_copy_under_any_name_adds_no_game() {
    let home = Home::new();
    home.play(&["--seed", "2"], &"awds".repeat(500));
    let id = home.read("current").trim().to_owned();
    for name in ["backup".into(), format!("Copy of {id}.json"), format!("{id}.json.damaged")] {
        home.write(&format!("games/{name}"), home.read(&format!("games/{id}.json")));
    }
    assert_eq!((home.games().len(), &home.json(&["stats"])["games"]), (1, &json!(1)));
    fs::remove_file(home.path(&format!("games/{id}.json"))).unwrap();
    assert!(home.play(&[], "").contains("Game over"));
}

#[test]
fn launch_resumes_the_copy_that_has_come_further_whatever_its_name() {
    for name in ["ID.json.conflict2", "ID (1).json", "ID 2.json", "ID-LAPTOP.json", "backup.json"] {
        let home = Home::new();
        home.play(&["--seed", "1"], "asdw\n");
        let id = home.read("current").trim().to_owned();
        let (path, stale) = (format!("games/{id}.json"), home.read(&format!("games/{id}.json")));
        home.play(&[], "asdwasdw\n");
        let copy = format!("games/{}", name.replace("ID", &id));
        home.write(&copy, home.read(&path));
        home.write(&path, stale);
        assert_eq!(home.json(&["show"])["moves"], 12);
        crate::pty::Window::open(&home, &[]).shows_moves(12).quit();
        home.write("current", &id);
        home.play(&[], "left\n");
        assert_eq!((&home.json(&["show"])["moves"], home.games().len()), (&json!(13), 1), "{name}");
        assert_eq!(home.path(&copy).exists(), name == "backup.json", "{name}");
        home.play(&[], "undo 3\nup right\n");
        assert_eq!(home.games().len(), 1, "{name}");
    }
}

#[test]
fn a_record_that_was_taken_back_does_not_return_from_another_machines_summary() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\n");
    home.play(&["--seed", "2"], &"awds".repeat(50));
    let theirs = home.read("best.json");
    home.play(&[], "games delete takeback\n");
    for summary in [theirs.clone(), theirs.replace(r#","summary":true"#, "")] {
        home.write("best.json", &summary);
        home.write("best.json.conflict1", &summary);
        assert!(home.play(&[], "").contains("Best 12."));
    }
}

#[test]
fn a_best_score_that_only_a_conflict_copy_has_outlasts_that_copy() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\n");
    home.write("best (1).json", include_str!("../data/release-1.0/best.json"));
    assert!(home.play(&[], "").contains("Best 1,300."));
    fs::remove_file(home.path("best (1).json")).unwrap();
    assert!(home.play(&[], "").contains("Best 1,300."));
}

#[test]
fn settings_that_a_sync_tool_has_renamed_still_hold() {
    for [older, newer] in [
        ["config.toml.conflict2", "config.toml.conflict1"],
        ["config.toml..path1", "config.toml..path2"],
        ["config (conflicted copy).toml", "config.sync-conflict-20260101-120000-ABCDEFG.toml"],
    ] {
        let home = Home::new();
        home.write(older, "[keys]\nleft = 'x'\n");
        let file = File::options().write(true).open(home.path(older)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(1)).unwrap();
        home.write(newer, "[keys]\nleft = 'z'\n");
        home.write("config.toml.bak", "[keys]\nleft = 'x'\n");
        assert!(home.play(&["--seed", "1"], "z\ntutor\n").contains(newer));
        assert_eq!(home.read("config.toml"), "tutor = true\n[keys]\nleft = 'z'\n");
        assert_eq!(home.json(&["export"])["moves"], "L");
        assert!(!home.play(&[], "").contains("config"));
    }
}

#[test]
fn summaries_come_from_the_cache_only_while_a_file_is_as_it_was() {
    let home = Home::new();
    let store = |seed: u32, presses: usize, age: u64| {
        let name = format!("games/{seed}.json");
        home.write(&name, text_of(&circling(Rules::default(), seed, presses).0));
        let file = File::options().write(true).open(home.path(&name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_hours(400_000 - age)).unwrap();
    };
    (0..20).for_each(|seed| store(seed, 2000, 1));
    let games = home.games();
    let cache = fs::read(home.path("cache/tty2048-summaries")).unwrap();
    assert_eq!(home.games(), games);
    let mut damaged = cache.clone();
    damaged[cache.len() / 2] ^= 1;
    home.write("cache/tty2048-summaries", damaged);
    assert_eq!(home.games(), games);
    store(3, 4, 0);
    assert_eq!(home.json(&["stats"])["games"], 19);
}

#[test]
fn a_kind_is_read_in_any_case_and_one_that_is_not_known_is_named_and_does_not_count() {
    for (fields, named) in [
        (r#""kind":"Guest""#, &[][..]),
        (r#""kind":"gast""#, &["kind"]),
        (r#""kind":"guest","splits":7,"first_help":"no""#, &["splits", "first_help"]),
    ] {
        let (home, text) = (Home::new(), SAMPLE.replace('}', &format!(",{fields}}}")));
        assert_eq!(
            tty2048::GameFile::parse(text.as_bytes()).is_ok_and(|it| it.is_guest()),
            named.is_empty()
        );
        home.write("theirs.json", text);
        let ran = home.run(&["--plain", "--load", "theirs.json"], "left\n");
        assert_eq!(ran.err.lines().count(), named.len(), "{}", ran.err);
        assert!(named.iter().all(|name| ran.err.contains(name)), "{}", ran.err);
        assert_eq!(home.json(&["show"])["best"], 0);
    }
}

#[test]
fn no_game_starts_from_a_board_that_its_file_could_not_hold() {
    let home = Home::new();
    let board = "1073741824 1073741824 . ./. . . ./. . . ./. . . .";
    let said = home.play(&["--board", board], "left\nedit\nfollow\ncell 6 tile 8 play\n");
    assert_eq!(said.matches("No game can start here: the tile 2147483648").count(), 2, "{said}");
    assert_eq!((home.games().len(), &home.json(&["show"])["moves"]), (1, &json!(1)));
}

/// Brings one file over, as a sync tool does: where both sides have one, it keeps the loser as a copy.
fn bring(name: &str, bytes: &[u8], to: &Home, suffix: &str, wins: bool) {
    let copy = name
        .strip_suffix(".json")
        .map_or(format!("{name}{suffix}"), |stem| format!("{stem}{suffix}.json"));
    match fs::read(to.path(name)) {
        Ok(own) if own != bytes && wins => {
            to.write(&copy, own);
            to.write(name, bytes);
        }
        Ok(own) if own != bytes => to.write(&copy, bytes),
        _ => to.write(name, bytes),
    }
}

fn lines_of_play(home: &Home) -> Vec<(Value, Value)> {
    let line = |game: &Value| {
        let file = home.json(&["export", game["id"].as_str().unwrap()]);
        (file["seed"].clone(), file["moves"].clone())
    };
    home.games().iter().map(line).collect()
}

#[test]
fn two_machines_that_play_apart_lose_nothing_in_any_order_and_count_no_game_twice() {
    let suffixes = [".sync-conflict-20260101-120000-ABCDEFG", " (conflicted copy)", "-LAPTOP"];
    for (seed, suffix) in (0..6).zip(suffixes.into_iter().cycle()) {
        let (one, other, mut random) = (Home::new(), Home::new(), SplitMix64::new(seed));
        one.play(&["--seed", "1"], "left down right up\n");
        one.files().into_iter().for_each(|(name, bytes)| other.write(&name, bytes));
        // Both finish the shared game. Each has one more, and a record whose game is deleted.
        for (home, keys, size) in [(&one, "awds", "3"), (&other, "dsaw", "5")] {
            home.play(&[], &keys.repeat(500));
            home.play(&["--size", size], &format!("{}\ngames delete 1 yes\n", keys.repeat(9)));
            home.play(&["--seed", size], &keys.repeat(500));
        }
        let best = |home: &Home, size: &str| {
            home.json(&["stats", "--size", size])["unassisted_best"].as_u64()
        };
        let records = ["3", "4", "5"].map(|size| best(&one, size).max(best(&other, size)));
        let lines = [lines_of_play(&one), lines_of_play(&other)].concat();

        let mut sent = [&one, &other].map(|home| Vec::from_iter(home.files()));
        for (files, to) in sent.iter_mut().zip([&other, &one]) {
            while !files.is_empty() {
                let (name, bytes) = files.swap_remove(random.draw().pick(files.len()));
                bring(&name, &bytes, to, suffix, random.draw().pick(2) == 0);
                assert!(!to.play(&[], "").contains("damaged"));
            }
            let found = lines_of_play(to);
            assert!(lines.iter().all(|line| found.contains(line)), "{seed}: {found:?}");
            let stats = to.json(&["stats"]);
            assert_eq!((&stats["games"], stats["top"].as_array().unwrap().len()), (&json!(3), 3));
            for name in
                to.files().into_keys().filter(|name| !name.contains('/') && name.contains(suffix))
            {
                fs::remove_file(to.path(&name)).unwrap();
            }
            assert_eq!(["3", "4", "5"].map(|size| best(to, size)), records, "{seed}");
            assert_eq!(to.json(&["show"])["best"].as_u64(), records[1]);
        }
    }
}
