//! What every language must hold to, and a made-up language whose letters say which message they are from.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

/// The first of 240 characters that have no width, and stay with the letter before them.
const FIRST_MARK: u32 = 0xe0100;

/// A text that has been made, and how many letters of its own it has.
#[derive(Clone, Debug)]
pub(crate) struct Made {
    pub id: &'static str,
    pub text: String,
    pub letters: usize,
}

thread_local!(static MADE: RefCell<Option<Vec<Made>>> = const { RefCell::new(None) });

/// From now on, this test's messages are in this language, with two marks on each letter.
pub(crate) fn mark_letters(language: Language) {
    language.make_current();
    MADE.set(Some(Vec::new()));
}

fn mark(letter: char) -> Option<usize> {
    (letter as u32).checked_sub(FIRST_MARK).filter(|&it| it < 240).map(|it| it as usize)
}

pub(crate) fn unmarked(text: &str) -> String {
    text.replace(|letter| mark(letter).is_some(), "")
}

/// The number of the text that a letter is from.
pub(crate) fn number_of(letter: &str) -> Option<usize> {
    letter.chars().filter_map(mark).reduce(|high, low| 240 * high + low)
}

pub(crate) fn made(number: usize) -> Made {
    MADE.with_borrow(|made| made.as_ref().unwrap()[number].clone())
}

/// The letters of a message's arguments keep the marks that they have.
pub(super) fn marked(id: &'static str, text: String) -> String {
    MADE.with_borrow_mut(|made| {
        let Some(made) = made else { return text };
        let number =
            made.iter().position(|it| it.id == id && it.text == text).unwrap_or(made.len());
        let marks = [number / 240, number % 240].map(|it| char::from_u32(FIRST_MARK + it as u32));
        let (mut with_marks, mut letters) = (String::new(), 0);
        let mut rest = text.chars().peekable();
        while let Some(letter) = rest.next() {
            with_marks.push(letter);
            if letter.is_alphabetic() && rest.peek().is_none_or(|&next| mark(next).is_none()) {
                with_marks.extend(marks.into_iter().flatten());
                letters += 1;
            }
        }
        if number == made.len() {
            made.push(Made { id, text, letters });
        }
        with_marks
    })
}

/// The text of each message and attribute, by `name` or `name.attribute`.
fn entries(language: Language) -> BTreeMap<String, String> {
    let mut entries = BTreeMap::<String, String>::new();
    let (mut message, mut name) = ("", String::new());
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        let Some((start, text)) = line.split_once(" =") else {
            entries.entry(name.clone()).and_modify(|text| *text += line);
            continue;
        };
        name = if start.starts_with(' ') {
            format!("{message}{}", start.trim())
        } else {
            message = start;
            start.into()
        };
        assert!(entries.insert(name.clone(), text.into()).is_none(), "{name} stands twice");
    }
    entries.retain(|_, text| !text.is_empty());
    entries
}

fn references(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
    inside.filter(|name| name.starts_with(char::is_alphabetic) && !name.contains('('))
}

/// With those of the messages that it refers to.
fn arguments(name: &str, entries: &BTreeMap<String, String>) -> BTreeSet<String> {
    let text = entries.get(name).unwrap_or_else(|| panic!("there is no {name}"));
    let own = text
        .split('$')
        .skip(1)
        .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
    own.chain(references(text).flat_map(|other| arguments(other, entries))).collect()
}

fn code(folder: &Path) -> String {
    let read = |path: &Path| match path.to_str().unwrap() {
        _ if path.is_dir() => code(path),
        name if name.ends_with(".rs") && !name.ends_with("tests.rs") => {
            fs::read_to_string(path).unwrap().split_whitespace().collect()
        }
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn each_language_has_every_message_with_its_arguments_and_none_is_unused() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let is_in_the_code = |name: &&String| {
        let by_both =
            name.strip_suffix(".worse").is_some_and(|id| code.contains(&format!("both!(\"{id}\"")));
        by_both || code.contains(&format!("!(\"{}\"", name.replace('.', "\",\"")))
    };
    let english = entries(Language::default());
    let needed: Vec<&String> = english.keys().filter(is_in_the_code).collect();
    assert!(needed.len() > 500);
    for language in Language::all() {
        let errors = FluentResource::try_new(language.source().into()).err().map(|it| it.1);
        assert_eq!(errors, None, "{}", language.code());
        let own = entries(language);
        let differs = |name: &&&String| {
            !own.contains_key(**name) || arguments(name, &own) != arguments(name, &english)
        };
        assert_eq!(
            needed.iter().filter(differs).collect::<Vec<_>>(),
            [] as [&&String; 0],
            "{}",
            language.code()
        );
        let referred: BTreeSet<&str> = own.values().flat_map(|text| references(text)).collect();
        let unused =
            own.keys().filter(|name| !needed.contains(name) && !referred.contains(name.as_str()));
        assert_eq!(unused.collect::<Vec<_>>(), [] as [&String; 0], "{}", language.code());
    }
}

#[test]
fn a_message_has_its_plurals_and_no_hidden_marks() {
    let told = [1, 2, 9].map(|count| t!("focus-last-pair", count = count, voice = "they"));
    assert_eq!(
        told,
        ["once", "twice", "9 times"].map(|it| format!("They left nothing to merge {it}."))
    );
}

#[test]
fn plurals_numbers_and_dates_follow_the_language() {
    let written = |code: &str| {
        Language::of_locale(code).unwrap().make_current();
        let moves = [1, 2, 5, 21, 1234, 12_345]
            .map(|count| t!("review-heading", score = "", count = count));
        let moves = moves
            .map(|text| text.split_once(" en ").or(text.split_once(" за ")).unwrap().1.to_owned());
        format!("{}; {}", moves.join(", "), day_and_month(jiff::civil::date(2027, 5, 3)))
    };
    assert_eq!(
        written("es"),
        "1 jugada, 2 jugadas, 5 jugadas, 21 jugadas, 1234 jugadas, 12.345 jugadas; 3 may"
    );
    assert_eq!(
        written("ru"),
        "1 ход, 2 хода, 5 ходов, 21 ход, 1\u{a0}234 хода, 12\u{a0}345 ходов; 3 мая"
    );
}

#[test]
fn a_locale_gets_the_language_that_is_written_its_way() {
    let code = |locale| Language::of_locale(locale).map_or("", Language::code);
    assert_eq!(["es_MX.UTF-8", "es-419", "ES", "es_ES@euro"].map(code), ["es"; 4]);
    assert_eq!(["zh", "zh_SG.UTF-8", "zh-Hans-HK", "zh-cn"].map(code), ["zh-CN"; 4]);
    assert_eq!(["zh_TW", "zh-HK", "zh-Hant", "ru-Latn", "uk", "C", "POSIX", ""].map(code), [""; 8]);
}
