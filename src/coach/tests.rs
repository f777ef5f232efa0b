use super::continuation::continuation;
use super::reason::Reason;
use super::*;
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Direction, Rules, Spawn};

fn home(board: &Board) -> Home {
    Home::of_board(board, Spawn::TwoFour)
}

fn appraised(board: &str) -> (Board, Evaluation) {
    let board = board.parse().unwrap();
    (board, JudgeChoice::Auto.evaluate(&board, &Rules::default(), home(&board)).unwrap())
}

fn judged(board: &str, played: Direction) -> (Verdict, Option<Explanation>) {
    let (board, evaluation) = appraised(board);
    let verdict = Verdict::new(&board, played, evaluation).unwrap();
    (verdict, verdict.explanation(&board, &Rules::default()))
}

const FOUR_FROM_2048: &str = "1024 512 256 64/64 256 64 32/16 8 2 2/4 4 . .";

#[test]
fn a_certain_win_is_known_with_its_length_and_a_slower_one_is_no_mistake() {
    for (board, lengths) in [
        ("256 1024 512 256/16 64 256 64/2 16 8 4/4 2 2 .", [None, None, Some(6), Some(4)]),
        (FOUR_FROM_2048, [None, None, None, Some(4)]),
        ("128 1024 512 2/32 128 256 64/32 16 8 ./2 4 2 2", [None, None, Some(6), Some(6)]),
        ("1024 1024 2 4/64 8 64 2/16 4 32 ./8 . . .", [Some(1), None, Some(1), None]),
    ] {
        let (board, evaluation) = appraised(board);
        for (way, length) in
            Direction::ALL.into_iter().zip(lengths).filter(|it| it.1.is_some() || it.0 != Down)
        {
            assert_eq!(evaluation.wins_in(way), length, "{way}\n{board}");
            assert_eq!(evaluation.chances.get(way) == Some(1.0), length.is_some());
            let stop = Verdict::objection(
                &board,
                &Rules::default(),
                (home(&board), Lessons::ALL),
                way,
                JudgeChoice::Auto,
            );
            assert!(length.is_none() || stop.is_none() && !evaluation.is_fault(way));
        }
        assert_eq!(evaluation.wins_in(evaluation.best), lengths.into_iter().flatten().min());
    }
}

#[test]
fn no_chance_is_below_the_odds_of_a_win_that_is_near() {
    let (_, evaluation) = appraised("256 1024 512 256/16 64 256 64/2 16 8 4/4 2 2 .");
    assert_eq!(evaluation.figure(Left).unwrap(), "75%");
}

#[test]
fn a_move_that_can_end_a_hopeless_game_is_not_passed_in_silence() {
    let (verdict, explanation) = judged("2 4 8 2/16 512 32 4/4 64 128 8/2 2 16 4", Right);
    assert!(verdict.grade() < Grade::Mistake && verdict.is_flawed());
    assert!(matches!(explanation.unwrap().reason, Reason::EndsGame { .. }));
}

#[test]
fn a_move_that_can_end_the_game_for_nothing_is_never_called_good() {
    for (board, played, word) in [
        ("16384 8192 4096 2048/64 32 4 8/8 32 8 32/32 256 64 256", Down, "fatal"),
        ("2048 4 256 32/16 64 16384 2/8192 64 8 128/4 64 64 4096", Up, "risky"),
    ] {
        let (verdict, explanation) = judged(board, played);
        assert_eq!((verdict.grade(), &*verdict.in_a_word()), (Grade::Good, word));
        assert!(matches!(explanation.unwrap().reason, Reason::EndsGame { .. }), "{board}");
    }
}

#[test]
fn the_classic_trap_is_a_fault_and_the_tutor_stops_it_once_its_lesson_is_met() {
    let board = ". . . ./2 8 2 2/4 32 64 16/512 256 128 64";
    let verdict = judged(board, Left).0;
    assert_eq!(verdict.broken_rule(), Some(Lesson::NoTrap));
    assert_eq!(verdict.evaluation.rating(Left), Some(Rating::Worse));
    let board = board.parse().unwrap();
    let stops = |last| {
        Verdict::objection(
            &board,
            &Rules::default(),
            (home(&board), Lessons::up_to(last)),
            Left,
            JudgeChoice::Auto,
        )
        .is_some()
    };
    assert_eq!([Lesson::Corner, Lesson::NoTrap].map(stops), [false, true]);
}

