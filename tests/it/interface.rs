//! Every flag, setting, key name and JSON field of each release must work in every later one.
//! `scripts/record_interface.py` took the files in `tests/data/interface` from those releases.

use std::collections::BTreeSet;
use std::fs;

use serde::Deserialize;
use serde_json::Value;

use crate::home::Home;
use crate::released::{copy_of, data};

#[derive(Deserialize)]
struct Interface {
    settings: Vec<String>,
    runs: Vec<Run>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Run {
    args: Vec<String>,
    input: String,
    full_screen: bool,
    /// Of the JSON that it printed or, after line mode, that `show` did.
    types: BTreeSet<String>,
    values: Option<Value>,
}

fn types(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    let name = match value {
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::String(_) => "str",
        Value::Array(_) => "list",
        Value::Object(_) => "dict",
    };
    found.insert(format!("{path} {name}"));
    for part in value.as_array().into_iter().flatten() {
        types(part, &format!("{path}/*"), found);
    }
    for (key, part) in value.as_object().into_iter().flatten() {
        types(part, &format!("{path}/{}", key.parse::<u64>().map_or(key.as_str(), |_| "*")), found);
    }
}

/// Fields may have been added, and a sum may be rounded in another order.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            // The `best` of the statistics was the highest finished score, and is now the record.
            let kept = old.iter().filter(|field| field.0 != "best" || !old.contains_key("wins"));
            kept.into_iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        (Value::Number(new), Value::Number(old)) if old.is_f64() => {
            (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-9
        }
        _ => new == old,
    }
}

/// Each field is still there, and has no type that the release was not seen to give it.
fn check_types(printed: &Value, run: &Run, known: &BTreeSet<String>) {
    let path = |entry: &String| entry.rsplit_once(' ').unwrap().0.to_owned();
    let mut found = BTreeSet::new();
    types(printed, "", &mut found);
    let [old, new] = [&run.types, &found].map(|it| it.iter().map(path).collect::<BTreeSet<_>>());
    let lost: Vec<_> = old.difference(&new).collect();
    let changed: Vec<_> = found.difference(known).filter(|it| old.contains(&path(it))).collect();
    assert!(lost.is_empty() && changed.is_empty(), "{:?}: {lost:?} {changed:?}", run.args);
}

fn check_run(home: &Home, run: &Run, known: &BTreeSet<String>) {
    let mut args: Vec<&str> = run.args.iter().map(String::as_str).collect();
    // The changelog's upgrade step.
    args.extend((args.contains(&"--load") && !args.contains(&"--guest")).then_some("--mine"));
    if run.full_screen {
        #[cfg(unix)]
        crate::pty::Window::open(home, &args).quit();
        return;
    }
    let apart = |input: String, keys: &str| input.replace(keys, &format!("\n{keys}\n"));
    let ran = home.run(&args, &["hjkl", "8426"].into_iter().fold(run.input.clone(), apart));
    assert!(ran.code == 0 && !ran.out.is_empty(), "{args:?}: {}", ran.err);
    assert!(!ran.out.contains("Unknown word"), "{args:?}: {}", ran.out);
    if !run.types.is_empty() {
        let printed = serde_json::from_str(&ran.out).unwrap_or_else(|_| home.json(&["show"]));
        check_types(&printed, run, known);
        assert!(run.values.as_ref().is_none_or(|old| holds(&printed, old)), "{args:?}: {printed}");
    }
}

fn check(release: &str) {
    let text = fs::read_to_string(data(&format!("interface/{release}.json"))).unwrap();
    let Interface { settings, runs } = serde_json::from_str(&text).unwrap();
    assert!(!settings.is_empty() && !runs.is_empty());
    for setting in settings {
        let home = Home::new();
        home.write("config.toml", &setting);
        assert!(!home.play(&[], "").contains("config.toml"), "{setting}");
    }
    for run in &runs {
        let home = copy_of(&format!("release-{release}"));
        home.write("config.toml", "");
        home.write("lost.json", fs::read(data("interface/lost.json")).unwrap());
        let alike = runs.iter().filter(|other| other.args[0] == run.args[0]);
        check_run(&home, run, &alike.flat_map(|other| other.types.clone()).collect());
    }
}

#[test]
fn all_that_release_1_0_offered_works() {
    check("1.0");
}

#[test]
fn all_that_release_1_1_offered_works() {
    check("1.1");
}

#[test]
fn all_that_release_1_2_offered_works() {
    check("1.2");
}
