//! What is stored, and what happens when it is lost, damaged or out of reach.

use std::fs;

use serde_json::json;

use crate::home::{ABOUT_TO_WIN, Home, SAMPLE};

const FOUR_MOVES: &str = "left down right up\n";

#[test]
fn a_damaged_save_stays_where_it_is_and_play_goes_on() {
    let saves = [
        String::new(),
        SAMPLE[..30].into(),
        "\0\u{1b}[2J garbage".into(),
        SAMPLE.replace("\"size\":4", "\"size\":2"),
        SAMPLE
            .replace("\"moves\"", "\"start\":[[3,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],\"moves\""),
        SAMPLE.replace("LDRU", "LLLLLLLLLLLLLLLLLLLL"),
    ];
    let home = Home::new();
    for (save, count) in saves.iter().zip(1..) {
        home.write("games/a.json", save);
        home.write("current", "a");
        let said = home.play(&[], FOUR_MOVES);
        assert!(
            said.contains("damaged") && said.contains("Game saved") && !said.contains('\x1b'),
            "{said}"
        );
        assert_eq!((home.games().len(), &home.read("games/a.json")), (count, save));
    }
}

#[test]
fn a_damaged_current_or_best_is_kept_aside_and_rebuilt() {
    for (name, bytes) in [
        ("current", ""),
        ("current", "../../x"),
        ("current", "gone"),
        ("best.json", ""),
        ("best.json", "{\"version\":1,"),
    ] {
        let home = Home::new();
        home.play(&["--seed", "1"], "left down right up undo\n");
        let before = home.json(&["show"]);
        home.write(name, bytes);
        assert!(home.play(&[], "").contains("damaged"));
        assert_eq!(home.read(&format!("{name}.damaged")), bytes);
        assert_eq!((home.json(&["show"]), &before["best"]), (before.clone(), &json!(12)));
        assert!(!home.play(&[], "").contains("damaged"));
    }
}

#[test]
fn a_lost_current_or_best_is_rebuilt_in_silence() {
    let home = Home::new();
    home.play(&["--seed", "1"], FOUR_MOVES);
    home.play(&["--seed", "2"], "left up\n");
    let files = home.files();
    for name in &["current", "best.json"] {
        fs::remove_file(home.path(name)).unwrap();
    }
    assert!(!home.play(&[], "").contains("damaged"));
    assert_eq!(home.files(), files);
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let home = Home::new();
    let newer = r#"{"version": 3, "shape": "hexagon"}"#;
    home.write("games/a.json", newer);
    home.write("best.json", newer);
    home.write("current", "a\r\n");
    let said = home.play(&["--seed", "1"], FOUR_MOVES);
    assert_eq!(said.matches("newer").count(), 2, "{said}");
    assert_eq!([home.read("games/a.json"), home.read("best.json")], [newer; 2]);
    assert_eq!(home.json(&["show"])["best"], 12);
}

#[test]
fn a_game_that_cannot_be_saved_is_still_played_and_brought_back() {
    let home = Home::new();
    home.write("file", "");
    let args = ["--plain", "--data-dir", "file/dir", "--seed", "1"];
    let ran = home.run(&args, "left down right up\nrestart\nundo\n");
    assert_eq!((ran.code, ran.err.as_str()), (1, "tty2048: the game was not saved\n"));
    let said = ran.out;
    assert!(said.contains("undo to bring back 12"), "{said}");
    assert!(said.lines().last().unwrap().starts_with("Score 12. Game not saved: "), "{said}");
}

#[test]
fn restarting_keeps_played_games_and_deletes_unplayed_ones() {
    let home = Home::new();
    home.play(&["--seed", "1", "--target", "64"], "left down right up restart restart\n");
    home.play(&["--new"], "");
    let stored = || home.files().keys().filter(|name| name.starts_with("games/")).count();
    assert_eq!((stored(), home.games().len(), &home.json(&["show"])["target"]), (2, 1, &json!(64)));
    assert!(home.play(&[], "undo\n").contains("undo to bring back 12"));
    assert_eq!((stored(), &home.json(&["show"])["score"]), (1, &json!(12)));
}

#[test]
fn the_best_score_only_rises_and_is_kept_by_size_and_spawn() {
    let home = Home::new();
    let said = home.play(&["--seed", "1"], "left down right up undo undo undo undo restart\n");
    assert!(said.contains("Score 0. Best 12."), "{said}");
    let best = |args: &[&str], lines: &str| {
        home.play(args, lines);
        home.json(&["show"])["best"].as_u64().unwrap()
    };
    assert_eq!(best(&["--target", "none"], ""), 12);
    assert_eq!(best(&["--board", ABOUT_TO_WIN], "left\n"), 12);
    assert_eq!([best(&["--size", "5"], ""), best(&["--spawn", "1,2"], "")], [0, 0]);
}

#[test]
fn rule_flags_resume_the_newest_game_under_them_unless_it_is_over() {
    let home = Home::new();
    home.play(&["--size", "3", "--seed", "7"], FOUR_MOVES);
    home.play(&["--seed", "1"], FOUR_MOVES);
    home.play(&["--size", "3"], &"awds".repeat(200));
    let ended = home.json(&["show"]);
    assert_eq!(
        (&ended["seed"], &ended["over"], &ended["target"]),
        (&json!(7), &json!(true), &json!(256))
    );
    home.play(&["--size", "3"], "");
    assert_eq!(home.json(&["show"])["moves"], 0);
    home.play(&["--size", "4"], "");
    assert_eq!(home.json(&["show"])["score"], 12);
}

#[cfg(target_os = "linux")]
#[test]
fn the_directory_is_the_flag_else_the_variable_else_the_usual_one() {
    let home = Home::new();
    home.play(&["--data-dir", "flag"], "");
    assert!(home.path("flag/current").exists() && !home.path("current").exists());
    let mut command = home.command(&["--plain"]);
    command
        .env_remove("TTY2048_DIR")
        .env_remove("XDG_CONFIG_HOME")
        .env("HOME", home.root())
        .assert()
        .success();
    assert!(home.path(".config/tty2048/current").exists());
}
