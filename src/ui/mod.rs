//! `App::view`: the model as a frame.

mod board;
mod buttons;
mod canvas;
mod chance_chart;
mod chart;
mod digits;
mod editor;
mod games;
mod geometry;
mod help;
mod help_bar;
mod layout;
mod modal;
mod new_game;
mod panel;
mod play;
mod practice;
mod progress;
mod replay;
mod rim;
mod spots;
mod statistics;
mod status;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, SMALLEST_WINDOW, Screen};
use crate::text::wrapped;
use buttons::Button;
use spots::Spots;
use status::Status;

impl App {
    /// Draws the whole screen.
    pub fn view(&self, frame: &mut Frame) {
        self.draw(frame.buffer_mut());
    }

    fn draw(&self, buffer: &mut Buffer) -> Spots {
        let (window, mut spots) = (buffer.area, Spots::default());
        let places = match self.screen() {
            _ if !self.fits(window.as_size()) => {
                draw_too_small(self.needed_window(), window, buffer);
                if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
                    return spots;
                }
                Places::bare(window)
            }
            Screen::Play => play::draw(self, window, buffer, &mut spots),
            Screen::Help(help) => help::draw(self, help, window, buffer, &mut spots),
            Screen::Editor(editor) => editor::draw(self, editor, window, buffer, &mut spots),
            Screen::Games(games) => games::draw(self, games, window, buffer, &mut spots),
            Screen::Replay(replay) => replay::draw(self, replay, window, buffer, &mut spots),
            Screen::Practice(practice) => {
                practice::draw(self, practice, window, buffer, &mut spots)
            }
            Screen::Progress(page) => progress::draw(self, page, window, buffer, &mut spots),
        };
        let mut in_modal = modal::Drawn::default();
        if let Some(modal) = &self.modal {
            spots = Spots::default();
            in_modal = modal::draw(self, modal, &places, buffer, &mut spots);
        }
        if !in_modal.area.intersects(places.help_bar) {
            let buttons = Button::all(
                self,
                self.commands().filter(|command| !in_modal.commands.contains(command)),
            );
            help_bar::draw(&buttons, self.palette.muted, places.help_bar, buffer, &mut spots);
        }
        status::draw(self, places.status, places.help_bar, buffer, &mut spots);
        spots
    }
}

/// What a screen leaves for the parts that all screens share.
struct Places {
    /// A modal is centred on this.
    focus: Rect,
    /// The panels beside the board, which "Game over" takes so that it hides no tile.
    side: Option<Rect>,
    help_bar: Rect,
    /// For the line above the help bar, the most important first.
    status: Vec<Status>,
}

impl Places {
    fn bare(window: Rect) -> Self {
        Self::around(window, window)
    }

    /// With the help bar on the last row of the focus.
    fn around(focus: Rect, window: Rect) -> Self {
        Self { focus, side: None, help_bar: layout::last_row(focus, window), status: Vec::new() }
    }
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
pub(crate) mod tests;
