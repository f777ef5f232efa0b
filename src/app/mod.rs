//! The app is the Elm model: `update` takes a message and returns effects, and `view` draws a frame.
//! It holds a stack of `screens`, which are built with `kit` and drawn with `widgets`.
//!
//! It may use every room but `terminal` and `cli`. Nothing here does I/O or reads a clock.

mod clock;
mod input;
pub(crate) mod kit;
mod msg;
mod pointer;
pub(crate) mod screens;
mod update;
mod view;
pub(crate) mod widgets;

use std::any::Any;
use std::time::Duration;

use clock::Clock;
pub(crate) use msg::Mouse;
pub use msg::{Input, Msg};
use pointer::Pointer;

use crate::app::kit::action::{Action, Controls};
use crate::app::kit::{Context, Mode, Screen};
use crate::app::screens::play::Play;
use crate::game::session::{Change, Session};
use crate::store::config::{Config, Key};

/// The whole state of the program: the play screen, any screens over it, and what they share.
#[derive(Debug)]
pub struct App {
    context: Context,
    play: Play,
    /// The screens that cover the game, the one in view last.
    stack: Vec<Box<dyn Screen>>,
    clock: Clock,
    pointer: Pointer,
    last_key: Option<Key>,
    /// How many answers the store still owes.
    awaited: usize,
    save_failure: Option<String>,
}

impl App {
    /// The first messages should be the window's size and [`Msg::Start`].
    pub fn new(session: Session, config: Config, mode: Mode) -> Self {
        Self {
            play: Play::new(session.game()),
            context: Context::new(session, config, mode),
            stack: Vec::new(),
            clock: Clock::default(),
            pointer: Pointer::default(),
            last_key: None,
            awaited: 0,
            save_failure: None,
        }
    }

    pub(crate) fn in_line_mode(mut self) -> Self {
        self.context.is_line_mode = true;
        self
    }

    pub fn session(&self) -> &Session {
        &self.context.session
    }

    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    /// The screen in view.
    pub(crate) fn screen(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.play, Box::as_ref)
    }

    /// The screens, from the one in view down to the game.
    pub(crate) fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.stack.iter().rev().map(Box::as_ref).chain([&self.play as &dyn Screen])
    }

    /// The topmost screen of a kind.
    pub(crate) fn find<S: Screen>(&self) -> Option<&S> {
        self.screens().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    fn in_view(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.stack.last_mut().map_or(&mut self.play, Box::as_mut), &mut self.context)
    }

    pub(crate) fn controls(&self) -> Controls {
        self.screen().controls(&self.context)
    }

    /// Whether an arrow key would act on a board, and not only scroll or choose.
    pub(crate) fn arrows_move(&self) -> bool {
        self.controls().actions().any(|action| action.direction.is_some())
    }

    /// Whether the store is at work on something that the next key may depend on. The front end
    /// must then keep the player's input back.
    pub(crate) fn is_waiting(&self) -> bool {
        self.awaited > 0
    }

    /// For line mode, which says each once.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.context.notices).into_texts()
    }

    /// A running clock alone is no reason to write: it is saved when it stops.
    pub(crate) fn wants_saving(&self) -> bool {
        let least = if self.next_second().is_some() { Change::Notes } else { Change::Clock };
        self.can_save() && self.session().change() >= least
    }

    /// While the store's answer is awaited, it may have another game in play than the model has.
    fn can_save(&self) -> bool {
        self.context.mode == Mode::Play && !self.is_waiting()
    }

    fn next_second(&self) -> Option<Duration> {
        self.clock.next_second(self.is_in_play(), &self.context)
    }

    /// Whether the board is in view with nothing over it, so that time counts as play.
    fn is_in_play(&self) -> bool {
        self.stack.is_empty() && self.play.is_being_played() && self.play.fits(&self.context)
    }

    /// Whether to drop a key or a tap for this action.
    fn ignores(&mut self, action: &Action) -> bool {
        self.stack.is_empty() && self.play.ignores(action, &self.context)
    }

    /// When a [`Msg::Tick`] will next change something, if ever.
    pub fn next_deadline(&self) -> Option<Duration> {
        let cx = &self.context;
        let frame = cx.animation.as_ref().map(|animation| animation.next_frame(cx.now));
        [frame, self.next_second(), self.screen().deadline(cx)].into_iter().flatten().min()
    }
}

#[cfg(test)]
mod budget_tests;
#[cfg(test)]
mod command_tests;
#[cfg(test)]
mod disorder_tests;
#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod picture_tests;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod view_tests;
