//! Effects: the I/O that `update` asks for, and that the front end carries out.

use super::ReplyTo;
use super::job::Job;
use crate::coach::{Exercise, Focus, JudgeChoice};
use crate::game::engine::{Deletion, GameFile};
use crate::game::session::{Change, GameId, Record, Records, Request, Variant};
use crate::game::stats::{Standing, Stats, Summary};
use crate::store::Practised;

/// Input is held back until the store has answered. The other effects are answered whenever they finish.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The game in play as it now stands, and what has changed in it.
    Save(Box<GameFile>, Change),
    Open(Request),
    /// Finds the score of the game that this one replaced.
    LookUp,
    /// Reads a stored game for its review.
    Fetch(GameId, ReplyTo<GameFile>),
    Delete(GameId, Deletion, ReplyTo<GameId>),
    /// Brings back the game that was deleted last.
    Restore(ReplyTo<GameId>),
    RunJob(Job),
    Read(StoreQuery),
    /// Reads a file that was dropped on the window, by each path that its text may mean.
    ReadDropped(Vec<std::path::PathBuf>),
    /// Writes a new file in the downloads folder, and answers with its path.
    SaveChallenge(String, ReplyTo<Result<String, String>>),
    NotePractice(Practised),
    /// Finds out which lessons are passed.
    ReadLessons,
    /// A line of `config.toml`: its key, and its value as it is written there.
    Remember(&'static str, String),
    /// For line mode, which has no picture to show it.
    Say(String),
    /// Line mode is to drop the rest of the line.
    Interrupt,
    /// Puts some text on the clipboard.
    Copy(String),
    Bell(usize),
    /// Sets the terminal up afresh, by the settings as they now are.
    Redraw,
    Suspend,
    Quit,
}

/// A query over all stored games. It runs once pending changes are saved.
#[derive(Debug, PartialEq)]
pub enum StoreQuery {
    List(ReplyTo<Listing>),
    Standing(Variant, ReplyTo<Standing>),
    DailyStreak(ReplyTo<usize>),
    Progress(Variant, JudgeChoice, ReplyTo<ProgressPart>),
    /// A round of practice.
    Exercises(Variant, JudgeChoice, ReplyTo<Vec<Exercise>>),
}

/// The list of games.
#[derive(Debug, Default)]
pub struct Listing {
    /// The last played first.
    pub games: Vec<Summary>,
    pub records: Records,
    /// Whether a deleted game could be brought back.
    pub has_deleted: bool,
    pub in_play: Option<GameId>,
    /// For showing when each game was played.
    pub zone: Option<jiff::tz::TimeZone>,
    pub today: jiff::civil::Date,
}

/// One of the answers to [`StoreQuery::Progress`].
#[derive(Debug)]
pub enum ProgressPart {
    /// What needs no review, and so comes first.
    Counted(Stats, Record),
    /// That of the last game, if it has one.
    Focus(Focus),
}
