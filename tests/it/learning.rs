//! Progress and its cache, practice and the tutor, in the real binary.

use std::fs;

use serde_json::{Value, json};
use tty2048::internal::course::{LessonContent, TaskAttempt, TaskState};
use tty2048::internal::lessons::Lesson;

use crate::home::{Home, SAMPLE, text_of};
use crate::reviews::greedy_game;

pub(crate) const TEMPTING: &str = ". 4 . 8/16 8 16 2/32 64 32 8/512 256 128 32";

/// Three lost games, of which `game-1` is the oldest, and one that is still open.
fn with_games() -> Home {
    let home = Home::new();
    for seed in 1..=3 {
        let played = format!(",\"played\":\"2026-03-0{seed}T12:00:00Z\"}}");
        home.write(
            &format!("games/game-{seed}.json"),
            text_of(&greedy_game(seed)).replace('}', &played),
        );
    }
    home.write("games/open.json", SAMPLE);
    home
}

#[test]
fn progress_agrees_with_each_review() {
    let home = with_games();
    let progress = home.json(&["progress"]);
    let (games, mut reasons) = (progress["games"].as_array().unwrap(), 0);
    assert_eq!(
        json!(games.iter().map(|game| &game["id"]).collect::<Vec<_>>()),
        json!(["game-1", "game-2", "game-3"])
    );
    for game in games {
        let id = game["id"].as_str().unwrap();
        let review = home.json(&["review", id]);
        let is_mistake = |it: &&Value| it["grade"] == "mistake" || it["grade"] == "blunder";
        let mistakes: Vec<&Value> =
            review["moves"].as_array().unwrap().iter().filter(is_mistake).collect();
        assert_eq!(
            (&game["mistakes"], &game["score"]),
            (&json!(mistakes.len()), &home.json(&["show", id])["score"])
        );
        assert!(
            (game["accuracy"].as_f64().unwrap() - review["accuracy"].as_f64().unwrap()).abs()
                < 0.011
        );
        reasons += review["moves"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["lesson"].is_object())
            .count() as u64;
    }
    let counts: Vec<u64> = progress["habits"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["count"].as_u64().unwrap())
        .collect();
    assert!(
        counts.is_sorted_by(|a, b| a >= b) && counts.iter().sum::<u64>() == reasons && reasons > 0
    );
    assert_eq!(home.json(&["progress", "--size", "5"]), json!({"games": [], "habits": []}));
}

#[test]
fn a_deleted_damaged_or_outdated_cache_changes_no_result() {
    let home = with_games();
    let (files, fresh) = (home.files(), home.json(&["progress"]));
    let kept = home.read("cache/tty2048-review-game-1");
    let modified =
        || fs::metadata(home.path("cache/tty2048-review-game-1")).unwrap().modified().unwrap();
    let written = modified();
    assert_eq!(
        (home.json(&["progress"]), modified(), home.files()),
        (fresh.clone(), written, files)
    );

    let altered = kept.replace("\"mistakes\":", "\"mistakes\":1");
    for text in [&kept[..kept.len() / 2], "", &altered, &home.read("cache/tty2048-review-game-2")] {
        home.write("cache/tty2048-review-game-1", text);
        assert_eq!(
            (home.json(&["progress"]), home.read("cache/tty2048-review-game-1")),
            (fresh.clone(), kept.clone())
        );
    }
    home.write("config.toml", "judge = 'expert'");
    assert_ne!(home.json(&["progress"]), fresh);
    home.write("config.toml", "");

    fs::remove_dir_all(home.path("cache")).unwrap();
    let together = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| home.json(&["progress"]))).map(|it| it.join().unwrap())
    });
    assert_eq!(
        (together, home.read("cache/tty2048-review-game-1")),
        ([fresh.clone(), fresh.clone()], kept)
    );
    fs::remove_dir_all(home.path("cache")).unwrap();
    home.write("cache", "a file in the way");
    assert_eq!(home.json(&["progress"]), fresh);
}

/// Plays Up, which is a blunder, and returns the home.
fn blundered() -> Home {
    let home = Home::new();
    home.play(&["--board", TEMPTING], "up\n");
    home
}

#[test]
fn practice_remembers_what_was_right_and_stores_no_game() {
    let home = blundered();
    let stored = || (home.games(), home.read("best.json"));
    let before = stored();
    let said = home.play(&[], "practice mistakes\nup\nleft\nnext\n");
    for words in [
        "Practice: 1 of 1",
        "No. Up pulls the 512",
        "Yes! Left, not Up. Up pulls",
        "You found 0 of 1",
    ] {
        assert!(said.contains(words), "{words}:\n{said}");
    }
    // In the game the answer was Left. It comes back as Right, then as Down.
    let said = home.play(&[], "games practice\nright\nnext again\ndown\nnext again\n");
    assert!(
        said.matches("Yes!").count() == 2 && said.contains("no mistakes to practise"),
        "{said}"
    );
    let file: Value = serde_json::from_str(&home.read("practice.json")).unwrap();
    assert_eq!(
        json!([file["version"], file["positions"][0]["tries"], file["positions"][0]["streak"]]),
        json!([1, 3, 2])
    );
    assert_eq!(stored(), before);
}

