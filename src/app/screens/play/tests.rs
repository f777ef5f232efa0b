use ratatui::layout::Size;

use super::*;
use crate::app::testing::{ABOUT_TO_WIN, DOOMED, TEMPTING, cells, screen, seeded};
use crate::app::{App, Msg};
use crate::coach::{Hint, HomeFinder};
use crate::game::engine::{GameFile, Rules, Spawn, Split};
use crate::game::session::{Record, Records, Session, counting};
use crate::store::config::{Config, Key};

fn play(app: &App) -> &Play {
    app.find().unwrap()
}

impl Play {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        let game = cx.session.game();
        let hint = || {
            Hint::of(
                game.board(),
                game.rules(),
                HomeFinder::default().follow(game, game.moves().len()),
                cx.config.judge,
                None,
            )
            .unwrap()
        };
        assert_eq!(self.board, *game.board());
        assert!(self.assist.hint().is_none_or(|shown| shown.evaluation == hint().evaluation));
        assert!(self.assist.stop.as_ref().is_none_or(|stop| hint().evaluation.best != stop.played));
        assert!(!matches!(self.modal, Some(Dialog::Over { .. })) || game.is_over());
        if let Some(review_job) = self.ending.as_ref().and_then(|it| it.review_job.as_ref()) {
            assert_eq!(review_job.file.game(), game);
            review_job.assert_is_of_its_game(cx);
        }
    }
}

#[test]
fn the_four_sets_of_move_keys_agree() {
    for keys in ["asdw", "HJLK", "4268"] {
        let mut app = seeded();
        app.keys(keys);
        assert_eq!((app.moves(), app.session().game().score()), (4, 12));
    }
}

#[test]
fn the_win_shows_once_and_move_keys_leave_it_alone() {
    let mut app = App::on_board(ABOUT_TO_WIN);
    app.keys("adws");
    assert_eq!((&play(&app).modal, app.moves()), (&Some(Dialog::Win), 1));
    app.keys("\rds");
    assert_eq!((&play(&app).modal, app.moves()), (&None, 3));
    assert_eq!(play(&App::for_test(app.session().game().clone(), Config::default())).modal, None);
}

#[test]
fn a_game_won_on_its_last_move_says_both_and_can_be_undone() {
    let mut app = App::on_board("1024 1024 8 / 16 32 64 / 128 8 16");
    app.keys("a");
    assert_eq!(play(&app).modal, Some(Dialog::Over { wins: true }));
    assert_eq!(app.keys("q"), [Effect::Quit]);
    app.keys("u");
    assert_eq!((&play(&app).modal, app.moves()), (&None, 0));
    assert!(matches!(app.keys("ar")[..], [Effect::Open(Request::Fresh(_))]));
}

#[test]
fn a_held_undo_stops_at_the_start() {
    let mut app = seeded();
    app.update(Msg::PreviousScore(Some(8)));
    assert_eq!(app.keys("asuuuuuu"), []);
    assert_eq!(app.keys("\r"), [Effect::Open(Request::Previous)]);
}

#[test]
fn a_kept_hint_follows_each_move_until_it_is_switched_off() {
    let config = Config { keep_hint: true, ..Config::default() };
    let mut app = App::for_test(Game::new(Rules::default(), 1), config);
    app.keys("a");
    assert!(!play(&app).assist.has_hint());
    app.keys(" su");
    let hint = Hint::of(
        app.session().game().board(),
        &Rules::default(),
        HomeFinder::default().follow(app.session().game(), app.session().game().moves().len()),
        Default::default(),
        None,
    );
    assert_eq!((play(&app).assist.hint().cloned(), app.session().file().hints), (hint, 3));
    app.keys(" s");
    assert_eq!((play(&app).assist.has_hint(), app.session().file().hints), (false, 3));
}

#[test]
fn passing_the_best_score_is_told_once() {
    let told = |earlier: u64| {
        let mut app = seeded();
        app.learn_record(&Record { best: earlier, ..Record::default() });
        let remark = |key: char| {
            (app.keys(&key.to_string()), app.context().notices.status().map(String::from)).1
        };
        let remarks: Vec<String> = "asdwasdwuuuuasdw".chars().filter_map(remark).collect();

        (remarks, app.session().has_new_best(), app.session().holds_best())
    };
    assert_eq!(told(4), (vec!["New best! You have passed 4.".into()], true, true));
    assert_eq!([told(0), told(500)], [(vec![], false, true), (vec![], false, false)]);
}

