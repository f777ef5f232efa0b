//! What a screen does for the app.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::layout::Size;

use super::action::Controls;
use super::command::{Commands, HasCommands, Table};
use super::{Answer, Context};
use crate::app::widgets::layout::{SMALLEST_WINDOW, smallest_window};
use crate::app::widgets::{Page, ScreenAreas, modal};
use crate::game::engine::Board;
use crate::store::config::Key;

/// The title of a screen's help, and what that explains beside the keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HelpTopic(pub &'static str, pub HelpText);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpText {
    Game,
    Coach,
    KeysOnly,
}

/// Input that a screen may take as text, before it is tried as a command.
#[derive(Clone, Copy)]
pub(crate) enum TextInput<'a> {
    Key(Key, &'a Controls),
    Paste(&'a str),
}

/// A screen needs the first four methods.
pub(crate) trait Screen: HasCommands + Any + Debug + Send {
    fn tables() -> &'static [Table<Self>]
    where
        Self: Sized;

    fn help_topic(&self) -> HelpTopic;

    /// It is called only in a window that has room for its [`Screen::board`].
    fn draw(&self, cx: &Context, page: &mut Page) -> ScreenAreas;

    /// What line mode says of it, whenever that changes.
    fn describe(&self, cx: &Context) -> String;

    /// The commands of `everywhere` that it does without.
    fn excluded_commands() -> Commands<dyn Screen>
    where
        Self: Sized,
    {
        &[]
    }

    /// Draws the box that stands on top of it, if any.
    fn draw_modal(&self, _: &Context, _: &mut Page, _: &ScreenAreas) -> Option<modal::DrawnModal> {
        None
    }

    /// The text of a box that is only there to be read. Line mode says it once, and presses Esc.
    fn modal_text(&self, _: &Context) -> Option<String> {
        None
    }

    /// The board in view.
    fn board(&self, _: &Context) -> Option<Board> {
        None
    }

    /// Redeems an answer, if it holds the ticket. It is asked also while it is covered.
    fn on_answer(&mut self, _: &mut Answer, _: &mut Context) {}

    /// Takes a key or a paste as text, and says whether it did.
    fn on_text_input(&mut self, _: TextInput, _: &mut Context) -> bool {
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

    /// Whether it can play itself, so that its speed may be set, also beforehand.
    fn has_a_speed(&self) -> bool {
        false
    }

    /// Stops whatever moves by itself, because another screen has come over it.
    fn pause_playback(&mut self) {}
}

/// The window that a screen needs, which follows from its board.
pub(crate) trait MinimumSize: Screen {
    fn needed_window(&self, cx: &Context) -> Size {
        self.board(cx).map_or(SMALLEST_WINDOW, |board| smallest_window(board.size()))
    }

    fn fits(&self, cx: &Context) -> bool {
        let needed = self.needed_window(cx);
        cx.window.width >= needed.width && cx.window.height >= needed.height
    }
}

impl<S: Screen + ?Sized> MinimumSize for S {}
