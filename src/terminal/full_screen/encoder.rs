//! A ratatui backend that turns changed cells into few bytes, in memory.
//!
//! crossterm's writes the first 16 colours with codes that only 256-colour terminals know, and
//! repeats colours that a space does not show.

use std::convert::Infallible;
use std::fmt::Write;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::game::text::width;
use crate::look::glyphs::{self, Glyphs};

const MODIFIERS: [(Modifier, &str); 9] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::ITALIC, "3;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::SLOW_BLINK, "5;"),
    (Modifier::RAPID_BLINK, "6;"),
    (Modifier::REVERSED, "7;"),
    (Modifier::HIDDEN, "8;"),
    (Modifier::CROSSED_OUT, "9;"),
];
/// The styles that can be seen on a space.
const SEEN_ON_SPACES: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);
/// In the order of their indices.
#[rustfmt::skip]
const NAMED: [Color; 16] = [
    Color::Black, Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan, Color::Gray,
    Color::DarkGray, Color::LightRed, Color::LightGreen, Color::LightYellow, Color::LightBlue, Color::LightMagenta,
    Color::LightCyan, Color::White,
];

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    fill: Color,
    modifier: Modifier,
}

impl Pen {
    /// A tile's lower edge has the colours of its upper edge, reversed, and reversing takes fewer bytes than a colour.
    fn of(cell: &buffer::Cell) -> Self {
        let (ink, fill, modifier) = (cell.fg, cell.bg, cell.modifier);
        let is_an_edge =
            matches!((ink, fill), (Color::Rgb(..), Color::Rgb(..))) && cell.symbol() == "▄";
        if is_an_edge && modifier.is_empty() && number(ink) < number(fill) {
            Self { ink: fill, fill: ink, modifier: Modifier::REVERSED }
        } else {
            Self { ink, fill, modifier }
        }
    }

    /// Text takes the fills in the reverse order, and so ends in the terminal's own colours.
    fn order(self, symbol: &str) -> u64 {
        let (ink, fill) = (u64::from(number(self.ink)), u64::from(number(self.fill)));
        match symbol.is_ascii() {
            false => fill << 32 | ink << 1 | u64::from(self.modifier == Modifier::REVERSED),
            true if symbol == " " || fill > 0 => !fill << 32,
            true => !fill << 32 | ink,
        }
    }
}

pub struct Encoder {
    text: String,
    size: Size,
    pub(super) glyphs: Glyphs,
}

impl Encoder {
    pub fn new(glyphs: Glyphs) -> Self {
        Self { text: String::new(), size: Size::ZERO, glyphs }
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    fn change_pen(&mut self, mut from: Pen, to: Pen) {
        if from == to {
            return;
        }
        if to == Pen::default() {
            return self.text.push_str("\x1b[m");
        }
        self.text.push_str("\x1b[");
        // A VT100 can switch attributes off only all at once, but it has no true colour.
        let is_plain_and_true = to.modifier.is_empty() && matches!(to.fill, Color::Rgb(..));
        if is_plain_and_true && [Modifier::BOLD, Modifier::REVERSED].contains(&from.modifier) {
            self.text.push_str(if from.modifier == Modifier::BOLD { "22;" } else { "27;" });
        } else if !to.modifier.contains(from.modifier) {
            self.text.push_str("0;");
            from = Pen::default();
        }
        for (modifier, code) in MODIFIERS {
            if to.modifier.difference(from.modifier).contains(modifier) {
                self.text.push_str(code);
            }
        }
        for (old, new, base) in [(from.ink, to.ink, 30), (from.fill, to.fill, 40)] {
            let named = NAMED.into_iter().zip(0..).find(|(color, _)| *color == new);
            _ = match named.map_or(new, |(_, index)| Color::Indexed(index)) {
                _ if new == old => Ok(()),
                Color::Indexed(index @ 0..8) => write!(self.text, "{};", base + index),
                Color::Indexed(index @ 8..16) => write!(self.text, "{};", base + 52 + index),
                Color::Indexed(index) => write!(self.text, "{};5;{index};", base + 8),
                Color::Rgb(red, green, blue) => {
                    write!(self.text, "{};2;{red};{green};{blue};", base + 8)
                }
                _ => write!(self.text, "{};", base + 9),
            };
        }
        self.text.pop();
        self.text.push('m');
    }
}

/// Makes the cell under the second half of each wide letter differ from a blank one, so that it is
/// written again when the letter goes. Terminals would leave the letter's background in it.
pub(super) fn mark_second_halves(buffer: &mut buffer::Buffer) {
    let mut is_covered = false;
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::HIDDEN, is_covered);
        // The game's own symbols come before all wide letters, and are most of a screen.
        is_covered = cell.symbol() > "\u{2e80}" && width(cell.symbol()) > 1;
    }
}

/// Tells colours apart, and no more.
fn number(color: Color) -> u32 {
    match color {
        Color::Rgb(red, green, blue) => u32::from_be_bytes([2, red, green, blue]),
        Color::Indexed(index) => u32::from_be_bytes([1, 0, 0, index]),
        _ => 0,
    }
}

