use super::*;
use crate::app::testing::{CHOICE, FOUR_FROM_2048, lost_game, screen};
use crate::app::{App, Msg};
use crate::store::config::Config;

impl Practice {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        if let Source::Game(review_job, _) = &self.source {
            review_job.assert_is_of_its_game(cx);
            assert_eq!(self.exercises, self.source.exercises());
        }
    }
}

fn practice(app: &App) -> &Practice {
    app.find().unwrap()
}

fn said(app: &App) -> String {
    practice(app).message()
}

fn press(app: &mut App, way: Direction) -> Vec<Effect> {
    app.send(Msg::Key([Key::Left, Key::Up, Key::Right, Key::Down][way as usize]))
}

#[test]
fn a_wrong_move_gets_its_why_and_another_try() {
    let mut app = App::on_board(CHOICE);
    app.keys("wfm");
    let file = app.session().file().clone();
    assert_eq!((practice(&app).title().as_str(), app.keys("s")), ("Practice: 1 of 1", vec![]));
    assert!(matches!(app.keys("ww")[..], [Effect::NotePractice(Practised::Puzzle(_, false))]));
    assert_eq!(said(&app), "No. Up pulls the 512 out of its corner.");
    assert_eq!(app.keys("a"), []);
    assert_eq!(said(&app), "Yes! Left, not Up. Up pulls the 512 out of its corner.");
    app.keys("\r");
    assert_eq!(said(&app), "You found 0 of 1 at the first try.");
    assert!(matches!(app.keys("\ra")[..], [Effect::NotePractice(Practised::Puzzle(_, true))]));
    app.keys("\r");
    assert!(said(&app).starts_with("You found 1 of 1"));
    assert_eq!(app.session().file(), &file);
}

#[test]
fn the_screen_names_the_best_move_only_once_it_is_found() {
    let mut app = App::on_board(CHOICE);
    app.keys("wfm");
    assert!(!screen(&mut app, 80, 24).contains("best"), "{}", screen(&mut app, 80, 24));
    app.keys("a");
    assert!(screen(&mut app, 80, 24).contains("Left, best"), "{}", screen(&mut app, 80, 24));
}

#[test]
fn a_certain_win_is_praised_as_such() {
    let mut app = App::on_board(FOUR_FROM_2048);
    assert!(matches!(app.keys("dfms")[..], [Effect::NotePractice(Practised::Puzzle(_, true))]));
    assert_eq!(said(&app), "Yes! It makes 2048 in 4 moves, whatever tiles come.");
}

/// Asks for each answer and plays it. Returns how many exercises there were.
fn play_the_answers(app: &mut App) -> usize {
    let mut exercises = 0;
    while let Some(attempt) = &practice(app).attempt {
        match &attempt.state {
            State::Asking => assert!(attempt.wrong.is_empty() && app.keys(" ").len() < 2),
            State::Told(hint) => {
                let best = hint.evaluation.best;
                press(app, best);
            }
            State::Done(_) => (exercises, _) = (exercises + 1, app.keys("\r")),
        }
    }
    exercises
}

#[test]
fn every_answer_that_is_shown_is_taken_as_right() {
    let mut app = App::for_test(lost_game(), Config::default());
    app.keys("fm");
    assert!(play_the_answers(&mut app) > 0);
}

#[test]
fn progress_fills_in_while_it_is_covered_and_marks_the_focus() {
    let mut app = App::on_board(CHOICE);
    app.keys("ag");
    let late = app.key_with_late_answers(Key::Tab);
    app.keys("?");
    app.deliver(late);
    app.keys("\x1b\r");
    assert!(screen(&mut app, 80, 24).contains("Lesson 2 of 7"));
}

#[test]
fn in_a_game_without_mistakes_they_are_those_of_earlier_games() {
    for keys in ["fm", "afm"] {
        let mut app = crate::app::testing::seeded();
        app.keys(keys);
        assert!(said(&app).contains("A mistake from one of your games"), "{}", said(&app));
        assert!(app.session().is_unassisted());
    }
}

#[test]
fn from_the_review_it_begins_with_the_mistake_in_view_or_says_why_not() {
    let mut kinds = std::collections::BTreeSet::new();
    for game in [lost_game(), crate::app::testing::swiped_game()] {
        for earlier in 1..=4 {
            let mut app = App::for_test(game.clone(), Config::default());
            app.keys("v");
            app.send(Msg::Key(Key::End));
            app.keys(&"w".repeat(earlier));
            let board = app.screen().board(app.context());
            app.keys("f");
            let is_left_out = screen(&mut app, 80, 24).contains("only one other move");
            assert_ne!(practice(&app).board(app.context()) == board, is_left_out);
            kinds.insert(is_left_out);
        }
    }
    assert_eq!(kinds.len(), 2);
}
