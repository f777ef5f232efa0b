//! What every subcommand has at hand: the store, the settings, input and output.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::Global;
use super::usage::not_one_of;
use super::{CommandResult, Failure, environment, warn, write_out};
use crate::app::screens::command_names;
use crate::coach::JudgeChoice;
use crate::game::catalogue::{Language, message, t};
use crate::game::engine::{Board, FILE_LIMIT, GameFile};
use crate::game::foreign::{self, ImportError};
use crate::game::session::{GameId, Records, shared_request};
use crate::game::stats::Summary;
use crate::game::text;
use crate::store::config::Config;
use crate::store::{DataDir, ReadError, Scan, describe_skip, read_limited, to_resume};

pub(crate) const STANDARD_INPUT: &str = "-";

/// The data directory and the settings, for a subcommand.
pub(crate) struct Context {
    pub dir: DataDir,
    pub config: Config,
    /// What is wrong with `config.toml`, for the commands that depend on it.
    pub config_mistakes: Vec<String>,
    /// Whether to print for programs, and not for people.
    pub json: bool,
    scan: OnceLock<Scan>,
}

impl Context {
    /// Reads the settings, and settles the language.
    pub(crate) fn new(flags: Global, is_in_english: bool) -> Result<Self, Failure> {
        let dir = DataDir::locate(flags.data_dir);
        let (mut config, mut config_mistakes) =
            dir.as_ref().map(|dir| dir.config(&command_names())).unwrap_or_default();
        config.glyphs = environment::glyphs(flags.ascii || config.is_ascii());
        let asked = flags.language.as_deref().and_then(Language::of_locale);
        let wanted = asked.or(config.language).or_else(environment::language);
        let language = wanted.filter(|&it| !is_in_english && config.glyphs.can_show(it));
        language.unwrap_or_default().make_current();
        if let Some(unknown) = flags.language.filter(|_| asked.is_none()) {
            let known: Vec<&str> = Language::all().map(Language::code).collect();
            return Err(Failure::Usage(not_one_of("--language", &unknown, &known.join(", "))));
        }
        let dir = dir.ok_or_else(|| Failure::Input(t!("cli-no-home")))?;
        // They were put into words before the language was known.
        if !config_mistakes.is_empty() {
            config_mistakes = dir.config(&command_names()).1;
        }
        Ok(Self { dir, config, config_mistakes, json: flags.json, scan: OnceLock::new() })
    }

    pub(crate) fn print(&self, text: &str) -> CommandResult {
        Ok(write_out(self.config.glyphs.fit(text).as_bytes())?)
    }

    pub(crate) fn warn(&self, message: &impl ToString) {
        warn(message, self.config.glyphs);
    }

    /// The judge that `config.toml` names; a mistake in that file is reported.
    pub(crate) fn judge(&self) -> JudgeChoice {
        self.config_mistakes.iter().for_each(|mistake| self.warn(mistake));
        self.config.judge
    }

    /// A file, an ID, standard input, or else the current game.
    pub(crate) fn game(&self, name: Option<&Path>) -> Result<GameFile, Failure> {
        Ok(self.game_with_id(name)?.1)
    }

    /// The game that an argument names, with its ID if it is stored.
    pub(crate) fn game_with_id(
        &self,
        name: Option<&Path>,
    ) -> Result<(Option<GameId>, GameFile), Failure> {
        let id = match name {
            None => self.current_id()?,
            Some(name) if let Some(read) = typed_challenge(name) => return Ok((None, read?)),
            Some(name) if name.to_str().and_then(shared_request).is_some() => {
                return Err(Failure::Input(t!("cli-result")));
            }
            Some(name) if let Some(text) = self.typed_board(name) => {
                return Err(Failure::OnlyABoard("GAME".into(), board(text)?));
            }
            Some(name) => match name.to_str().filter(|_| name != STANDARD_INPUT && !name.is_file())
            {
                Some(text) if let Some(id) = self.dir.find(text) => id,
                Some(text) if GameId::from_stem(text).is_some() && !text.ends_with(".json") => {
                    return Err(Failure::Input(t!("cli-no-such-game", name = text)));
                }
                _ => return Ok((None, self.game_from_file(name)?)),
            },
        };
        let file = self.dir.read_game(&id)?;
        Ok((Some(id), file))
    }

