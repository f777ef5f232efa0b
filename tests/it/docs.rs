//! What the docs show works: their commands, flags, settings and JSON fields.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tty2048::internal::{Config, Parsed, command_names};

use crate::home::{Home, text_of};

const PAGES: [&str; 6] = ["manual", "commands", "settings", "terminals", "elsewhere", "formats"];

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/{name}.md")))
        .unwrap()
}

fn blocks(language: &str) -> Vec<String> {
    let text = PAGES.map(page).concat();
    let blocks = text.split("```").filter_map(|it| it.strip_prefix(&format!("{language}\n")));
    let blocks: Vec<String> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty());
    blocks
}

fn in_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn with_a_lost_game() -> Home {
    let home = Home::new();
    home.write("games/lost.json", text_of(&crate::reviews::greedy_game(2)));
    home
}

fn names(value: &Value, found: &mut BTreeSet<String>) {
    value.as_array().into_iter().flatten().for_each(|item| names(item, found));
    for (name, field) in value.as_object().into_iter().flatten() {
        found.insert(name.clone());
        names(field, found);
    }
}

#[test]
fn every_flag_is_known() {
    let (home, subcommands) = (Home::new(), ["sim", "hint", "review", "stats"]);
    let help = subcommands.map(|name| home.run(&[name, "--help"], "").out).concat()
        + &home.run(&["--help"], "").out;
    let text = PAGES.map(page).concat().replace("```", "");
    let words = in_backticks(&text)
        .flat_map(|code| code.split(|it: char| !it.is_alphabetic() && it != '-'));
    let flags: BTreeSet<&str> =
        words.filter(|word| word.len() > 2 && word.starts_with("--")).collect();
    assert!(flags.len() > 15);
    assert_eq!(flags.into_iter().filter(|flag| !help.contains(flag)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_value_of_every_setting_changes_the_settings_in_its_own_way() {
    let parse = |text: &str| {
        let parsed = Parsed::new(text, &command_names());
        assert!(parsed.mistakes.is_empty(), "{text}: {:?}", parsed.mistakes);
        parsed.config
    };
    let (block, mut table, mut checked) = (blocks("toml").concat(), "", 0);
    for line in block.lines().filter(|line| !line.is_empty()) {
        let (statement, comment) = line.split_once('#').unwrap_or((line, ""));
        let Some((name, value)) = statement.split_once('=') else {
            table = statement;
            continue;
        };
        let others: Vec<String> = match value.trim() {
            "true" => vec!["false".into()],
            "false" => vec!["true".into()],
            list if list.starts_with('[') => vec!["['x']".into()],
            word if word.starts_with('"') => {
                let choices = comment.split(':').next().unwrap().split(',');
                choices.map(|choice| format!("'{}'", choice.trim())).collect()
            }
            _ => vec!["99".into()],
        };
        let values = others.iter().map(String::as_str).chain([value]);
        let configs: Vec<Config> =
            values.map(|it| parse(&format!("{table}\n{name}={it}"))).collect();
        for (at, config) in configs.iter().enumerate() {
            assert!(!configs[..at].contains(config), "{line}");
        }
        checked += 1;
    }
    assert!(checked >= 18);
}

#[test]
fn every_json_field_is_printed() {
    /// What the table says of a field's values, or of a game file, and not the name of a field.
    const VALUES: [&str; 8] =
        ["null", "own", "branch", "guest", "splits", "coach", "expert", "play-outs"];
    let (home, text, mut checked) = (with_a_lost_game(), page("commands").replace("\\|", "/"), 0);
    for row in
        text.split("## Subcommands").nth(1).unwrap().lines().filter(|it| it.starts_with("| `"))
    {
        let cells: Vec<&str> = row.split('|').collect();
        let fields: Vec<&str> = in_backticks(cells[3]).filter(|it| !VALUES.contains(it)).collect();
        let name = in_backticks(cells[1]).next().unwrap().split(' ').next().unwrap();
        let more: &[&str] = match name {
            _ if fields.is_empty() => continue,
            "sim" => &["--player", "random"],
            "hint" => &["2 2 . ./. . . ./. . . ./. . . ."],
            _ => &[],
        };
        let mut found = BTreeSet::new();
        names(&home.json(&[&[name], more].concat()), &mut found);
        assert_eq!(
            fields.into_iter().filter(|it| !found.contains(*it)).collect::<Vec<_>>(),
            [""; 0],
            "{name}"
        );
        checked += 1;
    }
    assert!(checked >= 8);
}

#[cfg(unix)]
#[test]
fn every_command_runs() {
    let home = with_a_lost_game();
    home.write("board.csv", "2,2,,\n4,,,\n8,,,\n64,,,\n");
    home.write("game.vrs", fs::read(crate::released::data("foreign/verse.vrs")).unwrap());
    home.write("examples/bot.py", include_str!("../../examples/bot.py"));
    let script = blocks("sh").concat().replace("--games 100", "--games 1");
    let lines =
        script.lines().filter(|line| line.starts_with("tty2048") && !line.contains("&& man"));
    for line in lines {
        let shell = format!("tty2048() {{ '{}' \"$@\"; }}; {line}", crate::home::BINARY);
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", &shell]).current_dir(home.root()).env("TTY2048_DIR", home.root());
        command.env("TERM", "dumb").write_stdin("").assert().success();
    }
}
