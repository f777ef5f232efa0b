//! Walks every table: each command by key, by click and by name.

use ratatui::layout::{Position, Rect, Size};

use super::testing::{ABOUT_TO_WIN, CHOICE, DOOMED, FOUR_FROM_2048, TEMPTING, screen, swiped_game};
use super::*;
use crate::app::kit::Effect;
use crate::app::kit::action::{Action, Binding, Call, Frontend, Number};
use crate::app::kit::everywhere::HELP;
use crate::app::screens::help::{self, Help};
use crate::app::screens::{all_actions, command_names};
use crate::app::widgets::Target;
use crate::game::engine::{Game, GameFile, Rules};
use crate::game::session::Record;
use crate::terminal::line_mode::words::{self, Instruction};

const WIDE: Size = Size::new(200, 50);
const SHORT: Size = Size::new(200, 18);
const CORNERED: &str = ". 2 4 2/16 8 4 2/32 64 16 8/512 256 128 32";

/// In place of a board: a game that is over, and has a focus.
const LOST: &str = "lost";
/// In place of a board: a game that is too long for a chat.
const LONG: &str = "long";
/// In place of a board: the game is a guest's.
const GUESTS: &str = "guest";

/// In place of a board: a race that is under way, and one that is over.
const RACING: &str = "racing";
const RACED: &str = "raced";

/// A board (none for an ordinary game), the commands that lead on from it, and a window.
pub(super) type Scene = (&'static str, &'static str, Size);

pub(super) const SCENES: &[Scene] = &[
    (GUESTS, "", WIDE),
    (RACING, "left hint", WIDE),
    (RACING, "left", WIDE),
    (RACED, "race", WIDE),
    (GUESTS, "mine", WIDE),
    (CORNERED, "down undo", WIDE),
    (". . . ./. 2 . ./. . . ./. . . .", "", WIDE),
    (CORNERED, "down hint", WIDE),
    (CORNERED, "autoplay", WIDE),
    (CORNERED, "autoplay yes", WIDE),
    (CORNERED, "down undo undo", WIDE),
    (ABOUT_TO_WIN, "left", WIDE),
    (DOOMED, "left", WIDE),
    (CORNERED, "new", WIDE),
    (CORNERED, "menu", WIDE),
    (CORNERED, "down calendar earlier", WIDE),
    (LONG, "challenge", WIDE),
    ("", "left challenge", WIDE),
    (CORNERED, "settings", WIDE),
    (CORNERED, "share", WIDE),
    (CORNERED, "edit down", WIDE),
    (CORNERED, "edit clear", WIDE),
    (CORNERED, "edit clear undo", WIDE),
    ("", "left edit", WIDE),
    (TEMPTING, "up games", WIDE),
    (". . . ./. 2 . ./. . . ./. . . .", "edit follow left place", WIDE),
    (". . . ./. 2 . ./. . . ./. . . .", "edit follow left", WIDE),
    (TEMPTING, "up review last", WIDE),
    (CORNERED, "down games next", SHORT),
    (FOUR_FROM_2048, "right review better after", WIDE),
    (CORNERED, "down games delete", WIDE),
    (TEMPTING, "up review", WIDE),
    (ABOUT_TO_WIN, "left continue right review before", WIDE),
    (CORNERED, "down up review play", WIDE),
    (CORNERED, "down up review go", WIDE),
    (CHOICE, "up practice mistakes", WIDE),
    (CHOICE, "up practice mistakes answer", WIDE),
    (CHOICE, "up practice mistakes skip", WIDE),
    (CORNERED, "practice next", WIDE),
    (CORNERED, "practice lesson after", WIDE),
    (CORNERED, "practice lesson next", WIDE),
    (LOST, "undo redo", WIDE),
    (CORNERED, "practice lesson next down", WIDE),
    (CORNERED, "practice next next next next lesson next right", WIDE),
    (CORNERED, "practice previous next next next next next next lesson next left left", WIDE),
    (TEMPTING, "up games practice", WIDE),
    (TEMPTING, "up games progress", WIDE),
    (CORNERED, "help", WIDE),
    (CORNERED, "help next", SHORT),
];

