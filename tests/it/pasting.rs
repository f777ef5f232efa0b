//! Text that a terminal sends without the marks of a paste.

use tty2048::internal::challenge;
use tty2048::{GameFile, Rules, Spawn};

use crate::home::{Home, circling};
use crate::pty::Window;

#[test]
fn the_second_half_of_a_challenge_is_no_keys_however_late_it_comes() {
    let (game, _) = circling(Rules::new(5, None, Spawn::TwoFour).unwrap(), 9, 900);
    let word = challenge::write(&GameFile::new(game)).unwrap();
    let (first, second) = word.split_at(word.len() / 2);
    let home = Home::new();
    let mut window = Window::open(&home, &["--seed", "1"]);
    window.send(first).shows("cut or changed").send(second).shows("Race:").hides("cut or changed");
    window.send("a").shows_moves(1).quit();
    let file = home.json(&["export"]);
    assert_eq!((&file["seed"], &file["moves"]), (&9.into(), &"L".into()));
}

#[test]
fn a_word_from_an_input_method_gets_a_line_that_names_the_arrow_keys() {
    let home = Home::new();
    Window::open(&home, &["--seed", "1"]).send("dád ").shows("Use the arrow keys").quit();
    let file = home.json(&["export"]);
    assert!(file["moves"] == "" && file["hints"].is_null(), "{file}");
}
