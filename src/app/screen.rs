//! The screens, which form a stack with the game at the bottom.

use super::{App, Games, Help, Replay};

#[derive(Debug)]
pub enum Screen {
    Play,
    Help(Help),
    Games(Games),
    Replay(Box<Replay>),
}

/// Defines the two ways to the topmost screen of a kind, also while others cover it.
macro_rules! topmost {
    ($variant:ident, $shared:ident, $mutable:ident) => {
        pub(crate) fn $shared(&self) -> Option<&$variant> {
            self.stack.iter().rev().find_map(|screen| -> Option<&$variant> {
                if let Screen::$variant(found) = screen { Some(found) } else { None }
            })
        }

        pub(super) fn $mutable(&mut self) -> Option<&mut $variant> {
            self.stack.iter_mut().rev().find_map(|screen| -> Option<&mut $variant> {
                if let Screen::$variant(found) = screen { Some(found) } else { None }
            })
        }
    };
}

impl App {
    topmost!(Help, help, help_mut);
    topmost!(Games, games, games_mut);
    topmost!(Replay, replay, replay_mut);

    /// The screen in view.
    pub(crate) fn screen(&self) -> &Screen {
        const PLAY: &Screen = &Screen::Play;
        self.stack.last().unwrap_or(PLAY)
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.stop_helping();
        self.pause_replay();
        self.modal = None;
        self.stack.push(screen);
    }

    pub(super) fn back(&mut self) {
        match self.stack.pop() {
            Some(Screen::Help(help)) => self.modal = help.covers,
            Some(Screen::Replay(_)) => self.withdraw_question(),
            _ => {}
        }
    }
}
