//! Two friends race, and a player races their own game.

use std::fs;

use serde_json::json;

use crate::home::{Home, noon_zone};

/// A home with a finished game on seed 5, and its challenge.
fn challenger() -> (Home, String) {
    let home = Home::new();
    home.play(&["--seed", "5"], &"awds".repeat(500));
    let word = home.json(&["share"])["challenge"].as_str().unwrap().to_owned();
    (home, word)
}

#[track_caller]
fn assert_says(said: &str, words: &[&str]) {
    assert!(words.iter().all(|word| said.contains(word)), "{words:?}:\n{said}");
}

#[test]
fn a_challenge_is_raced_answered_and_compared_and_sets_no_record() {
    let ((ann, word), bob) = (challenger(), Home::new());
    let anns = ann.json(&["show"]);
    assert_eq!(bob.json(&["show", &word])["board"], anns["board"]);
    assert_says(
        &bob.play(&["--race", &word], "left\n"),
        &["Race: beat your rival's", "your rival at this move"],
    );
    assert_eq!((&bob.json(&["show"])["seed"], bob.games().len()), (&json!(5), 1));
    assert_eq!(bob.games()[0]["unassisted"], true);
    assert_says(&bob.play(&[], "down\nundo\n"), &["your rival at this move"]);
    let said = bob.play(&[], &format!("{}\nreview\n", "asdw".repeat(500)));
    assert_says(
        &said,
        &["You beat your rival by 176 points", "Help: you 1 undo; rival none", "They played"],
    );
    assert_eq!(bob.json(&["stats"])["games"], 1);
    assert_says(&bob.play(&[], ""), &["Learn next", "Type race for both results"]);

    let answer = bob.json(&["share"])["challenge"].as_str().unwrap().to_owned();
    ann.play(&[], "games race 1 left\n");
    let (front, back) = answer.split_at(30);
    let said =
        ann.play(&[], &format!("Your turn! {front}\n> {}\n> {}\n", &back[..20], &back[20..]));
    assert_says(&said, &["Help: you none; rival 1 undo"]);
    assert_eq!((ann.json(&["show"]), ann.games().len()), (anns, 2));
    assert_says(&ann.play(&["--race", &word], ""), &["your own challenge", "rival 1 undo"]);
}

#[test]
fn a_challenge_that_is_pasted_again_starts_no_second_race() {
    let ((_, word), bob) = (challenger(), Home::new());
    let said = bob.play(&[], &format!("{word}\n{word}\nleft down\n{word}\n"));
    assert_says(&said, &["Moves: you 2; rival"]);
    assert_eq!((bob.games().len(), &bob.json(&["show"])["moves"]), (1, &json!(2)));
}

#[test]
fn a_race_survives_a_sync_and_an_export() {
    let (ann, word) = challenger();
    let (bob, laptop) = (Home::new(), Home::new());
    bob.play(&["--seed", "5"], "asdw\n");
    let (name, stale) = bob.files().into_iter().find(|it| it.0.starts_with("games/")).unwrap();
    assert_says(&bob.play(&["--race", &word], ""), &["short of your rival"]);
    laptop.write(&name, stale);
    laptop.write(&format!("{name}.conflict1"), bob.read(&name));
    assert_says(&laptop.play(&[], ""), &["your rival at this move"]);
    ann.write("bob.json", bob.run(&["export"], "").out);
    assert_says(&ann.play(&["--load", "bob.json"], ""), &["your rival at this move"]);
}

#[test]
fn any_stored_game_can_be_raced_and_its_tiles_are_said_to_be_known() {
    let (home, _) = challenger();
    let id = home.read("current").trim().to_owned();
    for (args, lines) in [(&["--race", &id][..], "left\n"), (&[], "games\nrace 2\nleft\n")] {
        assert_says(
            &home.play(args, lines),
            &["seen these tiles", "your earlier game at this move"],
        );
        assert_eq!(home.games()[0]["unassisted"], false);
    }
    home.play(&["--board", crate::home::ABOUT_TO_WIN], "down\n");
    assert_says(
        &home.play(&[], "games\nrace 1\ndown\ngames\n"),
        &["level with your earlier game", "4×4, race."],
    );
}

#[test]
fn a_pasted_result_starts_its_tiles() {
    for args in [
        &["--seed", "9"][..],
        &["--size", "5", "--target", "none", "--spawn", "1,2", "--seed", "9"],
        &["--board", "2 . ./. . ./. . 4"],
        &["--daily"],
    ] {
        let (ann, bob) = (Home::new(), Home::new());
        ann.play(args, "left\n");
        let text = ann.json(&["share"])["text"].as_str().unwrap().replace("--", "—");
        assert!(!bob.play(&[], &format!("{text}\n>\nleft\n")).contains("Unknown"));
        assert_eq!(bob.json(&["show"]), ann.json(&["show"]), "{text}");
    }
}

