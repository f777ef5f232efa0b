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
    window
        .click("menu")
        .click("Review")
        .shows("You made 2048")
        .send("\x1b[F")
        .shows("The end, after 2 moves");
    window
        .send("\x1b[<64;9;9M")
        .shows("Move 2 of 2")
        .click("←")
        .shows("Move 1 of 2")
        .click("back")
        .shows_moves(2);
    window.click("menu").click("Games and").shows("1 of 2").click(" 12 ").shows("2 of 2");
    window.click("resume").shows_moves(4).click("quit");
    assert_eq!((window.exit_code(), &home.json(&["show"])["score"]), (0, &12.into()));
}

#[test]
fn a_new_game_is_set_up() {
    let home = Home::new();
    let mut window = Window::open(&home, &[]);
    window
        .click("menu")
        .click("New game")
        .click("›")
        .shows("5×5")
        .click("New tiles")
        .shows("‹ 2 and 4");
    window
        .click("‹")
        .shows("‹ 1 and 2")
        .click("enter start")
        .hides("New game")
        .shows("New tiles 1 and 2")
        .quit();
    assert_eq!(home.json(&["show"])["size"], 5);
}

#[test]
fn settings_apply_at_once_and_keep_the_rest_of_the_file() {
    let home = Home::new();
    home.write("config.toml", "# mine\nsound = false # for now\n[keys]\nleft = 'z'\n");
    let mut window = Window::open(&home, &[]);
    window
        .click("menu")
        .click("Settings")
        .click("Sound")
        .shows("Sound ‹ on")
        .click("Mouse")
        .shows("Mouse ‹ off");
    #[cfg(unix)]
    {
        window.until("the mouse to be let go", |it| !it.reports_the_mouse() && it.bells() == 1);
        window.send("\r").until("the mouse to be taken", |it| it.reports_the_mouse());
        window.send("\r").shows("Mouse ‹ off");
    }
    window.quit();
    assert_eq!(
        home.read("config.toml"),
        "mouse = false\n# mine\nsound = true # for now\n[keys]\nleft = 'z'\n"
    );
    assert!(home.play(&[], "menu\nsettings\nchange 5\nback\n").contains("5. Clock: off"));
    assert!(home.read("config.toml").starts_with("clock = false\n"));
}
