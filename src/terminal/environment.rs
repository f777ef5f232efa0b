//! What the environment says about the terminal.

use std::collections::HashMap;
use std::{env, io};

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::game::catalogue::Language;
use crate::look::capabilities::{Capabilities, Multiplexer};
use crate::look::glyphs::Glyphs;
use crate::look::theme::ColorDepth;

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

fn is_in_tmux() -> bool {
    !variable("TMUX").is_empty()
}

fn is_in_screen() -> bool {
    !variable("STY").is_empty() && !is_in_tmux()
}

fn multiplexer() -> Option<Multiplexer> {
    let term = variable("TERM");
    let is_named = term.starts_with("tmux") || term.starts_with("screen");
    [
        (is_in_tmux(), Multiplexer::Tmux),
        (is_in_screen(), Multiplexer::Screen),
        (is_named, Multiplexer::Remote),
    ]
    .into_iter()
    .find_map(|(is_so, multiplexer)| is_so.then_some(multiplexer))
}

fn is_apple_terminal() -> bool {
    variable("TERM_PROGRAM") == "Apple_Terminal"
}

/// Until then it garbled true colour, so a `COLORTERM` there is from the player's shell profile.
fn is_before_macos_26() -> bool {
    const BUILD_IN_MACOS_15: u32 = 455;
    let version = variable("TERM_PROGRAM_VERSION");
    let build = version.split('.').next().and_then(|build| build.parse::<u32>().ok());
    build.is_some_and(|build| build <= BUILD_IN_MACOS_15)
}

pub(crate) fn is_dumb_terminal() -> bool {
    variable("TERM") == "dumb"
}

fn locale() -> String {
    let names = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable);
    names.into_iter().find(|value| !value.is_empty()).unwrap_or_default().to_lowercase()
}

/// The system's language, if the game has it.
pub(crate) fn language() -> Option<Language> {
    Language::of_locale(&sys_locale::get_locale()?)
}

fn is_linux_console() -> bool {
    variable("TERM").starts_with("linux")
}

pub(crate) fn glyphs(wants_ascii: bool) -> Glyphs {
    if wants_ascii || cfg!(unix) && !locale().replace('-', "").contains("utf8") {
        Glyphs::Ascii
    } else if is_linux_console() {
        Glyphs::Console
    } else {
        Glyphs::All
    }
}

/// In these languages terminals are often set to give box and block symbols two cells.
fn may_have_wide_symbols() -> bool {
    cfg!(unix) && ["ja_", "ko_", "zh_"].iter().any(|language| locale().starts_with(language))
}

impl Capabilities {
    /// What is known before the terminal has been asked.
    pub(crate) fn from_environment() -> Self {
        /// From version 0.60, VTE draws sextants. Only much later ones say their name.
        const VTE_WITH_SEXTANTS: u32 = 6000;
        let term = variable("TERM");
        let is_direct = !is_in_tmux() && !is_in_screen();
        let is_vte =
            variable("VTE_VERSION").parse().is_ok_and(|version: u32| version >= VTE_WITH_SEXTANTS);
        let is_hardware = is_linux_console() || term.starts_with("vt") && !term.starts_with("vte");
        // On Windows the replies would go through `termina`, which takes some of them for keys.
        let may_be_asked = cfg!(unix) && !is_hardware;
        let guess = Self {
            draws_sextants: is_direct
                && is_vte
                && (term.starts_with("xterm") || term.starts_with("vte")),
            is_alacritty: is_direct
                && (term == "alacritty" || !variable("ALACRITTY_WINDOW_ID").is_empty()),
            wheel_sends_arrows: is_in_tmux(),
            ..Self::default()
        };
        Self {
            may_be_asked,
            multiplexer: multiplexer(),
            lacks_a_clipboard: cfg!(unix) && is_hardware || is_apple_terminal() || is_vte,
            symbols_may_be_wide: may_have_wide_symbols(),
            ..if may_be_asked { guess } else { Self::default() }
        }
    }
}

pub(crate) fn color_depth() -> ColorDepth {
    let term = variable("TERM");
    // These name the hardware, so a COLORTERM that came along with the login says nothing.
    let is_monochrome = term.starts_with("vt") && !term.starts_with("vte") || term.contains("mono");
    let in_tmux = is_in_tmux();
    match profile(&term, in_tmux) {
        _ if is_monochrome || !variable("NO_COLOR").is_empty() => ColorDepth::None,
        _ if is_linux_console() => ColorDepth::Eight,
        // Every Windows console that reads escape sequences has true colour, and none says so.
        _ if cfg!(windows) => ColorDepth::True,
        // GNU screen 4 garbles true colour, whatever it has inherited from the terminal around it.
        _ if !variable("STY").is_empty() || term.starts_with("screen") && !in_tmux => {
            ColorDepth::Indexed
        }
        TermProfile::TrueColor => ColorDepth::True,
        _ if term.contains("256") => ColorDepth::Indexed,
        TermProfile::Ansi256 => ColorDepth::Indexed,
        TermProfile::Ansi16 => ColorDepth::Sixteen,
        TermProfile::NoColor | TermProfile::NoTty => ColorDepth::None,
    }
}

/// The crate sees only the variables that describe the terminal. It takes `NO_COLOR=0` to leave
/// colour on, and lets `CI` and `FORCE_COLOR` lower the depth.
fn profile(term: &str, in_tmux: bool) -> TermProfile {
    let names = ["COLORTERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION"];
    let mut source: HashMap<String, String> =
        names.map(|name| (name.into(), variable(name))).into();
    source.insert("TERM".into(), term.into());
    // tmux lowers true colour itself where it must, and so passes for an ordinary terminal.
    if in_tmux {
        source.extend([
            ("TERM".into(), "xterm-256color".into()),
            ("TERM_PROGRAM".into(), String::new()),
        ]);
    }
    // The crate holds every Apple Terminal to 256 colours, whatever `COLORTERM` says.
    if is_apple_terminal() && !is_before_macos_26() {
        source.remove("TERM_PROGRAM");
    }
    let settings = DetectorSettings::new().enable_tmux_info(false);
    TermProfile::detect_with_vars(TermVars::from_source(&source, &io::stdout(), settings))
}
