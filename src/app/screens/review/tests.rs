use super::*;
use crate::app::kit::Effect;
use crate::app::testing::{lost_game, seeded};
use crate::app::{App, Msg};
use crate::coach;
use crate::game::engine::Rules;
use crate::store::config::{Config, Key};

impl ReviewJob {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        let (verdicts, moves) = (self.review.verdicts(), self.file.game().moves());
        assert!(verdicts.iter().map(|verdict| &verdict.played).eq(&moves[..verdicts.len()]));
        if let Some(last) = verdicts.last() {
            let again = coach::verdicts(&self.file, cx.config.judge, verdicts.len() - 1).next();
            assert_eq!(last.evaluation, again.unwrap().evaluation);
        }
    }
}

impl ReviewPage {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        self.review_job.assert_is_of_its_game(cx);
        assert_eq!(self.position.board, self.game().position_after(self.at).board);
        assert!(!matches!(self.origin, GameSource::InPlay) || self.game() == cx.session.game());
    }
}

#[test]
fn replay_jumps_to_each_new_largest_tile_and_branches() {
    let mut app = seeded();
    app.keys(&"asdw".repeat(12));
    let mut stops = Vec::new();
    app.keys("v");
    app.send(Msg::Key(Key::Home));
    for _ in 0..3 {
        app.keys("\t");
        let screen = app.find::<ReviewPage>().unwrap();
        let before = screen.game().position_after(screen.at - 1);
        stops.push((before.board.largest_value(), screen.position.board.largest_value()));
    }
    assert_eq!(stops, [(2, 4), (4, 8), (8, 16)]);
    let [Effect::Open(Request::Start(branch))] = &app.keys("\r")[..] else { panic!() };
    assert_eq!((branch.game().board().largest_value(), branch.game().undone()), (16, &[][..]));
}

#[test]
fn the_wheel_steps_a_replay_and_plays_no_move() {
    let mut app = seeded();
    app.keys("asdw");
    app.send(Msg::Key(Key::WheelDown));
    app.keys("v");
    app.send(Msg::Key(Key::WheelUp));
    assert_eq!((app.moves(), app.find::<ReviewPage>().unwrap().at), (4, 3));
}

#[test]
fn a_replay_goes_to_a_move_by_number() {
    let mut app = seeded();
    app.keys(&"asdw".repeat(12));
    let mut place = |keys: &str| (app.keys(keys), app.find::<ReviewPage>().unwrap().at).1;
    assert_eq!([place("vg24\r"), place("g8\x1b"), place("g0\r")], [23, 23, 0]);
    assert_eq!(place("g99999999999\r"), app.moves());
}

#[test]
fn enter_at_the_end_resumes_and_elsewhere_branches_with_the_time_and_the_help() {
    let mut app = App::for_test(Game::new(Rules::default(), 1), Config::default());
    app.keys("asdw ");
    app.wait(20_000);
    assert!(!app.keys("uv\r").iter().any(|effect| matches!(effect, Effect::Open(_))));
    assert!(app.depth() == 0);
    let Some(Effect::Open(Request::Start(branch))) = app.keys("va\r").pop() else { panic!() };
    let notes = (branch.time.as_secs(), branch.undos, branch.hints, branch.game().moves().len());
    assert_eq!((branch.kind, notes), (crate::game::engine::Kind::Branch, (20, 1, 1, 2)));
}

#[test]
fn the_review_opens_on_its_cause_and_is_worked_out_once() {
    let mut app = App::for_test(lost_game(), Config::default());
    app.keys("v");
    let place = |app: &App| app.find::<ReviewPage>().map(|screen| screen.at);
    let opening = app.find::<ReviewPage>().unwrap().review_job.conclusion.as_ref().unwrap().opening;
    assert!(opening.is_some() && place(&app) == opening);
    app.keys("d\x1b");
    app.update(Msg::Key(Key::Char('v')));
    assert_eq!(place(&app), opening);
}

#[test]
fn a_game_that_was_played_on_keeps_its_verdicts_and_drops_late_ones() {
    let mut app = seeded();
    app.keys("asdwv\x1bas");
    let late = app.key_with_late_answers(Key::Char('v'));
    app.keys("\x1b");
    app.key_with_late_answers(Key::Char('v'));
    app.deliver(late);
    assert_eq!(
        (app.moves(), app.find::<ReviewPage>().unwrap().review_job.review.verdicts().len()),
        (6, 4)
    );
}
