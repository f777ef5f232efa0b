//! Parses a line of input. It is parsed whole before any of it is run, and is either words or a run of keys.

use std::collections::BTreeSet;

use crate::app::kit::action::{Action, Call, Controls, Frontend, Number};
use crate::app::kit::narration::{QUERIES, Query};
use crate::app::screens::all_actions;
use crate::game::catalogue::{own_word, t, typed_words};
use crate::game::foreign;
use crate::game::session::SQUARES;
use crate::game::text::excerpt;
use crate::store::config::Key;

/// What the arrow keys type into a line.
const ARROWS: [(&str, Key); 4] =
    [("\x1b[A", Key::Up), ("\x1b[B", Key::Down), ("\x1b[C", Key::Right), ("\x1b[D", Key::Left)];

/// Words that people say for a command.
const SYNONYMS: [(&str, &str); 8] = [
    ("lessons", "course"),
    ("learn", "practice"),
    ("no", "cancel"),
    ("copy", "share"),
    ("statistics", "progress"),
    ("stats", "progress"),
    ("practise", "practice"),
    ("exit", "quit"),
];
/// Words that people put beside a command, as in `new game`, `past games` and `go left`.
const FILLERS: [&str; 9] =
    ["game", "past", "move", "go", "swipe", "slide", "and", "then", "please"];
/// What may stand around a word, as dictation writes it.
const PUNCTUATION: [char; 7] = ['.', '!', ';', '"', '\'', '“', '”'];
/// These commands only answer, and so may be asked as a question.
const ANSWERING: [&str; 2] = ["help", "hint"];

/// These names may have a count after them.
const REPEATED: [&str; 2] = ["undo", "redo"];
const MOST_REPEATS: u64 = 100_000;