pub(super) fn staged((board, steps, window): Scene, config: &Config) -> App {
    let game = board.parse().map_or(
        Game::new(Rules::default(), 1),
        |board: crate::game::engine::Board| {
            let rules = Rules::new(board.size(), Some(2048), Default::default()).unwrap();
            Game::from_board(rules, 1, board).unwrap()
        },
    );
    let game = match board {
        LOST => swiped_game(),
        LONG => super::testing::long_game(),
        _ => game,
    };
    let mut app = App::for_test(game, config.clone());
    if board == GUESTS {
        app.context.session =
            Session::new(GameFile::guest(app.session().game().clone()), Default::default());
    }
    if [RACING, RACED].contains(&board) {
        let own = if board == RACED { swiped_game() } else { swiped_game().restarted() };
        app.context.session = super::testing::racing(own, swiped_game()).session().clone();
    }
    app.send(Msg::Resize(window));
    app.send(Msg::PreviousScore(Some(8)));
    app.learn_record(&Record { best: 9000, ..Record::default() });
    for name in steps.split_whitespace() {
        let command = app.controls().named(name).unwrap_or_else(|| panic!("no {name} in {steps}"));
        app.send(Msg::Call(Call(command, (command.number == Number::Required).then_some(11))));
    }
    app
}

/// All that some input changes or asks for.
fn outcome(mut app: App, act: impl FnOnce(&mut App) -> Vec<Effect>) -> String {
    let effects = act(&mut app);
    let cx = &app.context;
    let settings =
        (cx.config.tutor, cx.speed, cx.theme().name, cx.notices.status(), cx.session.file().kind);
    format!("{:?}", (effects, cx.session.game().moves(), &app.play, &app.stack, settings))
}

fn places_of(app: &App, is_wanted: impl Fn(Call) -> bool) -> Vec<(Position, Call)> {
    let click_targets = app.click_targets();
    let call = |at| {
        if let Some(Target::Command(call)) = click_targets.at(at) { Some((at, call)) } else { None }
    };
    let positions = Rect::from((Position::ORIGIN, app.context.window)).positions();
    positions.filter_map(call).filter(|&(_, call)| is_wanted(call)).collect()
}

fn click(app: &mut App, is_wanted: impl Fn(Call) -> bool) -> Option<Vec<Effect>> {
    let (at, _) = *places_of(app, is_wanted).first()?;
    app.pointer.note_key();
    Some(app.stroke(at.into(), at.into()))
}

/// Clicks a command's line in the help screen.
fn click_through_help(app: &mut App, command: &'static Action) -> Option<Vec<Effect>> {
    click(app, |call| call == HELP.call())?;
    let number = app.find::<Help>()?.entries.iter().position(|entry| entry.action == command)?;
    click(app, |call| call == help::CHOOSE.call_with(number))
}

/// Whether a click on the menu, and then on one of its rows, has this outcome.
fn is_in_the_menu(stage: impl Fn() -> App, command: &Action, expected: &str) -> bool {
    let through_row = |app: &mut App, row: u64| {
        click(app, |call| call.0.name == "menu");
        click(app, |call| call.0.name == "open" && call.1 == Some(row)).unwrap_or_default()
    };
    command.takes_a_key()
        && (0..12).any(|row| outcome(stage(), |app| through_row(app, row)) == expected)
}

