//! Grades and reviews.

use serde_json::json;
use tty2048::Direction::{self, Down, Right, Up};
use tty2048::internal::{Computer, Expert, Grade, Review};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::expert::played_by;
use crate::home::{Home, SAMPLE, circling, text_of};

/// The grade of one move, and the reason given.
fn judged(board: &str, played: Direction) -> (Grade, Option<String>) {
    let mut game = Game::from_board(Rules::default(), 1, board.parse().unwrap()).unwrap();
    game.play(played).unwrap();
    let verdict = *Review::of(&GameFile::new(game)).verdict(0).unwrap();
    (verdict.grade, verdict.reason.map(|reason| reason.to_string()))
}

#[test]
fn pulling_2048_out_of_its_corner_is_a_blunder() {
    for (board, played) in [
        (". . 2 2/4 8 16 4/256 64 32 8/2048 1024 512 128", Up),
        (". 2 4 2/16 8 4 2/32 64 128 16/2048 512 256 32", Up),
        ("2048 256 64 ./128 32 16 4/16 8 4 2/2 2 . .", Right),
        ("8 128 512 2048/4 32 64 256/2 8 16 32/2 4 . .", Down),
    ] {
        assert_eq!(
            judged(board, played),
            (Grade::Blunder, Some("moves your 2048 out of its corner".into())),
            "{board}"
        );
    }
}

#[test]
fn risking_the_game_when_another_move_is_safe_is_at_least_a_mistake() {
    for (board, played, reason) in [
        ("8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", Right, "ends the game at once"),
        ("4 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", Right, "9 in 10 ends the game at once"),
    ] {
        let (grade, given) = judged(board, played);
        assert!(grade >= Grade::Mistake, "{board}: {grade:?}");
        assert_eq!(given.as_deref(), Some(reason));
    }
}

#[test]
fn accuracy_orders_the_players_and_a_review_does_not_nag() {
    let reviews = |computer| {
        (0..6).map(move |seed| {
            Review::of(&GameFile::new(played_by(computer, Rules::default(), seed, 2500)))
        })
    };
    let greedy = Computer::Greedy(Default::default());
    let players =
        [Computer::default(), Computer::Expert(Expert { depth: 1 }), greedy, Computer::Random];
    let [expert, shallow, greedy_accuracy, random] = players
        .map(|player| reviews(player).filter_map(|review| review.accuracy()).sum::<f64>() / 6.0);
    assert!(expert == 100.0 && shallow < expert, "{expert} {shallow}");
    assert!(
        greedy_accuracy < shallow && random < greedy_accuracy,
        "{shallow} {greedy_accuracy} {random}"
    );
    for review in reviews(greedy) {
        assert!(review.blunders().len() * 100 <= 3 * review.verdicts().count());
        assert!(review.blunders().iter().all(|&index| index >= 20));
    }
}

#[test]
fn a_hint_and_a_review_give_a_move_the_same_grade() {
    let (home, (mut game, _)) = (Home::new(), circling(Rules::default(), 2, 2000));
    home.write("game.json", text_of(&game));
    let review = home.json(&["review", "game.json"]);
    assert_eq!(review, home.json(&["review", "game.json"]));
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), game.moves().len());
    for verdict in moves.iter().rev().take(25) {
        game.undo();
        let hint = home.json(&["hint", "--board", &game.board().to_string()]);
        assert_eq!(
            (&hint["best"], &hint["grades"][verdict["played"].as_str().unwrap()]),
            (&verdict["best"], &verdict["grade"])
        );
    }
    let text = home.run(&["review", "game.json"], "").out;
    assert!(
        text.contains("Accuracy")
            && text.matches("\nMove ").count() == 5
            && !text.contains("rough"),
        "{text}"
    );
}

#[test]
fn accuracy_covers_the_persons_unforced_moves_or_else_the_computers() {
    let accuracy =
        |text: &str| Review::of(&GameFile::parse(text.as_bytes()).unwrap()).accuracy().unwrap();
    let marked = |runs: &str| accuracy(&SAMPLE.replace('}', &format!(",\"autoplay\":{runs}}}")));
    assert_eq!(marked("[[2,4]]"), accuracy(&SAMPLE.replace("LDRU", "LD")));
    assert_eq!(marked("[[0,4]]"), accuracy(SAMPLE));
    assert_eq!(judged("2 4 8 16/. . . ./. . . ./. . . .", Down), (Grade::Forced, None));
}

#[test]
fn any_game_can_be_reviewed() {
    let home = Home::new();
    home.write("empty.json", SAMPLE.replace("LDRU", ""));
    let empty = home.json(&["review", "empty.json"]);
    assert_eq!((&empty["accuracy"], &empty["moves"]), (&json!(null), &json!([])));
    for (size, spawn) in [(3, Spawn::TwoFour), (8, Spawn::TwoFour), (4, Spawn::OneTwo)] {
        home.write(
            "game.json",
            text_of(&circling(Rules::new(size, None, spawn).unwrap(), 1, 60).0),
        );
        let review = home.json(&["review", "game.json"]);
        assert!((0.0..=100.0).contains(&review["accuracy"].as_f64().unwrap()));
        assert!(
            review["moves"]
                .as_array()
                .unwrap()
                .iter()
                .all(|verdict| (0.0..=1.0).contains(&verdict["loss"].as_f64().unwrap()))
        );
        assert_eq!(home.run(&["review", "game.json"], "").out.contains("rough"), size == 8);
    }
}
