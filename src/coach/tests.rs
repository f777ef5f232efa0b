use super::continuation::continuation;
use super::*;
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Direction, Rules, Spawn};

fn appraised(board: &str) -> (Board, Appraisal) {
    let board = board.parse().unwrap();
    (board, JudgeChoice::Auto.appraise(&board, &Rules::default()).unwrap())
}

fn judged(board: &str, played: Direction) -> (Verdict, Option<Explanation>) {
    let (board, appraisal) = appraised(board);
    let verdict = Verdict::new(&board, &Rules::default(), played, appraisal).unwrap();
    (verdict, verdict.explanation(&board, Spawn::TwoFour))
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
        let (board, appraisal) = appraised(board);
        for (way, length) in
            Direction::ALL.into_iter().zip(lengths).filter(|it| it.1.is_some() || it.0 != Down)
        {
            assert_eq!(appraisal.wins_in(way), length, "{way}\n{board}");
            assert_eq!(appraisal.chances.get(way) == Some(1.0), length.is_some());
            let stop = Verdict::objection(&board, &Rules::default(), way, JudgeChoice::Auto);
            assert!(length.is_none() || stop.is_none() && !appraisal.is_fault(way));
        }
        assert_eq!(appraisal.wins_in(appraisal.best), lengths.into_iter().flatten().min());
    }
}

#[test]
fn no_chance_is_below_the_odds_of_a_win_that_is_near() {
    let (_, appraisal) = appraised("256 1024 512 256/16 64 256 64/2 16 8 4/4 2 2 .");
    assert_eq!(appraisal.figure(Left).unwrap(), "75%");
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
        assert_eq!(
            judged(board, played).1.map(|it| it.whole(Cells::Named)).as_deref(),
            Some(words)
        );
    }
}

#[test]
fn a_why_opens_with_what_can_be_seen() {
    for (board, played, start) in [
        (
            "4 8 128 512/256 128 32 8/8 16 4 2/4 4 4 .",
            Left,
            "Down lines up two 128s on the way to 1024",
        ),
        (
            "2 4 128 512/16 32 64 128/4 8 16 64/2 . 16 16",
            Right,
            "Down leaves 128s and 64s lined up",
        ),
        (
            "512 256 32 8/128 32 8 2/32 4 32 ./8 2 8 2",
            Up,
            "Right leaves two 32s to merge. After Up",
        ),
    ] {
        let words = judged(board, played).1.unwrap().whole(Cells::Named);
        assert!(words.starts_with(start), "{words}");
    }
}

#[test]
fn the_cells_of_a_danger_are_on_the_board_after_the_move_and_the_risk_keeps_the_answer() {
    let explanation = judged("1024 512 128 32/8 16 32 16/2 8 2 2/. . . .", Left).1.unwrap();
    let (way, after, cells) = explanation.danger.clone().unwrap();
    assert_eq!((way, after.value((2, 2)), cells), (Left, 4, vec![(2, 3)]));
    assert_eq!(
        explanation.risk(Cells::Marked),
        "After Left, a 2 in the cell marked ! forces Down, out of your corner: 18 times in 100"
    );
}

#[test]
fn a_move_that_can_end_a_hopeless_game_is_not_passed_in_silence() {
    let (verdict, explanation) = judged("2 4 8 2/16 512 32 4/4 64 128 8/2 2 16 4", Right);
    assert!(verdict.grade() < Grade::Mistake && verdict.better().is_some());
    assert!(explanation.unwrap().whole(Cells::Named).contains("ends the game"));
}

#[test]
fn each_lesson_names_a_move_that_keeps_them_all() {
    for (board, played, lesson, instead) in [
        (FOUR_FROM_2048, Left, Some(Lesson::Finish), Down),
        ("8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", Right, Some(Lesson::LookAhead), Up),
        ("1024 4 512 2/16 64 256 128/8 16 32 2/4 8 4 2", Up, Some(Lesson::BreakOut), Down),
        ("1024 512 128 32/8 16 32 16/2 8 2 2/. . . .", Left, Some(Lesson::GuardCorner), Right),
        ("256 128 64 32/8 16 32 16/2 8 2 2/. . . .", Down, None, Down),
    ] {
        let ruling = Ruling::on(&board.parse().unwrap(), &Rules::default());
        assert_eq!(
            ruling.breach(played),
            lesson.map(|lesson| Breach { lesson, instead }),
            "{board}"
        );
        assert_eq!(ruling.breach(instead), None);
    }
    assert!(Lesson::ALL.iter().all(|lesson| lesson.in_words().len() <= 76));
}

