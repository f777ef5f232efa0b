//! What the words of a line ask for.

use std::iter::Peekable;

use crate::action::{Action, Call, Menu, Number, Reach};
use crate::config::Key;
use crate::screens::all_actions;
use crate::screens::narration::{QUERIES, Query};
use crate::text::excerpt;

/// What the arrow keys type into a line.
const ARROWS: [(&str, Key); 4] =
    [("\x1b[A", Key::Up), ("\x1b[B", Key::Down), ("\x1b[C", Key::Right), ("\x1b[D", Key::Left)];

/// Words that people say for a command.
const SYNONYMS: [(&str, &str); 4] =
    [("no", "cancel"), ("statistics", "stats"), ("practise", "practice"), ("exit", "quit")];
/// Words that people put beside a command, as in `new game`, `past games` and `move left`.
const FILLERS: [&str; 3] = ["game", "past", "move"];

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

/// Whether a line is meant as a board, rightly typed or not.
pub(crate) fn is_a_board(line: &str) -> bool {
    let starts_like_one = line.trim_start().starts_with(|first: char| !first.is_alphabetic());
    starts_like_one && line.trim().len() > 1 && !line.contains('\x1b')
        || crate::foreign::read_board(line).is_ok()
}

/// What a word means on the screen in view, with the number after it if it takes one.
/// The error says why it is refused.
pub(crate) fn understand(
    menu: &Menu,
    word: &str,
    rest: &mut Peekable<impl Iterator<Item = String>>,
) -> Result<Wish, String> {
    let mut number =
        || rest.next_if(|next| next.parse::<u64>().is_ok()).and_then(|next| next.parse().ok());
    if let Some(&(name, _, query)) = QUERIES.iter().find(|query| query.0.eq_ignore_ascii_case(word))
    {
        return match query.takes_a_number().then(number) {
            Some(None) => Err(needs_a_number(name)),
            number => Ok(Wish::Query(query, number.flatten())),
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
        (_, Number::None) => Ok(Wish::Calls(vec![Call(command, None)])),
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

/// A run holds only moves, undo and redo, so that no ordinary word restarts a game or quits.
fn run(menu: &Menu, word: &str) -> Option<Vec<Call>> {
    let command = |letter: char| menu.for_key(Key::letter(letter)).filter(|command| command.runs);
    let is_run = named_anywhere(word).is_none();
    word.chars().map(|letter| Some(Call(command(letter).filter(|_| is_run)?, None))).collect()
}

fn named_anywhere(word: &str) -> Option<&'static Action> {
    all_actions().find(|command| command.name.eq_ignore_ascii_case(word))
}

fn needs_a_number(name: &str) -> String {
    format!("{name} needs a number after it.")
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
