//! Playing with nothing but clicks.

use crate::home::{ABOUT_TO_WIN, Home};
use crate::pty::Window;

#[test]
fn a_game_is_won_undone_and_reviewed_and_an_old_one_resumed() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\n");
    let mut window = Window::open(&home, &["--board", ABOUT_TO_WIN]);
    window.tap(5, 11).shows("You win").click("keep playing").hides("You win");
    window.tap(24, 19).shows_moves(2).click("→").shows_moves(3).click("undo").shows_moves(2);
    window.click("review").shows("You made 2048").send("\x1b[F").shows("End: 2 of 2");
    window
        .send("\x1b[<64;9;9M")
        .shows("Move 2 of 2")
        .click("←")
        .shows("Move 1 of 2")
        .click("back")
        .shows_moves(2);
    window.click("help").click("past games").shows("1 of 2").click(" 12 ").shows("2 of 2");
    window.click("resume").shows_moves(4).click("quit");
    assert_eq!((window.exit_code(), &home.json(&["show"])["score"]), (0, &12.into()));
}

#[test]
fn a_new_game_is_set_up() {
    let home = Home::new();
    let mut window = Window::open(&home, &[]);
    window.click("help").click("other sizes").click("›").shows("5×5").click("Spawn").shows("‹ 2/4");
    window
        .click("‹")
        .shows("‹ 1/2")
        .click("enter start")
        .hides("New game")
        .shows("Size 5×5")
        .shows("Spawn 1/2");
}
