//! Grades and reviews.

use serde_json::json;
use tty2048::Direction::{self, Down, Right, Up};
use tty2048::internal::{Coach, Computer, Conclusion, Grade, JudgeChoice, Review, Verdict};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::expert::played_by;
use crate::home::{Home, SAMPLE, circling, text_of};

fn review_of(game: &Game) -> Review {
    Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto)
}

pub(crate) fn greedy_game(seed: u32) -> Game {
    played_by(Computer::Greedy(Default::default()), Rules::default(), seed, usize::MAX)
}

/// The grade of one move, and the reason given.
fn judged(board: &str, played: Direction) -> (Grade, Option<String>) {
    let mut game = Game::from_board(Rules::default(), 1, board.parse().unwrap()).unwrap();
    game.play(played).unwrap();
    let verdict = review_of(&game).verdicts()[0];
    (verdict.grade(), verdict.reason.map(|reason| reason.to_string()))
}

#[test]
fn pulling_a_large_tile_out_of_its_corner_is_a_mistake() {
    for (board, played, tile) in [
        (". . 2 2/4 8 16 4/256 64 32 8/2048 1024 512 128", Up, 2048),
        (". 2 4 2/16 8 4 2/32 64 128 16/2048 512 256 32", Up, 2048),
        ("2048 256 64 ./128 32 16 4/16 8 4 2/2 2 . .", Right, 2048),
        ("8 128 512 2048/4 32 64 256/2 8 16 32/2 4 . .", Down, 2048),
        (". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32", Up, 512),
    ] {
        let (grade, reason) = judged(board, played);
        assert!(grade >= Grade::Mistake, "{board}: {grade:?}");
        assert_eq!(reason, Some(format!("moves your {tile} out of its corner")));
    }
}

#[test]
fn risking_a_game_that_can_be_saved_is_a_mistake() {
    for (board, reason) in [
        ("8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", "ends the game at once"),
        ("4 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", "may end the game at once, 9 times in 10"),
    ] {
        let (grade, given) = judged(board, Right);
        assert!(grade >= Grade::Mistake, "{board}: {grade:?}");
        assert_eq!(given.as_deref(), Some(reason));
    }
}

#[test]
fn a_board_that_is_already_lost_has_no_fault() {
    let board = "8 16 32 ./1024 128 64 8/128 256 512 256/2 1024 8 32";
    assert!([Up, Right].iter().all(|&played| judged(board, played).0 <= Grade::Good));
}

#[test]
fn accuracy_orders_the_players() {
    let accuracy = |computer| {
        let of_game =
            |seed| review_of(&played_by(computer, Rules::default(), seed, 900)).accuracy();
        (0..3).filter_map(of_game).sum::<f64>() / 3.0
    };
    let players = [
        Computer::Coach(Coach::default()),
        Computer::default(),
        Computer::Greedy(Default::default()),
        Computer::Random,
    ];
    let [coach, expert, greedy, random] = players.map(accuracy);
    assert!(
        coach == 100.0 && greedy + 5.0 < expert && random + 5.0 < greedy,
        "{expert} {greedy} {random}"
    );
}

#[test]
fn a_crisis_is_one_mistake_and_the_story_names_the_costliest() {
    let mut demoted = 0;
    for game in (0..6).map(greedy_game) {
        let review = review_of(&game);
        let (mistakes, verdicts) = (review.mistakes(), review.verdicts());
        assert!(mistakes.windows(2).all(|pair| pair[1] - pair[0] > 8), "{mistakes:?}");
        assert_eq!(mistakes.len(), review.count(Grade::Mistake) + review.count(Grade::Blunder));
        demoted += verdicts.iter().filter(|verdict| verdict.outweighed).count();
        let conclusion = Conclusion::of(&game, &review);
        let worst = conclusion.costliest.unwrap();
        assert!(verdicts.iter().all(|verdict| verdict.loss() <= verdicts[worst].loss()));
        assert!(
            conclusion.sentence.contains(&format!("move {}", worst + 1)),
            "{}",
            conclusion.sentence
        );
        let blame = conclusion.blame.unwrap();
        assert!(blame.moves > 0 && blame.tiles + blame.moves <= 100, "{blame:?}");
    }
    assert!(demoted > 0);
}

#[test]
fn a_review_names_every_blunder_but_only_the_weightiest_of_many_mistakes() {
    let mut left_out = 0;
    for game in (0..12).map(greedy_game) {
        let review = review_of(&game);
        let is_near = |one: usize, other: usize| one != other && one.abs_diff(other) <= 8;
        let own_grade = |index: usize| review.verdicts()[index].own_grade();
        let faults: Vec<usize> =
            (0..game.moves().len()).filter(|&index| own_grade(index) >= Grade::Mistake).collect();
        for &lone in faults.iter().filter(|&&one| !faults.iter().any(|&it| is_near(one, it))) {
            if !review.mistakes().contains(&lone) {
                assert_eq!(own_grade(lone), Grade::Mistake);
                assert_eq!(review.verdicts()[lone].grade(), Grade::Inaccuracy);
                assert!(review.mistakes().len() >= 2);
                left_out += 1;
            }
        }
    }
    assert!(left_out > 0);
}

