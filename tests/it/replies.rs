//! What the terminal answers, and when.

use crate::home::{BINARY, Home};
use crate::pty::{END_OF_REPLIES, Window, saved};

const KITTY: &str = "\x1bP>|kitty(0.41.1)\x1b\\\x1b[>1;4000;41c\x1b]11;rgb:0000/0000/0000\x1b\\";
const XTERM: &str = "\x1bP>|XTerm(398)\x1b\\\x1b[>41;398;0c\x1b]11;rgb:ffff/ffff/dddd\x07";
const PICTURE_CODE: &str = "\x1b_G";

fn answering(home: &Home, args: &[&str], reply: &str) -> Window {
    let mut window = Window::run(home, &[&[BINARY, "--seed", "1"], args].concat(), &[]);
    window.replies = vec![reply.into()];
    window.shows("quit").until("the questions", |window| window.asked > 0);
    window
}

/// Replies hold `a`, `d`, `r`, `g` and `k`, which are all keys of the game.
#[track_caller]
fn assert_only_typed_keys_count(home: &Home, mut window: Window) {
    window.send("as").shows_moves(2).quit();
    window.assert_put_back();
    assert_eq!(home.json(&["show"])["moves"], 2);
}

#[test]
fn replies_are_never_keys_whenever_they_come() {
    for name in [KITTY, XTERM] {
        let whole = format!("{name}{END_OF_REPLIES}");
        let home = Home::new();
        assert_only_typed_keys_count(&home, answering(&home, &[], &whole));

        let home = Home::new();
        let mut late = answering(&home, &[], "");
        late.send("a").shows_moves(1).send(&whole).send("s").shows_moves(2).quit();
        assert_eq!(home.json(&["show"])["moves"], 2);

        let home = Home::new();
        let mut in_pieces = answering(&home, &[], "");
        // A terminal answers in order, so the reply to a second round must not come in between.
        in_pieces.replies = vec![String::new()];
        for piece in (whole + END_OF_REPLIES).as_bytes().chunks(5) {
            in_pieces.send(std::str::from_utf8(piece).unwrap()).read();
        }
        assert_only_typed_keys_count(&home, in_pieces);
    }
}

#[test]
fn a_terminal_that_answers_wrongly_or_never_still_plays() {
    for reply in ["", "\x1b]11;rgb:zz/é/\x07\x1bP>|\x1b\\\x1b[>;;c\x1b_Gdark\x1b\\\x1b[?1c"] {
        let home = Home::new();
        assert_only_typed_keys_count(&home, answering(&home, &[], reply));
    }
}

#[test]
fn only_a_terminal_that_moves_pictures_is_asked_about_them() {
    for (name, args, is_asked) in
        [(KITTY, &[][..], true), (KITTY, &["--graphics", "off"], false), (XTERM, &[], false)]
    {
        let home = Home::new();
        let mut window = answering(&home, args, &format!("{name}{END_OF_REPLIES}"));
        window.send("as").shows_moves(2);
        saved(&home, 2);
        window.quit();
        assert_eq!(window.wrote(PICTURE_CODE), is_asked, "{name:?} {args:?}");
    }
}

#[test]
fn a_wheel_that_cannot_be_switched_off_is_caught_only_while_arrows_are_moves() {
    for name in [KITTY, "\x1bP>|tmux 3.3a\x1b\\"] {
        let home = Home::new();
        let mut window = answering(&home, &["--no-mouse"], &format!("{name}{END_OF_REPLIES}"));
        window.until("the catch", |window| window.reports_the_mouse());
        window.send("\x1b[<64;9;9M\x1b[<65;9;9M").click("restart").send("a?").shows("How to play");
        assert!(!window.reports_the_mouse());
        window.send("?").until("the catch", |window| window.reports_the_mouse()).quit();
        window.assert_put_back();
        assert_eq!(home.json(&["export"])["moves"], "L");
    }
}

#[test]
fn in_gnu_screen_the_terminal_outside_is_asked_about_its_wheel_and_for_a_held_esc() {
    let home = Home::new();
    let mut window = Window::run(&home, &[BINARY, "--seed", "1"], &[("STY", "1")]);
    window.replies = vec![format!("{KITTY}{END_OF_REPLIES}")];
    window.shows("quit").until("the catch", |window| window.reports_the_mouse());
    window.send("\x1b[<64;9;9M\x1b[<65;9;9Ma").shows_moves(1);
    let is_nudged = |window: &mut Window| window.wrote("\x1bP\x1b[5n");
    window.until("the nudge", is_nudged).send("\x1b\x1b[0ns").shows_moves(2).quit();
    assert!(!window.wrote(PICTURE_CODE));
}

#[test]
fn a_wheel_that_sent_no_arrows_is_left_so() {
    for (state, is_switched_on) in [(2, false), (1, true)] {
        let home = Home::new();
        let mut window =
            answering(&home, &["--no-mouse"], &format!("\x1b[?1007;{state}$y{END_OF_REPLIES}"));
        window.quit();
        assert_eq!(window.wrote("\x1b[?1007h"), is_switched_on);
    }
}

#[test]
fn pictures_fit_the_cell_that_the_terminal_names_and_ctrl_l_starts_over() {
    let home = Home::new();
    let mut window = Window::run(&home, &[BINARY, "--seed", "1"], &[]);
    window.replies = vec![
        format!("\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t{END_OF_REPLIES}"),
        format!("{KITTY}{END_OF_REPLIES}"),
    ];
    window.until("a tile of 11 cells by 5, less its gap", |window| window.wrote("s=99,v=89,"));
    while window.read() {}
    window.output.clear();
    window.send("\x0c").until("the questions", |window| window.asked == 3).send("a").shows_moves(1);
    for mode in ["1049h", "25l", "2004h", "1004h", "1002h", "1006h"] {
        assert!(window.wrote(&format!("\x1b[?{mode}")), "{mode}");
    }
    assert!(!window.wrote("a=p"));
    window.quit();
    window.assert_put_back();
}
