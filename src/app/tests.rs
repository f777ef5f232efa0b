use std::time::Duration;

use ratatui::layout::Size;

use super::testing::{DOOMED, lost_game, screen, seeded};
use super::*;
use crate::app::kit::Effect;
use crate::app::screens::command_names;
use crate::app::widgets::animation::FRAME;
use crate::game::engine::{Game, GameFile, Rules};
use crate::game::session::{GameId, Request};
use crate::store::config::Key;

#[test]
fn esc_never_quits() {
    for keys in ["", "?", "n", "v", "p", "g"] {
        let mut app = seeded();
        app.keys(keys);
        assert!(!app.keys("\x1b\x1b").contains(&Effect::Quit));
        assert!(app.depth() == 0 && app.is_in_play());
    }
}

#[test]
fn the_clock_counts_play_only_and_then_nothing_wakes() {
    let mut app = seeded();
    let seconds = |app: &App| app.session().file().time.as_secs();
    assert_eq!(app.next_deadline(), None);
    app.keys("a");
    app.wait(2000);
    assert_eq!((seconds(&app), app.next_deadline()), (2, Some(Duration::from_secs(3))));
    app.keys("?");
    app.wait(9000);
    assert_eq!((seconds(&app), app.next_deadline()), (2, None));
    app.keys("?");
    app.wait(100_000);
    assert_eq!((seconds(&app), app.next_deadline()), (32, None));
    app.keys("s");
    app.update(Msg::Key(Key::Ctrl('z')));
    app.wait(9000);
    assert_eq!(seconds(&app), 32);

    let mut app = App::on_board(DOOMED);
    app.keys("a\x1b");
    app.wait(9000);
    assert_eq!((seconds(&app), app.next_deadline()), (0, None));
}

#[test]
fn the_clock_stops_with_the_focus_until_the_next_key() {
    let mut app = seeded();
    app.keys("a");
    app.wait(2000);
    app.update(Msg::Focus(false));
    app.wait(9000);
    assert_eq!((app.session().file().time.as_secs(), app.next_deadline()), (2, None));
    app.update(Msg::Focus(true));
    app.keys("s");
    app.wait(1000);
    assert_eq!(app.session().file().time.as_secs(), 3);
}

#[test]
fn a_first_large_tile_has_sparks_that_end_and_hold_up_no_key() {
    let sparkles = |app: &mut App| screen(app, 80, 24).contains(['*', '+']);
    let mut app = App::on_board(". . . ./. . . ./. . . ./256 256 . .");
    app.keys("a");
    app.wait(200);
    assert!(screen(&mut app, 80, 24).contains('*'));
    app.keys("w");
    assert_eq!(app.moves(), 2);
    app.wait(5000);
    assert!(!sparkles(&mut app));

    let mut app = App::on_board(". . . ./. . . ./512 . . ./256 256 . .");
    app.keys("a");
    app.wait(200);
    assert!(!screen(&mut app, 80, 24).contains('*'));
}

#[test]
fn an_animation_ends_in_120_ms_or_at_the_next_key() {
    let mut app = seeded();
    app.keys("a");
    assert_eq!(app.next_deadline(), Some(FRAME));
    app.keys("su");
    assert!(app.context().animation.is_none() && app.moves() == 1);
    app.keys("s");
    app.wait(100);
    assert!(app.context().animation.is_some());
    app.wait(20);
    assert!(app.context().animation.is_none());
}

#[test]
fn a_move_wants_saving_at_once_and_the_clock_only_when_it_stops() {
    let mut app = seeded();
    assert!(!app.wants_saving());
    app.keys("a");
    assert!(app.wants_saving());
    assert!(matches!(app.update(Msg::Save)[..], [Effect::Save(_, Change::Moves)]));
    app.wait(5000);
    assert!(!app.wants_saving());
    app.wait(30_000);
    assert!(app.wants_saving());
}

#[test]
fn a_window_too_small_ignores_moves_only() {
    let mut app = App::for_test(
        Game::new(Rules::new(8, None, Default::default()).unwrap(), 1),
        Config::default(),
    );
    app.keys("as");
    app.update(Msg::Resize(Size::new(32, 10)));
    app.keys("dwu");
    assert_eq!(app.moves(), 1);
    app.keys("n\x1bg\x1b");
    assert!(
        matches!(app.keys("n4\r")[..], [Effect::Open(Request::Fresh(Some(rules)))] if rules.size() == 4)
    );
}

