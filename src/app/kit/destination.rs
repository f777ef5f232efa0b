//! Names a screen to open, as plain data, so that no screen needs to import another.

use std::sync::Arc;

use super::action::Binding;
use super::screen::HelpTopic;
use crate::coach::continuation::Step;
use crate::coach::{Explanation, Lesson};
use crate::game::engine::{Board, Direction, GameFile, Spawn};
use crate::game::session::{GameId, Variant};

/// A screen, with what it needs in order to open.
#[derive(Debug)]
pub(crate) enum Destination {
    /// The help on the screen below, which has these commands.
    Help(HelpTopic, Vec<Binding>),
    Games,
    /// The daily games, at the day so many days ago.
    Calendar(u16),
    Progress(Variant),
    Review(GameSource),
    Comparison(Box<MistakeLines>),
    /// The game in play beside its rival.
    RaceResult,
    /// Practice of the mistakes in the game in play.
    Practice,
    /// Practice of a game's mistakes, beginning with this move's or the next one.
    PracticeOfGame(Arc<GameFile>, usize),
    /// Practice of the mistakes in the last games.
    PracticeOfRecent(Variant),
    /// The map of the course.
    Course,
    Lesson(Lesson),
    /// The editor, on the board of the game in play.
    Editor,
    EditorOn(Board, Spawn),
    /// The editor, following the game in play from another app, perhaps after a move.
    Following(Option<Direction>),
}

/// Where a game to review is from.
#[derive(Debug)]
pub(crate) enum GameSource {
    InPlay,
    Stored(GameId, Arc<GameFile>),
    CommandLine,
    Rival(Arc<GameFile>),
}

/// A mistake, the moves that followed it, and a better line of play.
#[derive(Debug)]
pub(crate) struct MistakeLines {
    pub explanation: Explanation,
    pub happened: Vec<Step>,
    pub better: Vec<Step>,
}
