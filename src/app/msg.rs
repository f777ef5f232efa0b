//! The messages that `update` takes, and the terminal input that they are made from.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Position, Size};

use crate::app::kit::Answer;
use crate::app::kit::action::Call;
use crate::app::widgets::Target;
use crate::coach::course::CourseProgress;
use crate::game::catalogue::Message;
use crate::game::engine::GameFile;
use crate::game::session::{GameId, SaveReport, Session};
use crate::look::capabilities::{Capabilities, Reply};
use crate::look::glyphs::Glyphs;
use crate::store::config::Key;

/// Something that has happened: input, the passing of time, or the result of an effect.
#[derive(Debug)]
pub enum Msg {
    Start,
    /// The time since launch.
    Tick(Duration),
    Key(Key),
    /// The left button, and what a press landed on.
    Mouse(Mouse, Option<Target>),
    Paste(String),
    /// What a file holds that was dropped on the window.
    Dropped(Vec<u8>),
    Call(Call),
    Resize(Size),
    /// The terminal has shown which symbols it can take.
    Glyphs(Glyphs),
    /// The terminal has said more of itself.
    Capabilities(Capabilities),
    /// The window has got the focus, or lost it.
    Focus(bool),
    /// Something to tell the player.
    Notice(String),
    /// Something to tell the player until the next key.
    Status(String),
    /// The result of a job, for the screen that started it.
    Answer(Answer),
    /// It is time to hand over what has changed.
    Save,
    /// The store has tried to write.
    Saved(SaveReport),
    /// The store has been asked something.
    StoreBusy,
    /// The store has said all that it had to say to that.
    StoreDone,
    /// Answers `Effect::Open` with a game that the store has chosen.
    Opened(Box<Session>),
    /// Answers `Effect::Open` at once, with a game that needs nothing from the disk.
    Started {
        id: GameId,
        file: Box<GameFile>,
        today: Date,
    },
    /// Answers `Effect::LookUp`.
    PreviousScore(Option<u64>),
    /// Answers `Effect::ReadLessons`.
    Course(CourseProgress),
}

/// What a terminal sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Paste(String),
    /// A paste that could not be taken, and why.
    LostPaste(Message),
    /// A character as it came, in either case. It may yet turn out to be part of a paste.
    Letter(char),
    Key(Key),
    Mouse(Mouse),
    Resized,
    /// Where the cursor is, since that was asked.
    Cursor(Position),
    Reply(Reply),
    Focus(bool),
}

/// The left button, with the cell under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press(Position),
    Drag(Position),
    Release(Position),
}