#[test]
fn the_dialog_keeps_the_target_within_reach() {
    let rules = |size, target| Rules::new(size, Some(target), Default::default()).unwrap();
    assert_eq!(seeded().keys("n3\r"), [Effect::Open(Request::Fresh(Some(rules(3, 256))))]);
    assert_eq!(seeded().keys("nsdwa\r"), [Effect::Open(Request::Fresh(Some(rules(3, 1024))))]);
    assert_eq!(
        seeded().keys("nsssd\r"),
        [Effect::Open(Request::start(Game::new(Rules::default(), 1)))]
    );
}

#[test]
fn a_typed_seed_replaces_the_games_own_and_outlasts_a_look_at_it() {
    let start = [Effect::Open(Request::start(Game::new(Rules::default(), 42)))];
    assert_eq!(seeded().keys("nsssd42\r"), start);
    assert_eq!(seeded().keys("nsss42aa\r"), start);
}

#[test]
fn a_game_from_a_board_is_offered_no_challenge() {
    let offers = |mut app: App| {
        app.keys("c");
        screen(&mut app, 80, 24).contains("challenge")
    };
    assert!(offers(seeded()) && !offers(App::on_board(TEMPTING)));
}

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
        ("gv\x1b\x1b", true),
        ("g\x1b?\x1bn\x1bp\x1bc\x1bti", false),
    ] {
        let (mut app, last) = short_of_512();
        let score = app.session().game().score();
        app.keys(&format!("{keys}y{last}"));
        let record = counting::record(app.session().file());
        assert_eq!(app.session().is_unassisted(), !is_help, "{keys:?}");
        assert_eq!(
            (record.unassisted_best == score, record.fastest.is_empty()),
            (is_help, is_help)
        );
        assert_eq!(app.session().file().splits.len(), 1);
    }
}

#[test]
fn a_tile_that_is_made_faster_than_ever_is_told() {
    let (mut app, last) = short_of_512();
    let moves = app.session().game().moves().len() as u64 + 1;
    let fastest = [(512, Split { seconds: 32, moves: moves - 4 })].into();
    app.learn_record(&Record { best: 99_000, unassisted_best: 9000, fastest });
    app.keys("z");
    app.wait(20_000);
    app.keys(&last);
    let text = screen(&mut app, 80, 24);
    assert!(text.contains("Your fastest 512 yet: 0:20!"), "{text}");
    assert_eq!(app.session().record().fastest[&512], Split { seconds: 20, moves: moves - 4 });
}

fn tutored() -> App {
    let mut app = App::on_board(TEMPTING);
    app.keys("i");
    app
}

fn played(app: &App) -> String {
    app.session().game().moves().iter().map(|direction| direction.letter()).collect()
}

#[test]
fn the_tutor_is_off_until_asked_and_then_holds_back_a_mistake_once() {
    let mut app = App::on_board(TEMPTING);
    app.keys("w");
    assert_eq!(played(&app), "U");

    let mut app = tutored();
    app.keys("w");
    assert_eq!((played(&app).as_str(), app.session().file().hints), ("", 1));
    assert_eq!(
        play(&app).assist.stop.as_ref().unwrap().explanation.warning(),
        "Up pulls the 512 out of its corner."
    );
    app.wait(500);
    app.keys("w");
    assert_eq!(
        (played(&app).as_str(), app.session().file().hints, play(&app).assist.stop.is_none()),
        ("U", 1, true)
    );

    let mut app = tutored();
    app.keys("a");
    assert_eq!((played(&app).as_str(), app.session().file().hints), ("L", 0));
}

#[test]
fn the_tutor_holds_back_a_fatal_move_also_when_little_chance_is_left() {
    let mut app = App::on_board("2 4 8 2/16 512 32 4/4 64 128 8/2 2 16 4");
    app.keys("id");
    assert!(played(&app).is_empty() && screen(&mut app, 80, 24).contains("a new 2 would end"));
}

/// Makes a move, past any stop, and takes it back.
fn is_stopped(app: &mut App, key: &str) -> bool {
    app.keys(key);
    let is_stopped = play(app).assist.stop.is_some();
    app.wait(500);
    app.keys(if is_stopped { key } else { "" });
    app.keys("u");
    is_stopped
}

#[test]
fn the_tutor_does_not_tire() {
    let mut app = tutored();
    assert!((0..12).all(|_| is_stopped(&mut app, "w")));
}

#[test]
fn a_stop_keeps_the_answer_until_space_gives_it() {
    let mut app = App::on_board(crate::app::testing::FOUR_FROM_2048);
    assert_eq!(app.keys("id"), [Effect::Remember("tutor", "true".into())]);
    let text = screen(&mut app, 80, 24);
    assert!(text.contains("Right misses a sure way to 2048") && !text.contains("Down"), "{text}");
    app.keys(" ");
    let text = screen(&mut app, 80, 24);
    assert!(text.contains("Play Down") && text.contains("2048 in 4"), "{text}");
}

