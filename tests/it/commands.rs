//! The command line as a whole.

use std::process::{Command, Stdio};

use crate::home::{BINARY, Home, Ran, SAMPLE, circling, text_of};

#[test]
fn bad_usage_is_one_line_and_exit_code_2() {
    let home = Home::new();
    let cases: [(&[&str], &[&str]); 12] = [
        (&["--size", "9"], &["--size", "3 to 8"]),
        (&["--target", "100"], &["--target", "power of two"]),
        (&["--size", "3", "--target", "2048"], &["--target", "1024"]),
        (&["--size", "3", "--spawn", "1,2", "--target", "1024"], &["512"]),
        (&["--spawn", "2,8"], &["--spawn", "2,4 or 1,2"]),
        (&["--seed", "-1"], &["--seed"]),
        (&["--theme", "\x1b[2J"], &["--theme", "colorblind"]),
        (&["--daily", "--size", "5"], &["--daily", "--size"]),
        (&["--sise", "5"], &["--size"]),
        (&["--size", "5", "stats"], &["subcommand"]),
        (&["sim"], &["--player"]),
        (&["sim", "--player", "random", "--seed", "4294967295"], &["--seed"]),
    ];
    for (args, words) in &cases {
        home.refuses(args, 2, words);
    }
    assert!(home.files().is_empty());
}

#[test]
fn bad_input_is_one_line_and_exit_code_1() {
    let home = Home::new();
    home.refuses(&[], 1, &["--plain"]);
    home.refuses(&["show"], 1, &["no game yet"]);
    home.refuses(&["show", "nothing"], 1, &["nothing", "games"]);
    home.refuses(&["review", "no\x1b[2J.json"], 1, &["no\\u{1b}[2J.json"]);
    home.refuses(&["--plain", "--load", "-"], 1, &["standard input", "empty"]);
    assert!(home.files().is_empty());
}

#[test]
fn a_game_is_a_file_an_id_standard_input_or_the_current_one() {
    let home = Home::new();
    home.write("games/one.json", SAMPLE);
    let files = home.files();
    let shown = home.run(&["show", "-"], SAMPLE).out;
    assert!(shown.contains("Score 12"), "{shown}");
    assert_eq!(
        [home.run(&["show", "one"], "").out, home.run(&["show", "games/one.json"], "").out],
        [&*shown; 2]
    );
    assert_eq!(home.run(&["show"], "").out, shown.replace("Score 12", "Score 12, best 12"));
    for command in ["export", "games", "stats", "hint", "review"] {
        assert_eq!(home.run(&[command], "").code, 0);
    }
    assert_eq!(home.files(), files);
}

#[test]
fn tables_for_people() {
    let home = Home::new();
    for seed in 1..=4 {
        let text = text_of(&circling(Default::default(), seed, 2000).0);
        home.write(
            &format!("games/game-{seed}.json"),
            text.replacen('{', &format!("{{\"played\":\"2026-03-0{seed}T18:00:00Z\","), 1),
        );
    }
    let printed = |locale| {
        ["show", "games", "stats"]
            .map(|command| {
                Ran::from(home.command(&[command]).env("TZ", "UTC0").env("LC_ALL", locale)).out
            })
            .join("\n")
    };
    insta::assert_snapshot!(printed("C.UTF-8"));
    assert!(!cfg!(unix) || printed("C").is_ascii());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    home.write("games/one.json", SAMPLE);
    let commands: [&[&str]; 6] =
        [&["--help"], &["export"], &["games"], &["man"], &["completions", "zsh"], &["--plain"]];
    for args in commands {
        let closed = std::io::pipe().unwrap().1;
        let mut command = Command::new(BINARY);
        let output = command
            .args(args)
            .env("TTY2048_DIR", home.root())
            .stdin(Stdio::null())
            .stdout(closed)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[test]
fn help_completions_and_the_manual_cover_the_flags() {
    let home = Home::new();
    let commands: [&[&str]; 4] =
        [&["--help"], &["man"], &["completions", "bash"], &["completions", "fish"]];
    for args in commands {
        let text = home.run(args, "").out.replace("\\-", "-");
        assert!(
            ["no-animation", "daily", "review"].iter().all(|word| text.contains(word)),
            "{args:?}"
        );
    }
    let page = home.run(&["man"], "").out;
    assert!(page.contains("threads") && page.contains("redo (y ctrl\\-r)"));
    for name in tty2048::internal::command_names() {
        assert!(page.contains(&format!("\\fB{name}\\fR")), "{name}");
    }
    assert!(home.run(&["--help"], "").out.contains("Examples:"));
    assert_eq!(
        home.run(&["--version"], "").out,
        format!("tty2048 {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_flag_is_taken_where_people_put_it() {
    let home = Home::new();
    home.play(&["--daily", "2020-02-29"], "left down\n");
    assert_eq!(home.json(&["show"])["seed"], 20200229);
    assert_eq!(home.run(&["--json", "games"], "").out, home.run(&["games", "--json"], "").out);
    for args in [&["--json"][..], &["man", "--json"], &["replay", "--json"]] {
        home.refuses(args, 2, &["--json goes with"]);
    }
}

#[test]
fn progress_points_to_the_games_of_another_size() {
    let home = Home::new();
    home.play(&["--size", "3", "--seed", "1"], &"wasd".repeat(200));
    let said = home.run(&["progress"], "").out;
    assert!(said.contains("Also 1 game under: tty2048 progress --size 3 --spawn 2,4"), "{said}");
}

#[test]
fn a_hint_says_that_a_tile_is_forced_from_its_corner_only_where_it_is() {
    let said = Home::new().run(&["hint", "4 . . . / 2 . . 4 / 2 . . . / 2 . . ."], "").out;
    assert!(said.contains("could leave the largest tile outside the corner"), "{said}");
}
