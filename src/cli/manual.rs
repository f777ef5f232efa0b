//! `completions` and `man`.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::{Outcome, write_out};

pub(crate) fn completions(shell: Shell) -> Outcome {
    // Into memory, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tty2048", &mut script);
    Ok(write_out(&script)?)
}

/// One page for everything, where `clap_mangen`'s own refers to a page for each subcommand.
pub(crate) fn man() -> Outcome {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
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
    whole.render_extra_section(&mut page)?;
    Ok(write_out(&page)?)
}
