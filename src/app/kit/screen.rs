//! What a screen does for the app.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::layout::Size;

use super::command::{Commanded, Commands, Table};
use super::{Answer, Context};
use crate::app::kit::action::{Action, Menu};
use crate::app::widgets::layout::{SMALLEST_WINDOW, smallest_window};
use crate::app::widgets::{Page, Places, modal};
use crate::game::engine::Board;
use crate::store::config::Key;

/// The title of a screen's help, and what that explains beside the keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topic(pub &'static str, pub Subject);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Game,
    Coach,
    KeysOnly,
}

/// A screen needs the first four methods.
pub(crate) trait Screen: Commanded + Any + Debug + Send {
    fn tables() -> &'static [Table<Self>]
    where
        Self: Sized;

    fn topic(&self) -> Topic;

    /// The window has room for its [`Screen::board`].
    fn draw(&self, cx: &Context, page: &mut Page) -> Places;

    /// What line mode says of it, whenever that changes.
    fn words(&self, cx: &Context) -> String;

    /// The commands of `everywhere` that it does without.
    fn without() -> Commands<dyn Screen>
    where
        Self: Sized,
    {
        &[]
    }

    /// The box that stands on top of it, if any.
    fn draw_modal(&self, _: &Context, _: &mut Page, _: &Places) -> Option<modal::Drawn> {
        None
    }

    /// What only stands there to be read. Line mode says it once, and presses Esc.
    fn aside(&self, _: &Context) -> Option<String> {
        None
    }

    /// The board in view.
    fn board(&self, _: &Context) -> Option<Board> {
        None
    }

    /// The score in view, if that is not the one of the game in play.
    fn score(&self) -> Option<u64> {
        None
    }

    /// Redeems an answer, if it holds the ticket. It is asked also while it is covered.
    fn hear(&mut self, _: &mut Answer, _: &mut Context) {}

    /// Takes a key as typing, and says whether it did.
    fn type_key(&mut self, _: Key, _: &Menu, _: &mut Context) -> bool {
        false
    }

    fn takes_digits(&self) -> bool {
        false
    }

    /// Whether it waits for a yes or a no. Any other key is then a no.
    fn is_asking(&self) -> bool {
        false
    }

    /// Takes some pasted text, and says whether it did.
    fn paste(&mut self, _: &str, _: &mut Context) -> bool {
        false
    }

    /// Whether to drop a key or a tap for this action, as one that the player cannot have meant.
    fn ignores(&mut self, _: &Action, _: &Context) -> bool {
        false
    }

    /// When [`Screen::tick`] is next due.
    fn deadline(&self, _: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _: &mut Context) {}

    /// Whether its board changes by itself.
    fn plays_itself(&self) -> bool {
        false
    }

    /// Whether it can play itself, so that its speed may be set, also beforehand.
    fn has_a_speed(&self) -> bool {
        false
    }

    /// Whether time spent on it is time played.
    fn is_play(&self) -> bool {
        false
    }

    /// Its help comes over it.
    fn hold_still(&mut self) {}

    /// Any other screen does.
    fn cover(&mut self) {
        self.hold_still();
    }

    fn uncover(&mut self, _: &mut Context) {}

    fn needed_window(&self, cx: &Context) -> Size {
        self.board(cx).map_or(SMALLEST_WINDOW, |board| smallest_window(board.size()))
    }

    fn fits(&self, cx: &Context) -> bool {
        let needed = self.needed_window(cx);
        cx.window.width >= needed.width && cx.window.height >= needed.height
    }
}
