use super::continuation::continuation;
use super::*;
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Direction, Rules, Spawn};

fn home(board: &Board) -> Home {
    Home::of_board(board, Spawn::TwoFour)
}

fn hint(board: &str, tried: Option<Direction>) -> Hint {
    let board = board.parse().unwrap();
    Hint::of(&board, &Rules::default(), home(&board), JudgeChoice::Auto, tried).unwrap()
}

fn appraised(board: &str) -> (Board, Evaluation) {
    let board = board.parse().unwrap();
    (board, JudgeChoice::Auto.evaluate(&board, &Rules::default(), home(&board)).unwrap())
}

fn judged(board: &str, played: Direction) -> (Verdict, Option<Explanation>) {
    let (board, evaluation) = appraised(board);
    let verdict = Verdict::new(&board, &Rules::default(), played, evaluation).unwrap();
    (verdict, verdict.explanation(&board, &Rules::default()))
}

fn fact(board: &str, played: Direction) -> Explanation {
    let (board, evaluation) = appraised(board);
    let why = Fact::against(&board, Spawn::TwoFour, &evaluation, played).unwrap();
    Explanation::of(&why, &board, Spawn::TwoFour)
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
fn whys_are_told_with_their_odds() {
    for (board, played, words) in [
        (
            FOUR_FROM_2048,
            Right,
            "Down makes 2048 in four moves, whatever tiles come. After Right, you make it only 25 times in 100, even in six moves",
        ),
        (
            ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32",
            Up,
            "Up pulls your 512 out of its corner. Left keeps it in one",
        ),
        (
            "1024 512 128 32/8 16 32 16/2 8 2 2/. . . .",
            Left,
            "After Left, a 2 in row 3, column 4 forces Down, out of your corner: 18 times in 100. After Right, 2 times in 100",
        ),
        (
            "8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4",
            Right,
            "Right ends the game, whatever tile comes. Up is safe: it leaves two 64s to merge",
        ),
    ] {
        assert_eq!(fact(board, played).whole(CellWording::Named), words);
    }
}

#[test]
fn a_why_opens_with_what_can_be_seen() {
    for (board, played, start) in [
        ("2 4 128 512/16 32 64 128/4 8 16 64/2 . 16 16", Up, "Down lines up two 128s for a 256"),
        ("4 64 256 512/4 16 64 128/. 8 32 64/2 4 16 2", Down, "Left lines up two 64s"),
    ] {
        let (board, evaluation) = appraised(board);
        let best = Direction::ALL.into_iter().find(|way| start.starts_with(way.name())).unwrap();
        let why = Fact::against(&board, Spawn::TwoFour, &Evaluation { best, ..evaluation }, played);
        let words =
            Explanation::of(&why.unwrap(), &board, Spawn::TwoFour).whole(CellWording::Named);
        assert!(words.starts_with(start), "{words}");
    }
}

#[test]
fn the_cells_of_a_danger_are_on_the_board_after_the_move_and_the_risk_keeps_the_answer() {
    let explanation = judged("1024 512 128 32/8 16 32 16/2 8 2 2/. . . .", Left).1.unwrap();
    let (way, after, cells) = explanation.danger.clone().unwrap();
    assert_eq!((way, after.value((2, 2)), cells), (Left, 4, vec![(2, 3)]));
    assert_eq!(
        explanation.risk(CellWording::Marked),
        "After Left, a 2 in the cell marked ! forces Down, your fourth key"
    );
}

#[test]
fn a_move_that_can_end_a_hopeless_game_is_not_passed_in_silence() {
    let (verdict, explanation) = judged("2 4 8 2/16 512 32 4/4 64 128 8/2 2 16 4", Right);
    assert!(verdict.grade() < Grade::Mistake && verdict.better().is_some());
    assert!(explanation.unwrap().whole(CellWording::Named).contains("ends the game"));
}

#[test]
fn a_move_that_can_end_the_game_for_nothing_is_never_called_good() {
    for (board, played, word) in [
        ("16384 8192 4096 2048/64 32 4 8/8 32 8 32/32 256 64 256", Down, "fatal"),
        ("2048 4 256 32/16 64 16384 2/8192 64 8 128/4 64 64 4096", Up, "risky"),
    ] {
        let verdict = judged(board, played).0;
        assert_eq!((verdict.grade(), verdict.in_a_word()), (Grade::Good, word));
        assert!(
            hint(board, None).in_words(CellWording::Named).contains("ends the game"),
            "{board}"
        );
    }
}

#[test]
fn a_hint_speaks_in_the_words_of_a_lesson() {
    for (board, tried, lesson, words) in [
        (
            ". . . ./2 8 2 2/4 32 64 16/512 256 128 64",
            Left,
            Lesson::NoTrap,
            "Play Right. After Left, a 2 in row 2, column 4 forces Up, your fourth key. Right leaves no trap",
        ),
        (
            "8192 4096 2048 1024/16 32 128 512/8 4 2 ./2 . . .",
            Down,
            Lesson::Corner,
            "Play Right. Down is your fourth key, the one to avoid: it pulls tiles away from the top",
        ),
        (
            ". . . ./2 . . ./8 16 4 2/4 1024 256 64",
            Up,
            Lesson::Corner,
            "Play Right. No two slides bring your 1024 to your corner yet. Up is your fourth key, the one to avoid: it pulls tiles away from the bottom",
        ),
        (
            ". 2 . ./. 4 . ./2 16 . 2/8 256 32 4",
            Left,
            Lesson::WayBack,
            "Play Up: it lets Left bring your 256 home to the bottom left, unless the new tile gets in the way",
        ),
        (
            ". . . ./8 . . 2/2 2 . ./128 8 16 4",
            Up,
            Lesson::Corner,
            "Play Right. Up pulls your 128 out of its corner. Right keeps the corner",
        ),
    ] {
        let hint = hint(board, Some(tried));
        assert_eq!(hint.in_words(CellWording::Named), words);
        assert_eq!(hint.explanation.unwrap().lesson, Some(lesson));
    }
}

#[test]
fn the_classic_trap_is_a_fault_and_the_tutor_stops_it_once_its_lesson_is_met() {
    let board = ". . . ./2 8 2 2/4 32 64 16/512 256 128 64";
    let verdict = judged(board, Left).0;
    assert_eq!(verdict.broken_rule(), Some(Lesson::NoTrap));
    assert!(!["best", "good"].contains(&verdict.in_a_word()));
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
fn a_hint_keeps_the_lessons_unless_a_why_says_what_is_gained_and_they_explain_each_move_that_they_rule_out()
 {
    let (game, mut met) = (crate::app::testing::lost_game(), Lessons::default());
    let rules = game.rules();
    for (board, ..) in game.steps_from(0) {
        let Hint { evaluation, why, .. } =
            Hint::of(&board, rules, home(&board), JudgeChoice::Auto, None).unwrap();
        assert!(evaluation.keeps(evaluation.best) || why.is_some(), "{board}");
        let (lesson_check, kept) =
            (evaluation.lesson_check, evaluation.lesson_check.kept().next().unwrap());
        for way in board.legal_moves().filter(|&way| lesson_check.against(way).is_some()) {
            let lesson = lesson_check.explain(&board, rules, kept, way).and_then(|it| it.lesson);
            assert!(lesson.is_some() && lesson == lesson_check.against(way), "{way}\n{board}");
            met = met.with(lesson.unwrap());
        }
    }
    assert!(met.each().count() >= 5);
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
    let steps = continuation(
        &board,
        &Rules::default(),
        home(&board),
        JudgeChoice::Auto,
        Down,
        Fact::winning(&evaluation, Down),
    );
    assert_eq!((steps.len(), steps[3].board.largest_value()), (4, 2048));
}

#[test]
fn a_hint_says_why() {
    let said = |board: &str, tried| hint(board, tried).in_words(CellWording::Named);
    assert_eq!(said("2 4 8 16/. . . ./. . . ./. . . .", None), "Play Down: it is the only move");
    assert!(said(&("2".to_owned() + &" .".repeat(63)), None).ends_with("about as good"));
    for tried in [Left, Right] {
        let start = format!(
            "Play Down: it makes 2048 in four moves, whatever tiles come. After {}",
            tried.name()
        );
        assert!(said(FOUR_FROM_2048, Some(tried)).starts_with(&start));
    }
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
        let hint = hint(board, None);
        let words = hint.in_words(CellWording::Named);
        assert!(
            hint.evaluation.best == best && words.contains("ends the game"),
            "{board}: {words}"
        );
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
