//! The screens, which form a stack with the game at the bottom.

use super::{App, Editor, Games, Help, Practice, ProgressPage, Replay};

#[derive(Debug)]
pub(crate) enum Screen {
    Play,
    Help(Help),
    Editor(Box<Editor>),
    Games(Games),
    Replay(Box<Replay>),
    Practice(Practice),
    Progress(ProgressPage),
}

/// Defines the two ways to the topmost screen of a kind, also while others cover it.
macro_rules! topmost {
    ($variant:ident, $kind:ty, $shared:ident, $mutable:ident) => {
        pub(crate) fn $shared(&self) -> Option<&$kind> {
            self.stack.iter().rev().find_map(|screen| -> Option<&$kind> {
                if let Screen::$variant(found) = screen { Some(found) } else { None }
            })
        }

        pub(crate) fn $mutable(&mut self) -> Option<&mut $kind> {
            self.stack.iter_mut().rev().find_map(|screen| -> Option<&mut $kind> {
                if let Screen::$variant(found) = screen { Some(found) } else { None }
            })
        }
    };
}

impl App {
    topmost!(Help, Help, help, help_mut);
    topmost!(Editor, Editor, editor, editor_mut);
    topmost!(Games, Games, games, games_mut);
    topmost!(Replay, Replay, replay, replay_mut);
    topmost!(Practice, Practice, practice, practice_mut);
    topmost!(Progress, ProgressPage, progress, progress_mut);

    /// The screen in view.
    pub(crate) fn screen(&self) -> &Screen {
        const PLAY: &Screen = &Screen::Play;
        self.stack.last().unwrap_or(PLAY)
    }

    pub(crate) fn push(&mut self, screen: Screen) {
        self.stop_helping();
        self.pause_replay();
        self.notices.drop_those_seen();
        self.modal = None;
        self.stack.push(screen);
    }

    pub(crate) fn back(&mut self) {
        match self.stack.pop() {
            Some(Screen::Help(help)) => self.modal = help.covers,
            Some(Screen::Replay(_) | Screen::Editor(_)) => self.withdraw_question(),
            Some(Screen::Progress(_)) => self.withdraw_inquiry(),
            Some(Screen::Practice(_)) => {
                self.withdraw_inquiry();
                self.resume_progress();
            }
            _ => {}
        }
    }
}
