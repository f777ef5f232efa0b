//! What the words of a line ask for.

use std::collections::BTreeSet;
use std::iter::Peekable;

use crate::action::{Action, Call, Menu, Number, Reach};
use crate::config::Key;
use crate::foreign;
use crate::screens::all_actions;
use crate::screens::narration::{QUERIES, Query};
use crate::text::{excerpt, grouped};

/// What the arrow keys type into a line.
const ARROWS: [(&str, Key); 4] =
    [("\x1b[A", Key::Up), ("\x1b[B", Key::Down), ("\x1b[C", Key::Right), ("\x1b[D", Key::Left)];

/// Words that people say for a command.
const SYNONYMS: [(&str, &str); 5] = [
    ("no", "cancel"),
    ("copy", "share"),
    ("statistics", "stats"),
    ("practise", "practice"),
    ("exit", "quit"),
];
/// Words that people put beside a command, as in `new game`, `past games` and `move left`.
const FILLERS: [&str; 3] = ["game", "past", "move"];

/// These names may have a count after them.
const REPEATED: [&str; 2] = ["undo", "redo"];
const MOST_REPEATS: u64 = 100_000;

#[derive(Debug, PartialEq)]
pub(crate) enum Wish {
    Calls(Vec<Call>),
    Query(Query, Option<u64>),
}

/// The words of a line, with an arrow key as a word of its own.
pub(crate) fn split(line: &str) -> Vec<String> {
    let line = ARROWS
        .iter()
        .fold(line.to_owned(), |line, (bytes, key)| line.replace(bytes, &format!(" {key} ")));
    let words = line.split(|letter: char| letter.is_whitespace() || letter == ',');
    let is_filler = |word: &str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let stands_alone = words.iter().all(|word| is_filler(word));
    words.into_iter().filter(|word| stands_alone || !is_filler(word)).map(String::from).collect()
}

/// A line such as `8 u 2` is all keys, and so one run. In `u 2`, the digit is a count.
pub(crate) fn joined(menu: &Menu, words: Vec<String>) -> Vec<String> {
    let keys = words.concat();
    let is_of_digits = keys.starts_with(|first: char| first.is_ascii_digit());
    if is_of_digits && run(menu, &keys).is_some() { vec![keys] } else { words }
}

/// Whether a line is meant as a board, rightly typed or not.
pub(crate) fn is_a_board(line: &str) -> bool {
    let starts_like_one = line.trim_start().starts_with(|first: char| !first.is_alphabetic());
    starts_like_one && line.trim().len() > 1 && !line.contains('\x1b')
        || foreign::read_board(line).is_ok()
}

/// Whether a line is a board or a game from elsewhere, or a row of a board, and so no commands.
pub(crate) fn is_pasted(menu: &Menu, line: &str, words: &[String]) -> bool {
    let is_keys = |word: &String| run(menu, word).is_some();
    if words.iter().all(is_keys) || words.iter().any(|word| named_anywhere(word).is_some()) {
        return false;
    }
    let is_row = words.len() > 2 && !line.contains(char::is_alphabetic);
    is_row || foreign::resembles_a_board(line) || foreign::resembles_a_game(line)
}

/// Whether it is no command, key or question on any screen.
fn is_unknown(menu: &Menu, word: &str) -> bool {
    let mut names = QUERIES.iter().map(|it| it.0).chain(SYNONYMS.iter().map(|it| it.0));
    word.parse::<u64>().is_err()
        && key(word).is_none()
        && !names.any(|name| name.eq_ignore_ascii_case(word))
        && named_anywhere(word).is_none()
        && run(menu, word).is_none()
}

