//! What the environment says about the terminal.

use std::env;

use crate::theme::ColorDepth;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

pub fn is_dumb_terminal() -> bool {
    variable("TERM") == "dumb"
}

pub fn lacks_utf8() -> bool {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|value| !value.is_empty());
    cfg!(unix) && !locale.unwrap_or_default().to_lowercase().replace('-', "").contains("utf8")
}

pub fn color_depth() -> ColorDepth {
    let term = variable("TERM");
    match supports_color::on(supports_color::Stream::Stdout) {
        None => ColorDepth::None,
        // These name the hardware, so a COLORTERM that came along with the login says nothing.
        Some(_) if term.starts_with("vt") && !term.starts_with("vte") || term.contains("mono") => {
            ColorDepth::None
        }
        Some(_) if term.starts_with("linux") => ColorDepth::Eight,
        // Every Windows console that reads escape sequences has true colour, and none says so.
        Some(level) if level.has_16m || cfg!(windows) => ColorDepth::True,
        Some(level) if level.has_256 => ColorDepth::Indexed,
        Some(_) => ColorDepth::Sixteen,
    }
}