#[test]
fn a_round_of_practice_takes_in_what_a_conflict_copy_knows() {
    let position = |tile: u64, tries: u32| {
        let board = [[tile, 0, 0], [0; 3], [0; 3]];
        json!({"board": board, "spawn": [2, 4], "tries": tries, "streak": 0})
    };
    let own =
        json!({"version": 1, "positions": [position(2, 5), position(4, 1)], "passed": ["corner"]});
    let copy = json!({
        "version": 1,
        "positions": [position(2, 1), position(4, 3), position(8, 2)],
        "passed": ["merge"],
        "boards": {"chain": 2},
    });
    let home = blundered();
    home.write("practice.json", own.to_string());
    home.write("practice (1).json", copy.to_string());
    home.play(&[], "practice mistakes\nleft\n");
    let file: Value = serde_json::from_str(&home.read("practice.json")).unwrap();
    let positions = file["positions"].as_array().unwrap();
    assert_eq!(positions[..3], [position(2, 5), position(4, 3), position(8, 2)]);
    assert_eq!((&file["passed"], &file["boards"]), (&json!(["corner", "merge"]), &copy["boards"]));
}

#[test]
fn a_practice_file_that_is_damaged_or_newer_is_kept() {
    let home = blundered();
    home.write("practice.json", "{\"version\":2}");
    let said = home.play(&[], "games practice answer\n");
    assert!(
        said.contains("newer release") && home.read("practice.json") == "{\"version\":2}",
        "{said}"
    );
    home.write("practice.json", "{\"version\":1,\"posi");
    assert!(home.play(&[], "games practice answer\n").contains("damaged"));
    assert_eq!(home.read("practice.json.damaged"), "{\"version\":1,\"posi");
    assert!(home.read("practice.json").contains("\"tries\":1"));
}

#[test]
fn in_line_mode_the_tutor_drops_the_rest_of_the_line() {
    let home = Home::new();
    let said = home.play(&["--tutor", "--board", TEMPTING], "wwaa\n");
    assert!(
        said.contains("Wait! Up pulls the 512 out of its corner. Up again plays it;"),
        "{said}"
    );
    let file = home.json(&["export"]);
    assert_eq!((&file["moves"], &file["hints"]), (&json!(""), &json!(1)));
    home.play(&[], "tutor\n");
    assert_eq!(home.read("config.toml"), "tutor = true\n");
    home.play(&[], "up\nup\n");
    assert_eq!(home.json(&["export"])["moves"], "U");
}

#[test]
fn progress_leads_by_clicks_into_a_lesson() {
    let home = with_games();
    let mut window = crate::pty::Window::open(&home, &[]);
    window
        .click("menu")
        .click("Games and")
        .click("tab progress")
        .shows("Finish 3 more games")
        .click("Learn next");
    window
        .shows(" of 7")
        .click("try it")
        .shows("Board 1/3")
        .click("hint")
        .shows("Play ")
        .click("back")
        .shows("Your scores")
        .quit();
}

#[test]
fn a_lesson_is_passed_in_line_mode_and_stays_so_and_stores_no_game() {
    let home = Home::new();
    let mut lines = String::from("practice lesson 2\n");
    for task in LessonContent::of(Lesson::NoTrap).tasks {
        let mut attempt = TaskAttempt::new(&task, Lesson::NoTrap).unwrap();
        lines += "next\n";
        while let (TaskState::Open, Some(way)) = (attempt.task_state(), attempt.advised()) {
            attempt.game.play(way).unwrap();
            lines += &format!("{way}\n");
        }
    }
    let said = home.play(&[], &lines);
    assert!(said.contains("Watch for a solid block") && said.contains("Lesson passed!"), "{said}");
    let map = home.play(&[], "practice\n");
    assert!(map.contains("2: No trap, passed.") && map.contains("1: Corner. "), "{map}");
    assert!(home.games().is_empty());
}

#[test]
fn the_board_at_which_a_lesson_was_left_is_stored_beside_the_practice_of_earlier_releases() {
    let home = Home::new();
    let before = include_str!("../data/release-1.3/practice.json");
    home.write("practice.json", before);
    let mut attempt =
        TaskAttempt::new(&LessonContent::of(Lesson::Merge).tasks[0], Lesson::Merge).unwrap();
    let mut lines = String::from("practice lesson 5\nnext\n");
    while let (TaskState::Open, Some(way)) = (attempt.task_state(), attempt.advised()) {
        attempt.play(way);
        lines += &format!("{way}\n");
    }
    home.play(&[], &lines);
    let said = home.play(&[], "practice\nlesson 5\n");
    assert!(said.contains("5: Merge, board 2 of 3.") && said.contains("Board 2/3"), "{said}");
    let mut expected: Value = serde_json::from_str(before).unwrap();
    expected["boards"] = json!({"merge": 1});
    assert_eq!(serde_json::from_str::<Value>(&home.read("practice.json")).unwrap(), expected);
}

#[test]
fn a_burst_of_keys_ends_at_the_tutors_stop() {
    let home = Home::new();
    let mut window = crate::pty::Window::open(&home, &["--tutor", "--board", TEMPTING]);
    window.send("wwwasd").shows("Up again plays it").quit();
    assert_eq!(home.json(&["export"])["moves"], "");
}

#[test]
fn practice_in_the_list_is_of_the_game_that_is_chosen() {
    let home = blundered();
    home.play(&["--seed", "1"], "left\n");
    for (lines, words) in [
        ("games practice", "turned around"),
        ("games next practice", "at move 1"),
        ("games practice 1", "turned around"),
    ] {
        assert!(home.play(&[], lines).contains(words), "{lines}");
    }
    assert_eq!(home.games()[0]["unassisted"], true);
}

#[test]
fn the_course_says_why_it_has_forgotten_the_lessons() {
    let (home, damaged) = (Home::new(), r#"{"version":1,"positions":[],"passed":["corner",]}"#);
    home.write("practice.json", damaged);
    assert!(home.play(&[], "course\n").contains("kept as practice.json.damaged"));
    assert_eq!(home.read("practice.json.damaged"), damaged);
}