impl Backend for Encoder {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a buffer::Cell)>>(
        &mut self,
        cells: I,
    ) -> Result<(), Infallible> {
        let mut pen = Pen::default();
        let mut cursor = None;
        let mut may_have_drifted = false;
        // A change of colour takes three times the bytes of a jump, so cells go by colour. Text comes
        // last, where no symbol that is too wide can cover it.
        let mut cells: Vec<_> = cells.map(|(x, y, cell)| (x, y, cell, Pen::of(cell))).collect();
        cells.sort_by_cached_key(|(.., cell, pen)| pen.order(cell.symbol()));
        for (x, y, cell, own) in cells {
            let symbol = cell.symbol();
            // A terminal may give a symbol two cells and not say so. Numbers must stand true even then.
            let must_be_exact = may_have_drifted && symbol.is_ascii() && symbol != " ";
            cursor.take_if(|_| must_be_exact);
            _ = match cursor {
                Some((column, row)) if (column, row) == (x, y) => Ok(()),
                Some((column, row)) if row == y && column < x => {
                    write!(self.text, "\x1b[{}C", x - column)
                }
                _ => {
                    may_have_drifted = false;
                    write!(self.text, "\x1b[{};{}H", y + 1, x + 1)
                }
            };
            let shows_ink =
                symbol != " " || (own.modifier | pen.modifier).intersects(SEEN_ON_SPACES);
            let wanted = if shows_ink { own } else { Pen { fill: own.fill, ..pen } };
            self.change_pen(std::mem::replace(&mut pen, wanted), wanted);
            self.text.extend(symbol.chars().map(|letter| self.glyphs.show(letter)));
            let is_own = symbol.chars().all(glyphs::is_own);
            may_have_drifted |= !is_own || self.glyphs == Glyphs::All && !symbol.is_ascii();
            // Beyond letters and the game's own symbols, the terminal may have other ideas of a width.
            let is_a_letter = || symbol.chars().all(char::is_alphabetic);
            cursor = if is_own {
                Some((x + 1, y))
            } else {
                is_a_letter().then(|| (x + width(symbol) as u16, y))
            };
        }
        self.change_pen(pen, Pen::default());
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.text = "\x1b[2J".into();
        Ok(())
    }

    fn clear_region(&mut self, _region: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    // The cursor is hidden for as long as the terminal is held, and the bytes are taken, not flushed.

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _position: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::style::Stylize;

    use super::*;
    use crate::app::{App, Msg};

    /// The bytes for a frame, and the cells that they should make.
    fn encoded(
        glyphs: Glyphs,
        draw: impl FnOnce(&mut ratatui::Frame),
    ) -> (String, ratatui::buffer::Buffer) {
        let mut encoder = Encoder::new(glyphs);
        encoder.set_size(Size::new(80, 24));
        let mut terminal = Terminal::new(encoder).unwrap();
        let cells = terminal.draw(draw).unwrap().buffer.clone();
        (terminal.backend_mut().take_text(), cells)
    }

    fn scenes() -> impl Iterator<Item = App> {
        ["", " ", "wv", "n", "wg", "wg\t", "?", "wf"].into_iter().map(|keys| {
            let mut app = App::on_board(crate::app::testing::TEMPTING);
            app.keys(keys);
            app.wait(200);
            app
        })
    }

    #[test]
    fn a_terminal_shows_the_cells_that_were_drawn() {
        let color = |color| match color {
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        };
        for app in scenes() {
            let ((bytes, cells), mut terminal) =
                (encoded(Glyphs::All, |frame| app.view(frame)), vt100::Parser::default());
            terminal.process(bytes.as_bytes());
            for at in cells.area.positions() {
                let (drawn, shown) = (&cells[at], terminal.screen().cell(at.y, at.x).unwrap());
                let mut colors = [shown.fgcolor(), shown.bgcolor()];
                if shown.inverse() != drawn.modifier.contains(Modifier::REVERSED) {
                    colors.reverse();
                }
                assert_eq!(
                    (shown.contents().trim(), colors[1]),
                    (drawn.symbol().trim(), color(drawn.bg))
                );
                assert!(drawn.symbol() == " " || colors[0] == color(drawn.fg), "{at}");
            }
        }
    }

    #[test]
    fn numbers_stand_true_where_symbols_take_two_cells() {
        for app in scenes() {
            let ((bytes, cells), mut terminal) = (
                encoded(Glyphs::All, |frame| app.view(frame)),
                vt100::Parser::new(24.try_into().unwrap(), 200.try_into().unwrap(), 0),
            );
            terminal.process(bytes.replace(|letter: char| !letter.is_ascii(), "##").as_bytes());
            for at in cells.area.positions().filter(|&at| cells[at].symbol().parse::<u8>().is_ok())
            {
                let shown = terminal.screen().cell(at.y, at.x).unwrap();
                assert_eq!(shown.contents(), cells[at].symbol(), "{at}");
            }
        }
    }

    #[test]
    fn the_console_gets_only_symbols_of_its_font() {
        for mut app in scenes() {
            app.update(Msg::Glyphs(Glyphs::Console));
            let (bytes, _) = encoded(Glyphs::Console, |frame| app.view(frame));
            let foreign =
                bytes.chars().find(|&it| !it.is_ascii() && !"─│┌┐└┘▀▄█▌▐←↑→↓►◄▲▼·".contains(it));
            assert_eq!(foreign, None);
        }
    }

    #[test]
    fn both_halves_of_a_wide_letter_are_written_over() {
        let mut encoder = Encoder::new(Glyphs::All);
        encoder.set_size(Size::new(4, 1));
        let mut terminal = Terminal::new(encoder).unwrap();
        let frames = [" 分".on_red(), "分".into()].map(|text| {
            let draw = |frame: &mut ratatui::Frame| {
                frame.render_widget(text, frame.area());
                mark_second_halves(frame.buffer_mut());
            };
            terminal.draw(draw).unwrap();
            terminal.backend_mut().take_text()
        });
        assert!(frames[1].ends_with("\x1b[1;1H分 "), "{frames:?}");
    }

    #[test]
    fn named_colours_and_every_modifier_are_written() {
        let (bytes, _) = encoded(Glyphs::All, |frame| {
            frame.render_widget("x".red().on_light_blue().italic(), frame.area());
        });
        assert_eq!(bytes, "\x1b[1;1H\x1b[3;31;104mx\x1b[m");
    }
}
