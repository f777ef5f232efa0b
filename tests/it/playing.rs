//! Playing on the full screen.

use std::fs;

use serde_json::json;
use tty2048::{GameFile, Rules, Spawn};

use crate::home::{ABOUT_TO_WIN, BINARY, DOOMED, Home, SAMPLE, circling};
use crate::pty::{Window, eventually, saved};

#[test]
fn a_game_is_there_again_after_any_way_out() {
    let ways_out: &[fn(&mut Window, &Home)] = &[
        |window, _| window.quit(),
        |window, _| assert_eq!(window.send("\x03").exit_code(), 0),
        #[cfg(unix)]
        |window, _| assert_eq!(window.signal(rustix::process::Signal::TERM).exit_code(), 0),
        |window, home| {
            eventually(|| home.run(&["export"], "").out.contains("\"redo\": \"U\""));
            window.kill().exit_code();
        },
    ];
    for leave in ways_out {
        let home = Home::new();
        let mut window = Window::open(&home, &["--seed", "1"]);
        leave(window.send("\x1b[DSl8").shows_moves(4).send("u").shows_moves(3), &home);
        let mut window = Window::open(&home, &[]);
        window
            .shows_moves(3)
            .shows("Best 12 ")
            .send("uu")
            .shows_moves(1)
            .send("yy\x12")
            .shows_moves(4)
            .quit();
        window.shows("Score 12. Game saved.");
        #[cfg(unix)]
        window.assert_put_back();
        let shown = home.json(&["show"]);
        assert_eq!(shown["board"], json!([[0, 0, 2, 2], [0, 0, 0, 8], [0, 0, 0, 0], [4, 0, 0, 0]]));
        assert_eq!((&shown["best"], home.games().len()), (&json!(12), 1));
    }
}

#[test]
fn kills_in_fast_play_never_leave_a_save_that_does_not_open() {
    let home = Home::new();
    let saved_moves = || {
        let saves = home
            .files()
            .into_iter()
            .filter(|(name, _)| name.starts_with("games/") && name.ends_with(".json"));
        saves.map(|(_, bytes)| GameFile::parse(&bytes).unwrap().game().moves().len()).sum::<usize>()
    };
    for round in 0..12 {
        let keys = "awds".repeat(5 + round);
        let (before, mut window) =
            (saved_moves(), Window::open(&home, &["--size", "8", "--target", "none"]));
        assert!(!window.has("damaged"));
        window.until("a save", |window| window.send(&keys).has("Score") && saved_moves() > before);
        // The kill follows the first sign of the next write, so it often falls within one.
        let files = home.files();
        window.until("a write", |window| window.send(&keys).has("Score") && home.files() != files);
        window.kill().exit_code();
        assert!(saved_moves() > before);
    }
}

#[test]
fn two_windows_keep_both_lines_and_the_higher_best() {
    let home = Home::new();
    let mut first = Window::open(&home, &["--seed", "1"]);
    first.send("aw");
    saved(&home, 2);
    Window::open(&home, &[]).shows("another window").quit();
    assert_eq!(home.games().len(), 1, "a copy is stored only from its first change");

    let (long, keys) = circling(Rules::default(), 1, 60);
    let mut second = Window::open(&home, &[]);
    second.send(&keys[2..]).quit();
    first.send("s").quit();
    let moves: Vec<_> = home.games().iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, [3, long.moves().len()]);
    assert_eq!(home.json(&["show"])["best"], long.score());
}

#[test]
fn a_slip_never_costs_a_game() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.send("asdwrrua").shows_moves(5).send("ur").shows("u brings back 12").quit();
    let mut window = Window::open(&home, &[]);
    window.shows("u brings back 12").send("awds").send(&"u".repeat(30)).shows("Back at the start");
    window.send("\r").shows_moves(4).quit();
    assert_eq!((home.json(&["export"])["moves"].as_str(), home.games().len()), (Some("LDRU"), 2));
}

#[test]
fn troubles_with_files_are_on_the_screen() {
    let home = Home::new();
    home.write("games/a.json", &SAMPLE[..20]);
    home.write("current", "a");
    home.write("best.json", "{\"version\":7}");
    home.write("config.toml", "\u{feff}sound = false\r\ntheme = 'neon'\r\n");
    let mut window = Window::open(&home, &["--seed", "1"]);
    window
        .shows("damaged")
        .shows("newer")
        .shows("config.toml line 2")
        .send("asdw")
        .shows_moves(4)
        .quit();
}

