//! `sim --bot`, with bots in the shell's own language.

use rustix::process::{Pid, Signal, test_kill_process};
use serde_json::{Value, json};
use tty2048::{Game, Rules};

use crate::home::{BINARY, Home};
use crate::pty::{Window, eventually};

/// Answers with the first legal move.
const FIRST_LEGAL: &str = r#"while read -r line; do echo "$line" >>heard.$$; rest=${line##*[}; echo "${rest%%[],]*}"; done; echo bye >&2"#;
/// Starts a helper that would run on, and notes its number.
const WITH_HELPER: &str = "sleep 600 & echo $! >helper.tmp; mv helper.tmp helper;";

fn helper_ends(home: &Home) {
    let number = home.read("helper").trim().parse().unwrap();
    // An orphan that no one has reaped yet is gone too.
    let is_zombie = || {
        std::fs::read_to_string(format!("/proc/{number}/stat")).is_ok_and(|it| it.contains(") Z "))
    };
    eventually(|| test_kill_process(Pid::from_raw(number).unwrap()).is_err() || is_zombie());
}

#[test]
fn a_bot_is_asked_for_each_move_and_its_games_can_be_reviewed() {
    let home = Home::new();
    let command = format!("{WITH_HELPER} {FIRST_LEGAL}");
    let ran = home.run(
        &[
            "sim",
            "--bot",
            &command,
            "--games",
            "2",
            "--seed",
            "1",
            "--threads",
            "1",
            "--save",
            "out",
            "--json",
        ],
        "",
    );
    assert_eq!((ran.code, ran.err.as_str()), (0, "bye\n"));
    let games = [1, 2].map(|seed| {
        let mut game = Game::new(Rules::default(), seed);
        while let Some(direction) = game.board().legal_moves().next() {
            game.play(direction).unwrap();
        }
        game
    });
    let figures: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(figures["moves"], games.iter().map(|game| game.moves().len()).sum::<usize>());
    let heard: Vec<Vec<u8>> = home
        .files()
        .into_iter()
        .filter(|file| file.0.starts_with("heard"))
        .map(|file| file.1)
        .collect();
    let first: Value =
        serde_json::from_slice(heard[0].split(|&byte| byte == b'\n').next().unwrap()).unwrap();
    let board = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [2, 0, 0, 0]];
    assert_eq!(
        (heard.len(), first),
        (1, json!({"board": board, "score": 0, "moves": 0, "legal": ["L", "U", "R", "D"]}))
    );
    assert_eq!(home.json(&["show", "out/2.json"])["score"], games[1].score());
    assert!(
        home.json(&["review", "out/2.json"])["accuracy"].is_number()
            && home.read("out/2.json").contains("guest")
    );
    helper_ends(&home);
}

#[test]
fn a_bot_that_fails_ends_the_run_with_the_cause_and_leaves_no_process() {
    for (bot, words) in [
        (
            "while read line; do printf 'Left\\r\\n'; done",
            "answered \"Left\", but the legal moves are",
        ),
        (
            "printf '\\033[2J\\n'; cat",
            "move 1, board '2 . . ./. . 2 ./. . . ./. . . .': the bot answered \"\\u{1b}[2J\"",
        ),
        (
            "read line; echo l; read line; exit 3",
            "move 2, board '2 . . ./2 . . ./. . . ./. . 2 .': the bot exited",
        ),
        ("yes 2>/dev/null | tr -d '\\n' 2>/dev/null", "did not end its line (it wrote \"yyy"),
    ] {
        let home = Home::new();
        let command = format!("{WITH_HELPER} {bot}");
        home.refuses(
            &["sim", "--bot", &command, "--timeout", "60", "--seed", "7", "--threads", "1"],
            1,
            &["seed 7, move", words],
        );
        helper_ends(&home);
    }
    Home::new().refuses(&["sim", "--bot", "x", "--player", "greedy"], 2, &["--bot", "--player"]);
    Home::new().refuses(&["sim", "--bot", "x", "--timeout", "0"], 2, &["--timeout"]);
}

/// Runs a bot that falls silent, and returns the error. On a busy machine the timeout may strike
/// before the shell has made the file `helper`, and the run is then made again with more time.
fn timed_out(bot: &str) -> String {
    for seconds in ["0.25", "1", "4", "16"] {
        let home = Home::new();
        let ran = home.run(&["sim", "--bot", bot, "--timeout", seconds, "--games", "1"], "");
        assert!(
            ran.code == 1 && ran.err.contains(&format!("no line within {seconds} s")),
            "{}",
            ran.err
        );
        if home.path("helper").exists() {
            helper_ends(&home);
            return ran.err;
        }
    }
    panic!("the shell never started");
}

#[test]
fn a_bot_that_leaves_its_line_open_is_ended_and_quoted() {
    assert!(timed_out(&format!("printf L; {WITH_HELPER} wait")).contains("it wrote \"L\""));
}

#[test]
fn a_signal_ends_the_bots_too() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let (home, command) = (Home::new(), format!("{WITH_HELPER} wait"));
        let mut window = Window::run(
            &home,
            &[BINARY, "sim", "--bot", &command, "--threads", "1", "--timeout", "600"],
            &[],
        );
        eventually(|| home.path("helper").exists());
        assert_ne!(window.signal(signal).exit_code(), 0);
        helper_ends(&home);
    }
}

#[test]
fn a_bot_that_fails_shows_its_board_and_leaves_its_game() {
    let (home, bot) = (Home::new(), "read line; echo l; read line; exit 3");
    let words = ["seed 1, move 2, board '. . . ./. . . ./2 . . ./2 . . 4'", "out/1.json"];
    home.refuses(&["sim", "--bot", bot, "--seed", "1", "--games", "1", "--save", "out"], 1, &words);
    assert_eq!(home.json(&["export", "out/1.json"])["moves"], "L");
    home.write("out/1.json", "precious");
    home.refuses(
        &["sim", "--bot", bot, "--seed", "1", "--games", "1", "--save", "out"],
        1,
        &["not replaced"],
    );
    assert_eq!(home.read("out/1.json"), "precious");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_has_left_the_group_holds_nothing_up_and_is_ended() {
    let helper = "sh -c 'echo $$ >helper.tmp; mv helper.tmp helper; exec sleep 600'";
    for bot in [format!("timeout 600 {helper}; true"), format!("(setsid {helper} &); sleep 600")] {
        assert!(timed_out(&bot).contains("move 1"));
    }
}

#[test]
fn a_bot_that_reads_the_terminal_is_told_so() {
    let (home, bot) = (Home::new(), "head -1 /dev/tty; true");
    let mut window = Window::run(&home, &[BINARY, "sim", "--bot", bot, "--timeout", "600"], &[]);
    assert_eq!(window.exit_code(), 1);
    assert!(window.text().replace('\n', "").contains("terminal"), "{}", window.text());
}
