//! What terminals do to a program.

use std::collections::BTreeSet;

use rustix::process::Signal;

use crate::home::{BINARY, Home};
use crate::pty::{Window, eventually, saved};

#[test]
fn closing_the_window_saves_and_ends_the_game() {
    // In the second, the hang-up goes to a shell that ignores it, and the game only loses its input.
    for script in ["exec $GAME --seed 1", "trap '' HUP; $GAME --seed 1; exit $?"] {
        let home = Home::new();
        let mut window = Window::run(&home, &["sh", "-c", script], &[]);
        window.shows("quit").send("asdw").shows_moves(4);
        assert_eq!(window.close().exit_code_unread(), 0);
        assert_eq!(home.json(&["show"])["moves"], 4);
    }
}

#[test]
fn signals_put_the_terminal_back() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT, Signal::XCPU, Signal::USR1]
    {
        let home = Home::new();
        let mut window = Window::open(&home, &["--seed", "1"]);
        assert!(!window.has_plain_modes());
        assert_eq!(window.send("as").shows_moves(2).signal(signal).exit_code(), 0);
        window.assert_put_back();
        assert_eq!(home.json(&["show"])["moves"], 2);
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_on_any_thread_saves_and_puts_the_terminal_back() {
    for (thread, keys, moves) in [
        ("main", "as\x0c", 2),
        ("ai", "as ", 2),
        ("list", "asg", 2),
        ("saver", "ru", 2),
        ("input", "a", 0),
        ("writer", "", 0),
    ] {
        let home = Home::new();
        let mut window =
            Window::run(&home, &[BINARY, "--seed", "1"], &[("TTY2048_TEST_PANIC", thread)]);
        window.until("the full screen", |window| !window.output.is_empty());
        if thread == "writer" {
            // Only a large frame goes by way of that thread.
            window.resize_unread(300, 100);
        }
        if thread == "saver" {
            // What that thread has not yet written goes down with it.
            window.send("as");
            saved(&home, 2);
        }
        assert_eq!(window.send(keys).exit_code(), 1, "{thread}");
        window.shows("internal error").assert_put_back();
        let stored: u64 = home.games().iter().map(|game| game["moves"].as_u64().unwrap()).sum();
        assert_eq!(stored, moves, "{thread}");
    }
}

#[test]
fn a_terminal_that_stops_reading_stops_neither_saving_nor_sigterm() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--size", "8", "--target", "none", "--seed", "1"]);
    // One frame of this size is more than the pty holds.
    window.resize_unread(1000, 500);
    for round in 1..=4 {
        window.send("asdw");
        saved(&home, 4 * round);
    }
    assert_eq!(window.signal(Signal::TERM).exit_code_unread(), 0);
}

#[test]
fn an_arrow_in_pieces_is_that_arrow_or_nothing() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    // No terminal puts its reply in the middle of a key.
    window.until("the question", |window| window.asked > 0);
    // Each wait for the screen is a pause in the middle of the next arrow.
    window
        .send("\x1b[D\x1bO")
        .shows_moves(1)
        .send("B\x1b[")
        .shows_moves(2)
        .send("C")
        .shows_moves(3);
    window.send("?").shows("How to play").send("\x1b").hides("How to play").send("[Dw").quit();
    assert_eq!(home.json(&["export"])["moves"], "LDRU");
}

#[test]
fn replies_releases_pastes_and_modified_letters_make_no_move() {
    let home = Home::new();
    let noise = "\x1b[>0;10;1c\x1b]11;rgb:dada/2424/8686\x07\x1bP>|dash\x1b\\\x1b[1;1:3C\x1b[200~wasd\x1b[Arq\x1b[201~\x1bd\x04\x17";
    Window::open(&home, &["--seed", "1"]).send(noise).send("a").send(noise).send("s").quit();
    assert_eq!(home.json(&["export"])["moves"], "LD");
}

#[test]
fn a_window_too_small_ignores_moves_and_recovers() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.resize(31, 10).shows("too small").shows("32x10").send("d");
    let drawn = window.output.len();
    // A redraw shows that the key before it has been read.
    window.send("\x0c").until("a redraw", |window| window.output.len() > drawn);
    for (columns, rows) in [(0, 0), (1, 1), (500, 160), (2, 100), (32, 10)] {
        window.resize(columns, rows);
    }
    window.hides("too small").shows("Score 0").send("a").resize(80, 24).shows_moves(1).quit();
    assert_eq!(home.json(&["export"])["moves"], "L");
}

