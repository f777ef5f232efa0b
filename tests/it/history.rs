//! Moving games between machines, today's game, the list and the statistics.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tty2048::{Rules, Spawn};

use crate::home::{Home, SAMPLE, circling, text_of};

#[test]
fn an_exported_game_plays_on_the_same_elsewhere() {
    let (here, there) = (Home::new(), Home::new());
    here.play(&["--size", "5", "--spawn", "1,2"], &format!("{}\nundo undo\n", "awds".repeat(10)));
    let export = here.run(&["export"], "").out;
    there.write("game.json", &export);
    there.play(&["--load", "game.json"], "");
    for lines in ["", "redo\n", "undo undo undo\n", "wasdwasd\n"] {
        let [a, b] = [&here, &there].map(|home| {
            home.play(&[], lines);
            let shown = home.json(&["show"]);
            (shown["board"].clone(), shown["score"].clone(), home.json(&["export"])["redo"].clone())
        });
        assert_eq!(a, b);
    }
    assert_eq!(there.read("game.json"), export);
}

#[test]
fn a_loaded_game_counts_once_and_is_not_trusted() {
    let home = Home::new();
    home.write("game.json", SAMPLE.replace('}', r#","peak":999999,"replaces":"other"}"#));
    home.write("games/other.json", SAMPLE.replace("LDRU", "DL"));
    home.play(&["--seed", "5"], "awds\n");
    let before = home.read("current");
    for _ in 0..2 {
        home.play(&["--load", "game.json", "--mine"], "");
        let stored = home.json(&["export"]);
        assert_eq!((&stored["peak"], &stored["replaces"]), (&json!(12), &json!(before.trim())));
        assert!(home.json(&["show"])["best"].as_u64().unwrap() < 100);
        home.play(&["--new"], "");
    }
    assert_eq!(home.games().len(), 3);
}

#[test]
fn the_daily_game_resumes_until_the_date_changes() {
    let home = Home::new();
    // Each zone is at about noon, so that no midnight falls within the test.
    let now = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let hours_behind = now.hour() - 12;
    let play = |hours: i8, lines: &str| {
        home.command(&["--plain", "--daily"])
            .env("TZ", format!("ABC{hours}"))
            .write_stdin(lines)
            .assert()
            .success();
        let shown = home.json(&["show"]);
        (shown["seed"].to_string(), shown["moves"].as_u64().unwrap())
    };
    let (seed, moves) = play(hours_behind, "awds\n");
    assert_eq!((&seed, moves > 0), (&now.strftime("%Y%m%d").to_string(), true));
    home.play(&["--new"], "awds\n");
    assert_eq!(play(hours_behind, ""), (seed, moves));
    let (shift, day) =
        if hours_behind >= 0 { (-24, now.date().tomorrow()) } else { (24, now.date().yesterday()) };
    assert_eq!(play(hours_behind + shift, ""), (day.unwrap().strftime("%Y%m%d").to_string(), 0));
}

#[test]
fn statistics_agree_with_a_separate_count() {
    let home = Home::new();
    let (mut scores, mut wins, mut tiles) = (Vec::new(), 0, BTreeMap::new());
    for seed in 0..60 {
        let rules =
            Rules::new(if seed % 5 == 0 { 3 } else { 4 }, Some(128), Spawn::TwoFour).unwrap();
        let (game, _) = circling(rules, seed, if seed % 3 == 0 { 110 } else { 2000 });
        let by_computer = seed % 7 == 0;
        let mark = if by_computer { "{\"autoplay\":[[3,5]]," } else { "{" };
        home.write(&format!("games/g{seed}.json"), text_of(&game).replacen('{', mark, 1));
        if rules.size() == 4 && !by_computer && (game.is_over() || game.is_won()) {
            scores.push(game.score());
            wins += u32::from(game.is_won());
            *tiles.entry(game.board().largest().unwrap().to_string()).or_insert(0) += 1;
        }
    }
    home.play(&["--board", crate::home::ABOUT_TO_WIN], "left\n");
    let mean = scores.iter().sum::<u64>() as f64 / scores.len() as f64;
    let stats = home.json(&["stats"]);
    let figures = ["games", "wins", "best", "max_tiles"].map(|name| &stats[name]);
    assert_eq!(json!(figures), json!([scores.len(), wins, scores.iter().max(), tiles]));
    assert!((stats["mean_score"].as_f64().unwrap() - mean).abs() < 1e-6);
    assert_eq!(home.json(&["stats", "--size", "3"])["games"], 10);
    assert_eq!(home.json(&["stats", "--spawn", "1,2"])["games"], 0);
}

#[test]
fn a_game_finished_twice_counts_once() {
    let home = Home::new();
    let finish = "awds".repeat(500);
    home.play(&["--seed", "3"], &format!("{finish}\n"));
    home.play(&[], &format!("undo undo undo undo undo undo\n{finish}\n"));
    let stats = home.json(&["stats"]);
    assert_eq!((&stats["games"], &stats["best"]), (&json!(1), &home.json(&["show"])["score"]));
}

#[test]
fn the_list_has_the_last_played_first_and_names_what_it_skips() {
    let home = Home::new();
    for (id, played) in [
        ("b", "2026-01-01T00:00:00Z"),
        ("a", "2026-01-01T00:00:00-05:00"),
        ("c", "2025-06-01T00:00:00Z"),
    ] {
        home.write(
            &format!("games/{id}.json"),
            SAMPLE.replace('}', &format!(r#","played":"{played}","origin":"{id}"}}"#)),
        );
    }
    home.write("games/broken.json", "{");
    let files = home.files();
    let ran = home.run(&["games", "--json"], "");
    let games: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(games.iter().map(|game| &game["id"]).collect::<Vec<_>>(), ["a", "b", "c"]);
    assert_eq!(
        json!(["score", "max_tile", "moves", "over"].map(|name| &games[0][name])),
        json!([12, 8, 4, false])
    );
    assert!(
        ran.code == 0 && ran.err.contains("broken.json") && ran.err.contains("damaged"),
        "{}",
        ran.err
    );
    assert_eq!(home.files(), files);
}
