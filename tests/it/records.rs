//! What counts toward which record, the daily game, and sharing.

use jiff::ToSpan;
use serde_json::{Value, json};
use tty2048::internal::{Expert, play_out};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::home::{Home, SAMPLE, text_of};

const TO_512: [&str; 4] = ["--seed", "1", "--target", "512"];

/// A game of seed 1 that has just made its target, 512, and the keys that play it.
fn won_game() -> (Game, String) {
    let mut game = Game::new(Rules::new(4, Some(512), Spawn::TwoFour).unwrap(), 1);
    play_out(&mut game, &mut Expert { depth: 1 }, Game::is_won);
    let keys = game.moves().iter().map(|&way| ["a", "w", "d", "s"][way as usize]).collect();
    (game, keys)
}

/// Games, wins, Best, the unassisted best, and the fewest moves to 512.
fn figures(home: &Home) -> Value {
    let stats = home.json(&["stats"]);
    let (best, moves) = (&home.json(&["show"])["best"], &stats["fastest"]["512"]["moves"]);
    json!([stats["games"], stats["wins"], best, stats["unassisted_best"], moves])
}

#[test]
fn a_win_counts_once_however_often_it_is_resumed_or_branched() {
    let (home, (game, keys)) = (Home::new(), won_game());
    let (score, moves) = (game.score(), game.moves().len());
    assert!(home.play(&TO_512, &format!("{keys}\n")).contains("Your first 512!"));
    home.play(&[], &"review last resume\n".repeat(3));
    home.play(&["--new"], "games review 1 last resume\n");
    assert_eq!(home.games().len(), 1);
    home.play(&[], &format!("review last before resume\n{}\n", &keys[moves - 1..]));
    let kinds: Vec<Value> =
        home.games().iter().map(|game| json!([game["kind"], game["won"]])).collect();
    assert_eq!(json!(kinds), json!([["branch", true], ["own", true]]));
    assert_eq!(figures(&home), json!([1, 1, score, score, moves]));
}

#[test]
fn a_seed_that_was_played_before_is_never_unassisted_even_once_deleted() {
    let (game, keys) = won_game();
    for lines in ["asdw\n", "asdw\ngames delete 1 takeback\n"] {
        let home = Home::new();
        home.play(&["--seed", "1"], lines);
        home.play(&TO_512, &format!("{keys}\n"));
        let kept = if lines.contains("takeback") { 0 } else { 12 };
        assert_eq!(figures(&home), json!([1, 1, game.score(), kept, null]));
    }
}

#[test]
fn a_look_at_a_stored_games_review_ends_its_unassisted_play() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdw\nrestart games review 1\n");
    let said = home.play(&[], "undo\nasdwasdw\nscore\n");
    assert!(said.contains("with help. Best with no help 12."), "{said}");
}

#[test]
fn a_loaded_game_says_that_it_raises_best_and_can_be_taken_back() {
    let (home, (game, _)) = (Home::new(), won_game());
    let boast =
        r#"{"splits":{"512":{"seconds":1,"moves":1}},"first_help":{"score":99999,"tile":512},"#;
    home.write("friend.json", text_of(&game).replacen('{', boast, 1));
    home.play(&["--seed", "1"], "asdw\n");
    for (answer, best) in [("yes", game.score()), ("takeback", 12)] {
        let said = home.play(&["--load", "friend.json", "--mine"], "");
        assert_eq!(said.contains("raises Best from 12 to"), answer == "yes", "{said}");
        assert_eq!(figures(&home), json!([1, 1, game.score(), 12, null]));
        assert!(home.play(&[], &format!("games delete 1\n{answer}\n")).contains("holds a record"));
        assert_eq!(figures(&home), json!([0, 0, best, 12, null]));
    }
}

#[test]
fn taking_a_record_back_falls_to_one_that_was_kept_from_a_deleted_game() {
    for of_release_1_0 in [false, true] {
        let home = Home::new();
        home.write("friend.json", text_of(&won_game().0));
        if of_release_1_0 {
            home.write(
                "best.json",
                r#"{"version":1,"best":[{"size":4,"spawn":[2,4],"score":12}]}"#,
            );
        } else {
            home.play(&["--seed", "1"], "asdw\ngames delete yes\n");
        }
        home.play(&["--load", "friend.json", "--mine"], "games delete takeback\n");
        assert_eq!(home.json(&["show"])["best"], 12);
    }
}

