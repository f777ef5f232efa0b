//! Unassisted play and splits, as the screen has them.

use super::*;
use crate::engine::{Direction, Game, Rules, Split};
use crate::session::{Record, Request, counting};
use crate::ui::tests::screen;

/// A game one move short of its first 512, and that move's key.
fn short_of_512() -> (App, String) {
    let mut game = Game::new(Rules::default(), 1);
    let has_it = |game: &Game| game.board().largest_value() == 512;
    crate::ai::play_out(&mut game, &mut crate::ai::Expert { depth: 1 }, has_it);
    let last: Direction = *game.moves().last().unwrap();
    game.undo();
    game.discard_undone();
    (App::for_test(game, Config::default()), ["a", "w", "d", "s"][last.index()].into())
}

#[test]
fn each_kind_of_help_ends_unassisted_play_and_keeps_what_came_before() {
    for (keys, is_help) in [
        ("u", true),
        (" ", true),
        ("v\x1b", true),
        ("f\x1b", true),
        ("gv\x1b\x1b", true),
        ("g\x1b?\x1bn\x1bp\x1bc\x1bti", false),
    ] {
        let (mut app, last) = short_of_512();
        let score = app.session.game().score();
        assert!(screen(&mut app, 80, 24).contains("Game · unassisted"));
        app.keys(&format!("{keys}y{last}"));
        let record = counting::record(app.session.file());
        assert_eq!(screen(&mut app, 80, 24).contains("Game · unassisted"), !is_help, "{keys:?}");
        assert_eq!(
            (record.unassisted_best == score, record.fastest.is_empty()),
            (is_help, is_help)
        );
        assert_eq!(app.session.file().splits.len(), 1);
    }
}

#[test]
fn a_split_shows_against_the_record() {
    let (mut app, last) = short_of_512();
    let moves = app.session.game().moves().len() as u64 + 1;
    let fastest = [(512, Split { seconds: 32, moves: moves - 4 })].into();
    app.learn_record(&Record { best: 99_000, unassisted_best: 9000, fastest });
    app.keys("z");
    app.wait(20_000);
    app.keys(&last);
    let text = screen(&mut app, 80, 24);
    let remark = format!("New record! 512 in 0:20 (−0:12) and {moves} moves (+4)");
    assert!([&remark, "0:20 −0:12 │", " 9,000 │"].iter().all(|it| text.contains(it)), "{text}");
    assert_eq!(app.session.record().fastest[&512], Split { seconds: 20, moves: moves - 4 });
}

#[test]
fn enter_at_the_end_resumes_and_elsewhere_branches_with_the_time_and_the_help() {
    let mut app = App::for_test(Game::new(Rules::default(), 1), Config::default());
    app.keys("asdw ");
    app.wait(20_000);
    assert!(!app.keys("uv\r").iter().any(|effect| matches!(effect, Effect::Open(_))));
    assert!(matches!(app.screen(), Screen::Play));
    let Some(Effect::Open(Request::Start(branch))) = app.keys("va\r").pop() else { panic!() };
    let notes = (branch.time.as_secs(), branch.undos, branch.hints, branch.game().moves().len());
    assert_eq!((branch.kind, notes), (crate::engine::Kind::Branch, (20, 1, 1, 2)));
}
