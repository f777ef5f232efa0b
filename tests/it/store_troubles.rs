//! Locks, limits and files that are not what they should be.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::home::{Home, SAMPLE};
use crate::pty::{Window, eventually, saved};

fn with_a_game() -> Home {
    let home = Home::new();
    home.write("games/a.json", SAMPLE);
    home.write("current", "a");
    home
}

fn lines(home: &Home) -> Vec<String> {
    let moves = |game: &serde_json::Value| {
        home.json(&["export", game["id"].as_str().unwrap()])["moves"].as_str().unwrap().to_owned()
    };
    let mut lines: Vec<String> = home.games().iter().map(moves).collect();
    lines.sort();
    lines
}

#[test]
fn a_window_without_a_lock_never_writes_over_anothers_moves() {
    for (keys, expected) in [("", &["LDRULD"][..]), ("s", &["LDRUD", "LDRULD"])] {
        for is_file in [true, false] {
            let home = with_a_game();
            if is_file {
                home.write("locks", "");
            }
            let mut first = Window::open(&home, &[]);
            eventually(|| home.path("best.json").exists());
            eventually(|| {
                fs::remove_file(home.path("locks"))
                    .or(fs::remove_dir_all(home.path("locks")))
                    .is_ok()
            });
            Window::open(&home, &[]).send("as").shows_moves(6).quit();
            first.send(keys).quit();
            assert!(first.has("Game saved"));
            assert_eq!(lines(&home), expected);
        }
    }
}

#[test]
fn a_broken_lock_stops_no_saving() {
    let breaks: [fn(&Path); 3] = [
        |path| assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success()),
        |path| fs::create_dir(path).unwrap(),
        |path| symlink("nowhere/at/all", path).unwrap(),
    ];
    for break_it in breaks {
        let home = with_a_game();
        fs::create_dir(home.path("locks")).unwrap();
        break_it(&home.path("locks/a.lock"));
        break_it(&home.path("locks/best.json.lock"));
        let said = home.play(&[], "left\ndown\n");
        assert!(said.contains("as a copy") && said.ends_with("Game saved.\n"), "{said}");
        assert_eq!(
            (lines(&home), home.read("games/a.json")),
            (vec!["LDRULD".into()], SAMPLE.into())
        );
        assert!(
            home.read("best.json")
                .contains(&format!("\"score\":{}", home.json(&["show"])["score"]))
        );
    }
}

#[test]
fn a_limit_on_file_size_is_a_failure_to_save() {
    let home = with_a_game();
    let mut window = Window::run(&home, &["sh", "-c", "ulimit -f 0; exec $GAME"], &[]);
    window.shows("quit").send("a").shows("not saved: File too large");
    assert_eq!(window.send("q").exit_code(), 1);
    window.assert_put_back();
    let names: Vec<String> =
        home.files().into_keys().filter(|it| !it.starts_with("locks/")).collect();
    assert_eq!(names, ["current", "games/a.json"]);
}

#[test]
fn a_game_that_is_not_saved_fails_on_every_way_out() {
    let home = with_a_game();
    for (flag, keys) in [("--no-animation", "\x03"), ("--plain", "\x03"), ("--plain", "quit\n")] {
        let script = format!("ulimit -f 0; exec $GAME {flag}");
        let mut window = Window::run(&home, &["sh", "-c", &script], &[]);
        window.shows("Score").send("a\n").shows("Game not saved");
        assert_eq!(window.send(keys).exit_code(), 1, "{flag} {keys:?}");
    }
}

#[test]
fn a_failure_on_another_file_is_told_as_that() {
    for (name, words) in [
        ("best.json", "Best score not saved"),
        ("current", "The next launch may open another game"),
    ] {
        let home = with_a_game();
        let mut window = Window::run(&home, &[crate::home::BINARY, "--plain"], &[]);
        window.shows("Score 12");
        fs::remove_file(home.path(name)).unwrap();
        match name {
            "current" => fs::create_dir(home.path(name)).unwrap(),
            _ => symlink(name, home.path(name)).unwrap(),
        }
        window.send("a\n").shows(words).send("q\n").exit_code();
        assert!(
            window.has(&format!("Game saved. {words}")) && !window.has("Game not saved"),
            "{}",
            window.text()
        );
    }
}

