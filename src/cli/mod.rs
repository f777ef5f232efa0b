//! The command line: arguments in, text and an exit code out, with a file for each subcommand.
//!
//! It may use every other room.

mod args;
mod bot;
mod context;
mod games;
mod hint;
mod manual;
mod play;
mod progress;
mod review;
mod show;
mod sim;
mod stats;
mod table;
mod usage;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::game::catalogue::t;
use crate::game::engine::Board;
use crate::game::text::escaped;
use crate::look::glyphs::Glyphs;
use crate::store::{ReadError, describe_io_error};
use crate::terminal::{environment, system_clipboard};
use args::{Cli, Command, Global, Play};
use context::Context;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Input(String),
    /// This file or argument is a board in place of a game. `hint` takes it all the same.
    #[error("{_0}: {}", t!("import-only-board"))]
    OnlyABoard(String, Board),
    #[error(transparent)]
    File(#[from] ReadError),
    #[error("{}", describe_io_error(_0))]
    Io(#[from] io::Error),
    #[error("{}", t!("cli-not-saved"))]
    NotSaved,
}

type CommandResult = Result<(), Failure>;

/// The whole program.
pub fn main() -> ExitCode {
    // Outside clap, so that it stays out of the help, the manual page and the completions.
    if std::env::args_os().nth(1).is_some_and(|flag| flag == system_clipboard::SERVE_FLAG) {
        return system_clipboard::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let (outcome, ascii) = match Cli::try_parse() {
        Ok(cli) => {
            let ascii = cli.global.ascii;
            (run(cli), ascii)
        }
        Err(help) if !help.use_stderr() => (help.print().map_err(Failure::from), false),
        Err(error) => {
            let flags = Global::before_the_error();
            let ascii = flags.ascii;
            _ = Context::new(flags, false);
            (Err(Failure::Usage(usage::describe(&error))), ascii)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has had enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        // The game's last line has said why, and standard error would only repeat it on the same screen.
        Err(Failure::NotSaved) if io::stdout().is_terminal() => ExitCode::FAILURE,
        Err(failure) => {
            warn(&failure, environment::glyphs(ascii));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn run(cli: Cli) -> CommandResult {
    #[cfg(unix)]
    crate::terminal::services::signals::survive_file_size_limit()?;
    // Programs read JSON, and the manual page stays in English.
    let is_in_english = cli.global.json || matches!(cli.command, Some(Command::Man));
    let mut context = Context::new(cli.global, is_in_english)?;
    cli.look.override_settings(&mut context.config)?;
    let has_no_report = matches!(
        cli.command,
        None | Some(Command::Replay { .. } | Command::Completions { .. } | Command::Man)
    );
    if context.json && has_no_report {
        return Err(Failure::Usage(t!("usage-json")));
    }
    let Some(command) = cli.command else { return play::run(&cli.play, context) };
    if cli.play != Play::default() {
        return Err(Failure::Usage(t!("usage-game-flags")));
    }
    match command {
        Command::Show(args) => show::show(&args, &context),
        Command::Export(args) => show::export(&args, &context),
        Command::Share(args) => show::share(&args, &context),
        Command::Games => games::run(&context),
        Command::Stats(args) => stats::run(&args, &context),
        Command::Progress(args) => progress::run(&args, &context),
        Command::Replay { game, look } => {
            look.override_settings(&mut context.config)?;
            play::replay(game.as_deref(), context)
        }
        Command::Hint(args) => hint::run(&args, &context),
        Command::Review(args) => review::run(&args, &context),
        Command::Sim(args) => sim::run(&args, &context),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man(),
    }
}

/// One line on standard error.
fn warn(message: &impl ToString, glyphs: Glyphs) {
    let line = format!("tty2048: {}\n", escaped(message.to_string()));
    _ = io::stderr().write_all(glyphs.fit(&line).as_bytes());
}

fn print_json(document: &serde_json::Value) -> CommandResult {
    Ok(write_out(format!("{document}\n").as_bytes())?)
}

fn write_out(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}
