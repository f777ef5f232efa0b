use super::*;
use crate::ai::{Greedy, play_out};
use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{Board, Game, Rules, Spawn};

/// The reason, what the better move does instead, and the tiles that are marked.
fn explained(
    board: &str,
    played: Direction,
    better: Direction,
) -> Option<(String, String, Vec<u64>)> {
    let board: Board = board.parse().unwrap();
    let reason = Reason::find(&board, Spawn::TwoFour, played, better)?;
    let marked = board.cells().filter(|&cell| reason.names(cell)).map(|cell| board.value(cell));
    Some((reason.to_string(), reason.virtue(), marked.collect()))
}

#[test]
fn each_reason_is_found_and_marks_its_tiles() {
    let cases: [(&str, _, _, &str, &str, &[u64]); 8] = [
        (
            ". . . ./. . . ./2 . 2 ./512 8 . .",
            Up,
            Left,
            "moves your 512 out of its corner",
            "keeps your 512 in its corner",
            &[512],
        ),
        (
            ". . . ./. . . ./. . . ./. 512 8 .",
            Up,
            Left,
            "leaves your 512 out of the corner",
            "puts your 512 in a corner",
            &[512],
        ),
        (
            ". . . ./. . . 2/8 . 4 ./512 128 64 16",
            Down,
            Left,
            "may force you up, out of your corner",
            "is less likely to force you up",
            &[512],
        ),
        (
            ". . . ./. . . 4/2 . . ./512 128 64 .",
            Left,
            Down,
            "leaves your bottom row open",
            "fills your bottom row",
            &[512, 128, 64],
        ),
        (
            ". . . ./. . . ./. . 2 ./512 128 . 64",
            Down,
            Left,
            "traps the 2 between 128 and 64",
            "does not trap the 2",
            &[2, 128, 64],
        ),
        (
            ". . . ./. . . ./. 32 . ./. 32 4 2",
            Right,
            Down,
            "misses the merge of your two 32s",
            "merges your two 32s",
            &[32, 32],
        ),
        (
            ". . . ./. . . ./32 . . ./. 16 32 .",
            Left,
            Right,
            "leaves your two 32s out of line",
            "gets your two 32s in line",
            &[32, 32],
        ),
        (
            ". . . ./. 128 2 ./. 256 . ./. 4 . .",
            Right,
            Left,
            "parts your 256 and 128",
            "has your 256 and 128 together",
            &[128, 256],
        ),
    ];
    for (board, played, better, flaw, virtue, marked) in cases {
        assert_eq!(
            explained(board, played, better),
            Some((flaw.into(), virtue.into(), marked.to_vec())),
            "{board}"
        );
    }
}

#[test]
fn a_reason_never_holds_both_ways_round() {
    let (mut game, mut found) = (Game::new(Rules::default(), 3), 0);
    play_out(&mut game, &mut Greedy::default(), |_| false);
    for (board, played, _) in game.steps_from(0) {
        assert_eq!(Reason::find(&board, Spawn::TwoFour, played, played), None);
        for other in board.legal_moves() {
            let Some(reason) = Reason::find(&board, Spawn::TwoFour, played, other) else {
                continue;
            };
            let reverse = Reason::find(&board, Spawn::TwoFour, other, played);
            assert_ne!(reverse.map(|it| it.flaw), Some(reason.flaw), "{board}");
            assert!(board.cells().all(|cell| !reason.names(cell) || !board.is_vacant(cell)));
            found += 1;
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn a_hint_says_why() {
    let said = |board: &str| {
        Hint::of(&board.parse().unwrap(), Spawn::TwoFour, JudgeChoice::Auto).unwrap().in_words()
    };
    assert_eq!(said("2 4 8 16/. . . ./. . . ./. . . ."), "Play Down: it is the only move");
    assert!(said("2 64 4 ./8 512 16 2/32 4 128 8/2 . 256 4").ends_with("no move is safer"));
    let hard = "2 64 4 ./8 512 16 2/32 4 128 8/2 . 256 4".parse().unwrap();
    let appraisal = Hint::of(&hard, Spawn::TwoFour, JudgeChoice::Auto).unwrap().appraisal;
    assert!(appraisal.chances.legal().all(|(_, chance)| chance <= appraisal.chance()));
    assert!(said(". . . ./. 2 . ./. . . ./. . 2 .").ends_with("no move is bad here, though"));
    assert_eq!(
        said(". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32"),
        "Play Left: it keeps your 512 in its corner, unlike Up"
    );
    assert_eq!(
        said("512 32 16 8/128 64 32 4/32 16 8 2/16 8 4 ."),
        "Play Right: it leaves two 16s to merge next, unlike Down"
    );
}

#[test]
fn a_missed_position_comes_back_turned_until_it_is_right_twice() {
    let board: Board = ". . 4 8/16 8 16 2/32 64 32 8/512 256 128 32".parse().unwrap();
    let puzzle = Puzzle { board, spawn: Spawn::TwoFour, habit: Some(Habit::Corner) };
    let due = |attempts: Attempts, habit| {
        let known = [(puzzle, attempts)];
        let known = &known[..usize::from(attempts.tries > 0)];
        round(known, [puzzle, puzzle].into_iter(), habit, JudgeChoice::Auto)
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
    assert_eq!(
        [Habit::Corner, Habit::Trap].map(|habit| due(Attempts::default(), Some(habit)).len()),
        [1, 0]
    );
}

#[test]
fn a_loss_counts_for_more_as_2048_comes_near() {
    let stakes = |last_row: &str| {
        weight::stakes(&format!(". . . ./. . . ./2 16 32 64/{last_row}").parse().unwrap())
    };
    let [early, late, close, won] =
        ["512 256 8 4", "1024 256 8 4", "1024 512 256 128", "2048 256 8 4"].map(stakes);
    assert!(early < late && late < close && won == late);
}

#[test]
fn a_hint_speaks_against_the_move_tried_or_else_against_a_fault() {
    let (mut tried_ones, mut faults) = (0, 0);
    let mut game = Game::new(Rules::default(), 4);
    play_out(&mut game, &mut Greedy::default(), |_| false);
    for (board, ..) in game.steps_from(0) {
        let hint = Hint::of(&board, Spawn::TwoFour, JudgeChoice::Auto).unwrap();
        let (appraisal, spawn) = (hint.appraisal, Spawn::TwoFour);
        let is_fault = |way| appraisal.grade(way) > Some(Grade::Good);
        for (way, _) in appraisal.chances.legal().filter(|&(way, _)| is_fault(way)) {
            if Reason::find(&board, spawn, way, appraisal.best).is_some() {
                assert!(is_fault(hint.against.unwrap().0), "{board}");
                let against = Hint::explaining(&board, spawn, appraisal, Some(way)).against;
                assert_eq!(against.unwrap().0, way, "{board}");
                faults += 1;
                tried_ones += usize::from(against != hint.against);
            }
        }
    }
    assert!(faults > tried_ones && tried_ones > 0);
}

#[test]
fn the_help_has_the_coachs_thresholds() {
    let early = weight::stakes(&"2 . . ./. . . ./. . . ./. . . .".parse().unwrap());
    let [fault, mistake, blunder] = Judge::Coach.thresholds(early).map(points);
    let words = format!(
        "{fault} points of it is an inaccuracy, {mistake} a mistake (less from 1024 on) and {blunder} a blunder"
    );
    assert!(crate::screens::help::text::GRADES.1.contains(&words), "{words}");
}