#[test]
fn an_old_notice_does_not_hide_a_stop() {
    let mut app = tutored();
    app.update(Msg::Notice("A notice that takes the whole line. ".repeat(2)));
    app.keys("w");
    assert!(screen(&mut app, 80, 24).contains("Wait! Up"));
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
fn a_move_cancels_a_hint_and_its_late_answer_is_dropped() {
    let mut app = seeded();
    let late = app.key_with_late_answers(Key::Char(' '));
    assert_eq!(late.len(), 1);
    app.keys("a");
    app.deliver(late);
    assert!(!play(&app).assist.has_hint());
}

#[test]
fn an_autoplay_run_is_one_step_and_does_not_count() {
    let mut app = seeded();
    app.keys("ap");
    assert_eq!(app.moves(), 1);
    app.keys("\r");
    (0..9).for_each(|_| _ = app.wait(250));
    app.keys("a");
    assert_eq!((app.moves(), app.session().best()), (11, 0));
    app.keys("u");
    assert_eq!(app.moves(), 1);
    app.keys("y");
    assert_eq!((app.moves(), app.session().best()), (11, 0));
    app.keys("usdw");
    assert_eq!(app.session().best(), 12);
    app.keys("p");
    assert!(play(&app).is_playing_by_itself(), "the warning comes once");
}

#[test]
fn a_computers_move_that_comes_late_is_dropped() {
    let mut app = seeded();
    app.keys("p");
    let stale = app.key_with_late_answers(Key::Enter);
    app.keys("\x1ba");
    let due = app.key_with_late_answers(Key::Char('p'));
    app.deliver(stale);
    assert_eq!(app.moves(), 1);
    app.deliver(due);
    assert_eq!(app.moves(), 2);
}

#[test]
fn an_ending_waits_for_the_last_move_and_esc_shows_the_whole_board() {
    for (board, heading) in [(ABOUT_TO_WIN, "You win!"), (DOOMED, "Game over")] {
        let mut app = App::on_board(board);
        app.keys("a");
        assert!(!screen(&mut app, 80, 24).contains(heading));
        app.wait(120);
        assert!(screen(&mut app, 80, 24).contains(heading));
        app.keys("\x1b");
        app.wait(5000);
        let shown = screen(&mut app, 80, 24);
        assert!(!shown.contains('╭') && app.moves() == 1, "{shown}");
    }
}

#[test]
fn no_label_speaks_of_help_in_a_plain_game() {
    let [plain, undone, hinted] = ["asd", "asuyd", "as \x1bd"].map(|keys| {
        let mut app = seeded();
        app.keys(keys);
        app.wait(500);
        screen(&mut app, 80, 24)
    });
    assert_eq!([&undone, &hinted], [&plain; 2]);
}

#[test]
fn a_blocked_move_gets_a_sign_that_stays_as_it_is_while_the_key_is_held() {
    for (width, height) in [(80, 24), (32, 10)] {
        let mut app = App::on_board("2 . . ./4 . . ./. . . ./. . . .");
        let rest = cells(&mut app, width, height);
        app.keys("a");
        let sign = cells(&mut app, width, height);
        for _ in 0..30 {
            app.wait(33);
            app.keys("a");
            assert_eq!(cells(&mut app, width, height), sign);
        }
        app.wait(200);
        assert!(sign != rest && cells(&mut app, width, height) == rest);
        assert_eq!(app.next_deadline(), None);
    }
}

#[test]
fn the_menu_leads_on_by_its_rows_and_by_their_keys() {
    for (keys, depth, dialog) in [
        ("m", 0, true),
        ("mm", 0, false),
        ("mad", 0, true),
        ("mg", 1, false),
        ("mww\r", 0, true),
        ("mss\r", 1, false),
    ] {
        let mut app = seeded();
        app.keys(keys);
        assert_eq!(
            (app.depth(), play(&app).modal.is_some(), app.moves()),
            (depth, dialog, 0),
            "{keys}"
        );
    }
    assert_eq!(seeded().keys("mw\r"), [Effect::Quit]);
}

#[test]
fn a_setting_applies_at_once_and_is_remembered() {
    let mut app = seeded();
    let remembered = |key, value: &str| Effect::Remember(key, value.into());
    assert_eq!(app.keys(",a"), [remembered("theme", "\"whiteblack\"")]);
    let effects = [remembered("animation_speed", "\"fast\""), remembered("animation", "false")];
    assert_eq!(app.keys("sd"), [remembered("language", "\"es\"")]);
    assert!(screen(&mut app, 80, 24).contains("Ajustes"));
    assert_eq!(app.keys("asdd")[1..], effects);
    assert!(screen(&mut app, 80, 24).contains("‹ off ›"));
    assert_eq!(app.keys("ss\r,"), [remembered("clock", "false")]);
    assert!(!screen(&mut app, 80, 24).contains("Time"));
}

#[test]
fn space_and_v_ask_first_only_where_something_is_at_stake() {
    use crate::game::session::{Records, Session, daily_game};
    let today = jiff::civil::date(2026, 1, 9);
    let daily = |date| {
        let mut file = GameFile::new(daily_game(date));
        file.metadata.played = Some(jiff::Timestamp::now());
        Session::new(file, Records::default()).dated(|| today)
    };
    let beside = |unassisted_best| {
        let mut records = Records::default();
        records.raise((4, Spawn::default()), &Record { unassisted_best, ..Record::default() });
        Session::new(seeded().session().file().clone(), records)
    };
    let rival = crate::app::testing::lost_game();
    let race = crate::app::testing::racing(rival.restarted(), rival).session().clone();
    let sessions = [
        (race, true),
        (daily(today), true),
        (daily(today.yesterday().unwrap()), false),
        (beside(4), true),
        (beside(5000), false),
        (beside(0), false),
    ];
    for (at, (session, asks)) in sessions.into_iter().enumerate() {
        for (keys, is_help) in
            [("  ", !asks), ("vv", !asks), (" a", !asks), (" \r", true), ("v\r", true), ("u", true)]
        {
            let mut app = App::new(session.clone(), Config::default(), Mode::Play);
            app.update(crate::app::Msg::Resize(Size::new(80, 24)));
            app.keys("asdwasdw");
            app.keys(keys);
            assert_eq!(app.session().is_unassisted(), !is_help, "{at} {keys:?}");
        }
    }
}

#[test]
fn the_speed_can_be_set_before_a_run_wherever_one_can_start() {
    for (keys, works) in [("uy", true), ("uy\x1b", true), ("v", true), ("g", false), ("c", false)] {
        let mut app = App::for_test(crate::app::testing::lost_game(), Config::default());
        app.keys(keys);
        let before = app.context().speed;
        app.keys("-");
        assert_eq!(app.context().speed != before, works, "{keys:?}");
    }
}

#[test]
fn a_hint_warns_of_a_fatal_move_also_where_no_chance_and_no_panel_is_shown() {
    let mut app = App::on_board("2 8192 8 16384/8 65536 4 2/2 32768 8192 4/8 4 2 .");
    app.keys(" ");
    let [wide, small] = [(80, 24), (60, 20)].map(|(width, height)| screen(&mut app, width, height));
    assert!(wide.contains("Down, fatal"), "{wide}");
    assert!(
        small.contains("Play Right. Down leaves nothing to merge, and ends the game"),
        "{small}"
    );
}

#[test]
fn the_coach_tells_of_a_new_home_once() {
    use crate::coach::{Home, LessonCheck, Lessons};
    let mut app = App::for_test(Game::new(Rules::default(), 3), Config::default());
    let mut told = Vec::new();
    for index in 0..180 {
        let corner = if index < 60 { Direction::Left } else { Direction::Right };
        let (game, home) = (app.session().game(), Home::toward(Direction::Down, corner));
        let way = LessonCheck::on(game.board(), game.rules(), home, Lessons::ALL).kept().next();
        app.keys(" ");
        told.extend(play(&app).assist.hint().map(Hint::in_words).filter(|it| it.contains("now")));
        app.keys(["a", "w", "d", "s"][way.unwrap().index()]);
    }
    assert!(matches!(&told[..], [only] if only.contains("from the bottom right")), "{told:?}");
}

#[test]
fn only_a_final_score_that_is_the_best_is_called_so() {
    let is_called_the_best = |file: GameFile| {
        let mut app =
            App::new(Session::new(file, Records::default()), Config::default(), Mode::Play);
        app.send(Msg::Start);
        screen(&mut app, 80, 24).contains("new best")
    };
    let mut file = GameFile::new(crate::app::testing::lost_game());
    assert!(is_called_the_best(file.clone()));
    file.autoplay.mark(20, false);
    assert!(!is_called_the_best(file));
}

#[test]
fn the_settings_say_once_what_the_tutor_does() {
    let mut app = seeded();
    app.keys(",sssssd");
    assert!(app.context().config.tutor);
    assert_eq!(screen(&mut app, 80, 24).matches("stops your big mistakes").count(), 1);
}
