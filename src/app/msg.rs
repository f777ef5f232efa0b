//! What goes into `update`, and what comes out.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::{Analysis, Call, Target};
use crate::coach::{Drill, Habit, Hint, JudgeChoice, Puzzle, ReviewedGame, Verdict};
use crate::computer::Computer;
use crate::config::Key;
use crate::engine::{Board, Direction, GameFile, Rules, Spawn};
use crate::glyphs::Glyphs;
use crate::session::{GameId, League, MoveReport, Records, Request, Session};
use crate::stats::Summary;

#[derive(Debug)]
pub enum Msg {
    Start,
    /// The time since launch.
    Tick(Duration),
    Key(Key),
    /// With what a press landed on.
    Mouse(Mouse, Option<Target>),
    Paste(String),
    Call(Call),
    Resize(Size),
    /// The terminal has shown which symbols it can take.
    Glyphs(Glyphs),
    /// Something to tell the player.
    Notice(String),
    /// The same, until the next key.
    Remark(String),
    /// The store has been asked something.
    Asked,
    /// The store has said all that it had to say to that.
    Answered,
    /// Answers `Effect::Open`.
    Opened(Box<Session>),
    /// Answers `Effect::LookUp`.
    Found(Option<u64>),
    /// Answers `Effect::Fetch`.
    Fetched(GameId, Box<GameFile>),
    /// Answers `Effect::Delete`.
    Deleted(GameId),
    /// Answers `Effect::List`, in parts.
    Listed(u64, Listing),
    /// Answers `Effect::Think`.
    Thought(u64, Answer),
    /// Answers `Effect::Inquire`.
    Learned(u64, Findings),
    /// The saver has tried to write.
    Saved {
        failure: Option<String>,
        records: Records,
        /// Whether one has been taken back.
        records_fell: bool,
        /// The seed of a game that has had to become a branch.
        branched: Option<u32>,
    },
}

/// What a terminal sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Paste(String),
    Key(Key),
    Mouse(Mouse),
    /// Where the cursor is, since that was asked.
    Cursor(Position),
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
    /// Finds the score of the game that this one replaced.
    LookUp,
    /// Reads a stored game for the replay screen.
    Fetch(GameId),
    Delete {
        id: GameId,
        takes_back_records: bool,
    },
    /// Lists the stored games under a tag.
    List(u64),
    /// Puts a tagged question to the AI, in place of any other.
    Think(u64, Question),
    StopThinking,
    /// Has past games looked through under a tag, in place of any other inquiry.
    Inquire(u64, Inquiry),
    StopInquiring,
    /// A position was practised, and was right at once or was not.
    NotePractice(Puzzle, bool),
    RememberTheme(&'static str),
    /// For line mode, which has no picture to show it.
    Tell(News),
    /// Puts some text on the clipboard.
    Copy(String),
    Bell(usize),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inquiry {
    Progress(League),
    /// A round of practice, of one kind of mistake or of any.
    Practice(League, Option<Habit>),
}

#[derive(Debug)]
pub enum Findings {
    /// Some more games, and how many are still to come.
    Records(Vec<ReviewedGame>, usize),
    Drills(Vec<Drill>),
}

#[derive(Debug, PartialEq)]
pub enum News {
    Moved(Direction, MoveReport),
    Blocked(Direction),
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    /// The tutor has held a move back.
    HeldBack,
    /// Another game is in play.
    Opened,
}

#[derive(Debug, PartialEq)]
pub enum Question {
    Hint(Board, Rules, JudgeChoice),
    Analysis(Board, Spawn, JudgeChoice),
    Move(Board, Rules, Computer),
    /// The verdicts on a game from this move on.
    Review(Arc<GameFile>, JudgeChoice, usize),
}

#[derive(Debug)]
pub enum Answer {
    Hint(Option<Hint>),
    Analysis(Option<Analysis>),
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
    pub today: jiff::civil::Date,
    /// How many files are still to be read.
    pub remaining: usize,
}
