//! Where a game stands among the others: the top ten and the daily streak.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Role, Summary};
use crate::game::engine::Kind;
use crate::game::session::{GameId, Variant, variant};
use crate::game::text::{counted, shortened};

/// For how many days in a row the day's game has been played. Today's may be still to come, and
/// one played in another time zone may be up to two days ahead.
pub(crate) fn daily_streak<'a>(games: impl IntoIterator<Item = &'a Summary>, today: Date) -> usize {
    let played = games.into_iter().filter(|game| !game.unplayed);
    let days: BTreeSet<Date> = played.filter_map(|game| game.daily).collect();
    let back_from = |day: Date| std::iter::successors(Some(day), |day| day.yesterday().ok());
    let streak = |last: Date| back_from(last).take_while(|day| days.contains(day)).count();
    back_from(today.saturating_add(2.days())).take(4).map(streak).max().unwrap_or(0)
}

/// The best first.
pub(crate) fn top_ten(games: &[Summary], wanted: Variant) -> Vec<&Summary> {
    let mut top: Vec<&Summary> = ranked(games, wanted).collect();
    top.sort_by_key(|game| (Reverse(game.score), game.played, &game.id));
    top.truncate(10);
    top
}

/// Those that the statistics count, and those left unfinished, or the top ten would contradict Best.
fn ranked(games: &[Summary], wanted: Variant) -> impl Iterator<Item = &Summary> {
    let is_own =
        |game: &Summary| game.kind == Kind::Own && game.score > 0 && game.record.best == game.score;
    let games =
        games.iter().filter(move |game| game.role == Role::Main && variant(&game.rules) == wanted);
    games.filter(move |game| game.is_countable || is_own(game))
}

/// Where a game that has ended leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place in the top ten, from 1.
    pub rank: Option<usize>,
    /// The tile above the largest that the player has made.
    pub next_goal: Option<u64>,
    pub daily_streak: usize,
    /// Whether today's game is still to be played to its end.
    pub is_daily_open: bool,
}

impl Standing {
    pub fn of(id: Option<&GameId>, games: &[Summary], wanted: Variant, today: Date) -> Self {
        Self {
            rank: top_ten(games, wanted)
                .iter()
                .position(|game| Some(&game.id) == id)
                .map(|at| at + 1),
            next_goal: ranked(games, wanted).map(|game| 2 * game.board.largest_value()).max(),
            daily_streak: daily_streak(games, today),
            is_daily_open: !games.iter().any(|game| game.daily == Some(today) && game.over),
        }
    }

    /// Each with its label.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let rank = self.rank.map(|rank| ("Your top ten", format!("no. {rank}")));
        let goal = self.next_goal.map(|tile| ("Your next goal", shortened(tile, 7)));
        let streak =
            (self.daily_streak > 0).then(|| ("Daily streak", counted(self.daily_streak, "day")));
        [rank, goal, streak].into_iter().flatten()
    }
}
