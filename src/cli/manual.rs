//! `completions` and `man`.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::{Cli, EXAMPLES};
use super::{CommandResult, write_out};
use crate::app::screens::actions_by_screen;
use crate::store::config::{Key, Keymap};

const DESCRIPTION: &str = "Slide the tiles with the arrow keys: two equal ones that meet become their sum. \
    Make 2048 to win. Every move is saved, and the next launch resumes the game. \
    After a loss, f starts the lesson that you need next, and v shows where the game went wrong.";
const KEYS: &str = "On each screen, ? lists the keys in force. Here each command has its name, which \
    line mode and the table [keys] of config.toml know it by, and its usual keys.";
const FILES: &str = "Games, records and config.toml are kept in ~/.config/tty2048 on Linux, and in \
    ~/Library/Application Support/tty2048 on macOS, unless --data-dir or TTY2048_DIR names another place.";

pub(crate) fn completions(shell: Shell) -> CommandResult {
    // Into memory, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tty2048", &mut script);
    Ok(write_out(&script)?)
}

/// One page for everything, where `clap_mangen`'s own refers to a page for each subcommand.
pub(crate) fn man() -> CommandResult {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    section("DESCRIPTION", DESCRIPTION).to_writer(&mut page)?;
    whole.render_options_section(&mut page)?;
    keys().to_writer(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (part, mut sections) = (Man::new(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.extend(format!(".SH \"TTY2048 {}\"\n", subcommand.get_name().to_uppercase()).bytes());
        for line in String::from_utf8_lossy(&sections).lines() {
            page.extend(
                [if line.starts_with(".SH") { ".PP" } else { line }, "\n"].concat().bytes(),
            );
        }
    }
    section("FILES", FILES).to_writer(&mut page)?;
    examples().to_writer(&mut page)?;
    Ok(write_out(&page)?)
}

fn section(heading: &str, text: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [heading]).text([roman(text)]);
    roff
}

/// Those of `--help`, with each command on a line of its own.
fn examples() -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]);
    for example in EXAMPLES.lines().filter_map(|line| line.strip_prefix("  ")) {
        let (command, purpose) = example.split_once("  ").unwrap_or((example, ""));
        roff.control("TP", ["10"]).text([bold(command)]).text([roman(purpose.trim())]);
    }
    roff
}

fn keys() -> Roff {
    let mut roff = section("KEYS", KEYS);
    for (screen, (heading, actions)) in actions_by_screen().into_iter().enumerate() {
        roff.control("SS", [heading]);
        for (at, action) in actions.iter().enumerate() {
            if action.takes_a_key() && !actions[..at].contains(action) {
                let keys = action.keys(&Keymap::default());
                // Some screens take digits as typing, so they are named for the game's own moves alone.
                let has_digits = screen == 0 && action.direction.is_some();
                let is_named =
                    |key: &&Key| !key.is_wheel() && (has_digits || key.digit().is_none());
                let named = keys.iter().filter(is_named).map(ToString::to_string);
                let line =
                    format!("{} ({})", action.description, named.collect::<Vec<_>>().join(" "));
                roff.control("TP", ["10"]).text([bold(action.name)]).text([roman(line)]);
            }
        }
    }
    roff
}