#[test]
fn saving_is_tried_again_at_the_next_change_and_at_exit() {
    for (keys, moves) in [("d", 3), ("", 2)] {
        let home = Home::new();
        home.write("games", "a file in the way");
        let mut window = Window::open(&home, &["--seed", "1"]);
        window.send("as").shows_moves(2).shows("not saved: not a directory");
        fs::remove_file(home.path("games")).unwrap();
        if !keys.is_empty() {
            window.send(keys).hides("not saved");
        }
        window.quit();
        assert!(window.has("Game saved") && home.json(&["show"])["moves"] == moves);
    }
}

#[test]
fn the_end_of_a_game_is_a_modal() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--board", ABOUT_TO_WIN, "--sound"]);
    window.send("a").shows("You win").send("\r").hides("You win").quit();
    #[cfg(unix)]
    assert_eq!(window.bells(), 2);
    let mut window = Window::open(&home, &["--board", DOOMED]);
    window
        .send("a")
        .shows("Game over")
        .send("\x1b")
        .hides("Game over")
        .send("u")
        .shows_moves(0)
        .quit();
    #[cfg(unix)]
    assert_eq!(window.bells(), 0);
}

#[test]
fn settings_rebind_keys_and_remember_the_theme() {
    let home = Home::new();
    let settings = "# mine\ntheme = \"default\" # for now\n\n[keys]\nleft = [\"q\", \"Left\"]\ndown = [\"ы\"]\n";
    home.write("config.toml", settings);
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.shows("ctrl-c quit").send("aQЫtt").shows_moves(2).shows("Theme: light");
    assert_eq!(window.send("\x03").exit_code(), 0);
    assert_eq!(home.read("config.toml"), settings.replace("default", "light"));
}

#[test]
fn a_drag_is_one_move_unless_the_mouse_is_off() {
    let drag_left = "\x1b[<0;30;10M\x1b[<32;26;10M\x1b[<32;20;11M\x1b[<0;12;11m";
    let click = "\x1b[<0;26;11M\x1b[<0;27;11m";
    for (flag, moves) in [("--no-animation", "LD"), ("--no-mouse", "D")] {
        let home = Home::new();
        Window::open(&home, &["--seed", "1", flag]).send(click).send(drag_left).send("s").quit();
        assert_eq!(home.json(&["export"])["moves"], moves);
    }
}

#[test]
fn the_new_game_dialog_starts_a_game_that_undo_takes_back() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.send("asdwn").shows("New game").send("d\tdd\td\t428\r").shows("Goal 8192");
    eventually(|| home.json(&["show"])["seed"] != 1);
    let shown = home.json(&["show"]);
    assert_eq!(
        json!(["size", "target", "spawn", "seed"].map(|name| &shown[name])),
        json!([5, 8192, [1, 2], 428])
    );
    window.send("u").shows_moves(4).send("nw\r").shows("Daily game").shows_moves(0).quit();
}

#[test]
fn past_games_are_resumed_replayed_and_deleted() {
    let home = Home::new();
    Window::open(&home, &[]).send("g").shows("No games yet").quit();
    home.play(&["--seed", "1"], "asdw\n");
    home.play(&["--seed", "1"], "as\n");
    let mut window = Window::open(&home, &[]);
    window
        .send("g")
        .shows("1 of 2")
        .send("sv")
        .shows("The end, after 4 moves")
        .send("a")
        .shows("Move 4 of 4");
    window.send("v").shows("2 of 2").send("\r").shows_moves(4);
    window
        .send("va\r")
        .shows_moves(3)
        .send("g")
        .shows("1 of 3")
        .send("x")
        .shows("Delete this game?");
    window.send("\r").shows("1 of 2").quit();
    let moves: Vec<_> = home.games().iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, [2, 4]);
}

#[cfg(unix)]
#[test]
fn replay_and_auto_touch_nothing_stored() {
    let home = Home::new();
    home.write("games/a.json", SAMPLE);
    let files = home.files();
    let mut window = Window::run(&home, &["sh", "-c", "cat games/a.json | $GAME replay -"], &[]);
    window
        .shows("The end, after 4 moves")
        .send("\x1b[Ht")
        .shows("Move 1 of 4")
        .send(" ")
        .shows("The end, after 4 moves")
        .quit();
    let mut window = Window::open(&home, &["--auto=random", "--size", "3"]);
    window.send("+++++").shows("Game over").send("-------r").hides("Game over");
    window.send("+++++++").shows("Game over").quit();
    assert_eq!(home.files(), files);
    let mut window = Window::run(&home, &[BINARY, "replay"], &[]);
    window.shows("The end, after 4 moves").send("aa\r").shows_moves(2).quit();
    assert_eq!((home.games().len(), home.read("games/a.json").as_str()), (2, SAMPLE));
}