/// What a word means on the screen in view, with the number after it if it takes one.
/// The error says why it is refused.
pub(crate) fn understand(
    menu: &Menu,
    word: &str,
    rest: &mut Peekable<impl Iterator<Item = String>>,
) -> Result<Wish, String> {
    // As in "a clue" and "undo all", the next word changes what these mean.
    let is_open_ended = ["a", "i", "undo", "redo"].iter().any(|it| it.eq_ignore_ascii_case(word));
    if let Some(next) = rest.peek().filter(|next| is_open_ended && is_unknown(menu, next)) {
        return Err(refusal(menu, next));
    }
    let mut number =
        || rest.next_if(|next| next.parse::<u64>().is_ok()).and_then(|next| next.parse().ok());
    if let Some(&(name, _, query)) = QUERIES.iter().find(|query| query.0.eq_ignore_ascii_case(word))
    {
        return match (query.takes_a_number(), number()) {
            (true, None) => Err(needs_a_number(name)),
            (false, Some(_)) => Err(takes_no_number(name)),
            (_, number) => Ok(Wish::Query(query, number)),
        };
    }
    // Elsewhere a digit would be taken for the number of a row, but act as a key.
    let is_in_play = menu.actions().any(|command| command.runs);
    if !is_in_play && word.parse::<u64>().is_ok() {
        return Err(format!("Type a command before {}.{}", excerpt(word, 30), way_out(menu)));
    }
    let word =
        SYNONYMS.iter().find(|pair| pair.0.eq_ignore_ascii_case(word)).map_or(word, |pair| pair.1);
    let Some(command) = menu.named(word).or_else(|| menu.for_key(key(word)?)) else {
        return run(menu, word).map(Wish::Calls).ok_or_else(|| refusal(menu, word));
    };
    match (command.reach, command.number) {
        (Reach::FullScreen, _) if menu.named("cancel").is_some() => Err(refusal(menu, word)),
        (Reach::FullScreen, _) => Err(format!("\"{}\" needs the full screen.", excerpt(word, 30))),
        (_, Number::None) if command.runs && word.parse::<u64>().is_ok() => {
            Ok(Wish::Calls(vec![Call(command, None)]))
        }
        (_, Number::None) => match number() {
            None => Ok(Wish::Calls(vec![Call(command, None)])),
            Some(count @ 1..=MOST_REPEATS) if REPEATED.contains(&command.name) => {
                Ok(Wish::Calls(vec![Call(command, None); count as usize]))
            }
            Some(_) if REPEATED.contains(&command.name) => {
                Err(format!("{} takes a count from 1 to {}.", command.name, grouped(MOST_REPEATS)))
            }
            Some(_) => Err(takes_no_number(command.name)),
        },
        (_, wanted) => match number() {
            None if wanted == Number::Required => Err(needs_a_number(command.name)),
            number => Ok(Wish::Calls(vec![Call(command, number)])),
        },
    }
}

/// One character, or an arrow. Other names of keys, such as `delete`, are too like commands.
fn key(word: &str) -> Option<Key> {
    word.parse()
        .ok()
        .filter(|key| word.chars().count() == 1 || ARROWS.iter().any(|arrow| arrow.1 == *key))
}

/// A run holds only moves, undo and redo, so that no ordinary word restarts a game or quits. Its
/// moves are all from one set, such as `wasd`, so that few words are played.
fn run(menu: &Menu, word: &str) -> Option<Vec<Call>> {
    let keys = || word.chars().map(Key::letter);
    let command = |key: Key| menu.for_key(key).filter(|command| command.runs);
    let calls: Vec<Call> =
        keys().map(|key| Some(Call(command(key)?, None))).collect::<Option<_>>()?;
    // Each move lists its own keys in the order of the sets. Those from `[keys]` go with any.
    let set = |(key, Call(action, _)): (Key, &Call)| {
        action.direction.and(action.keys.iter().position(|&own| own == key))
    };
    let sets: BTreeSet<usize> = keys().zip(&calls).filter_map(set).collect();
    (sets.len() <= 1 && named_anywhere(word).is_none()).then_some(calls)
}

fn named_anywhere(word: &str) -> Option<&'static Action> {
    all_actions().find(|command| command.name.eq_ignore_ascii_case(word))
}

fn needs_a_number(name: &str) -> String {
    format!("{name} needs a number after it.")
}

fn takes_no_number(name: &str) -> String {
    format!("{name} takes no number.")
}

fn refusal(menu: &Menu, word: &str) -> String {
    match named_anywhere(word) {
        Some(command) => format!("\"{}\" does nothing here.{}", command.name, way_out(menu)),
        None => format!("Unknown word \"{}\".{}", excerpt(word, 30), way_out(menu)),
    }
}

fn way_out(menu: &Menu) -> &'static str {
    match (menu.named("cancel"), menu.named("back")) {
        (Some(_), _) => " A dialog is open: type cancel, or help.",
        (_, Some(_)) => " Type back, or help.",
        _ => " Type help.",
    }
}
