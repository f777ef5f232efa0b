//! What the terminal can do: what the environment says, and what its replies add to that.

pub(crate) mod environment;

use ratatui::layout::Size;

use crate::look::pictures;
use crate::look::theme::ColorDepth;
#[cfg(unix)]
use crate::look::theme::Rgb;

/// Its name, its kind and version, and its background. urxvt wants the bell after that.
pub(crate) const QUESTIONS: &str = "\x1b[>q\x1b[>c\x1b]11;?\x07";
pub(crate) const NAME_QUESTION: &str = "\x1b[>q";
/// Nearly every terminal answers this, and so it marks the end of the replies.
pub(crate) const LAST_QUESTION: &str = "\x1b[c";

/// How these begin their names, and whether they can move pictures. All have true colour, and
/// draw sextants themselves.
const MODERN: [(&str, bool); 8] = [
    ("kitty(", true),
    ("ghostty", true),
    ("VTE(", false),
    ("foot(", false),
    ("Konsole", false),
    ("WezTerm", false),
    ("iTerm2", false),
    ("xterm.js", false),
];
/// Alacritty gives no name, but the version of its library. Older ones leave sextants to the font.
const ALACRITTY_WITH_SEXTANTS: u16 = 2500;

/// What a terminal says when it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Name(String),
    Version(u16),
    /// Whether it is light.
    Background(bool),
    /// Its answer about pictures.
    Graphics(String),
    /// The answer to [`LAST_QUESTION`].
    End,
}

impl Reply {
    /// From a string sequence, without its first Esc and its end.
    #[cfg(unix)]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let name = || Some(Self::Name(text.strip_prefix("P>|")?.into()));
        let graphics = || Some(Self::Graphics(text.strip_prefix('_')?.into()));
        name()
            .or_else(graphics)
            .or_else(|| Some(Self::Background(color(text.strip_prefix("]11;")?)?.is_light())))
    }
}

/// `rgb:ffff/ffff/dddd`, with one to four digits in each part.
#[cfg(unix)]
fn color(text: &str) -> Option<Rgb> {
    let part = |digits: &str| {
        let most =
            16_u32.pow(Some(digits.len() as u32).filter(|count| (1..=4).contains(count))?) - 1;
        Some((u32::from_str_radix(digits, 16).ok()? * 255 / most) as u8)
    };
    let mut parts = text.strip_prefix("rgb:").or(text.strip_prefix("rgba:"))?.split('/').map(part);
    Some(Rgb([parts.next()??, parts.next()??, parts.next()??]))
}

/// A program between the game and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Multiplexer {
    Tmux,
    Screen,
    /// One of those on another machine, as over SSH, where only `TERM` says so.
    Remote,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// False for a terminal that would print the questions.
    pub(crate) may_be_asked: bool,
    pub(crate) multiplexer: Option<Multiplexer>,
    pub(crate) lacks_a_clipboard: bool,
    /// If so, all is drawn in ASCII until the terminal has shown that its symbols are narrow.
    pub(crate) symbols_may_be_wide: bool,
    /// The colours that it has at least, by its name.
    pub(crate) depth: Option<ColorDepth>,
    pub(crate) is_light: bool,
    pub(crate) draws_sextants: bool,
    pub(crate) is_alacritty: bool,
    /// Whether it is one that may be asked about pictures.
    pub(crate) moves_pictures: bool,
    /// Whether it has said that it takes them.
    pub(crate) has_pictures: bool,
    /// Whether its wheel sends arrow keys whenever it does not report the mouse, with no way to switch that off.
    /// tmux cannot switch it off in the terminal outside.
    pub(crate) wheel_sends_arrows: bool,
    /// A cell in pixels, once it has said that it takes pictures.
    pub(crate) picture_cell: Option<Size>,
}

fn wheel_sends_arrows(name: &str) -> bool {
    name.starts_with("kitty(") || name.starts_with("tmux ")
}

impl Traits {
    pub(crate) fn is_in_screen(&self) -> bool {
        self.multiplexer == Some(Multiplexer::Screen)
    }

    pub(crate) fn learn(&mut self, reply: &Reply) {
        match *reply {
            // The name is that of the terminal outside, and only its wheel gets past screen.
            Reply::Name(ref name) if self.is_in_screen() => {
                self.wheel_sends_arrows = wheel_sends_arrows(name);
            }
            Reply::Name(ref name) => {
                let modern = MODERN.iter().find(|known| name.starts_with(known.0));
                let is_xterm = name.starts_with("XTerm(");
                self.depth =
                    modern.map(|_| ColorDepth::True).or(is_xterm.then_some(ColorDepth::Indexed));
                (self.draws_sextants, self.is_alacritty) = (modern.is_some(), false);
                self.moves_pictures = modern.is_some_and(|known| known.1);
                self.wheel_sends_arrows = wheel_sends_arrows(name);
            }
            Reply::Version(version) => {
                self.draws_sextants |= self.is_alacritty && version >= ALACRITTY_WITH_SEXTANTS;
            }
            Reply::Background(is_light) => self.is_light = is_light,
            Reply::Graphics(ref text) => {
                self.has_pictures = self.moves_pictures && pictures::is_welcome(text);
            }
            Reply::End => {}
        }
    }
}