#[test]
fn every_move_with_a_better_one_comes_with_something_to_do() {
    let advice = |board: &str, played| judged(board, played).0.advice(&board.parse().unwrap());
    assert_eq!(advice(FOUR_FROM_2048, Left), Some(Lesson::Finish.in_words()));
    assert_eq!(advice(FOUR_FROM_2048, Down), None);
    assert_eq!(
        advice("256 128 64 32/8 16 32 16/2 8 2 2/. . . .", Down).as_deref(),
        Some("Next time: check that you keep the corner, this move and the next")
    );
}

#[test]
fn the_line_of_a_certain_win_ends_with_it() {
    let (board, appraisal) = appraised(FOUR_FROM_2048);
    let steps = continuation(
        &board,
        &Rules::default(),
        JudgeChoice::Auto,
        Down,
        Why::winning(&appraisal, Down),
    );
    assert_eq!((steps.len(), steps[3].board.largest_value()), (4, 2048));
}

#[test]
fn a_hint_says_why() {
    let said = |board: &str, tried| {
        Hint::of(&board.parse().unwrap(), &Rules::default(), JudgeChoice::Auto, tried)
            .unwrap()
            .in_words(Cells::Named)
    };
    assert_eq!(said("2 4 8 16/. . . ./. . . ./. . . .", None), "Play Down: it is the only move");
    assert!(said(". . . ./. 2 . ./. . . ./. . 2 .", None).ends_with("about as good"));
    for tried in [Left, Right] {
        let start = format!(
            "Play Down: it makes 2048 in four moves, whatever tiles come. After {}",
            tried.name()
        );
        assert!(said(FOUR_FROM_2048, Some(tried)).starts_with(&start));
    }
}

#[test]
fn the_goal_is_the_target_and_then_the_next_tile_up() {
    let goal = |largest: u64, target| {
        let board: Board = format!("{largest} 2 . ./. . . ./. . . ./. . . .").parse().unwrap();
        JudgeChoice::Auto
            .appraise(&board, &Rules::new(4, target, Spawn::TwoFour).unwrap())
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
fn each_lesson_has_exercises_from_easy_to_hard() {
    let drills = exercises(None, 1);
    let depths: Vec<u8> = drills.iter().map(|drill| drill.why.unwrap().within).collect();
    assert!(depths.is_sorted() && depths[0] < depths[depths.len() - 1], "{depths:?}");
    for lesson in Lesson::ALL {
        assert!(drills.iter().any(|drill| drill.puzzle.lesson == Some(lesson)), "{lesson:?}");
    }
}

#[test]
fn a_missed_position_comes_back_turned_until_it_is_right_twice() {
    let board: Board = ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32".parse().unwrap();
    let puzzle = Puzzle { board, spawn: Spawn::TwoFour, lesson: Some(Lesson::GuardCorner) };
    let due = |attempts: Attempts, lesson| {
        let known = [(puzzle, attempts)];
        let known = &known[..usize::from(attempts.tries > 0)];
        round(known, [puzzle, puzzle].into_iter(), lesson, JudgeChoice::Auto)
    };
    let (mut attempts, mut last, mut boards) = (Attempts::default(), Left, vec![board]);
    for right in [false, false, true, false, true, true] {
        let [drill] = due(attempts, None)[..] else { panic!("{attempts:?}") };
        assert!(![Left, last].contains(&drill.appraisal.best) && !boards.contains(&drill.board));
        (attempts, last) = (attempts.after(right), drill.appraisal.best);
        boards.push(drill.board);
    }
    assert_eq!(due(attempts, None), []);
    assert_eq!(due(Attempts::default().after(true), None), []);
    let count = |lesson| due(Attempts::default(), Some(lesson)).len();
    assert_eq!([Lesson::GuardCorner, Lesson::Finish].map(count), [1, 0]);
}
