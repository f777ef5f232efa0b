//! Where a game stands among the others: the top ten and the daily streak.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Role, Summary};
use crate::game::engine::Kind;
use crate::game::session::{GameId, Variant, variant};

/// For how many days in a row the day's game has been played. Today's may be still to come, and
/// one played in another time zone may be up to two days ahead.
pub(crate) fn daily_streak<'a>(games: impl IntoIterator<Item = &'a Summary>, today: Date) -> usize {
    let played = games.into_iter().filter(|game| !game.unplayed);
    let days: BTreeSet<Date> = played.filter_map(|game| game.daily).collect();
    let back_from = |day: Date| std::iter::successors(Some(day), |day| day.yesterday().ok());
    let streak = |last: Date| back_from(last).take_while(|day| days.contains(day)).count();
    back_from(today.saturating_add(2.days())).take(4).map(streak).max().unwrap_or(0)
}

fn rank(game: &Summary) -> impl Ord {
    (Reverse(game.score), game.played, &game.id)
}

/// The best first.
pub(crate) fn top_ten(games: &[Summary], wanted: Variant) -> Vec<&Summary> {
    let mut top: Vec<&Summary> = ranked(games, wanted).collect();
    if top.len() > 10 {
        top.select_nth_unstable_by_key(10, |game| rank(game));
        top.truncate(10);
    }
    top.sort_by_key(|game| rank(game));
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

/// Where a game that is won or over stands among the player's others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Its place in the top ten, from 1, once it takes something to get there.
    pub rank: Option<usize>,
    /// Whether no other game has made its largest tile.
    pub has_a_first_tile: bool,
}

impl Standing {
    pub fn of(id: Option<&GameId>, games: &[Summary], wanted: Variant) -> Self {
        let (own, others): (Vec<_>, Vec<_>) =
            ranked(games, wanted).partition(|it| Some(&it.id) == id);
        let largest = |games: &[&Summary]| games.iter().map(|it| it.board.largest_value()).max();
        let top = top_ten(games, wanted);
        let place = top.iter().position(|game| Some(&game.id) == id);
        Self {
            rank: place.filter(|_| others.len() >= top.len()).map(|at| at + 1),
            has_a_first_tile: largest(&own) > largest(&others),
        }
    }
}
