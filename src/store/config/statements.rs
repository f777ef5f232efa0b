//! `config.toml` as statements that are each read by themselves, so that a bad one costs no other.
//! A TOML parser given the whole file would lose every line after an unclosed bracket or quote.

use serde_json::{Map, Value};

use crate::game::catalogue::t;

/// An array may be spread over so many lines.
const LONGEST: usize = 64;
/// A file with more bad lines than this is not meant for the game, and is read no further.
const MOST_BAD_LINES: usize = 100;
pub(super) const TABLES: [&str; 2] = ["keys", "greedy"];

/// A value, with the tables that it stands in and then its name; or why a line is not TOML.
pub(super) type Statement = Result<(Vec<String>, Value), String>;

/// Each statement with the number of its first line.
pub(super) fn statements(text: &str) -> Vec<(usize, Statement)> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut found = Vec::new();
    let mut table = Vec::new();
    let mut at = 0;
    let mut bad_lines = 0;
    while at < lines.len() && bad_lines < MOST_BAD_LINES {
        let (line, number) = (lines[at].trim(), at + 1);
        let is_heading = line.starts_with('[');
        match statement_at(&lines[at..]) {
            Ok((values, length)) => {
                at += length;
                let leaves = leaves(values, if is_heading { &[] } else { &table });
                if is_heading {
                    table = leaves.into_iter().next().map(|leaf| leaf.0).unwrap_or_default();
                } else {
                    found.extend(leaves.into_iter().map(|leaf| (number, Ok(leaf))));
                }
            }
            Err(why) => {
                if is_heading {
                    // The lines below a heading that has lost a bracket are still that table's.
                    table = vec![line.trim_matches(['[', ']', ' ']).into()];
                }
                (at, bad_lines) = (at + 1, bad_lines + 1);
                found.push((number, Err(why)));
            }
        }
    }
    found
}

/// The fewest lines that are TOML, and how many they are.
fn statement_at(lines: &[&str]) -> Result<(Map<String, Value>, usize), String> {
    let parse = |length: usize| {
        toml_edit::de::from_str(&lines[..length].concat()).map(|values| (values, length))
    };
    parse(1).or_else(|error| {
        let longer = (2..=lines.len().min(LONGEST)).find_map(|length| parse(length).ok());
        // The parser takes a bare word for a broken number or switch, and says so.
        let value = lines[0].split_once('=').map_or("", |it| it.1.trim());
        let is_a_word = value.starts_with(char::is_alphabetic);
        longer
            .ok_or_else(|| if is_a_word { t!("config-bare-word") } else { error.message().into() })
    })
}

/// Opens `a.b = 1` and `a = { b = 1 }` alike.
fn leaves(values: Map<String, Value>, table: &[String]) -> Vec<(Vec<String>, Value)> {
    let open = |(name, value): (String, Value)| {
        let path = [table, &[name]].concat();
        match value {
            Value::Object(inner) if !inner.is_empty() => leaves(inner, &path),
            value => vec![(path, value)],
        }
    };
    values.into_iter().flat_map(open).collect()
}
