//! `App::view`: the model as a frame.

mod board;
mod canvas;
mod chance_chart;
mod chart;
mod digits;
mod games;
mod geometry;
mod help;
mod help_bar;
mod layout;
mod modal;
mod panel;
mod play;
mod replay;
mod statistics;
mod status;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, Screen};
use crate::text::wrapped;

impl App {
    /// Draws the whole screen.
    pub fn view(&self, frame: &mut Frame) {
        let window = frame.area();
        let buffer = frame.buffer_mut();
        if !self.fits(window.as_size()) {
            return draw_too_small(self.needed_window(), window, buffer);
        }
        let places = match &self.screen {
            Screen::Play => play::draw(self, window, buffer),
            Screen::Help { scroll } => help::draw(self, *scroll, window, buffer),
            Screen::Games(games) => games::draw(self, games, window, buffer),
            Screen::Replay(replay) => replay::draw(self, replay, window, buffer),
        };
        help_bar::draw(self, places.help_bar, buffer);
        if let Some(modal) = &self.modal {
            modal::draw(self, modal, places.focus, window, buffer);
        }
        status::draw(self, places.status, places.help_bar, buffer);
    }
}

/// What a screen leaves for the parts that all screens share.
struct Places {
    /// A modal is centred on this.
    focus: Rect,
    help_bar: Rect,
    /// For the line above the help bar, the most important first.
    status: Vec<String>,
}

fn draw_too_small(needed: Size, window: Rect, buffer: &mut Buffer) {
    let wrap = |text: &str| wrapped(text, window.width.into());
    let size = format!("{}x{}", needed.width, needed.height);
    let wordings = [
        ["Window too small".into(), format!("It needs {size}")],
        ["too small".into(), size.clone()],
    ];
    let lines = wordings.iter().map(|[what, size]| [wrap(what), wrap(size)].concat());
    let lines = lines
        .chain([wrap(&format!("too small: {size}"))])
        .find(|lines| lines.len() <= window.height.into());
    let lines = lines.unwrap_or_else(|| wrap("too small"));
    let area = layout::centred(Size::new(window.width, lines.len() as u16), window);
    for (line, row) in lines.into_iter().zip(area.rows()) {
        Line::from(line).centered().render(row, buffer);
    }
}

#[cfg(test)]
mod tests;
