//! Grades and reviews.

use serde_json::json;
use tty2048::Direction::{self, Down, Left, Right, Up};
use tty2048::internal::lessons::{Home as Corner, LessonCheck, Lessons};
use tty2048::internal::{Coach, Computer, Conclusion, Fact, Grade, JudgeChoice, Review, Voice};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::brute_force::BruteForce;
use crate::expert::played_by;
use crate::home::{Home, SAMPLE, circling, text_of};

fn review_of(game: &Game) -> Review {
    Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto)
}

pub(crate) fn greedy_game(seed: u32) -> Game {
    played_by(Computer::Greedy(Default::default()), Rules::default(), seed, usize::MAX)
}

/// A player who keeps the lessons, and takes the first move that they leave.
fn lessons_game(seed: u32) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    while let Some(way) =
        LessonCheck::on(game.board(), game.rules(), Corner::default(), Lessons::ALL)
            .kept()
            .next()
            .filter(|_| !game.is_won())
    {
        game.play(way).unwrap();
    }
    game
}

#[test]
fn random_keys_are_told_the_first_lesson_and_no_move_is_blamed() {
    let home = Home::new();
    for seed in 0..5 {
        home.write(
            "game.json",
            text_of(&played_by(Computer::Random, Rules::default(), seed, usize::MAX)),
        );
        let review = home.json(&["review", "game.json"]);
        assert_eq!(json!([review["focus"]["name"], review["cause"]]), json!(["corner", null]));
        assert_eq!(review["summary"], review["focus"]["text"]);
    }
}

/// The grade of one move, and the reason given.
fn judged(board: &str, played: Direction) -> (Grade, Option<String>) {
    let mut game = Game::from_board(Rules::default(), 1, board.parse().unwrap()).unwrap();
    game.play(played).unwrap();
    let verdict = review_of(&game).verdicts()[0];
    let explanation = verdict.explanation(game.start().unwrap(), game.rules());
    (verdict.grade(), explanation.map(|it| it.warning()))
}

#[test]
fn pulling_a_large_tile_out_of_its_corner_is_a_mistake() {
    let (grade, risk) = judged(". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32", Up);
    assert!(grade >= Grade::Mistake && risk.unwrap() == "Up pulls the 512 out of its corner.");
}

#[test]
fn risking_a_game_that_can_be_saved_is_named() {
    for (board, words) in [
        (
            "8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4",
            "Right leaves nothing to merge, and ends the game.",
        ),
        (
            "4 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4",
            "Right leaves nothing to merge: a new 2 would end the game.",
        ),
    ] {
        assert_eq!(judged(board, Right).1.as_deref(), Some(words));
    }
}

#[test]
fn a_board_that_is_already_lost_has_no_fault() {
    let board = "8 16 32 ./1024 128 64 8/128 256 512 256/2 1024 8 32";
    assert!([Up, Right].iter().all(|&played| judged(board, played).0 <= Grade::Good));
}

#[test]
fn accuracy_is_the_share_of_moves_that_break_no_rule() {
    let board = ". . . ./. . . ./. 4 2 ./512 64 16 8".parse().unwrap();
    let accuracy = |moves: &[Direction]| {
        let mut game = Game::from_board(Rules::default(), 1, board).unwrap();
        assert!(moves.iter().all(|&way| game.play(way).is_ok()));
        review_of(&game).habits().accuracy()
    };
    // Left and Right leave the full bottom row where it is, and Up pulls it off its wall.
    let games: [&[Direction]; 4] = [&[Left, Right], &[Up], &[Left, Up], &[Left, Right, Left, Up]];
    assert_eq!(games.map(accuracy), [100.0, 0.0, 50.0, 75.0].map(Some));
}

#[test]
fn a_review_stops_at_a_few_mistakes_and_its_grades_follow_the_loss() {
    let mut causes = 0;
    for game in (0..6).map(greedy_game).chain((0..8).map(lessons_game)) {
        let review = review_of(&game);
        let conclusion = Conclusion::of(&game, &review);
        let sentence = conclusion.sentence(Voice::You);
        let Conclusion { moments, cause, focus, .. } = conclusion;
        let mut verdicts = review.verdicts().to_vec();
        assert!(moments.len() <= 4 && moments.windows(2).all(|pair| pair[1] - pair[0] > 8));
        assert!(moments.iter().all(|&at| verdicts[at].grade() >= Grade::Mistake));
        if let Some(cause) = cause {
            let before = verdicts[cause].evaluation.chance();
            assert!(
                focus.is_none()
                    && moments.contains(&cause)
                    && sentence.contains(&format!("move {}", cause + 1))
            );
            assert!(verdicts[cause..].iter().all(|later| later.chance() < before));
            causes += 1;
        }
        verdicts.retain(|it| it.loss() > 0.0);
        verdicts.sort_by(|one, other| one.loss().total_cmp(&other.loss()));
        assert!(verdicts.is_sorted_by_key(|it| it.grade()));
    }
    assert!(causes > 0);
}

