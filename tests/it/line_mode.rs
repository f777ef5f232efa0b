//! `--plain`.

use crate::home::{ABOUT_TO_WIN, DOOMED, Home, Ran};

#[test]
fn a_conversation() {
    let lines = "left\nSD\r\n\x1b[A\nup up\nhello\nundo\nredo\nredo\ntheme\nhelp\nquit\nleft\n";
    insta::assert_snapshot!(Home::new().play(&["--seed", "1"], lines));
}

#[test]
fn a_dumb_terminal_gets_line_mode_on_the_same_game() {
    let home = Home::new();
    home.play(&["--seed", "1"], "left down");
    let said = Ran::from(home.command(&[]).env("TERM", "dumb").write_stdin("right up")).out;
    assert!(said.ends_with("Score 12. Game saved.\n") && !said.contains('\x1b'), "{said}");
}

#[test]
fn the_end_is_announced() {
    let home = Home::new();
    let said = home.play(&["--board", ABOUT_TO_WIN, "--sound"], "left\n");
    assert!(said.contains("You win!") && said.matches('\x07').count() == 2, "{said}");
    assert!(home.play(&["--board", DOOMED], "left\n").contains("Game over"));
}

#[test]
fn undoing_past_the_start_waits_for_an_empty_line() {
    let home = Home::new();
    home.play(&["--seed", "1"], "left down right up\n");
    assert!(home.play(&["--seed", "2"], "awds uuuuuuuu\n").contains("brings back 12"));
    assert_eq!(home.json(&["show"])["seed"], 2);
    home.play(&[], "u\n\n");
    assert_eq!((home.json(&["show"])["seed"].as_u64(), home.games().len()), (Some(1), 2));
}
