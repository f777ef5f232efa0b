//! A scratch data directory, and the binary run on it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::Command;
use jiff::tz::TimeZone;
use serde_json::Value;
use tempfile::TempDir;
use tty2048::{Direction, Game, GameFile, Rules};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tty2048");
pub(crate) const PATIENCE: Duration = Duration::from_mins(1);
/// Seed 1 after left, down, right and up.
pub(crate) const SAMPLE: &str =
    r#"{"version":1,"size":4,"target":2048,"spawn":[2,4],"seed":1,"moves":"LDRU"}"#;
/// Left ends the game, whichever tile appears.
pub(crate) const DOOMED: &str = "2 2 8 / 16 32 64 / 128 8 16";
pub(crate) const ABOUT_TO_WIN: &str = "1024 1024 . . / . . . . / . . . . / . . . .";

pub(crate) struct Home(TempDir);

pub(crate) struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file, by its path within the directory.
    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let listed = |folder: &'static str| {
            let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
            entries.filter_map(move |entry| {
                Some((
                    format!("{folder}{}", entry.file_name().display()),
                    fs::read(entry.path()).ok()?,
                ))
            })
        };
        ["", "games/", "locks/"].into_iter().flat_map(listed).collect()
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(self.root()).timeout(PATIENCE);
        command.env("TTY2048_DIR", self.root()).env("LC_ALL", "C.UTF-8").env("TERM", "xterm");
        command.env("TZ", noon_zone().0).env_remove("LANGUAGE");
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: &str) -> Ran {
        Ran::from(self.command(args).write_stdin(input))
    }

    /// Plays lines in line mode, and returns what was said.
    pub(crate) fn play(&self, args: &[&str], lines: &str) -> String {
        let ran = self.run(&[&["--plain"], args].concat(), lines);
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.out
    }

    pub(crate) fn json(&self, args: &[&str]) -> Value {
        let ran = self.run(&[args, &["--json"]].concat(), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    pub(crate) fn games(&self) -> Vec<Value> {
        serde_json::from_value(self.json(&["games"])).unwrap()
    }

    /// Checks the exit code, and that one line of standard error has all the words.
    pub(crate) fn refuses(&self, args: &[&str], code: i32, words: &[&str]) {
        let ran = self.run(args, "");
        assert_eq!(
            (ran.code, ran.err.lines().count(), &*ran.out),
            (code, 1, ""),
            "{args:?}: {}",
            ran.err
        );
        assert!(
            words.iter().all(|word| ran.err.contains(word)) && !ran.err.contains('\x1b'),
            "{}",
            ran.err
        );
    }
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// A zone where it is about noon, so that no midnight falls within a test; also as `$TZ` has it.
pub(crate) fn noon_zone() -> (String, TimeZone) {
    static HOURS_BEHIND: LazyLock<i8> =
        LazyLock::new(|| jiff::Timestamp::now().to_zoned_datetime(TimeZone::UTC).hour() - 12);
    (format!("ABC{}", *HOURS_BEHIND), TimeZone::fixed(jiff::tz::offset(-*HOURS_BEHIND)))
}

/// A game played by trying each direction in turn, and the keys that were pressed for it.
pub(crate) fn circling(rules: Rules, seed: u32, presses: usize) -> (Game, String) {
    let mut game = Game::new(rules, seed);
    let presses = Direction::ALL.into_iter().zip("awds".chars()).cycle().take(presses);
    let keys =
        presses.inspect(|(direction, _)| _ = game.play(*direction)).map(|(_, key)| key).collect();
    (game, keys)
}

pub(crate) fn text_of(game: &Game) -> String {
    GameFile::new(game.clone()).to_json().unwrap()
}
