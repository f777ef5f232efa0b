//! A ratatui backend that turns changed cells into few bytes, in memory.
//!
//! crossterm's writes the first 16 colours with codes that only 256-colour terminals know, and
//! repeats colours that a space does not show.

use std::convert::Infallible;
use std::fmt::Write;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::text;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    fill: Color,
    modifier: Modifier,
}

pub struct Encoder {
    text: String,
    size: Size,
    ascii: bool,
}

impl Encoder {
    pub fn new(ascii: bool) -> Self {
        Self { text: String::new(), size: Size::ZERO, ascii }
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.text).into_bytes()
    }

    pub(super) fn shown(&self, letter: char) -> char {
        if self.ascii { text::ascii(letter) } else { letter }
    }

    fn change_pen(&mut self, mut from: Pen, to: Pen) {
        if from == to {
            return;
        }
        self.text.push_str("\x1b[");
        // A VT100 can switch attributes off only all at once.
        if !to.modifier.contains(from.modifier) || to == Pen::default() {
            self.text.push_str("0;");
            from = Pen::default();
        }
        for (modifier, code) in [(Modifier::BOLD, "1;"), (Modifier::REVERSED, "7;")] {
            if to.modifier.difference(from.modifier).contains(modifier) {
                self.text.push_str(code);
            }
        }
        for (old, new, base) in [(from.ink, to.ink, 30), (from.fill, to.fill, 40)] {
            _ = match new {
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

impl Backend for Encoder {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(
        &mut self,
        cells: I,
    ) -> Result<(), Infallible> {
        let (mut pen, mut cursor) = (Pen::default(), None);
        for (x, y, cell) in cells {
            _ = match cursor {
                Some((column, row)) if (column, row) == (x, y) => Ok(()),
                Some((column, row)) if row == y && column < x => {
                    write!(self.text, "\x1b[{}C", x - column)
                }
                _ => write!(self.text, "\x1b[{};{}H", y + 1, x + 1),
            };
            let symbol = cell.symbol();
            let modifier = cell.modifier & (Modifier::BOLD | Modifier::REVERSED);
            let shows_ink = symbol != " " || (modifier | pen.modifier).contains(Modifier::REVERSED);
            let wanted = if shows_ink {
                Pen { ink: cell.fg, fill: cell.bg, modifier }
            } else {
                Pen { fill: cell.bg, ..pen }
            };
            self.change_pen(std::mem::replace(&mut pen, wanted), wanted);
            for letter in symbol.chars() {
                self.text.push(self.shown(letter));
            }
            // Beyond the game's own symbols, the terminal may have other ideas of a width.
            let is_narrow =
                symbol == "?" || symbol.chars().map(text::ascii).all(|letter| letter != '?');
            cursor = is_narrow.then_some((x + 1, y));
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
