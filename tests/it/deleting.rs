//! Deleting a game, and taking that back.

use serde_json::json;

use crate::home::Home;

fn with_two_games() -> Home {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\n");
    home.play(&["--seed", "2"], &"awds".repeat(9));
    home
}

#[test]
fn a_deleted_game_comes_back_with_its_records_also_after_a_relaunch() {
    for answer in ["yes", "takeback"] {
        for undo in ["undo\n", "games undo resume 1\n"] {
            let home = with_two_games();
            let before = [home.json(&["show"]), home.json(&["stats"])];
            home.play(&[], &format!("games delete {answer}\n"));
            let best = if answer == "yes" { &before[0]["best"] } else { &json!(12) };
            assert_eq!((home.games().len(), &home.json(&["show"])["best"]), (1, best));
            home.play(&[], undo);
            assert_eq!([home.json(&["show"]), home.json(&["stats"])], before, "{answer} {undo}");
        }
    }
}

#[test]
fn undo_brings_back_one_game_after_another_and_the_current_one_into_play() {
    let home = with_two_games();
    let before = (home.games(), home.json(&["show"]));
    let said = home.play(&[], "games\ndelete 2 yes\ndelete yes\nundo\nundo\nundo\n");
    assert!(said.contains("No games yet") && said.contains("\"undo\" does nothing here"), "{said}");
    assert_eq!((home.games(), home.json(&["show"])), before);
}

#[test]
fn a_key_that_a_question_does_not_know_cancels_it() {
    let home = with_two_games();
    let mut window = crate::pty::Window::open(&home, &[]);
    window.send("g").shows("Games: 1 of 2").send("exx").shows("Delete this game?");
    window.send("i").hides("Delete this game?").send("\r").shows("restart");
    window.send("g").shows("Games: 1 of 2").send("x\r").shows("u brings it back");
    window.shows("Games: 1 of 1").send("u").shows("Games: 1 of 2").quit();
    assert_eq!((home.games().len(), &home.json(&["show"])["seed"]), (2, &json!(2)));
}
