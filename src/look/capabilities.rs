//! What the terminal can do: what the environment says, and what its replies add to that.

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

/// Whether the wheel sends arrow keys. Apple Terminal prints this, so a clear must follow it.
pub(crate) const WHEEL_QUESTION: &str = "\x1b[?1007$p";

/// How these begin their names, the version from which they are sure to draw sextants themselves,
/// and whether they can move pictures. All have true colour.
const MODERN: [(&str, Option<[u32; 3]>, bool); 8] = [
    ("kitty(", Some([0; 3]), true),
    ("ghostty", Some([0; 3]), true),
    ("Konsole", Some([0; 3]), true),
    ("VTE(", Some([0; 3]), false),
    ("foot(", Some([0; 3]), false),
    ("WezTerm", Some([0; 3]), false),
    ("iTerm2", Some([3, 6, 7]), false),
    // Only its WebGL renderer draws them, and it does not say which it has.
    ("xterm.js", None, false),
];
/// Alacritty gives no name, but the version of its library: this is 0.13.2.
const ALACRITTY_WITH_SEXTANTS: u16 = 2300;

/// What a terminal says when it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Name(String),
    Version(u16),
    /// Whether it is light.
    Background(bool),
    /// Its answer about pictures.
    Graphics(String),
    /// A cell in pixels.
    Cell(Size),
    /// The answer to [`WHEEL_QUESTION`].
    WheelSendsArrows(bool),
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

/// What the terminal supports, as far as the environment and its replies have shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// False for a terminal that would print the questions.
    pub(crate) may_be_asked: bool,
    pub(crate) multiplexer: Option<Multiplexer>,
    /// Whether it ignores OSC 52.
    pub(crate) lacks_a_clipboard: bool,
    /// If so, ASCII stands in for them until the terminal has shown that they are narrow.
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

/// The first three numbers in some text.
fn version(text: &str) -> [u32; 3] {
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    [(); 3].map(|()| numbers.next().unwrap_or(0))
}

fn wheel_sends_arrows(name: &str) -> bool {
    name.starts_with("kitty(") || name.starts_with("tmux ")
}

impl Capabilities {
    pub(crate) fn is_in_screen(&self) -> bool {
        self.multiplexer == Some(Multiplexer::Screen)
    }

    pub(crate) fn apply_reply(&mut self, reply: &Reply) {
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
                self.draws_sextants = modern.is_some_and(|&(start, since, _)| {
                    since.is_some_and(|since| version(&name[start.len()..]) >= since)
                });
                (self.moves_pictures, self.is_alacritty) =
                    (modern.is_some_and(|known| known.2), false);
                self.wheel_sends_arrows = wheel_sends_arrows(name);
                self.lacks_a_clipboard = name.starts_with("VTE(");
            }
            Reply::Version(version) => {
                self.draws_sextants |= self.is_alacritty && version >= ALACRITTY_WITH_SEXTANTS;
            }
            Reply::Background(is_light) => self.is_light = is_light,
            Reply::Graphics(ref text) => {
                self.has_pictures = self.moves_pictures && pictures::is_welcome(text);
            }
            Reply::Cell(cell) => {
                let is_likely = (2..=100).contains(&cell.width) && (4..=200).contains(&cell.height);
                self.picture_cell = (self.has_pictures && is_likely).then_some(cell);
            }
            Reply::WheelSendsArrows(_) | Reply::End => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sextants_go_only_where_they_are_sure_to_be_drawn() {
        let draws = |is_alacritty, reply| {
            let mut capabilities = Capabilities { is_alacritty, ..Capabilities::default() };
            capabilities.apply_reply(&reply);
            capabilities.draws_sextants
        };
        let names = [
            "iTerm2 3.4.23",
            "iTerm2 3.6.6",
            "xterm.js(5.6.0)",
            "Other 9",
            "iTerm2 3.6.7",
            "iTerm2 3.10.0beta1",
            "foot(1.13)",
        ];
        assert_eq!(
            names.map(|name| draws(false, Reply::Name(name.into()))),
            [false, false, false, false, true, true, true]
        );
        assert_eq!(
            [2200, 2300, 2402].map(|it| draws(true, Reply::Version(it))),
            [false, true, true]
        );
    }
}
