use super::*;
use crate::app::testing::{TEMPTING, lost_game};
use crate::app::{App, Msg};
use crate::coach::Review;
use crate::config::Config;

impl Practice {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        if let Pool::Game(reviewing) = &self.pool {
            reviewing.assert_is_of_its_game(cx);
            assert_eq!(self.drills, self.pool.drills());
        }
    }
}

#[test]
fn practice_gives_a_wrong_move_its_reason_and_another_try() {
    let mut app = App::on_board(TEMPTING);
    app.keys("wf");
    let file = app.session().file().clone();
    let said = |app: &App| app.find::<Practice>().unwrap().message();
    assert_eq!(
        (app.find::<Practice>().unwrap().title().as_str(), app.keys("d")),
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
    assert_eq!(app.session().file(), &file);
}

#[test]
fn any_move_about_as_good_as_the_best_is_right() {
    let mut app = App::for_test(lost_game(), Config::default());
    app.keys("f");
    let mut drills = 0;
    while let Some(&drill) = app.find::<Practice>().unwrap().drill() {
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
    assert!(
        drills > 0
            && drills == Review::of(app.session().file(), Default::default()).mistakes().len()
    );
}

#[test]
fn playing_on_from_practice_starts_on_the_board_in_view() {
    for keys in ["wf", "wgf"] {
        let mut app = App::on_board(TEMPTING);
        app.keys(keys);
        let board = app.find::<Practice>().unwrap().drill().unwrap().board;
        let start = match app.keys("p").pop().unwrap() {
            Effect::Open(Request::Start(branch)) => *branch.game().board(),
            Effect::Open(Request::FromBoard(board, _)) => board,
            other => panic!("{other:?}"),
        };
        assert!(start == board && app.depth() == 0);
    }
}

#[test]
fn a_game_without_mistakes_says_so() {
    let mut app = App::on_board(TEMPTING);
    app.keys("af");
    assert_eq!(
        app.find::<Practice>().unwrap().message(),
        "This game has no mistakes to practise. The list of games has those of earlier ones."
    );
    assert_eq!(app.session().game().moves(), [Direction::Left]);
}

#[test]
fn progress_fills_in_while_it_is_covered_and_practises_the_kind_chosen() {
    let mut app = App::on_board(TEMPTING);
    app.keys("agp\x1b");
    let late = app.key_with_late_answers(Char('p'));
    app.keys("?");
    app.deliver(late);
    app.keys("\x1bs\r");
    assert_eq!(app.find::<Practice>().unwrap().drill().unwrap().puzzle.habit, Some(Habit::Trap));
}