#[test]
fn luck_evens_out_over_all_the_tiles_that_could_come() {
    let board = ". 2 4 2/16 8 4 2/32 64 16 8/512 256 128 32".parse().unwrap();
    let luck = |seed| {
        let mut game = Game::from_board(Rules::default(), seed, board).unwrap();
        game.play(Down).unwrap();
        review_of(&game).verdicts()[0].luck.unwrap()
    };
    let lucks: Vec<f64> = (0..400).map(luck).collect();
    let mean = |size: fn(f64) -> f64| lucks.iter().copied().map(size).sum::<f64>() / 400.0;
    assert!(mean(|luck| luck).abs() < mean(f64::abs) / 4.0, "{lucks:?}");
}

#[test]
fn a_hint_and_a_review_give_a_move_the_same_chance() {
    let (home, (mut game, _)) = (Home::new(), circling(Rules::default(), 2, 2000));
    home.write("game.json", text_of(&game));
    let review = home.json(&["review", "game.json"]);
    assert_eq!(review, home.json(&["review", "game.json"]));
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), game.moves().len());
    for verdict in moves.iter().rev().take(10) {
        game.undo();
        let hint = &home.json(&["hint", "--board", &game.board().to_string()])["coach"];
        assert_eq!(
            (&hint["best"], &hint["chances"][verdict["played"].as_str().unwrap()]),
            (&verdict["best"], &verdict["chance"])
        );
    }
    let text = home.run(&["review", "game.json"], "").out;
    for words in ["in 100 moves", "your moves", "\nMove ", "\nAfter "] {
        assert!(text.contains(words) && !text.contains("rough"), "{text}");
    }
}

#[test]
fn the_judge_is_the_coach_until_4096_unless_another_is_chosen() {
    let home = Home::new();
    let mut game = Game::from_board(
        Rules::default(),
        1,
        "2048 2048 . ./. . . ./. . . ./. . . .".parse().unwrap(),
    )
    .unwrap();
    assert!(game.play(Right).is_ok() && game.play(Down).is_ok());
    home.write("game.json", text_of(&game));
    let judges = |flags: &[&str]| {
        let review = home.json(&[&["review", "game.json"], flags].concat());
        json!([0, 1].map(|at| &review["moves"][at]["judge"]))
    };
    assert_eq!(judges(&[]), json!(["coach", "expert"]));
    home.write("config.toml", "judge = 'expert'");
    assert_eq!(judges(&[]), json!(["expert", "expert"]));
    assert_eq!(judges(&["--judge", "coach"]), json!(["coach", "coach"]));
    assert_eq!(
        home.json(&["hint", "game.json"]),
        home.json(&["hint", "--board", &game.board().to_string()])
    );
}

#[test]
fn accuracy_covers_the_persons_unforced_moves_or_else_the_computers() {
    let mut game = greedy_game(1);
    let (length, whole) = (game.moves().len(), review_of(&game).accuracy());
    let text = text_of(&game);
    let marked = |from: usize| {
        let text = text.replace('}', &format!(",\"autoplay\":[[{from},{length}]]}}"));
        Review::of(&GameFile::parse(text.as_bytes()).unwrap(), JudgeChoice::Auto).accuracy()
    };
    assert!((0..40).all(|_| game.undo()));
    assert_eq!((marked(0), marked(length - 40)), (whole, review_of(&game).accuracy()));
    assert_ne!(marked(length - 40), whole);
    assert_eq!(judged("2 4 8 16/. . . ./. . . ./. . . .", Down), (Grade::Forced, None));
}

#[test]
fn any_game_can_be_reviewed_and_rough_grades_say_so() {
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
        let losses =
            review["moves"].as_array().unwrap().iter().map(|it| it["loss"].as_f64().unwrap());
        assert!(losses.fold(0.0, f64::max) <= if size == 8 { 0.0 } else { 1.0 });
        assert_eq!(home.run(&["review", "game.json"], "").out.contains("rough"), size == 8);
    }
}

#[test]
fn play_outs_fault_a_move_that_ends_a_large_game() {
    let board =
        "8 16 32 64 ./16 32 64 128 8/32 64 128 256 16/2 4 8 4 2/4 8 16 8 4".parse().unwrap();
    let mut game =
        Game::from_board(Rules::new(5, None, Spawn::TwoFour).unwrap(), 1, board).unwrap();
    game.play(Right).unwrap();
    let verdict = review_of(&game).verdicts()[0];
    assert!(verdict.grade() >= Grade::Mistake && verdict.appraisal.best == Up, "{verdict:?}");
}

#[test]
fn a_mistake_that_counts_as_less_keeps_its_name_and_says_so() {
    let outweighed = |game: Game| {
        let review = review_of(&game);
        let is_it = |it: &Verdict| it.outweighed && it.own_grade() == Grade::Mistake;
        Some((review.verdicts().iter().position(is_it)?, game))
    };
    let (index, game) = (0..6).map(greedy_game).find_map(outweighed).unwrap();
    let home = Home::new();
    home.write("game.json", text_of(&game));
    let said = home.play(&["--load", "game.json"], &format!("review\ngo {}\n", index + 1));
    let (_, last) = said.rsplit_once(&format!("Before move {} of", index + 1)).unwrap();
    assert!(last.contains("\nMistake: ") && last.contains("Counted as an inaccuracy"), "{last}");
}