/// The first number of each colour that the output sets.
fn color_codes(output: &[u8]) -> BTreeSet<String> {
    let mut codes = BTreeSet::new();
    for sequence in String::from_utf8_lossy(output).split("\x1b[") {
        let end = sequence.find(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(0);
        let mut numbers = sequence[..end].split(';').filter(|_| sequence[end..].starts_with('m'));
        while let Some(number) = numbers.next() {
            codes.insert(
                match number {
                    "" | "0" | "1" | "7" | "22" | "27" | "39" | "49" => continue,
                    "38" | "48" if numbers.next() == Some("5") => {
                        numbers.next().map(|_| "256").unwrap()
                    }
                    "38" | "48" => numbers.nth(2).map(|_| "true").unwrap(),
                    _ if number.starts_with(['3', '4']) => "8",
                    _ => "16",
                }
                .to_owned(),
            );
        }
    }
    codes
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_knows() {
    type Case<'a> = (&'a [(&'a str, &'a str)], &'a str, &'a [&'a str]);
    let (apple, true_color) = (("TERM_PROGRAM", "Apple_Terminal"), ("COLORTERM", "truecolor"));
    let cases: [Case; 24] = [
        (&[apple, true_color], "auto", &["true"]),
        (&[apple, true_color, ("TERM_PROGRAM_VERSION", "465")], "auto", &["true"]),
        (&[apple, true_color, ("TERM_PROGRAM_VERSION", "455.1")], "auto", &["256"]),
        (&[apple, ("TERM_PROGRAM_VERSION", "465")], "auto", &["256"]),
        (&[("TERM", "screen"), ("COLORTERM", "truecolor")], "auto", &["256"]),
        (
            &[("STY", "1.pts"), ("COLORTERM", "truecolor"), ("TERM_PROGRAM", "mintty")],
            "auto",
            &["256"],
        ),
        (
            &[("TERM", "tmux-256color"), ("TMUX", "x"), ("COLORTERM", "truecolor")],
            "auto",
            &["true"],
        ),
        (&[("TERM", "screen-256color-bce")], "auto", &["256"]),
        (&[("TERM", "xterm-256color-italic"), ("CI", "true")], "auto", &["256"]),
        (&[("TERM", "alacritty")], "auto", &["true"]),
        (&[("TERM", "kitty")], "auto", &["true"]),
        (&[("COLORTERM", "truecolor"), ("CLICOLOR_FORCE", "1")], "auto", &["true"]),
        (&[("COLORTERM", "truecolor"), ("FORCE_COLOR", "1")], "auto", &["true"]),
        (&[("NO_COLOR", "1"), ("FORCE_COLOR", "1")], "auto", &[]),
        (&[("NO_COLOR", "")], "auto", &["256"]),
        (&[("NO_COLOR", "0")], "auto", &[]),
        (&[("TERM", "vt100")], "auto", &[]),
        (&[("NO_COLOR", "1")], "auto", &[]),
        (&[("TERM", "linux"), ("COLORTERM", "truecolor")], "auto", &["8"]),
        (&[("TERM", "xterm")], "auto", &["16", "8"]),
        (&[], "auto", &["256"]),
        (&[("COLORTERM", "truecolor")], "auto", &["true"]),
        (&[("COLORTERM", "truecolor")], "none", &[]),
        (&[("NO_COLOR", "1")], "256", &["256"]),
    ];
    for (env, flag, expected) in cases {
        let home = Home::new();
        let mut window = Window::open_with(&home, &["--seed", "1", "--color", flag], env);
        window.send("asdw ").shows(", best").send("v").shows("No mistakes").quit();
        assert_eq!(Vec::from_iter(color_codes(&window.output)), expected, "{env:?}");
    }
}

#[test]
fn ascii_means_every_byte() {
    for (flag, locale) in [("--ascii", "C.UTF-8"), ("--no-mouse", "C")] {
        let home = Home::new();
        home.write("config.toml", "thème = 1");
        let mut window =
            Window::open_with(&home, &["--size", "5", "--seed", "1", flag], &[("LANG", locale)]);
        window
            .send("asdw ")
            .shows(", best")
            .send("v")
            .shows("advice is rough")
            .send("vg")
            .shows("Games: 1");
        window.send("g?").shows("How to play").send("?n").shows("New game").resize(200, 70).quit();
        assert!(window.output.is_ascii());
    }
}

#[test]
fn ctrl_z_gives_the_shell_the_terminal_and_fg_takes_it_back() {
    let home = Home::new();
    let mut window = Window::run(&home, &["bash", "--norc", "-i"], &[]);
    window.send("$GAME --seed 1\n").shows("quit").send("as\x1a").shows("Stopped");
    assert!(window.has_plain_modes());
    assert_eq!(home.json(&["show"])["moves"], 2);
    window.send("fg\n").shows_moves(2).send("d").shows_moves(3);
    window.send("\x1a").until("the shell", |window| {
        window.has_plain_modes() && window.text().matches("Stopped").count() == 2
    });
    window.send("kill %1\n").shows("Game saved");
    assert!(window.has_plain_modes());
}

#[test]
fn line_mode_saves_on_a_signal() {
    let home = Home::new();
    let mut window = Window::run(&home, &[BINARY, "--plain", "--seed", "1"], &[]);
    window.shows("Score 0").send("asdw\n").shows("Score 12").send("\x03");
    assert_eq!((window.exit_code(), &home.json(&["show"])["moves"]), (0, &4.into()));
}

#[test]
fn ctrl_c_in_sim_prints_the_games_so_far() {
    let home = Home::new();
    let mut window = Window::run(
        &home,
        &[BINARY, "sim", "--player", "greedy", "--games", "9000000", "--save", "out"],
        &[],
    );
    eventually(|| home.path("out/0.json").exists());
    assert_ne!(window.shows("/9000000").send("\x03").exit_code(), 0);
    let finished =
        (0..9_000_000).take_while(|seed| home.path(&format!("out/{seed}.json")).exists()).count();
    assert!(
        window.has("interrupted")
            && window.text().replace(',', "").contains(&format!("greedy: {finished} game"))
    );
}

#[test]
fn ctrl_c_in_sim_ends_a_scripts_loop() {
    let home = Home::new();
    let script = "for turn in 1 2; do $GAME sim --player greedy --games 9000000; echo again; done";
    let mut window = Window::run(&home, &["bash", "-c", script], &[]);
    window.shows("/9000000").send("\x03").exit_code();
    assert!(window.has("Average") && !window.has("again"));
}

#[test]
fn a_terminal_without_a_size_gets_that_of_the_environment_or_the_usual() {
    let home = Home::new();
    Window::run_unsized(&home, &[BINARY], &[]).shows("Moves 0").quit();
    Window::run_unsized(&home, &[BINARY], &[("COLUMNS", "32"), ("LINES", "10")])
        .shows("Score 0 Best 0")
        .quit();
}

#[test]
fn without_the_mouse_the_wheel_is_kept_from_sending_arrows() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--no-mouse"]);
    assert!(window.wrote("\x1b[?1007l") && !window.wrote("\x1b[?1007h"));
    window.quit();
    assert!(window.wrote("\x1b[?1007h") && !window.wrote("\x1b[?1000h"));

    let mut window = Window::open_with(&home, &[], &[("STY", "1.pts")]);
    window.quit();
    assert!(
        window.wrote("\x1bP\x1b[?1007$p\x1b[?1007l\x1b\\")
            && window.wrote("\x1bP\x1b[?1007h\x1b\\")
    );
}

#[test]
fn without_an_alternate_screen_nothing_is_printed_into_the_board() {
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.send("asdw").shows_moves(4).quit();
    let mut plain = vt100::Parser::default();
    plain.process(String::from_utf8_lossy(&window.output).replace("?1049", "?9999").as_bytes());
    assert_eq!(plain.screen().contents().trim_end(), "Score 12. Game saved.");
}

#[test]
fn symbols_are_drawn_unless_the_terminal_makes_them_wide() {
    let (narrow, wide) = ("\x1b[2;5R", "\x1b[2;9R");
    let home = Home::new();
    Window::open(&home, &[]).shows("←↑↓→").send(wide).hides("←↑↓→").shows("+- Score").quit();
    let mut window = Window::open_with(&home, &[], &[("LANG", "ja_JP.UTF-8")]);
    window.shows("+- Score").send(narrow).shows("←↑↓→").quit();
}

#[test]
fn what_tmux_and_screen_say_of_their_own_symbols_is_not_believed() {
    let (narrow, japanese) = ("\x1b[2;5R", ("LANG", "ja_JP.UTF-8"));
    for inside in [("TMUX", "x"), ("STY", "1.pts"), ("TERM", "tmux-256color")] {
        let home = Home::new();
        let mut window = Window::open_with(&home, &["--seed", "1"], &[japanese, inside]);
        window.send(narrow).send("a").shows_moves(1).quit();
        assert!(window.output.is_ascii(), "{inside:?}");
        Window::open_with(&home, &[], &[inside]).shows("←↑↓→").quit();
        home.write("config.toml", "ascii = false");
        Window::open_with(&home, &[], &[japanese, inside]).send(narrow).shows("←↑↓→").quit();
    }
}
