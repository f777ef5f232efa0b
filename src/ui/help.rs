//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Places;
use super::layout::{centred, last_row, take_rows};
use super::panel::{self, FRAME_COLUMNS, FRAME_ROWS};
use crate::app::{App, HelpPage};

pub fn draw(app: &App, scroll: usize, window: Rect, buffer: &mut Buffer) -> Places {
    let page = HelpPage::new(&app.config, window.as_size());
    let height = page.height as u16 + FRAME_ROWS;
    let whole = centred(Size::new(page.width as u16 + FRAME_COLUMNS, height + 2), window);
    let inside =
        panel::frame("How to play", &app.palette, take_rows(&mut whole.clone(), height), buffer);
    let entry = |(keys, does): &(String, &str)| -> [Span; 2] {
        let rest = page.column_width - page.keys_width - 1;
        [format!("{keys:>0$} ", page.keys_width).bold(), format!("{does:rest$}").into()]
    };
    let keys = page.keys.iter().map(|row| row.iter().flat_map(entry).collect::<Line>());
    let guide = page.guide.iter().map(|(line, is_heading)| match is_heading {
        true => Line::from(line.as_str().fg(app.palette.gold).bold()),
        false => Line::from(line.as_str()),
    });
    let lines = page.rules.iter().map(|line| Line::from(line.as_str())).chain(keys).chain(guide);
    for (line, row) in lines.skip(scroll.min(page.last_scroll())).zip(inside.rows()) {
        line.render(row, buffer);
    }
    Places { focus: window, help_bar: last_row(whole, window), status: Vec::new() }
}
