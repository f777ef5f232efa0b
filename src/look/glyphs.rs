//! The game's symbols, on terminals that lack some of them.

use crate::game::catalogue::Language;
use crate::game::text::width;

/// Which symbols a terminal can show, each in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    All,
    /// Those of the Linux console's own font, which is code page 437.
    Console,
    /// ASCII in place of the symbols, which may take two cells. Letters are left as they are.
    Narrow,
    Ascii,
}

impl Glyphs {
    /// The symbol, or the nearest that there is.
    pub fn show(self, symbol: char) -> char {
        match self {
            Self::All => symbol,
            Self::Console => on_console(symbol),
            Self::Narrow if !is_own(symbol) => symbol,
            Self::Narrow | Self::Ascii => in_ascii(symbol),
        }
    }

    /// Whether there are blocks, lines and arrows to draw with.
    pub(crate) fn has_symbols(self) -> bool {
        matches!(self, Self::All | Self::Console)
    }

    pub(crate) fn can_show(self, language: Language) -> bool {
        match self {
            Self::All | Self::Narrow => true,
            // Its font can be changed for another alphabet, but has no wide letters.
            Self::Console => width(language.name()) == language.name().chars().count(),
            Self::Ascii => language == Language::default(),
        }
    }

    pub fn fit(self, text: &str) -> String {
        let text = if self == Self::Ascii { &text.replace('±', "+/-") } else { text };
        text.chars().map(|symbol| self.show(symbol)).collect()
    }
}

/// Whether it is ASCII or one of the game's symbols, and so takes one cell in most terminals.
pub(crate) fn is_own(symbol: char) -> bool {
    symbol == '?' || in_ascii(symbol) != '?'
}

fn on_console(symbol: char) -> char {
    match symbol {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '▶' => '►',
        '◀' => '◄',
        '▃' | '▅' | '▆' => '▄',
        '▇' | '▊' | '▉' => '█',
        '▏' | '▎' | '▍' | '▋' => '▌',
        '▁' | '▂' | '‹' | '›' | '×' | '…' | '−' | '\u{a0}' => in_ascii(symbol),
        _ => symbol,
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '←' | '‹' | '◀' => '<',
        '→' | '›' | '▶' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '\u{a0}' => ' ',
        '×' => 'x',
        '·' | '…' => '.',
        '─' | '−' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▁' | '▂' | '▃' => '_',
        '▀'..='▟' | '\u{1fb00}'..='\u{1fb3b}' => '#',
        _ => '?',
    }
}