#[test]
fn playing_on_from_a_replayed_file_does_not_take_its_peak_as_best() {
    let home = Home::new();
    home.write("game.json", SAMPLE.replace('}', r#","peak":999999}"#));
    let mut window = Window::run(&home, &[BINARY, "replay", "game.json"], &[]);
    window.shows("The end, after 4 moves").send("\r").shows_moves(4).shows("quit");
    assert!(!window.has("999,999"), "{}", window.text());
}

#[test]
fn hints_and_autoplay_answer_on_the_screen() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.send("asdw ").shows(", best").send("p").shows("Best will stop counting");
    window
        .send("\r+++++")
        .until("a long run", |_| home.json(&["show"])["moves"].as_u64() > Some(200));
    window.send("a").hides("take over");
    assert_eq!(home.json(&["show"])["best"], 12);
    window.send("u").shows_moves(4).send("a").shows_moves(5).quit();
    let file = home.json(&["export"]);
    assert_eq!((&file["hints"], &file["autoplay"]), (&json!(1), &json!(null)));
    assert_eq!(home.json(&["show"])["best"], 16);
}

#[test]
fn a_lost_game_ends_with_its_focus_and_leads_to_its_review() {
    let (home, game) = (Home::new(), crate::reviews::greedy_game(2));
    home.write("game.json", crate::home::text_of(&game));
    let review = home.json(&["review", "game.json"]);

    let mut window = Window::open(&home, &["--load", "game.json", "--mine"]);
    window.shows("You risked being forced");
    assert_eq!(review["focus"]["name"], "no trap");
    window.send("v").shows(" of 890").shows("Chance of 2048");
    window.shows("better").send("b").shows("What happened").quit();
}

#[test]
fn ten_thousand_keys_in_one_burst_are_all_played() {
    let home = Home::new();
    let (game, keys) = circling(Rules::new(8, None, Spawn::TwoFour).unwrap(), 1, 10_000);
    let arrows = keys.replace('a', "\x1b[D").replace('w', "\x1bOA");
    let mut window = Window::open(&home, &["--size", "8", "--target", "none", "--seed", "1"]);
    let count = game.moves().len();
    window.send(&arrows).shows(&format!("Moves {},{:03}", count / 1000, count % 1000));
    saved(&home, count);
    assert_eq!(home.json(&["show"])["board"], json!(game.board().rows()));
}

#[test]
fn a_pasted_board_is_followed_and_the_followed_game_is_saved() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window
        .send("asdwe")
        .shows("Set up a board")
        .send("\x1b[200~,2,\r,,\r64,,\x1b[201~")
        .shows("Play ");
    window.send("m\x1b[D").shows("Where did the new tile come?").send("a ").shows("move 2").quit();
    assert_eq!(home.json(&["show"])["board"], json!([[2, 4, 0], [0, 0, 0], [64, 0, 0]]));
    home.play(&[], "edit down place 3 other\n");
    let file = home.json(&["export"]);
    assert_eq!(
        json!([file["version"], file["moves"], file["tiles"]]),
        json!([2, "LD", [[0, 1, 4], [0, 2, 4]]])
    );
    home.play(&[], "edit back\n2 . ./. . ./. . .\ncell 9 tile 512 play\n");
    assert_eq!((home.json(&["show"])["board"][2][2].as_u64(), home.games().len()), (Some(512), 2));
}

#[test]
fn game_over_gives_a_place_in_the_top_ten_and_leads_to_todays_game() {
    let home = Home::new();
    let mut games = [1, 2].map(crate::reviews::greedy_game);
    games.sort_by_key(|game| std::cmp::Reverse(game.score()));
    home.write("games/first.json", crate::home::text_of(&games[0]));
    home.write("second.json", crate::home::text_of(&games[1]));
    for seed in 10..19 {
        home.write(
            &format!("games/{seed}.json"),
            crate::home::text_of(&circling(Rules::default(), seed, 40).0),
        );
    }
    let mut window = Window::open(&home, &["--load", "second.json"]);
    window.shows("say so in the menu").send("m\r").shows("now yours");
    window.send("uy").shows("no. 2 in your top ten");
    window.send("o").shows_moves(0).send("as").hides("Moves 0").quit();
    assert!(home.games()[0]["daily"].is_string());
    assert_eq!(home.json(&["stats"])["top"][1]["score"], games[1].score());
}
