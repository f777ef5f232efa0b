//! The tutor, practice and progress, with made-up time.

use super::tests::{TEMPTING, lost_game};
use super::*;
use crate::coach::Grade;
use crate::config::Key;
use crate::engine::Direction;
use crate::session::Request;

fn tutored() -> App {
    let mut app = App::on_board(TEMPTING);
    app.keys("i");
    app
}

fn played(app: &App) -> String {
    app.session.game().moves().iter().map(|direction| direction.letter()).collect()
}

#[test]
fn the_tutor_is_off_until_asked_and_then_holds_back_a_mistake_once() {
    let mut app = App::on_board(TEMPTING);
    app.keys("w");
    assert_eq!(played(&app), "U");

    let mut app = tutored();
    app.keys("w");
    assert_eq!((played(&app).as_str(), app.session.file().hints), ("", 1));
    assert_eq!(
        app.stop.as_ref().unwrap().verdict.in_words(),
        "Up moves your 512 out of its corner"
    );
    app.wait(500);
    app.keys("w");
    assert_eq!(
        (played(&app).as_str(), app.session.file().hints, app.stop.is_none()),
        ("U", 1, true)
    );

    let mut app = tutored();
    app.keys("a");
    assert_eq!((played(&app).as_str(), app.session.file().hints), ("L", 0));
}

#[test]
fn the_tutor_holds_back_a_fatal_move_also_when_little_chance_is_left() {
    let mut app = App::on_board("2 4 8 2/16 512 32 4/4 64 128 8/2 2 16 4");
    app.keys("id");
    let verdict = app.stop.as_ref().unwrap().verdict;
    assert_eq!((played(&app).as_str(), verdict.grade()), ("", Grade::Inaccuracy));
}

/// Makes a move, past any stop, and takes it back.
fn is_stopped(app: &mut App, key: &str) -> bool {
    app.keys(key);
    let is_stopped = app.stop.is_some();
    app.wait(500);
    app.keys(if is_stopped { key } else { "" });
    app.keys("u");
    is_stopped
}

#[test]
fn after_some_stops_the_tutor_lets_a_small_mistake_pass_but_never_a_blunder() {
    let board = "2 . 4 2/16 8 4 2/32 64 128 8/1024 256 32 16";
    let mut app = App::on_board(board);
    app.keys("i");
    let (small_mistake, blunder) = ("a", "w");
    assert!(is_stopped(&mut app, small_mistake));
    assert!((0..8).all(|_| is_stopped(&mut app, blunder)));
    assert!(!is_stopped(&mut app, small_mistake));
    app.keys(blunder);
    app.wait(500);
    app.keys(small_mistake);
    assert_eq!(app.stop.as_ref().unwrap().verdict.played, Direction::Left);
    app.wait(500);
    app.update(Msg::Opened(Box::new(App::on_board(board).session)));
    assert!(is_stopped(&mut app, small_mistake));
}

#[test]
fn an_old_notice_does_not_hide_a_stop() {
    let mut app = tutored();
    app.update(Msg::Notice("A notice that takes the whole line. ".repeat(2)));
    app.keys("w");
    assert!(crate::ui::tests::screen(&mut app, 80, 24).contains("Wait: Up"));
}

#[test]
fn keys_typed_ahead_of_a_stop_or_held_down_are_not_played() {
    let mut app = tutored();
    app.keys("wwasu");
    for _ in 0..50 {
        app.wait(40);
        app.keys("w");
        app.stroke((5, 11), (5, 11));
    }
    assert_eq!((played(&app).as_str(), app.keys("q")), ("", vec![Effect::Quit]));
    app.wait(500);
    app.keys("a");
    assert_eq!(played(&app), "L");
}

#[test]
fn practice_gives_a_wrong_move_its_reason_and_another_try() {
    let mut app = App::on_board(TEMPTING);
    app.keys("wf");
    let file = app.session.file().clone();
    let said = |app: &App| app.practice().unwrap().message();
    assert_eq!(
        (app.practice().unwrap().title().as_str(), app.keys("d")),
        ("Practice: 1 of 1", vec![])
    );
    assert!(matches!(app.keys("ww")[..], [Effect::NotePractice(_, false)]));
    assert_eq!(said(&app), "No: Up moves your 512 out of its corner. Try again.");
    assert_eq!(app.keys("a"), []);
    assert_eq!(said(&app), "Yes! Play Left: it keeps your 512 in its corner, unlike Up.");
    app.keys("\r");
    assert_eq!(said(&app), "You found 0 of 1 at the first try.");
    assert!(matches!(app.keys("\ra")[..], [Effect::NotePractice(_, true)]));
    app.keys("\r");
    assert!(said(&app).starts_with("You found 1 of 1"));
    assert_eq!(app.session.file(), &file);
}

#[test]
fn any_move_about_as_good_as_the_best_is_right() {
    let mut app = App::for_test(lost_game(), Config::default());
    app.keys("f");
    let mut drills = 0;
    while let Some(&drill) = app.practice().unwrap().drill() {
        let rated = drill.board.legal_moves().map(|way| (way, drill.appraisal.grade(way).unwrap()));
        let (way, _) = rated
            .filter(|&(_, grade)| grade <= Grade::Good)
            .max_by_key(|&(_, grade)| grade)
            .unwrap();
        let key = [Key::Left, Key::Up, Key::Right, Key::Down][way as usize];
        assert_eq!(app.send(Msg::Key(key)), [Effect::NotePractice(drill.puzzle, true)]);
        app.keys("\r");
        drills += 1;
    }
    assert!(drills > 0 && drills == app.study.as_ref().unwrap().review.mistakes().len());
}

#[test]
fn playing_on_from_practice_starts_on_the_board_in_view() {
    for keys in ["wf", "wgf"] {
        let mut app = App::on_board(TEMPTING);
        app.keys(keys);
        let board = app.practice().unwrap().drill().unwrap().board;
        let start = match app.keys("p").pop().unwrap() {
            Effect::Open(Request::Start(branch)) => *branch.game().board(),
            Effect::Open(Request::FromBoard(board, _)) => board,
            other => panic!("{other:?}"),
        };
        assert!(start == board && app.stack.is_empty());
    }
}

#[test]
fn a_game_without_mistakes_says_so() {
    let mut app = App::on_board(TEMPTING);
    app.keys("af");
    assert_eq!(
        app.practice().unwrap().message(),
        "This game has no mistakes to practise. The list of games has those of earlier ones."
    );
    assert_eq!(app.session.game().moves(), [Direction::Left]);
}

#[test]
fn progress_that_was_cut_short_by_practice_is_asked_for_again() {
    let mut app = App::on_board(TEMPTING);
    app.keys("agp");
    app.progress_mut().unwrap().remaining = Some(5);
    let late = Msg::Learned(app.inquiry, Findings::Records(Vec::new(), 0));
    app.keys("s\r");
    let habit = app.practice().unwrap().drill().unwrap().puzzle.habit;
    assert_eq!(habit, Some(app.progress().unwrap().habits[1].0));
    app.update(late);
    let effects = app.update(Msg::Key(Key::Esc));
    assert!(matches!(
        effects[..],
        [Effect::StopInquiring, Effect::Inquire(_, Inquiry::Progress(_))]
    ));
}
