//! The parts of a new game that come from chance and the clock: its seed, its ID and today's date.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

use crate::game::engine::GameFile;
use crate::game::session::{GameId, Request};

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The disk is not asked, so the ID may be taken.
pub(crate) fn new_id() -> GameId {
    GameId::new(Timestamp::now(), rand::random())
}

/// The game that a request means where nothing stored is used.
pub(crate) fn new_game(request: Request) -> GameFile {
    let mut file = request.into_new_game(fresh_seed(), today);
    file.metadata.played = Some(Timestamp::now());
    file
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