#[test]
fn a_move_that_breaks_a_rule_is_never_called_as_good_and_its_lesson_says_why() {
    let mut met = Lessons::default();
    for game in [crate::app::testing::lost_game(), crate::app::testing::swiped_game()] {
        for (board, ..) in game.steps_from(0) {
            let evaluation =
                JudgeChoice::Auto.evaluate(&board, game.rules(), home(&board)).unwrap();
            for (way, rule) in
                board.legal_moves().filter_map(|way| Some((way, evaluation.broken_rule(way)?)))
            {
                let why = Explanation::of(&board, game.rules(), &evaluation, way);
                let is_graver = matches!(why.reason, Reason::EndsGame { .. } | Reason::Wins { .. });
                assert!(why.lesson == Some(rule) || is_graver, "{why:?}");
                assert!(evaluation.as_good().all(|it| it != way), "{way}\n{board}");
                met = met.with(rule);
            }
        }
    }
    assert!(met.each().count() >= 4);
}

#[test]
fn no_chance_is_shown_that_does_not_tell_the_moves_apart() {
    let board: Board = ("2 4".to_owned() + &" .".repeat(62)).parse().unwrap();
    let rules = Rules::for_board(&board, Spawn::TwoFour);
    let evaluation = JudgeChoice::Auto.evaluate(&board, &rules, Home::default()).unwrap();
    assert_eq!(Direction::ALL.map(|way| evaluation.figure(way)), [const { None }; 4]);
}

#[test]
fn the_line_of_a_certain_win_ends_with_it() {
    let (board, evaluation) = appraised(FOUR_FROM_2048);
    let (rules, verdict) = (Rules::default(), Verdict::new(&board, Right, evaluation).unwrap());
    let explanation = verdict.explanation(&board, &rules).unwrap();
    let steps = continuation(&explanation, &verdict, &rules, JudgeChoice::Auto);
    assert_eq!((steps.len(), steps[3].board.largest_value()), (4, 2048));
}

#[test]
fn the_experts_chance_is_shown_only_where_it_has_been_checked() {
    let is_shown = |tiles: &str| {
        let board: Board = format!("{tiles}/256 64 64 8/2 8 4 2").parse().unwrap();
        let evaluation =
            JudgeChoice::Auto.evaluate(&board, &Rules::default(), home(&board)).unwrap();
        assert!(board.legal_moves().any(|way| evaluation.is_fault(way)), "{tiles}");
        evaluation.figure(evaluation.best).is_some()
    };
    assert!(is_shown("16384 8192 4096 2/2048 1024 512 4"));
    assert!(!is_shown("32768 16384 8192 2/4096 2048 1024 4"));
    assert!(is_shown("16384 4096 1024 2/8192 2048 512 4"));
}

#[test]
fn the_goal_is_the_target_and_then_the_next_tile_up() {
    let goal = |largest: u64, target| {
        let board: Board = format!("{largest} 2 . ./. . . ./. . . ./. . . .").parse().unwrap();
        JudgeChoice::Auto
            .evaluate(&board, &Rules::new(4, target, Spawn::TwoFour).unwrap(), home(&board))
            .unwrap()
            .goal
    };
    let cases = [
        (4, Some(512)),
        (512, Some(512)),
        (1024, None),
        (2048, Some(2048)),
        (16384, None),
        (4, Some(65536)),
    ];
    assert_eq!(
        cases.map(|(largest, target)| goal(largest, target)),
        [512, 1024, 2048, 4096, 32768, 4096]
    );
}

