//! Asking for a game to play.

use jiff::ToSpan;
use jiff::civil::Date;

use super::GameId;
use crate::game::engine::{Board, BoardError, Game, GameFile, Rules, Spawn};

/// Which game to put in play.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The game played last.
    Resume,
    /// The newest game under these rules, or a new one if that is over.
    Matching(Rules),
    /// A new game with a fresh seed, under these rules or else those of the game in play.
    Fresh(Option<Rules>),
    /// A day's game, resumed if it is begun.
    Daily(Day),
    /// The game that the one in play replaced.
    Previous,
    /// A new game from a board, with a fresh seed and the usual target.
    FromBoard(Box<GameFile>),
    /// This game, as a new one.
    Start(Box<GameFile>),
    /// This game from outside, or the stored one that it is a copy of, with whose it is said to be.
    Load(Box<GameFile>, Option<Owner>),
    Stored(GameId),
    /// A race against this game from outside.
    Race(Box<GameFile>),
    /// A new try at a stored game, against it.
    RaceStored(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// So many days before today.
    Ago(u16),
    On(Date),
}

impl Day {
    pub fn date(self, today: Date) -> Date {
        match self {
            Self::Ago(days) => today.saturating_sub(i32::from(days).days()),
            Self::On(date) => date,
        }
    }
}

impl Request {
    pub fn from_board(board: Board, spawn: Spawn) -> Result<Self, BoardError> {
        let game = Game::from_board(Rules::for_board(&board, spawn), fresh_seed(), board)?;
        Ok(Self::FromBoard(Box::new(GameFile::new(game))))
    }

    /// Has the tiles of a game from a board come from another app.
    pub fn followed(mut self) -> Self {
        if let Self::FromBoard(file) = &mut self {
            file.following = true;
        }
        self
    }

    pub fn start(game: Game) -> Self {
        Self::Start(Box::new(GameFile::new(game)))
    }
}

/// The game of a day: classic rules, and the date as the seed.
pub(crate) fn daily_game(date: Date) -> Game {
    let seed =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    Game::new(Rules::default(), seed.unsigned_abs())
}

pub(crate) fn fresh_seed() -> u32 {
    #[cfg(test)]
    if let Some(seed) = NEXT_SEED.get() {
        NEXT_SEED.set(Some(seed + 1));
        return seed;
    }
    rand::random()
}

#[cfg(test)]
thread_local! {
    /// Lets a seeded test know the seeds of its new games.
    pub(crate) static NEXT_SEED: std::cell::Cell<Option<u32>> = const { std::cell::Cell::new(None) };
}
