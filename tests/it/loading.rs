//! Games from outside, and tiles that were seen in another game.

use serde_json::{Value, json};

use crate::home::{Home, SAMPLE};

fn send(from: &Home, to: &Home, flags: &[&str], lines: &str) -> String {
    to.write("game.json", from.run(&["export"], "").out);
    to.play(&[&["--load", "game.json"], flags].concat(), lines)
}

/// Games, Best, the unassisted best, the length of the top ten, and the daily streak.
fn figures(home: &Home) -> Value {
    let stats = home.json(&["stats"]);
    let top = stats["top"].as_array().unwrap().len();
    json!([stats["games"], stats["best"], stats["unassisted_best"], top, stats["daily_streak"]])
}

#[test]
fn a_game_that_goes_back_and_forth_stays_one_game() {
    for (flags, claim) in [(&["--mine"][..], ""), (&[], "mine\n")] {
        let (here, there) = (Home::new(), Home::new());
        here.play(&["--seed", "1", "--target", "8"], "asdw\n");
        for _ in 0..2 {
            send(&here, &there, flags, "asdw\n");
            send(&there, &here, flags, &format!("{claim}asdw\n"));
        }
        let shown = here.json(&["show"]);
        assert_eq!((&shown["moves"], here.games().len(), there.games().len()), (&json!(20), 1, 1));
        assert_eq!(figures(&here), json!([1, shown["score"], 12, 1, 0]));
    }
}

#[test]
fn a_friends_moves_on_an_exported_game_are_not_the_players_until_claimed() {
    for friends_flags in [&[][..], &["--mine"]] {
        let (home, friend) = (Home::new(), Home::new());
        home.play(&["--seed", "1"], "asdw\n");
        let own = figures(&home);
        send(&home, &friend, friends_flags, &"asdw".repeat(9));
        for _ in 0..2 {
            assert!(send(&friend, &home, &[], "").contains("Type mine"));
            assert_eq!((figures(&home), home.games().len()), (own.clone(), 2));
        }
        home.play(&[], "mine\n");
        assert_eq!((&figures(&home)[1], home.games().len()), (&friend.json(&["show"])["score"], 1));
        home.play(&[], "guest\n");
        assert_eq!((figures(&home), home.games().len()), (own, 2));
    }
}

#[test]
fn a_claim_by_flag_can_be_taken_back_and_loading_a_deleted_game_says_so() {
    let (home, friend) = (Home::new(), Home::new());
    friend.play(&["--seed", "1"], "asdw\n");
    send(&friend, &home, &["--mine"], "");
    home.play(&[], "guest\n");
    assert_eq!(figures(&home)[1], 0);
    home.play(&[], "games delete yes\n");
    assert!(send(&friend, &home, &[], "").contains("deleted game, which is now back"));
}

#[test]
fn a_friends_game_is_a_guests_until_the_player_says_otherwise() {
    let (friend, home) = (Home::new(), Home::new());
    friend.play(&["--daily"], &"awds".repeat(500));
    let (score, nothing) = (friend.json(&["show"])["score"].clone(), json!([0, 0, 0, 0, 0]));
    assert!(send(&friend, &home, &[], "").contains("Type mine"));
    assert_eq!(figures(&home), nothing);
    home.play(&[], "mine\n");
    home.play(&[], "guest\n");
    assert_eq!(figures(&home), nothing);
    home.play(&[], "mine\n");
    assert_eq!(figures(&home), json!([1, score, 0, 1, 1]));
    send(&friend, &home, &["--guest"], "");
    assert_eq!((figures(&home), home.games().len()), (nothing, 1));
    assert!(home.play(&["--daily"], "").contains("0 moves"));
}

#[test]
fn a_friends_daily_game_does_not_carry_on_one_that_began_alike() {
    let (friend, home) = (Home::new(), Home::new());
    friend.play(&["--daily=2020-02-29"], &"awds".repeat(500));
    home.play(&["--daily=2020-02-29"], "awds\n");
    let before = figures(&home);
    send(&friend, &home, &[], "");
    assert_eq!((figures(&home), home.games().len()), (before, 2));
}