    fn current_id(&self) -> Result<GameId, Failure> {
        let named = self.dir.read_current().inspect_err(|error| {
            if !error.is_missing() {
                self.warn(error);
            }
        });
        let (named, index) = (named.ok(), &self.scan().index);
        // Reading it will say what is wrong with it.
        let unreadable = named.clone().filter(|id| index.get(id).is_none());
        let id = unreadable.or_else(|| Some(to_resume(named.as_ref(), index)?.id.clone()));
        id.ok_or_else(|| Failure::Input(t!("cli-no-game")))
    }

    fn scan(&self) -> &Scan {
        self.scan.get_or_init(|| self.dir.scan())
    }

    pub(crate) fn records(&self) -> Records {
        self.dir.records(self.scan(), |error| self.warn(&error))
    }

    /// What was given as a game, if it is a board and the name of nothing.
    fn typed_board<'a>(&self, name: &'a Path) -> Option<&'a str> {
        name.to_str().filter(|text| {
            let is_only_cells =
                text.matches([' ', ',']).count() > 2 && !text.contains(char::is_alphabetic);
            (is_only_cells || matches!(foreign::recognise(text), Some(foreign::Content::Board)))
                && !name.exists()
                && self.dir.find(text).is_none()
        })
    }

    /// A note that cannot be read is named and passed over.
    pub(crate) fn game_from_file(&self, path: &Path) -> Result<GameFile, Failure> {
        if let Some(read) = typed_challenge(path) {
            return read;
        }
        let (path, bytes) = read_input(path)?;
        let (file, flaws) = foreign::read_game(&bytes).map_err(|error| match error {
            ImportError::OnlyABoard(board) => {
                Failure::OnlyABoard(path.display().to_string(), board)
            }
            _ => Failure::Input(format!("{}: {error}", path.display())),
        })?;
        if let Some(flaw) = flaws.iter().find(|flaw| flaw.concerns_the_moves()) {
            return Err(ReadError::new(path, flaw.clone()).into());
        }
        for flaw in flaws {
            self.warn(&t!(
                "read-flaw",
                file = path.display().to_string(),
                cause = flaw.to_string()
            ));
        }
        Ok(file)
    }

    /// The games that have been played, the last first. Unreadable ones are named and skipped.
    pub(crate) fn stored_games(&self) -> Vec<Summary> {
        for error in &self.scan().errors {
            self.warn(&describe_skip(error));
        }
        self.scan().index.list()
    }
}

/// What was given as a game, if it is a challenge and the name of no file.
fn typed_challenge(name: &Path) -> Option<Result<GameFile, Failure>> {
    let read = foreign::read_challenge(name.to_str()?).filter(|_| !name.exists())?;
    Some(read.map_err(|error| Failure::Input(error.to_string())))
}

/// A file or standard input: what to call it, and its bytes.
fn read_input(path: &Path) -> Result<(&Path, Vec<u8>), ReadError> {
    let (path, bytes) = if path == STANDARD_INPUT {
        (Path::new(message!("cli-standard-input").as_str()), read_limited(io::stdin()))
    } else {
        (path, File::open(path).and_then(read_limited))
    };
    Ok((path, bytes.map_err(|error| ReadError::new(path, error))?))
}

/// The value of `--board`: a board, a file that has one, or standard input.
pub(crate) fn board(argument: &str) -> Result<Board, Failure> {
    let is_to_be_read = argument == STANDARD_INPUT || Path::new(argument).is_file();
    let bytes = if is_to_be_read { read_input(argument.as_ref())?.1 } else { argument.into() };
    if bytes.len() > FILE_LIMIT {
        return Err(board_failure(t!("file-too-large", limit = "16 MiB")));
    }
    foreign::read_board(&text::decoded(&bytes)).map_err(board_failure)
}

pub(crate) fn board_failure(cause: impl std::fmt::Display) -> Failure {
    Failure::Input(format!("--board: {cause}"))
}

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress_bar(count: u64) -> ProgressBar {
    let template = "[{wide_bar}] {pos}/{len} {eta_precise} ";
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(count).with_style(style.progress_chars("=> "))
}
