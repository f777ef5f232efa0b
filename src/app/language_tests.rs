//! Every screen in every language. Each letter is marked with its message, which shows the words
//! that are cut or covered, and those that are from no message.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::layout::Position;

use super::App;
use super::budget_tests::tour;
use super::screens::help::Help;
use super::testing::{DOOMED, cells, screen, seeded};
use crate::coach::{Lesson, course};
use crate::game::catalogue::tests::{made, mark_letters, number_of, unmarked};
use crate::game::catalogue::{Language, t};
use crate::look::glyphs::Glyphs;
use crate::store::config::Key;

/// The same in every language: keys, the program, its flags, and the settings' values that are names.
fn is_a_name(word: &str) -> bool {
    word.parse::<Key>().is_ok()
        || ["ctrl", "tty", "seed", "board", "default"].contains(&word)
        || Language::current().name().contains(word)
}

/// The messages in view at 80×24, and what is wrong with the screen.
fn read(app: &mut App) -> (BTreeSet<&'static str>, Vec<String>) {
    // The help scrolls.
    let buffer = cells(app, 80, if app.find::<Help>().is_some() { 70 } else { 24 });
    let is_a_box = |x: u16, y: u16| {
        buffer.cell((x, y)).is_some_and(|it| {
            it.fg == app.context.palette.highlight && "│╭╮╰╯".contains(it.symbol())
        })
    };
    let mut seen = BTreeMap::<usize, Vec<Position>>::new();
    let mut others = String::new();
    for at in buffer.area.positions() {
        let number = number_of(buffer[at].symbol());
        seen.extend(number.filter(|it| !seen.contains_key(it)).map(|it| (it, Vec::new())));
        number.and_then(|it| seen.get_mut(&it)).into_iter().for_each(|places| places.push(at));
        others += if number.is_some() { " " } else { buffer[at].symbol() };
    }
    let mut faults = Vec::new();
    let mut whole = BTreeSet::new();
    let has_a_box = buffer.area.positions().any(|at| is_a_box(at.x, at.y));
    for (&number, places) in &seen {
        // A box may stand over the words of the screen below, and lies beside what is left of them.
        let is_outside = |at: &Position| (0..at.x).filter(|&x| is_a_box(x, at.y)).count() != 1;
        let is_beside =
            |at: &Position| (at.x.saturating_sub(4)..at.x + 5).any(|x| is_a_box(x, at.y));
        let is_below = has_a_box && places.iter().all(is_outside);
        let is_covered = is_below && places.iter().any(is_beside);
        if places.len().is_multiple_of(made(number).letters) {
            whole.extend((!is_below).then(|| made(number).id));
        } else if !is_covered {
            faults.push(format!("cut: {}", unmarked(&made(number).text)));
        }
    }
    let words = others.split(|letter: char| !letter.is_alphabetic());
    let is_a_challenge = others.contains("2048:");
    let strays = words.filter(|word| !word.is_empty() && !is_a_name(word) && !is_a_challenge);
    faults.extend(strays.map(|word| format!("from no message: {word}")));
    (whole, faults)
}

#[test]
fn in_each_language_every_screen_has_all_its_words_and_no_others() {
    let toured = |language: Language| {
        mark_letters(language);
        let mut screens = Vec::new();
        tour(|app| screens.push(read(app)));
        screens
    };
    let tours: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = Language::all().map(|it| scope.spawn(move || toured(it))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let mut faults = BTreeSet::new();
    for (language, screens) in Language::all().zip(&tours) {
        for ((shown, own), (in_english, _)) in screens.iter().zip(&tours[0]) {
            // The help bar leaves out what does not fit.
            let lost = in_english.difference(shown).filter(|id| !id.starts_with("button-"));
            let all = own.iter().cloned().chain(lost.map(|id| format!("left out: {id}")));
            faults.extend(all.map(|fault| format!("{}: {fault}", language.code())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn words_that_are_cut_or_from_no_message_are_found() {
    mark_letters(Language::default());
    let mut app = seeded();
    app.context.set_status(t!("help-strategy", "text"));
    assert!(read(&mut app).1[0].starts_with("cut: Keep your largest tile"));
    app.context.set_status("Oops");
    assert_eq!(read(&mut app).1, ["from no message: Oops"]);
}

#[test]
fn in_each_language_the_help_bar_is_whole_and_the_smallest_window_can_be_played() {
    let dense = |text: &str| text.replace(char::is_whitespace, "");
    for language in Language::all() {
        language.make_current();
        let mut app = App::on_board(DOOMED);
        let mut assert_shows = |keys: &str, (width, height): (u16, u16), texts: &[String]| {
            app.keys(keys);
            app.wait(2000);
            let shown = screen(&mut app, width, height);
            assert!(
                texts.iter().all(|it| dense(&shown).contains(&dense(it))),
                "{texts:?}\n{shown}"
            );
        };
        assert_shows(
            "",
            (80, 24),
            &[t!("button-move"), t!("button-restart"), t!("button-hint"), t!("button-quit")],
        );
        assert_shows("", (32, 10), &[t!("score"), t!("best"), t!("button-help"), "128".into()]);
        assert_shows("m", (32, 10), &[t!("menu-new"), t!("menu-share")]);
        assert_shows("\x1b,", (32, 10), &[t!("label-language"), language.name().into()]);
        assert_shows(
            "\x1ba",
            (32, 10),
            &[t!("game-over"), t!("button-play-again"), t!("button-undo")],
        );
    }
}

#[test]
fn the_narrowest_window_cuts_no_description_in_the_help() {
    let dense = |text: &str| text.replace(|it: char| it.is_whitespace() || it == '│', "");
    for language in Language::all() {
        language.make_current();
        let mut app = seeded();
        app.keys("?");
        let shown = dense(&screen(&mut app, 32, 120));
        for text in [t!("does-hint"), t!("does-new-game"), t!("does-tutor"), t!("does-faster")] {
            assert!(shown.contains(&dense(&text)), "{text}\n{shown}");
        }
    }
}

#[test]
fn without_symbols_the_help_bar_names_the_arrow_keys_in_words() {
    let mut app = seeded();
    app.context.set_glyphs(Glyphs::Narrow);
    assert!(screen(&mut app, 80, 24).contains("arrows move   u undo"));
    app.keys("m");
    assert!(screen(&mut app, 80, 24).contains("up/down choose"));
}

#[test]
fn the_narrowest_window_has_each_step_of_the_course_in_full() {
    let dense = |text: &str| text.replace(char::is_whitespace, "");
    for language in Language::all() {
        language.make_current();
        let mut app = seeded();
        app.keys("f");
        assert!(screen(&mut app, 32, 10).contains('▼'));
        for lesson in Lesson::ALL {
            let shown = screen(&mut app, 32, 10);
            assert!(dense(&shown).contains(&dense(&lesson.sentence(course::HOME))), "{shown}");
            app.keys("s");
        }
    }
}
