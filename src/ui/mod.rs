//! `App::view`: the model as a frame.

pub(crate) use crate::screens::editor::view as editor;
pub(crate) use crate::screens::games::statistics;
pub(crate) use crate::screens::games::view as games;
pub(crate) use crate::screens::help::view as help;
pub(crate) use crate::screens::play::new_game_view as new_game;
pub(crate) use crate::screens::play::view as play;
pub(crate) use crate::screens::practice::view as practice;
pub(crate) use crate::screens::progress::view as progress;
pub(crate) use crate::screens::replay::chance_chart;
pub(crate) use crate::screens::replay::view as replay;
pub(crate) use crate::widgets::board;
pub(crate) use crate::widgets::buttons;
pub(crate) use crate::widgets::canvas;
pub(crate) use crate::widgets::chart;
pub(crate) use crate::widgets::digits;
pub(crate) use crate::widgets::geometry;
pub(crate) use crate::widgets::help_bar;
pub(crate) use crate::widgets::layout;
pub(crate) use crate::widgets::modal;
pub(crate) use crate::widgets::panel;
pub(crate) use crate::widgets::rim;
pub(crate) use crate::widgets::spots;
pub(crate) use crate::widgets::status;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{App, SMALLEST_WINDOW, Screen};
use crate::text::wrapped;
use buttons::Button;
pub(crate) use spots::Spots;
pub(crate) use status::Status;

impl App {
    /// Draws the whole screen.
    pub fn view(&self, frame: &mut Frame) {
        self.draw(frame.buffer_mut());
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) -> Spots {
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
pub(crate) struct Places {
    /// A modal is centred on this.
    pub focus: Rect,
    /// The panels beside the board, which "Game over" takes so that it hides no tile.
    pub side: Option<Rect>,
    pub help_bar: Rect,
    /// For the line above the help bar, the most important first.
    pub status: Vec<Status>,
}

impl Places {
    pub(crate) fn bare(window: Rect) -> Self {
        Self::around(window, window)
    }

    /// With the help bar on the last row of the focus.
    pub(crate) fn around(focus: Rect, window: Rect) -> Self {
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