#[test]
fn a_bad_optional_field_costs_no_game() {
    let fields = [
        r#""played":"9999-12-31T00:00:00Z""#,
        r#""played":"yesterday""#,
        r#""seconds":-1"#,
        r#""undos":"many""#,
        r#""hints":1,"hints":2"#,
        r#""peak":1.5"#,
        r#""replaces":7"#,
        r#""redo":"Lx""#,
        r#""autoplay":[[2,99]]"#,
        r#""kind":"mine","splits":[1],"first_help":"none""#,
    ];
    for field in fields {
        let home = with_a_game();
        home.write("games/a.json", SAMPLE.replace('}', &format!(",{field}}}")));
        assert_eq!(home.games().len(), 1, "{field}");
        assert_eq!(home.run(&["games"], "").code, 0);
        let said = home.play(&[], "left\n");
        assert_eq!(said.contains("Passed over"), !field.contains("9999"), "{said}");
        assert!(home.read("games/a.json").contains("LDRUL"), "{field}");
        assert_eq!(home.read("games/a.json").contains("\"mine\""), field.contains("mine"));
    }
}

#[test]
fn a_date_in_the_future_does_not_make_a_game_the_newest() {
    let home = Home::new();
    home.play(&["--seed", "2"], "asdw\n");
    home.write("games/z.json", SAMPLE.replace('}', r#","played":"2999-01-01T00:00:00Z"}"#));
    fs::remove_file(home.path("current")).unwrap();
    assert_eq!((&home.json(&["show"])["seed"], &home.games()[1]["id"]), (&json!(2), &json!("z")));
}

#[test]
fn a_newer_file_over_the_limit_is_left_untouched() {
    let (home, newer) =
        (with_a_game(), format!(r#"{{"moves":"{}","version":9}}"#, "L".repeat(17 << 20)));
    for name in &["games/a.json", "best.json"] {
        home.write(name, &newer);
    }
    let said = home.play(&[], "asdw\n");
    assert!(said.matches("newer").count() == 2 && !said.contains("damaged"), "{said}");
    assert!(home.read("games/a.json") == newer && home.read("best.json") == newer);
}

#[test]
fn settings_that_are_protected_or_out_of_reach_are_left_alone() {
    let home = Home::new();
    symlink("dotfiles/config.toml", home.path("config.toml")).unwrap();
    let mut window = Window::open(&home, &[]);
    window.send("t").shows("leads nowhere");
    home.write("dotfiles/config.toml", b"# caf\xe9\n");
    window.send("t");
    let expected = b"theme = \"light\"\n# caf\xe9\n";
    eventually(|| fs::read(home.path("dotfiles/config.toml")).unwrap() == expected);
    fs::set_permissions(home.path("config.toml"), fs::Permissions::from_mode(0o444)).unwrap();
    window.send("t").shows("read-only").quit();
    assert!(
        home.path("config.toml").is_symlink()
            && fs::read(home.path("config.toml")).unwrap() == expected
    );

    let home = Home::new();
    home.write("config.toml", "# padding\n".repeat(1 << 20));
    assert!(home.play(&[], "").contains("limit of 64 KiB"));
}

#[test]
fn what_a_crash_or_a_deleted_game_left_is_swept() {
    let home = with_a_game();
    let old = [
        ("games/.tty2048-Ab12Cd", SAMPLE),
        (".tty2048-Ab12Cd", ""),
        ("locks/20260101-120000-0a1b.lock", ""),
        ("cache/tty2048-review-gone", "0123456789abcdef\n{}"),
        ("cache/20260101-120000-0a1b.txt", ""),
        ("games/.tmpOthers", "not ours"),
    ];
    for (name, text) in old {
        home.write(name, text);
        let file = File::open(home.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(1)).unwrap();
    }
    home.write("games/.tty2048-InUse1", "");
    let mut window = Window::open(&home, &[]);
    eventually(|| {
        old.map(|(name, _)| home.path(name).exists()) == [false, false, false, false, false, true]
    });
    window.quit();
    assert!(home.path("games/.tty2048-InUse1").exists() && home.path("locks/a.lock").exists());
}

#[test]
fn the_screen_lives_and_keys_keep_their_order_while_the_disk_is_slow() {
    let home = with_a_game();
    let mut window = Window::open(&home, &[]);
    eventually(|| home.path("best.json").exists());
    // Each write now waits half a second for this lock.
    let lock = File::create(home.path("locks/best.json.lock")).unwrap();
    lock.lock().unwrap();
    window.send("ar").shows("u brings back").send("us").shows("Waiting for the disk");
    drop(lock);
    window.shows_moves(6);
    saved(&home, 6);
    assert_eq!(lines(&home), ["LDRULD"]);
}

#[test]
fn a_record_taken_back_in_one_window_is_not_raised_again_by_another() {
    let home = with_a_game();
    let mut other = Window::open(&home, &["--seed", "2"]);
    other.shows("Best 12 ");
    // Until its new game is saved, it keeps hold of the old one.
    saved(&home, 0);
    assert!(home.play(&["--size", "5"], "games delete 1 takeback\n").contains("Deleted"));
    other.send("w").shows_moves(1).hides("Best 12 ").quit();
    assert!(home.json(&["show"])["best"].as_u64() < Some(12));
}

#[test]
fn a_daily_game_that_is_open_but_unplayed_is_not_begun_twice() {
    let home = Home::new();
    let mut first = Window::open(&home, &["--daily=2020-02-29"]);
    saved(&home, 0);
    Window::open(&home, &["--daily=2020-02-29"]).shows("another window").quit();
    first.quit();
}

#[test]
fn sharing_fills_the_clipboard() {
    let home = with_a_game();
    let mut window = Window::open(&home, &[]);
    // "tty2048: 12 " in base 64.
    let copied = |window: &mut Window| {
        String::from_utf8_lossy(&window.output).contains("\x1b]52;c;dHR5MjA0ODogMTIg")
    };
    window.send("c").shows("tty2048 --seed 1").until("the copy", copied);
    window.shows("should be on your clipboard").quit();
    let mut window = Window::open_with(&home, &[], &[("VTE_VERSION", "7006")]);
    window.send("c").shows("To copy by hand").until("the copy", copied);
}

#[test]
fn the_clipboard_is_reached_through_tmux_and_screen_and_no_failure_is_called_a_copy() {
    let home = with_a_game();
    let mut window = Window::run(&home, &["sh", "-c", "STY=1 exec $GAME"], &[]);
    let is_wrapped = |window: &mut Window| {
        String::from_utf8_lossy(&window.output).contains("\x1bP\x1b]52;c;dHR5MjA0ODogMTIg")
    };
    window.shows("quit").send("c").until("the copy", is_wrapped).send("\x03").exit_code();
    assert!(
        !String::from_utf8_lossy(&window.output).contains("\x1b[?1002h"),
        "screen would hold Esc back"
    );
    for (tmux, words) in [("cat >buffer", "In tmux's buffer"), ("exit 1", "To copy by hand")] {
        home.write("bin/tmux", format!("#!/bin/sh\ncd '{}'; {tmux}\n", home.root().display()));
        fs::set_permissions(home.path("bin/tmux"), fs::Permissions::from_mode(0o755)).unwrap();
        let line = format!("TMUX=1 PATH='{}':$PATH exec $GAME", home.path("bin").display());
        let mut window = Window::run(&home, &["sh", "-c", &line], &[]);
        window.shows("quit").send("c").shows(words).send("\x03").exit_code();
    }
    assert!(home.read("buffer").starts_with("tty2048: 12 points"));
}
