//! What goes into `update`, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::{Call, Target};
use crate::coach::{Hint, JudgeChoice, Verdict};
use crate::computer::Computer;
use crate::config::Key;
use crate::engine::{Board, Direction, GameFile, Rules};
use crate::session::{BestScores, GameId, Outcome, Previous, Request, Session};
use crate::stats::Summary;

#[derive(Debug)]
pub enum Msg {
    Start,
    /// The time since launch.
    Tick(Duration),
    Key(Key),
    /// With what a press landed on.
    Mouse(Mouse, Option<Target>),
    Call(Call),
    Resize(Size),
    /// Something to tell the player.
    Notice(String),
    /// Answers `Effect::Open`.
    Opened(Box<Session>),
    /// Answers `Effect::LookUp`.
    Found(Option<Previous>),
    /// Answers `Effect::Fetch`.
    Fetched(Box<GameFile>),
    /// Answers `Effect::Delete`.
    Deleted(GameId),
    /// Answers `Effect::List`, in parts.
    Listed(u64, Listing),
    /// Answers `Effect::Think`.
    Thought(u64, Answer),
    /// The saver has tried to write.
    Saved {
        failure: Option<String>,
        best: BestScores,
    },
}

/// What a terminal sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse),
}

/// The left button, with the cell under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press(Position),
    Drag(Position),
    Release(Position),
}

/// An effect on the store is answered before the next key is read; the others in their own time.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Open(Request),
    /// Finds the score of a replaced game.
    LookUp(GameId),
    /// Reads a stored game for the replay screen.
    Fetch(GameId),
    Delete(GameId),
    /// Lists the stored games under a tag.
    List(u64),
    /// Puts a tagged question to the AI, in place of any other.
    Think(u64, Question),
    StopThinking,
    RememberTheme(&'static str),
    /// For line mode, which has no picture to show it.
    Tell(News),
    Bell(usize),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum News {
    Moved(Direction, Outcome),
    Blocked(Direction),
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    /// Another game is in play.
    Opened,
}

#[derive(Debug, PartialEq)]
pub enum Question {
    Hint(Board, Rules, JudgeChoice),
    Move(Board, Rules, Computer),
    /// The verdicts on a game from this move on.
    Review(Arc<GameFile>, JudgeChoice, usize),
}

#[derive(Debug)]
pub enum Answer {
    Hint(Option<Hint>),
    Move(Option<Direction>),
    /// The next verdicts.
    Verdicts(Vec<Verdict>),
}

#[derive(Debug, Default)]
pub struct Listing {
    pub games: Vec<Summary>,
    pub in_play: Option<GameId>,
    /// For showing when each game was played.
    pub zone: Option<jiff::tz::TimeZone>,
    /// How many files are still to be read.
    pub remaining: usize,
}