#[test]
fn a_missed_position_comes_back_turned_until_it_is_right_twice() {
    let board: Board = crate::app::testing::CHOICE.parse().unwrap();
    let puzzle = Puzzle { board, spawn: Spawn::TwoFour };
    let due = |attempts: Attempts| {
        let known = [(puzzle, attempts)];
        let known = &known[..usize::from(attempts.tries > 0)];
        round(known, [puzzle, puzzle].into_iter(), JudgeChoice::Auto)
    };
    let (mut attempts, mut last, mut boards) = (Attempts::default(), Left, vec![board]);
    for right in [false, false, true, false, true, true] {
        let [exercise] = due(attempts)[..] else { panic!("{attempts:?}") };
        assert!(
            ![Left, last].contains(&exercise.evaluation.best) && !boards.contains(&exercise.board)
        );
        (attempts, last) = (attempts.after(right), exercise.evaluation.best);
        boards.push(exercise.board);
    }
    assert_eq!(due(attempts), []);
    assert_eq!(due(Attempts::default().after(true)), []);
    let two_moves =
        Puzzle { board: ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32".parse().unwrap(), ..puzzle };
    assert_eq!(round(&[], [two_moves].into_iter(), JudgeChoice::Auto), []);
}

#[test]
fn no_hint_gambles_the_game_for_a_lesson_or_for_a_chance_too_small_to_show() {
    for (board, best) in [
        ("8 4 16 2/4 128 32 2/2 8 256 16/4 32 4 2", Up),
        ("2 64 4 2/2 8 2 8/64 32 8 2/2 8 16 8", Up),
        ("2 4 8 2/8 8192 2048 8/2 2048 4096 2/8 4 2048 2", Down),
    ] {
        assert!(appraised(board).1.as_good().any(|way| way == best), "{board}");
    }
}

/// Whether the game is over after a move, whatever tile comes.
fn is_fatal(board: &Board, way: Direction) -> bool {
    board.slide(way).unwrap().0.spawns(Spawn::TwoFour).all(|(next, _)| next.is_stuck())
}

#[test]
fn however_hopeless_the_board_no_judge_and_no_expert_ends_a_game_that_could_go_on() {
    let mut random = crate::game::engine::SplitMix64::new(1);
    for (size, ranks, count) in
        [(3, 8, 200), (3, 12, 100), (4, 9, 200), (4, 13, 200), (4, 17, 200), (5, 14, 30)]
    {
        let boards = std::iter::repeat_with(|| {
            let tile = |_| (2 << random.draw().pick(ranks)).to_string();
            (0..size * size).map(tile).collect::<Vec<_>>().join(" ").parse::<Board>().unwrap()
        });
        let has_both = |board: &Board| {
            [true, false].map(|it| board.legal_moves().any(|way| is_fatal(board, way) == it))
                == [true; 2]
        };
        for board in boards.filter(has_both).take(count) {
            let rules = Rules::for_board(&board, Spawn::TwoFour);
            let experts = crate::ai::Expert::default().values(&board, Spawn::TwoFour);
            assert!(!is_fatal(&board, experts.best().unwrap()), "{board}");
            for judge in [JudgeChoice::Coach, JudgeChoice::Expert] {
                let evaluation = judge.evaluate(&board, &rules, home(&board)).unwrap();
                let best = evaluation.best;
                assert!(
                    evaluation.is_certain(best) || !is_fatal(&board, best),
                    "{judge:?}\n{board}"
                );
            }
        }
    }
}

#[test]
fn the_expert_knows_which_of_the_largest_tiles_merge() {
    let values =
        |board: &str| crate::ai::Expert::default().values(&board.parse().unwrap(), Spawn::TwoFour);
    let ranks = "4 8 16 32/64 128 256 512/1024 2048 4096 8192";
    // Two 16384s make a tile that a third cannot merge with.
    let three = values("16384 16384 16384 8/4096 8192 2048 1024/32 64 128 256/512 8 16 32");
    assert!(three.get(Left) == Some(0.0) && three.get(Right) == Some(0.0), "{three:?}");
    assert!(values(&format!("32768 32768 16384 2/{ranks}")).best().is_some());
}

#[test]
fn a_move_that_wins_as_soon_as_the_best_is_not_called_worse() {
    let board: Board = "4 2 . ./2 16 . ./2 64 16 ./1024 1024 4 .".parse().unwrap();
    let evaluation =
        JudgeChoice::Auto.evaluate(&board, &Rules::default(), Home::BOTTOM_LEFT).unwrap();
    let ratings =
        [Direction::Left, Direction::Right, Direction::Down].map(|way| evaluation.rating(way));
    assert_eq!(ratings, [Rating::Best, Rating::Okay, Rating::Worse].map(Some));
}

#[test]
fn a_review_never_opens_on_a_slip_beside_a_much_costlier_mistake() {
    for seed in 0..12 {
        let mut game = crate::Game::new(Rules::default(), seed);
        crate::ai::play_out(&mut game, &mut crate::ai::Greedy::default(), |it| it.is_won());
        let review = Review::of(&crate::GameFile::new(game.clone()), JudgeChoice::Auto);
        let Conclusion { opening, cause, .. } = Conclusion::of(&game, &review);
        let most = review.verdicts().iter().map(Verdict::loss).fold(0.0, f64::max);
        assert!(
            opening == cause || 2.0 * review.verdicts()[opening.unwrap()].loss() >= most,
            "{seed}"
        );
    }
}
