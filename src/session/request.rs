//! Asking for a game to play.

use jiff::civil::Date;

use super::GameId;
use crate::engine::{Board, Game, GameFile, Rules, Spawn};

/// Which game to put in play.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The game played last.
    Resume,
    /// The newest game under these rules, or a new one if that is over.
    Matching(Rules),
    /// A new game with a fresh seed, under these rules or else those of the game in play.
    Fresh(Option<Rules>),
    /// Today's game, resumed if it is begun.
    Daily,
    /// A new game from this board, with a fresh seed and the usual target.
    FromBoard(Board, Spawn),
    /// This game, as a new one.
    Start(Box<GameFile>),
    /// This game from outside, or its stored twin.
    Load(Box<GameFile>),
    Stored(GameId),
}

impl Request {
    pub fn start(game: Game) -> Self {
        Self::Start(Box::new(GameFile::new(game)))
    }
}

/// The game of a day: classic rules, and the date as the seed.
pub fn daily_game(date: Date) -> Game {
    let seed =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    Game::new(Rules::default(), seed.unsigned_abs())
}

/// The day whose game this is. Only this century counts, so that few fresh seeds look like one.
pub fn daily_date(game: &Game) -> Option<Date> {
    let seed = game.seed();
    let year = i16::try_from(seed / 10_000).ok().filter(|year| (2000..2100).contains(year))?;
    let date = Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    (*game.rules() == Rules::default() && game.start().is_none()).then_some(date)
}
