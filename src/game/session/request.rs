//! A request says which game to put in play: the last one, a new one, a daily game and so on.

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
    /// A new game from a board. The store gives it a fresh seed.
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

/// Whose game a file holds. A guest is anyone else, and their games set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    Guest,
}

/// The day of a daily game.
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
        let game = Game::from_board(Rules::for_board(&board, spawn), 0, board)?;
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

    /// The game that it means where nothing stored is used. `today` is slow, and so is asked only if needed.
    pub fn into_new_game(self, fresh_seed: u32, today: fn() -> Date) -> GameFile {
        let fresh = |rules: Rules| GameFile::new(Game::new(rules, fresh_seed));
        match self {
            Self::Start(file) | Self::Load(file, _) => *file,
            Self::FromBoard(mut file) => {
                file.game = file.game.with_seed(fresh_seed);
                *file
            }
            Self::Daily(day) => GameFile::new(daily_game(day.date(today()))),
            Self::Matching(rules) | Self::Fresh(Some(rules)) => fresh(rules),
            Self::Race(rival) => GameFile::new(rival.game().restarted()),
            _ => fresh(Rules::default()),
        }
    }
}

/// The game of a day: classic rules, and the date as the seed.
pub(crate) fn daily_game(date: Date) -> Game {
    let seed =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    Game::new(Rules::default(), seed.unsigned_abs())
}