#[test]
fn bare_moves_carry_on_a_stored_game_only_if_they_are_claimed() {
    let marked = SAMPLE.replace('}', r#","kind":"guest"}"#);
    for (text, flags, games, best) in
        [(SAMPLE, &["--mine"][..], 1, 12), (SAMPLE, &[], 2, 0), (&marked, &[], 2, 0)]
    {
        let home = Home::new();
        home.play(&["--seed", "1"], "left\n");
        home.write("game.json", text);
        for _ in 0..2 {
            home.play(&[&["--load", "game.json"], flags].concat(), "");
        }
        assert_eq!(
            (home.games().len(), figures(&home)),
            (games, json!([0, best, 0, best / 12, 0]))
        );
    }
}

#[test]
fn a_game_is_not_unassisted_once_another_has_shown_its_tiles() {
    for resume in ["games resume 2\n", "undo 99\nundo\n\n"] {
        let home = Home::new();
        home.play(&["--seed", "1"], "asdw\n");
        home.play(&["--seed", "1"], "asdwasdwasdw\nhint\n");
        let said = home.play(&[], &format!("{resume}asdwasdwasdw\nscore\n"));
        assert!(said.contains("16 moves. This game: with help"), "{said}");
        assert_eq!(figures(&home)[2], 12);
    }
}

#[test]
fn a_race_on_a_synced_machine_leaves_the_record_of_the_original() {
    for is_synced_first in [true, false] {
        let (here, there) = (Home::new(), Home::new());
        let sync = |from: &Home, to: &Home| {
            let games = from.files().into_iter().filter(|file| file.0.starts_with("games/"));
            games.filter(|file| !to.path(&file.0).exists()).for_each(|it| to.write(&it.0, it.1));
        };
        here.play(&["--seed", "1"], "asdw\n");
        sync(&here, &there);
        there.play(&[], "games race 1\ndsa\n");
        if is_synced_first {
            sync(&there, &here);
        }
        here.play(&[], "a\n");
        sync(&there, &here);
        assert_eq!(figures(&here)[2], if is_synced_first { 12 } else { 16 });
    }
}

#[test]
fn help_in_a_second_window_is_written_into_that_windows_game_alone() {
    for second in [&["--seed", "1"][..], &[]] {
        let home = Home::new();
        let mut first = crate::pty::Window::open(&home, &["--seed", "1"]);
        first.send("asdw").shows_moves(4);
        crate::pty::saved(&home, 4);
        assert!(home.play(second, "dsawdsawdsaw\nscore\n").contains("with help"));
        first.send("a").shows_moves(5).quit();
        assert_eq!(figures(&home)[2], 16);
    }
}

#[test]
fn undo_after_a_restart_brings_back_a_board_or_a_race_that_has_no_move() {
    let board = crate::home::ABOUT_TO_WIN;
    for flags in [["--board", board], ["--race", "game.json"]] {
        for lines in [&["restart undo\n"][..], &["restart restart\n", "undo\n"]] {
            let home = Home::new();
            home.write("game.json", SAMPLE);
            home.play(&flags, "");
            let before = home.json(&["export"]);
            for line in lines {
                home.play(&[], line);
            }
            assert_eq!(home.json(&["export"]), before);
            assert!(home.play(&[], "restart\n").contains("undo to bring back the game before"));
        }
    }
}

#[test]
fn a_day_is_a_daily_game_everywhere_once_it_has_begun_anywhere() {
    let home = Home::new();
    let play = |zone: &str, flag: &str| {
        home.command(&["--plain", flag]).env("TZ", zone).write_stdin("asdw\n").assert().success();
        home.json(&["share"])["text"].as_str().unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    let flag = play("EAST-14", "--daily");
    assert_eq!(play("WEST12", &flag), flag);
    let stats = home.command(&["stats", "--json"]).env("TZ", "WEST12").output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&stats).unwrap()["daily_streak"], 1);
    assert_eq!(play("UTC", "--seed=20991231"), "20991231");
}
