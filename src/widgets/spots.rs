//! What can be clicked. Drawing notes it, so a click never disagrees with the picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::app::{App, Call, Input, Mouse, Msg, Target};

#[derive(Default)]
pub(crate) struct Spots(Vec<(Rect, Target)>);

impl Spots {
    pub(crate) fn add(&mut self, area: Rect, call: Call) {
        self.0.push((area, Target::Command(call)));
    }

    pub(crate) fn add_board(&mut self, area: Rect) {
        self.0.push((area, Target::Board(area)));
    }

    /// What was drawn last lies on top.
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rev().find(|spot| spot.0.contains(position)).map(|spot| spot.1)
    }
}

impl App {
    /// The message for some input. A press of the mouse is told what it landed on.
    pub fn message_for(&self, input: Input) -> Option<Msg> {
        match input {
            Input::Key(key) => Some(Msg::Key(key)),
            Input::Mouse(press @ Mouse::Press(at)) => Some(Msg::Mouse(press, self.spots().at(at))),
            Input::Mouse(mouse) => Some(Msg::Mouse(mouse, None)),
            Input::Paste(text) => Some(Msg::Paste(text)),
            Input::Cursor(_) => None,
        }
    }

    pub(crate) fn spots(&self) -> Spots {
        self.draw(&mut Buffer::empty(Rect::from((Position::ORIGIN, self.window))))
    }
}
