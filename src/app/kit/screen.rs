//! The trait that every screen implements.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::layout::Size;

use super::action::Controls;
use super::command::{HasCommands, Table};
use super::{Answer, Context};
use crate::app::widgets::layout::{SMALLEST_WINDOW, smallest_window};
use crate::app::widgets::{Page, ScreenAreas, modal};
use crate::game::engine::Board;
use crate::store::config::Key;

/// Which text a help page has beside the keys: the rules of the game, the coach's terms, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpTopic {
    Game,
    Coach,
    Keys,
    /// The help itself has no help.
    None,
}

/// Input that a screen may take as text, before it is tried as a command.
#[derive(Clone, Copy)]
pub(crate) enum TextInput<'a> {
    Key(Key, &'a Controls),
    Paste(&'a str),
}

/// One page of the program. Only the first three methods are required.
pub(crate) trait Screen: HasCommands + Any + Debug + Send {
    fn tables() -> &'static [Table<Self>]
    where
        Self: Sized;

    /// Called only if the window has room for its [`Screen::board`].
    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas;

    /// The screen as text. Line mode prints it whenever it changes.
    fn describe(&self, cx: &Context) -> String;

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Keys
    }

    /// Draws the box that stands on top of it, if any.
    fn draw_modal(&self, _: &Context, _: &mut Page, _: &ScreenAreas) -> Option<modal::DrawnModal> {
        None
    }

    /// The text of a dialog that is only there to be read. Line mode prints it, and closes the dialog.
    fn modal_text(&self, _: &Context) -> Option<String> {
        None
    }

    /// The board in view.
    fn board(&self, _: &Context) -> Option<Board> {
        None
    }

    /// Takes the result of a job that this screen started. Called on covered screens too.
    fn on_answer(&mut self, _: &mut Answer, _: &mut Context) {}

    /// Offers a key or a paste as text. Returns false to have it handled as a command.
    fn on_text_input(&mut self, _: TextInput, _: &mut Context) -> bool {
        false
    }

    /// Whether there is nothing to go back to, so that the help bar names the key that quits.
    fn is_outermost(&self) -> bool {
        false
    }

    /// Whether digits are text here, and so are not named as keys.
    fn takes_digits(&self) -> bool {
        false
    }

    /// Whether it waits for a yes or a no. Any other key is then a no.
    fn is_asking(&self) -> bool {
        false
    }

    /// When [`Screen::tick`] is next due.
    fn deadline(&self, _: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Context) {}

    /// Whether its board changes by itself.
    fn is_playing_by_itself(&self) -> bool {
        false
    }

    /// Whether `+` and `-` set the speed of playback here.
    fn has_a_speed(&self) -> bool {
        false
    }

    /// Called when another screen covers this one.
    fn pause_playback(&mut self) {}

    /// The least size of a window for it.
    fn needed_window(&self, cx: &Context) -> Size {
        self.board(cx).map_or(SMALLEST_WINDOW, |board| smallest_window(board.size()))
    }

    fn fits(&self, cx: &Context) -> bool {
        let needed = self.needed_window(cx);
        cx.window.width >= needed.width && cx.window.height >= needed.height
    }
}