#[test]
fn a_guest_counts_toward_nothing_nor_does_its_branch() {
    let (game, _) = won_game();
    let marked = GameFile::guest(game.clone()).to_json().unwrap();
    assert!(GameFile::parse(marked.as_bytes()).unwrap().is_guest());
    for (text, flags) in [(text_of(&game), &["--guest"][..]), (marked, &[])] {
        let home = Home::new();
        home.write("friend.json", text);
        let lines = "asdw\nreview last before resume\nasdw\n";
        assert!(
            !home.play(&[&["--load", "friend.json"], flags].concat(), lines).contains("raises")
        );
        assert_eq!((figures(&home), home.games().len()), (json!([0, 0, 0, 0, null]), 2));
    }
    Home::new().refuses(&["--guest"], 2, &["--load"]);
}

#[test]
fn daily_games_make_a_streak_and_no_branch_or_second_try_takes_over() {
    let home = Home::new();
    let today = jiff::Timestamp::now().to_zoned_datetime(crate::home::noon_zone().1).date();
    let flag = |days_ago: i32| format!("--daily={}", today.saturating_sub(days_ago.days()));
    let streak = || home.json(&["stats"])["daily_streak"].clone();
    home.play(&[&flag(3)], "asdw\n");
    home.play(&[], "new daily 1\nasdw\n");
    assert_eq!(streak(), 1);
    home.play(&["--daily"], "asdwasdw\n");
    let (daily, seed) = (home.read("current"), today.strftime("%Y%m%d").to_string());
    assert!(
        home.play(&[], "restart undo review first after resume\nwdsa\n")
            .contains("left today's game")
    );
    home.play(&["--seed", &seed], "dwas\n");
    home.play(&["--daily"], "");
    assert_eq!((home.read("current"), streak()), (daily, json!(2)));
    home.play(&[&flag(2)], "asdw\n");
    assert_eq!(streak(), 4);
    for flag in [&flag(-2), "--daily=1999-12-31", "--daily=soon"] {
        home.refuses(&[flag], 2, &["--daily", "from 2000-01-01 to"]);
    }
}

#[test]
fn the_shared_command_plays_the_same_tiles() {
    let starts: [&[&str]; 4] = [
        &[],
        &["--daily=2020-02-29"],
        &["--size", "5", "--target", "none", "--spawn", "1,2"],
        &["--board", "2 . ./. 4 ./. . 8"],
    ];
    for flags in starts {
        let (here, there) = (Home::new(), Home::new());
        here.play(flags, "asdwasdw\n");
        let text = here.json(&["share"])["text"].as_str().unwrap().to_owned();
        let command: Vec<&str> = text.lines().last().unwrap().split(' ').collect();
        there.play(&command[1..], "asdwasdw\n");
        assert_eq!(there.json(&["show"]), here.json(&["show"]));
        assert!(
            text.contains(", no help\n") != text.contains("--board")
                && text.chars().count() < 200
                && here.play(&[], "share\n").contains(&text),
            "{text}"
        );
    }
    let helped = SAMPLE.replace('}', r#","undos":3,"seconds":847}"#);
    assert_eq!(
        Home::new()
            .run(&["share", "-"], &helped)
            .out
            .split("\ntty2048: Can you beat")
            .next()
            .unwrap(),
        "tty2048: 12 points, largest tile 8, with help\n⬛⬛⬜⬜\n⬛⬛⬛🟧\n⬛⬛⬛⬛\n⬜⬛⬛⬛\ntty2048 --seed 1\n"
    );
}

#[test]
fn statistics_of_no_games_are_plain_zeros() {
    assert!(Home::new().run(&["stats", "--json"], "").out.contains("\"mean_score\":0.0"));
}

#[test]
fn a_game_left_unfinished_is_in_the_top_ten_as_it_is_in_best() {
    let home = Home::new();
    home.play(&["--seed", "1"], "asdasdasdasd\nrestart\n");
    let stats = home.json(&["stats"]);
    assert!(stats["games"] == 0 && stats["top"][0]["score"].as_u64() > Some(0));
    assert_eq!([&stats["top"][0]["score"], &stats["best"]], [&home.json(&["show"])["best"]; 2]);
}