#[test]
fn a_game_is_not_said_to_miss_a_tile_that_its_board_cannot_hold() {
    let rules = Rules::new(3, Some(256), Spawn::default()).unwrap();
    for seed in 0..4 {
        let board = "512 512 ./. . ./. . .".parse().unwrap();
        let mut game = Game::from_board(rules, seed, board).unwrap();
        game.play(Left).unwrap();
        for way in Direction::ALL.into_iter().cycle().take(2000) {
            _ = game.play(way);
        }
        let sentence = Conclusion::of(&game, &review_of(&game)).sentence(Voice::You);
        assert_eq!((game.is_over(), &*sentence), (true, "You made 1024 with no mistake."));
    }
}

#[test]
fn the_odds_of_a_why_are_those_of_plain_counting() {
    let mut outcomes = std::collections::HashSet::new();
    let small = played_by(
        Computer::Greedy(Default::default()),
        Rules::new(3, Some(256), Spawn::TwoFour).unwrap(),
        1,
        usize::MAX,
    );
    for mut game in (0..3).map(greedy_game).chain([small]) {
        for verdict in review_of(&game).verdicts().iter().rev() {
            game.undo();
            let hints = || Fact::for_best(game.board(), Spawn::TwoFour, &verdict.evaluation);
            let why = verdict.fact(game.board(), game.rules()).or_else(hints);
            let Some(why) = why.filter(|why| why.within <= 3) else { continue };
            let mut count = BruteForce::new(why.outcome);
            for (way, odds) in [why.better].into_iter().chain(why.worse) {
                assert!(
                    (count.odds(game.board(), way, why.within) - odds).abs() < 1e-9,
                    "{why:?}\n{}",
                    game.board()
                );
            }
            assert!(why.gap() > 0.0);
            outcomes.insert(std::mem::discriminant(&why.outcome));
        }
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
fn past_the_target_the_review_is_about_the_last_goal() {
    let board = "2048 1024 512 256/16 32 64 128/16 4 2 ./. . . .".parse().unwrap();
    let mut game = Game::from_board(Rules::default(), 1, board).unwrap();
    tty2048::internal::play_out(&mut game, &mut Coach::default(), |game| {
        game.board().largest().unwrap().value() == 4096
    });
    let made = game.moves().len();
    tty2048::internal::play_out(&mut game, &mut *Computer::Random.player(1), |_| false);
    let home = Home::new();
    home.write("game.json", text_of(&game));
    let review = home.json(&["review", "game.json"]);
    let moments = review["moments"].as_array().unwrap();
    assert!(!moments.is_empty() && moments.iter().all(|at| at.as_u64().unwrap() >= made as u64));
    assert!(review["summary"].as_str().unwrap().contains("8192"));
    let last = &review["moves"][made - 1];
    assert_eq!(
        json!([last["chance"], last["why"]["outcome"], last["why"]["tile"]]),
        json!([1.0, "make", 4096])
    );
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
        home.write("before.json", text_of(&game));
        let hint = &home.json(&["hint", "before.json"])["coach"];
        assert_eq!(
            (&hint["best"], &hint["chances"][verdict["played"].as_str().unwrap()]),
            (&verdict["best"], &verdict["chance"])
        );
        let best = hint["chances"][hint["best"].as_str().unwrap()].as_f64().unwrap();
        let [chance, loss] = ["chance", "loss"].map(|name| verdict[name].as_f64().unwrap());
        assert!((best - chance - loss).abs() < 1e-3, "{verdict}");
    }
    let text = home.run(&["review", "game.json"], "").out;
    for words in ["\nMove ", "Learn next: ", "The better moves"] {
        assert!(text.contains(words) && !text.contains("rough"), "{text}");
    }
}

#[test]
fn the_judge_is_the_coach_until_the_win_unless_another_is_chosen() {
    let home = Home::new();
    let mut game = Game::from_board(
        Rules::default(),
        1,
        "1024 1024 . ./. . . ./. . . ./. . . .".parse().unwrap(),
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
}

#[test]
fn accuracy_covers_the_persons_unforced_moves_or_else_the_computers() {
    let mut game = greedy_game(1);
    let (length, whole) = (game.moves().len(), review_of(&game).habits().accuracy());
    let text = text_of(&game);
    let marked = |from: usize| {
        let text = text.replace('}', &format!(",\"autoplay\":[[{from},{length}]]}}"));
        Review::of(&GameFile::parse(text.as_bytes()).unwrap(), JudgeChoice::Auto)
            .habits()
            .accuracy()
    };
    assert!((0..40).all(|_| game.undo()));
    assert_eq!((marked(0), marked(length - 40)), (whole, review_of(&game).habits().accuracy()));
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
        assert_eq!(review["accuracy"].is_f64(), size == 4);
        let losses =
            review["moves"].as_array().unwrap().iter().map(|it| it["loss"].as_f64().unwrap());
        // Turning in circles costs something, but on 8×8 no danger is near enough to be seen.
        assert_eq!(losses.fold(0.0, f64::max) > 0.001, size < 8);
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
    assert!(verdict.grade() >= Grade::Mistake && verdict.evaluation.best == Up, "{verdict:?}");
}