#[test]
fn a_paste_starts_a_race_and_a_dropped_file_opens() {
    let ((ann, word), bob) = (challenger(), Home::new());
    bob.write("from ann.json", ann.run(&["export"], "").out);
    let path = bob.path("from ann.json").display().to_string();
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut window = crate::pty::Window::open(&bob, &[]);
    window
        .send(&paste(&format!("> {word}")))
        .shows("Race: beat your rival")
        .send("a ")
        .shows("Take a hint?");
    window
        .send("a")
        .hides("Take a hint?")
        .send("\t")
        .shows("Who led")
        .send("c")
        .shows("Send your game back");
    window.send("\r").hides("Send your game back");
    for dropped in [
        format!("'{path}' "),
        path.replace(' ', "\\ "),
        format!("file://{}", path.replace(' ', "%20")),
    ] {
        window.send(&paste(&dropped)).shows("Game over").send("r").hides("Game over");
    }
    window.send(&paste("/no/such.json")).shows("Not opened").quit();
}

#[test]
fn a_streak_is_told_of_todays_game_at_the_first_launch_of_a_day() {
    let (home, today) =
        (Home::new(), jiff::Timestamp::now().to_zoned_datetime(noon_zone().1).date());
    let is_told = |lines| {
        home.play(&[], lines)
            .contains("Today's game is ready: type today. You have played 1 day in a row.")
    };
    assert!(!is_told("left\n"));
    home.play(&[&format!("--daily={}", today.yesterday().unwrap())], "asdw\n");
    assert!(is_told("") && !is_told(""));
    fs::remove_dir_all(home.path("cache")).unwrap();
    assert!(is_told("today\nasdw\n"));
    assert_eq!(home.json(&["stats"])["daily_streak"], 2);
    fs::remove_dir_all(home.path("cache")).unwrap();
    assert!(!home.play(&[], "").contains("is ready"));
}

#[test]
fn a_challenges_whole_message_is_raced() {
    let ((ann, word), bob) = (challenger(), Home::new());
    let said = ann.play(&[], "challenge\n");
    let message =
        &said[said.find("tty2048: Can you beat").unwrap()..said.find(&word).unwrap() + word.len()];
    let said = bob.play(&[], &format!("{message}\n"));
    assert!(said.contains("Race: beat your rival's") && !said.contains("Unknown"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_challenge_that_is_too_long_for_a_chat_is_saved_as_a_new_file() {
    let (ann, bob) = (Home::new(), Home::new());
    ann.play(&["--size", "8", "--target", "none", "--seed", "1"], &"awds".repeat(1500));
    ann.write("Downloads/tty2048-challenge-1.txt", "theirs");
    let root = ann.root().to_str().unwrap();
    let mut window =
        crate::pty::Window::open_with(&ann, &[], &[("HOME", root), ("XDG_CONFIG_HOME", root)]);
    window
        .send("cc")
        .shows("too long for a chat")
        .send("\r")
        .shows("challenge-2.txt")
        .send("\r")
        .quit();
    assert_eq!(ann.read("Downloads/tty2048-challenge-1.txt"), "theirs");
    let path = ann.path("Downloads/tty2048-challenge-2.txt");
    assert_says(&bob.play(&["--race", path.to_str().unwrap()], ""), &["Race: beat your rival's"]);
}

#[test]
fn the_calendar_has_each_days_tile_and_the_streak_and_so_has_the_result() {
    let (home, today) =
        (Home::new(), jiff::Timestamp::now().to_zoned_datetime(noon_zone().1).date());
    home.play(&["--daily"], &"awds".repeat(500));
    let mut window = crate::pty::Window::open(&home, &["--seed", "1"]);
    window.click("menu").click("Daily games").shows("1 day in a row").shows("largest tile");
    window.send("\x1b[D").shows("not played yet").send("\r").shows("Daily game ").send("asdw");
    window.hides("Moves 0").send("c").shows("2 days in a row").send("\r").quit();
    let text = home.json(&["share"])["text"].as_str().unwrap().to_owned();
    let command = format!("tty2048 --daily={}", today.yesterday().unwrap());
    assert!(text.contains("2 days in a row\n") && text.ends_with(&command), "{text}");
    let said = home.play(&[], &format!("calendar\nplay 32\nplay {}\n", today.day()));
    assert_says(
        &said,
        &["2 days in a row", "largest tile", "Choose a number from 1 to", "Game over"],
    );
}