#[test]
fn a_tap_near_an_edge_or_a_drag_from_anywhere_is_a_move() {
    let played = |from, to| {
        let mut app = App::on_board(". . . ./. 2 . ./. . . ./. . . .");
        app.stroke(from, to);
        app.session().game().moves().iter().map(|direction| direction.letter()).collect::<String>()
    };
    let taps = [(5, 11), (24, 2), (44, 11), (24, 19), (24, 11), (0, 11)];
    assert_eq!(taps.map(|at| played(at, at)), ["L", "U", "R", "D", "", ""]);
    assert_eq!([played((5, 11), (60, 12)), played((60, 20), (20, 20))], ["R", "L"]);
}

#[test]
fn a_key_of_another_alphabet_works_as_the_one_in_its_place_unless_it_is_bound() {
    let after = |keys: &str| {
        let mut app = seeded();
        app.keys(keys);
        app.session().file().clone()
    };
    for keys in ["фывцг ", "ФЫВЦГ ", "ασδςθ ", "ａｓｄｗｕ\u{3000}", "４２６８Ｕ "]
    {
        assert_eq!(after(keys), after("asdwu "), "{keys}");
    }
    // Korean, Vietnamese, Hebrew, Arabic, and a Thai letter and tone mark.
    for key in ["ㅁ", "ư", "đ", "á", "ש", "ش", "ฟ", "\u{e48}", "z"] {
        let mut app = seeded();
        app.keys(key);
        let remark = app.context().notices.status();
        assert_eq!(remark.is_some_and(|it| it.contains("arrow keys")), key != "z", "{key}");
    }
    let config = crate::store::config::Parsed::new("keys.left = 'к'", &command_names()).config;
    let mut app = App::for_test(Game::new(Rules::default(), 1), config);
    app.keys("к");
    assert_eq!((app.moves(), app.context().notices.status()), (1, None));
}

#[test]
fn the_review_of_a_game_that_was_left_never_reaches_the_next() {
    let mut game = lost_game();
    game.undo();
    let mut app = App::for_test(game, Config::default());
    let late = app.key_with_late_answers(Key::Char('y'));
    assert!(!late.is_empty());
    let (id, file) =
        (GameId::from_stem("new").unwrap(), GameFile::new(Game::new(Rules::default(), 1)));
    app.keys("r");
    app.send(Msg::Started { id, file: Box::new(file), today: Default::default() });
    app.keys("a");
    let due = app.key_with_late_answers(Key::Char('v'));
    app.deliver(late);
    assert!(screen(&mut app, 80, 24).contains("Reviewing: 0%"));
    app.deliver(due);
    assert!(screen(&mut app, 80, 24).contains("No mistakes so far"));
}

const LEFT_EDGE: (u16, u16) = (9, 11);

#[test]
fn the_click_that_gives_the_focus_plays_nothing_and_the_next_one_does() {
    // Out, in, a pause, a click, and a press with the report before its release.
    for (steps, moves) in
        [("oic", 0), ("oci", 0), ("op", 0), ("oicc", 1), ("ocic", 1), ("oi.c", 1), ("occ", 1)]
    {
        let mut app = App::on_board(". . . ./. . . ./. . 2 ./. . . 4");
        for step in steps.chars() {
            let mouse =
                |app: &mut App, mouse| app.send(app.message_for(Input::Mouse(mouse)).unwrap());
            _ = match step {
                'o' | 'i' => app.send(Msg::Focus(step == 'i')),
                '.' => app.wait(300),
                'c' => app.stroke(LEFT_EDGE, LEFT_EDGE),
                _ => {
                    mouse(&mut app, Mouse::Press(LEFT_EDGE.into()));
                    app.send(Msg::Focus(true));
                    mouse(&mut app, Mouse::Release(LEFT_EDGE.into()))
                }
            };
        }
        assert_eq!(app.moves(), moves, "{steps}");
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_what_the_first_uncovered() {
    let mut app = App::on_board(". . . ./. . . ./. 2 . ./4 . . .");
    app.keys("p");
    let text = testing::screen(&mut app, 80, 24);
    let (row, line) = text.lines().enumerate().find(|it| it.1.contains("esc cancel")).unwrap();
    let cancel = (line[..line.find("cancel").unwrap()].chars().count() as u16 + 5, row as u16);
    for (pause, moves) in [(0, 0), (150, 0), (600, 1)] {
        app.wait(pause);
        app.stroke(cancel, cancel);
        assert_eq!((app.controls().named("cancel"), app.moves()), (None, moves));
    }
}

#[test]
fn help_is_saved_at_once_though_the_clock_runs() {
    for help in [" ", "v"] {
        let mut app = seeded();
        app.keys("a");
        app.update(Msg::Save);
        app.wait(2000);
        assert!(!app.wants_saving());
        app.keys(help);
        assert!(app.wants_saving(), "{help:?}");
    }
}