#[test]
fn every_command_works_by_key_by_click_and_by_name() {
    let (config, mut worked, mut clicked) = (Config::default(), Vec::new(), Vec::new());
    for &scene in SCENES {
        let stage = || staged(scene, &config);
        let (app, idle) = (stage(), outcome(stage(), |_| Vec::new()));
        for Binding { action: command, keys, .. } in app.controls().bindings {
            let called =
                |number| outcome(stage(), |app| app.send(Msg::Call(Call(command, number))));
            let number = (command.number == Number::Required)
                .then_some(if command.name == "tile" { 4 } else { 3 });
            let (expected, context) = (called(number), format!("{command:?} after {:?}", scene.1));
            worked.extend((expected != idle).then_some(command));

            for &key in &keys {
                assert_eq!(
                    outcome(stage(), |app| app.send(Msg::Key(key))),
                    expected,
                    "{key}: {context}"
                );
            }
            let has_keys = !command.keys.is_empty() || !command.shares_keys_with.is_empty();
            assert_eq!(!keys.is_empty(), has_keys, "{context}: is its key another's?");

            if let Some(&(at, call)) = places_of(&app, |call| call.0 == command).last() {
                assert_eq!(
                    outcome(stage(), |app| app.stroke(at.into(), at.into())),
                    called(call.1),
                    "{context}"
                );
                clicked.push(command);
            } else if click_through_help(&mut stage(), command).is_some()
                && app.controls().named("hide").is_none()
                && !app.screen().is_playing_by_itself()
            {
                assert_eq!(
                    outcome(stage(), |app| click_through_help(app, command).unwrap()),
                    expected,
                    "{context}"
                );
                clicked.push(command);
            } else if command.keys.is_empty() && is_in_the_menu(stage, command, &expected) {
                clicked.push(command);
            }

            let line =
                format!("{} {}", command.name, number.map(|it| it.to_string()).unwrap_or_default());
            let understood = match words::read(&app.controls(), &line, false).as_deref() {
                Ok(&[Instruction::Command(name, number)]) => {
                    words::resolve(&app.controls(), name, number).ok()
                }
                _ => None,
            };
            let meant =
                (command.frontend != Frontend::FullScreen).then(|| vec![Call(command, number)]);
            assert_eq!(understood, meant, "{context}");
        }
    }
    let missed = |done: &[&Action], is_due: fn(&Action) -> bool| -> Vec<&Action> {
        all_actions().filter(|command| is_due(command) && !done.contains(command)).collect()
    };
    assert_eq!(missed(&worked, |_| true), [] as [&Action; 0], "these never did anything");
    assert_eq!(
        missed(&clicked, |command| command.frontend != Frontend::LineMode),
        [] as [&Action; 0],
        "these cannot be clicked"
    );
}

#[test]
fn no_line_of_any_help_is_cut_off() {
    let mut cut = std::collections::BTreeSet::new();
    for &scene in SCENES {
        let mut app = staged(scene, &Config::default());
        app.send(Msg::Call(HELP.call()));
        let text = screen(&mut app, 200, 80);
        let shown = app.find::<Help>().unwrap().entries.iter().map(|entry| entry.action);
        cut.extend(
            shown
                .filter(|it| {
                    it.takes_a_key()
                        && !it.keys.is_empty()
                        && !text.contains(&it.description.to_string())
                })
                .map(|it| it.description.0),
        );
    }
    assert!(cut.is_empty(), "{cut:?}");
}

#[test]
fn each_label_names_a_key_that_works_after_any_rebinding() {
    let everything =
        command_names().into_iter().zip('一'..).map(|(name, key)| format!("{name} = '{key}'\n"));
    for keys in [
        everything.collect::<String>(),
        "quit = 'x'\nleft = 'q'\nundo = 'Space'\nhint = 'v'".into(),
    ] {
        let config =
            crate::store::config::Parsed::new(&format!("[keys]\n{keys}"), &command_names()).config;
        for &scene in SCENES {
            let mut app = staged(scene, &config);
            let text = screen(&mut app, scene.2.width, scene.2.height);
            let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
            for Binding { action: command, label, .. } in app.controls().bindings {
                let Some(label) = label else { continue };
                let places = places_of(&app, |call| call == Call(command, None));
                let shown: String = places
                    .iter()
                    .filter_map(|(at, _)| lines[usize::from(at.y)].get(usize::from(at.x)))
                    .collect();
                match command.keys(&config.keys).into_iter().find(|key| !key.is_wheel()) {
                    Some(key) => {
                        assert!(
                            shown.contains(&key.shown(Default::default())),
                            "{command:?}: {shown}\n{text}"
                        );
                        assert_eq!(app.controls().for_key(key), Some(command));
                    }
                    None => assert!(shown.ends_with(&label.text.to_string()), "{shown}"),
                }
            }
        }
    }
}

#[test]
fn a_key_that_a_player_has_bound_stays_theirs() {
    let config =
        crate::store::config::Parsed::new("keys.quit = ['x', 'b']", &command_names()).config;
    for (steps, key, label) in [("up games", "x", "delete delete"), ("up review", "b", "  compare")]
    {
        let mut app = staged((TEMPTING, steps, WIDE), &config);
        assert!(screen(&mut app, 200, 50).contains(label), "{}", screen(&mut app, 200, 50));
        assert_eq!(app.keys(key), [Effect::Quit]);
    }
}