/// One thing that a line asks for.
#[derive(Debug, PartialEq)]
pub(crate) enum Instruction {
    Calls(Vec<Call>),
    /// What it means depends on the screen that the words before it lead to.
    Command(&'static str, Option<u64>),
    Query(Query, Option<u64>),
}

/// What a line asks for, in order. The error says why none of it is done. In a game that
/// `is_followed`, a move opens the editor.
pub(crate) fn read(
    controls: &Controls,
    line: &str,
    is_followed: bool,
) -> Result<Vec<Instruction>, String> {
    let spelled_out = ARROWS
        .iter()
        .fold(line.to_owned(), |line, (bytes, key)| line.replace(bytes, &format!(" {key} ")));
    let line = in_english(&spelled_out.to_lowercase());
    // A player may have made the comma a key.
    let uncut: Vec<&str> = line.split_whitespace().collect();
    let words = split(&line);
    match keys(controls, &uncut).or_else(|| keys(controls, &words)) {
        Some(calls) => Ok(vec![Instruction::Calls(calls?)]),
        None => sentence(controls, &words, is_followed),
    }
}

/// The line with the language's own words for commands changed to their names.
fn in_english(line: &str) -> String {
    let own_words = typed_words();
    let named = |part: &str| {
        let word = part.trim_matches(|letter: char| !letter.is_alphabetic());
        let own = own_words.iter().find(|it| it.1.split(' ').any(|own| own == word));
        own.map_or(part.into(), |(name, _)| part.replace(word, name))
    };
    line.replace(['，', '、', '。'], " ").split_inclusive([' ', '\t', ',']).map(named).collect()
}

pub(super) fn split(line: &str) -> Vec<&str> {
    line.split(|letter: char| letter.is_whitespace() || letter == ',')
        .filter(|word| !word.is_empty())
        .collect()
}

/// `None` unless the words are one key, with a number if it takes one, or a run of keys.
fn keys(controls: &Controls, words: &[&str]) -> Option<Result<Vec<Call>, String>> {
    let is_in_play = controls.actions().any(|command| command.is_repeatable);
    let command = |word: &str| {
        // Elsewhere a digit would be taken for the number of a row, but act as a key.
        let key =
            word.parse().ok().map(Key::letter).filter(|key| is_in_play || key.digit().is_none());
        controls.for_key(key?)
    };
    match *words {
        [] => None,
        [word] if let Some(command) = command(word) => Some(calls(controls, command, None)),
        [word, number]
            if let (Err(_), Some(command), Ok(number)) =
                (word.parse::<u64>(), command(word), number.parse()) =>
        {
            Some(calls(controls, command, Some(number)))
        }
        _ => run(controls, words).map(Ok),
    }
}

/// A run holds only moves, undo and redo, so that no ordinary word restarts a game or quits. Its
/// moves are all from one set, such as `wasd`, so that few words are played.
fn run(controls: &Controls, words: &[&str]) -> Option<Vec<Call>> {
    let keys = || words.iter().flat_map(|word| word.chars()).map(Key::letter);
    let command = |key: Key| controls.for_key(key).filter(|command| command.is_repeatable);
    let calls: Vec<Call> =
        keys().map(|key| Some(Call(command(key)?, None))).collect::<Option<_>>()?;
    // Each move lists its own keys in the order of the sets. Those from `[keys]` go with any.
    let set = |(key, Call(action, _)): (Key, &Call)| {
        action.direction.and(action.keys.iter().position(|&own| own == key))
    };
    let sets: BTreeSet<usize> = keys().zip(&calls).filter_map(set).collect();
    (sets.len() <= 1 && words.iter().all(|word| named_anywhere(word).is_none())).then_some(calls)
}

fn sentence(
    controls: &Controls,
    words: &[&str],
    is_followed: bool,
) -> Result<Vec<Instruction>, String> {
    let bare =
        words.iter().map(|word| word.trim_matches(PUNCTUATION)).filter(|word| !word.is_empty());
    // A word that is not known is the likelier cause, so it is named before a key is.
    let is_known = |word: &&str| {
        FILLERS.contains(word) || keys(controls, &[word]).is_some() || is_in_the_language(word)
    };
    if let Some(word) = bare.clone().find(|word| !is_known(word)) {
        return Err(unknown(controls, word));
    }
    let mut rest = bare.peekable();
    let mut instructions = Vec::new();
    let mut is_same_screen = true;
    while let Some(word) = rest.next() {
        let is_before_a_number = rest.peek().is_some_and(|next| next.parse::<u64>().is_ok());
        let is_a_command = word == "go" && (is_before_a_number || words.len() == 1);
        if FILLERS.contains(&word) && !is_a_command {
            continue;
        }
        let number = rest.next_if(|_| is_before_a_number).and_then(|next| next.parse().ok());
        let instruction = instruction(controls, word, number)?;
        if let Instruction::Command(name, number) = instruction {
            if is_same_screen {
                is_same_screen = resolve(controls, name, number)?
                    .iter()
                    .all(|it| it.0.is_repeatable && it.0.direction.is_some() && !is_followed);
            } else {
                check_anywhere(controls, name, number)?;
            }
        }
        instructions.push(instruction);
    }
    match words.first() {
        Some(word) if instructions.is_empty() => Err(unknown(controls, word)),
        _ => Ok(instructions),
    }
}

fn is_in_the_language(word: &str) -> bool {
    let word = word.trim_end_matches('?');
    let mut names = QUERIES.iter().map(|it| it.0).chain(SYNONYMS.iter().map(|it| it.0));
    word.parse::<u64>().is_ok() || names.any(|name| name == word) || named_anywhere(word).is_some()
}

fn instruction(
    controls: &Controls,
    word: &str,
    number: Option<u64>,
) -> Result<Instruction, String> {
    let asked = word.trim_end_matches('?');
    if let Some(&(name, _, query)) = QUERIES.iter().find(|query| query.0 == asked) {
        return match (query.takes_a_number(), number) {
            (true, None) => Err(t!("line-needs-number", name = name)),
            (false, Some(_)) => Err(t!("line-takes-no-number", name = name)),
            _ => Ok(Instruction::Query(query, number)),
        };
    }
    let word = if ANSWERING.contains(&asked) { asked } else { word };
    let word = SYNONYMS.iter().find(|pair| pair.0 == word).map_or(word, |pair| pair.1);
    match named_anywhere(word) {
        Some(command) => Ok(Instruction::Command(command.name, number)),
        None if named_anywhere(asked).is_some() => Err(t!("line-question", name = asked)),
        None if word.parse::<u64>().is_ok() => {
            Err(t!("line-bare-number", number = excerpt(word, 30), advice = way_out(controls)))
        }
        None if keys(controls, &[word]).is_some() => {
            Err(t!("line-mixed", word = excerpt(word, 30)))
        }
        None => Err(unknown(controls, word)),
    }
}

/// What a command's name means on the screen in view. The name of an arrow is also that key.
pub(crate) fn resolve(
    controls: &Controls,
    name: &str,
    number: Option<u64>,
) -> Result<Vec<Call>, String> {
    let arrow = || {
        controls.for_key(ARROWS.iter().map(|arrow| arrow.1).find(|key| key.to_string() == name)?)
    };
    let cancel = || controls.named("cancel").filter(|_| name == "back");
    let action = controls.named(name).or_else(arrow).or_else(cancel);
    calls(controls, action.ok_or_else(|| out_of_place(controls, name))?, number)
}

/// For a screen that is not yet in view: some command of this name must take what follows it.
fn check_anywhere(controls: &Controls, name: &str, number: Option<u64>) -> Result<(), String> {
    let outcomes =
        all_actions().filter(|it| it.name == name).map(|it| calls(controls, it, number).map(drop));
    outcomes.reduce(Result::or).unwrap_or(Ok(()))
}

fn calls(
    controls: &Controls,
    command: &'static Action,
    number: Option<u64>,
) -> Result<Vec<Call>, String> {
    let name = command.name;
    match (command.number, number) {
        _ if command.frontend == Frontend::FullScreen && controls.named("cancel").is_some() => {
            Err(out_of_place(controls, name))
        }
        _ if command.frontend == Frontend::FullScreen => Err(t!("line-full-screen", name = name)),
        (Number::None, Some(count @ 1..=MOST_REPEATS)) if REPEATED.contains(&name) => {
            Ok(vec![Call(command, None); count as usize])
        }
        (Number::None, Some(_)) if REPEATED.contains(&name) => {
            Err(t!("line-count", name = name, count = MOST_REPEATS))
        }
        (Number::None, Some(_)) => Err(t!("line-takes-no-number", name = name)),
        (Number::Required, None) => Err(t!("line-needs-number", name = name)),
        _ => Ok(vec![Call(command, number)]),
    }
}

/// Whether a line is meant as a board, rightly typed or not.
pub(crate) fn is_a_board(line: &str) -> bool {
    let starts_like_one = line.trim_start().starts_with(|first: char| !first.is_alphabetic());
    starts_like_one && line.trim().len() > 1 && !line.contains('\x1b')
        || foreign::read_board(line).is_ok()
}

/// For a line that could not be read: whether it is a board or a game from elsewhere, or a row of a board.
pub(crate) fn is_pasted(line: &str) -> bool {
    let words = split(line);
    let is_row = words.len() > 2 && !line.contains(char::is_alphabetic);
    let has_no_command = words.iter().all(|word| named_anywhere(word).is_none());
    match foreign::recognise(line) {
        None => is_row && has_no_command,
        Some(foreign::Content::Board) => has_no_command,
        Some(_) => true,
    }
}

/// Whether a line may be the middle of something that was wrapped, and perhaps quoted.
pub(crate) fn is_one_unknown_word(controls: &Controls, line: &str) -> bool {
    split(line.trim_start_matches(['>', ' '])).len() == 1 && read(controls, line, false).is_err()
}

/// Whether a line comes with a pasted challenge or result, and needs no answer: a quote, a code
/// fence, a table's ruled line, or a line of a result or of a challenge's message.
pub(crate) fn is_around_a_paste(line: &str) -> bool {
    let is_a_square = |letter: char| SQUARES.iter().any(|it| it.1 == letter);
    let is_of_a_result = line.starts_with("tty2048: ") || line.starts_with(is_a_square);
    let is_quoted =
        line.starts_with('>') && split(line).iter().all(|word| named_anywhere(word).is_none());
    let is_a_ruled_line =
        !line.contains(char::is_alphanumeric) && (line.contains("---") || line.contains('─'));
    is_of_a_result || is_quoted || is_a_ruled_line || line.starts_with("```")
}

fn named_anywhere(word: &str) -> Option<&'static Action> {
    all_actions().find(|command| command.name.eq_ignore_ascii_case(word))
}

fn out_of_place(controls: &Controls, name: &str) -> String {
    t!(
        "line-out-of-place",
        name = own_word(name).unwrap_or(name.into()),
        advice = way_out(controls)
    )
}

fn unknown(controls: &Controls, word: &str) -> String {
    t!("line-unknown", word = excerpt(word, 30), advice = way_out(controls))
}

fn way_out(controls: &Controls) -> String {
    match (controls.named("cancel"), controls.named("back")) {
        (Some(_), _) => t!("line-advice", "cancel"),
        (_, Some(_)) => t!("line-advice", "back"),
        _ => t!("line-advice"),
    }
}
