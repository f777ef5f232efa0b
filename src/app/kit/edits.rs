//! The board editor's undo history. It is kept in the context, so that closing the editor loses nothing.

use crate::game::engine::{Board, Spawn};

pub(crate) type Setup = (Board, Spawn);

/// The boards to undo and redo to.
#[derive(Debug, Default)]
pub(crate) struct History {
    earlier: Vec<Setup>,
    undone: Vec<Setup>,
    /// The last edit, and the game's board at that time.
    latest: Option<(Setup, Board)>,
}

impl History {
    /// What to open on: the last edit, unless the game has moved on. An undo then brings that back.
    pub(crate) fn resume(&mut self, own: Setup) -> Setup {
        match self.latest {
            Some((edited, beside)) if beside == own.0 => return edited,
            Some((edited, _)) if edited != own => self.note(edited, own, own.0),
            _ => {}
        }
        self.latest = None;
        own
    }

    pub(crate) fn note(&mut self, before: Setup, after: Setup, beside: Board) {
        self.earlier.push(before);
        self.amend(after, beside);
    }

    /// For an edit that goes on with the one before, as the digits of one number do.
    pub(crate) fn amend(&mut self, after: Setup, beside: Board) {
        self.undone.clear();
        self.latest = Some((after, beside));
    }

    pub(crate) fn can_go(&self, back: bool) -> bool {
        !if back { &self.earlier } else { &self.undone }.is_empty()
    }

    pub(crate) fn go(&mut self, back: bool, now: Setup, beside: Board) -> Option<Setup> {
        let Self { earlier, undone, latest } = self;
        let (from, to) = if back { (earlier, undone) } else { (undone, earlier) };
        let setup = from.pop()?;
        to.push(now);
        *latest = Some((setup, beside));
        Some(setup)
    }
}
