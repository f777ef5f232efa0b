use super::*;
use crate::app::kit::Effect;
use crate::app::testing::{TEMPTING, screen};
use crate::app::{App, Msg};

impl Editor {
    pub(crate) fn assert_is_of_its_game(&self, cx: &Context) {
        if let Some(hint) = &self.analysis {
            let home = hint.evaluation.lesson_check.home;
            assert_eq!(self.analysis, analyse(&self.board, self.spawn, home, cx.config.judge));
        }
        assert!(self.following.is_none() || self.board == *cx.session.game().board());
    }
}

fn first_row(app: &App) -> Vec<u64> {
    app.find::<Editor>().unwrap().board.rows().remove(0)
}

#[test]
fn digits_give_the_tile_that_begins_with_them() {
    for (keys, tile) in [
        ("2", 2),
        ("5", 512),
        ("1", 16),
        ("12", 128),
        ("1024", 1024),
        ("20", 2048),
        ("24", 4),
        ("22", 2),
        ("40", 4096),
        ("80", 0),
        ("47", 4),
        ("4+++-", 16),
        ("2-", 0),
        ("2da5", 512),
    ] {
        let mut app = App::on_board(TEMPTING);
        app.keys(&format!("e{keys}"));
        assert_eq!(first_row(&app), [tile, 0, 4, 8], "{keys}");
    }
}

#[test]
fn the_analysis_follows_the_board_and_enter_plays_from_it() {
    let mut app = App::on_board(TEMPTING);
    assert_eq!(app.keys("e\r"), [], "the same board is the same game");
    app.keys("e8");
    let editor = app.find::<Editor>().unwrap();
    let board = editor.board;
    assert!(
        editor.analysis.is_some()
            && editor.analysis
                == analyse(
                    &board,
                    Spawn::TwoFour,
                    Home::of_board(&board, Spawn::TwoFour),
                    Default::default()
                )
    );
    let Some(Effect::Open(Request::FromBoard(file))) = app.keys("\r").pop() else { panic!() };
    assert_eq!((file.game().start(), file.game().rules().spawn()), (Some(&board), Spawn::TwoFour));
    assert_eq!(
        (app.keys("en\rm"), app.context().notices.status()),
        (vec![], Some("The board has no tile."))
    );
}

#[test]
fn edits_can_be_undone_and_outlast_the_editor() {
    let mut app = App::on_board(TEMPTING);
    for (keys, row) in [
        ("e1024d2", [1024, 2, 4, 8]),
        ("n", [0; 4]),
        ("u", [1024, 2, 4, 8]),
        ("\x1be", [1024, 2, 4, 8]),
        ("uu", [0, 0, 4, 8]),
        ("y", [1024, 0, 4, 8]),
        ("\x1baeu", [1024, 0, 4, 8]),
    ] {
        app.keys(keys);
        assert_eq!(first_row(&app), row, "{keys}");
    }
    let board = "1024 . 4 8/16 8 16 2/32 64 32 8/512 256 128 32";
    assert_eq!(app.keys("c"), [Effect::Copy(board.into())]);
}

#[test]
fn only_chances_that_are_shown_for_the_games_own_board_end_unassisted_play() {
    let mut app = crate::app::testing::seeded();
    let is_analysed = |app: &App| app.find::<Editor>().unwrap().analysis.is_some();
    app.keys("asdwe\x1be8");
    assert!(!is_analysed(&app) && app.session().is_unassisted());
    app.send(Msg::Paste(TEMPTING.into()));
    assert!(is_analysed(&app) && app.session().is_unassisted());
    app.keys("uu ");
    assert!(is_analysed(&app) && !app.session().is_unassisted());
    app.keys("2");
    assert_eq!(app.session().file().hints, 1);
}

#[test]
fn a_board_of_the_review_can_be_copied_and_edited() {
    let mut app = App::on_board(TEMPTING);
    assert_eq!(app.keys("wvce"), [Effect::Copy(TEMPTING.into())]);
    assert_eq!(app.find::<Editor>().unwrap().board, TEMPTING.parse().unwrap());
}

#[test]
fn a_pasted_game_is_opened_and_other_text_is_named() {
    for keys in ["", "e", "?"] {
        let mut app = App::on_board(TEMPTING);
        app.keys(keys);
        let effects = app.send(Msg::Paste("```\nreplay_ $`\n```".into()));
        assert!(matches!(effects[..], [Effect::Open(Request::Load(..))]) && app.depth() == 0);
        for (text, words) in [("replay_ $ $".into(), "record"), ("2 ".repeat(1 << 20), "1 MiB")] {
            assert_eq!(app.send(Msg::Paste(text)), []);
            assert!(app.context().notices.texts()[0].contains(words));
        }
    }
}

#[test]
fn a_pasted_board_opens_in_the_editor() {
    let (mut app, text) = (App::on_board(TEMPTING), "1,,\r\n,,\r\n,,8\r\n");
    app.send(Msg::Paste("8 . . ./. . . ./. . . ./. . . .".into()));
    assert_eq!((first_row(&app), app.moves()), (vec![8, 0, 0, 0], 0));
    app.keys("dddsss");
    app.send(Msg::Paste(text.into()));
    app.send(Msg::Paste("2 3 4/2 2 2/2 2 2".into()));
    assert_eq!(
        (first_row(&app), app.find::<Editor>().unwrap().spawn),
        (vec![1, 0, 0], Spawn::OneTwo)
    );
    assert!(app.context().notices.texts()[0].contains("row 1 has 3"));
}

#[test]
fn a_followed_move_takes_one_key_for_its_tile_and_another_if_that_was_large() {
    let mut app = App::on_board(". . . ./. 2 . ./. . . ./. . . .");
    app.keys("emab");
    assert_eq!(first_row(&app), [0, 2, 0, 0]);
    app.keys("wa ");
    assert_eq!(first_row(&app), [2, 2, 4, 0]);
    app.keys("duu\r");
    let game = app.session().game();
    assert_eq!(
        (game.moves(), game.recorded().len(), app.session().file().undos),
        (&[Direction::Left][..], 2, 0)
    );
}

#[test]
fn every_empty_cell_of_the_largest_board_has_a_key_that_is_no_command() {
    let mut app = App::on_board(&(". 2".to_owned() + &" .".repeat(62)));
    app.keys("ema");
    let labels = app.find::<Editor>().unwrap().cell_labels(&app.controls());
    assert!(labels.len() == 63 && labels.iter().all(|label| !"qtu?".contains(label.1)));
}

#[test]
fn following_from_the_games_own_board_warns_once_and_then_counts_as_a_hint() {
    let mut app = crate::app::testing::seeded();
    assert!(app.keys("asdwem").is_empty() && app.session().is_unassisted());
    assert!(screen(&mut app, 80, 24).contains("Counts as help."));
    assert!(app.keys("dam").is_empty());
    assert!(matches!(app.keys("m")[..], [Effect::Open(_)]));
    assert_eq!(app.session().file().hints, 1);
    assert!(app.find::<Editor>().unwrap().analysis.is_some());
}
