//! What lists show of a game, and sums over many.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::mean;
use crate::engine::{Board, GameFile, Kind, Rules};
use crate::session::{GameId, League, Record, assistance, counting, league};
use crate::text::{counted, shortened};

/// A stored game without its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub played: Timestamp,
    /// Whether `played` is in the future, and so says nothing about which game came last.
    pub is_misdated: bool,
    pub rules: Rules,
    pub seed: u32,
    pub board: Board,
    pub score: u64,
    pub moves: usize,
    pub won: bool,
    pub over: bool,
    pub unplayed: bool,
    pub has_start: bool,
    pub kind: Kind,
    pub daily: Option<Date>,
    /// Whether the statistics count it, unless it is a copy.
    pub is_countable: bool,
    /// Whether another file has the same game, and stands for it.
    pub is_copy: bool,
    /// When it was last played, if its file says.
    pub stamp: Option<Timestamp>,
    /// What it has given toward the records.
    pub record: Record,
    pub unassisted: bool,
    pub began_unassisted: bool,
    pub is_own_play: bool,
    /// The help used, in words.
    pub assistance: String,
    pub undos: u64,
    pub hints: u64,
}

impl Summary {
    pub fn new(id: GameId, file: &GameFile, played: Timestamp) -> Self {
        let game = file.game();
        Self {
            id,
            played,
            rules: *game.rules(),
            seed: game.seed(),
            board: *game.board(),
            score: game.score(),
            moves: game.moves().len(),
            won: game.is_won(),
            over: game.is_over(),
            unplayed: game.is_unplayed(),
            has_start: game.start().is_some(),
            is_misdated: false,
            kind: file.kind,
            daily: counting::daily_date(file),
            is_countable: counting::is_in_statistics(file),
            is_copy: false,
            stamp: file.played,
            record: counting::record(file),
            unassisted: counting::is_unassisted(file),
            began_unassisted: counting::began_unassisted(file),
            is_own_play: counting::is_own_play(file),
            assistance: assistance(file),
            undos: file.undos,
            hints: file.hints,
        }
    }

    pub fn state(&self) -> &'static str {
        state(self.won, self.over)
    }

    /// Whether the statistics count it.
    pub fn counts(&self) -> bool {
        self.is_countable && !self.is_copy
    }

    /// `daily`, `copy`, `branch` or `guest`.
    pub fn mark(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Own if self.is_copy => Some("copy"),
            Kind::Own => self.daily.map(|_| "daily"),
            Kind::Branch => Some("branch"),
            Kind::Guest => Some("guest"),
        }
    }

    /// When it was played, as far as that can be believed.
    pub fn recency(&self) -> Timestamp {
        if self.is_misdated { Timestamp::MIN } else { self.played }
    }
}

/// For how many days in a row the day's game has been played. Today's may be still to come.
pub(crate) fn daily_streak(games: &[Summary], today: Date) -> usize {
    let played = games.iter().filter(|game| !game.unplayed);
    let days: BTreeSet<Date> = played.filter_map(|game| game.daily).collect();
    let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
    back.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
}

/// The best first.
pub(crate) fn top_ten(games: &[Summary], wanted: League) -> Vec<&Summary> {
    let mut top: Vec<&Summary> = ranked(games, wanted).collect();
    top.sort_by_key(|game| (Reverse(game.score), game.played, &game.id));
    top.truncate(10);
    top
}

/// Those that the statistics count, and those left unfinished, or the top ten would contradict Best.
fn ranked(games: &[Summary], wanted: League) -> impl Iterator<Item = &Summary> {
    let is_own =
        |game: &Summary| game.kind == Kind::Own && game.score > 0 && game.record.best == game.score;
    let games = games.iter().filter(move |game| !game.is_copy && league(&game.rules) == wanted);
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
    pub fn of(id: Option<&GameId>, games: &[Summary], wanted: League, today: Date) -> Self {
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

/// The words for a game's state, wherever it is shown.
pub(crate) fn state(won: bool, over: bool) -> &'static str {
    match (won, over) {
        (true, true) => "won, over",
        (true, false) => "won",
        (false, true) => "over",
        (false, false) => "open",
    }
}

/// A game may be in several files: played on apart on two machines, or copied under another name.
/// The one that came furthest stands for it.
pub(crate) fn mark_copies(games: &mut [Summary]) {
    let mut order: Vec<usize> =
        (0..games.len()).filter(|&at| games[at].kind == Kind::Own).collect();
    order.sort_by_key(|&at| {
        (Reverse((games[at].is_countable, games[at].score, games[at].moves)), &games[at].id)
    });
    let (mut names, mut saves) = (HashSet::new(), HashSet::new());
    for at in order {
        let game = &mut games[at];
        let is_first_of_its_name = names.insert((game.id.original().to_owned(), game.seed));
        let is_new_save = game.stamp.is_none_or(|time| saves.insert((time, game.seed, game.board)));
        game.is_copy = !(is_first_of_its_name && is_new_save);
    }
}

pub(crate) fn sort_last_played_first(games: &mut [Summary]) {
    games.sort_by(|a, b| (b.recency(), b.played, &b.id).cmp(&(a.recency(), a.played, &a.id)));
}

/// Sums over some games. They take the same memory for any number, and any order gives the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub wins: usize,
    /// How many games ended with each largest tile.
    pub max_tiles: BTreeMap<u64, usize>,
    highest: u64,
    sum: u128,
    sum_of_squares: u128,
    /// Oldest first. Only [`Stats::by_league`] keeps them.
    scores: Vec<f64>,
}

impl Stats {
    /// The finished games of each league, from a list that has the last played first.
    pub(crate) fn by_league(games: &[Summary]) -> BTreeMap<League, Self> {
        let mut leagues: BTreeMap<League, Self> = BTreeMap::new();
        for game in games.iter().rev().filter(|game| game.counts()) {
            let stats = leagues.entry(league(&game.rules)).or_default();
            stats.add(game.score, game.board.largest_value(), game.won);
            stats.scores.push(game.score as f64);
        }
        leagues
    }

    pub(crate) fn add(&mut self, score: u64, max_tile: u64, won: bool) {
        self.wins += usize::from(won);
        *self.max_tiles.entry(max_tile).or_default() += 1;
        self.highest = self.highest.max(score);
        self.sum += u128::from(score);
        self.sum_of_squares += u128::from(score).pow(2);
    }

    pub(crate) fn games(&self) -> usize {
        self.max_tiles.values().sum()
    }

    pub(crate) fn highest(&self) -> u64 {
        self.highest
    }

    pub(crate) fn mean(&self) -> f64 {
        self.sum as f64 / self.games().max(1) as f64
    }

    /// Half the width of the mean's 95% confidence interval, by the normal approximation.
    pub(crate) fn margin(&self) -> Option<f64> {
        let count = self.games() as f64;
        let squares = (self.sum_of_squares as f64 - count * self.mean().powi(2)).max(0.0);
        (count > 1.0).then(|| 1.96 * (squares / (count - 1.0) / count).sqrt())
    }

    /// For each largest tile from the top, the share of games that reached at least that tile.
    pub(crate) fn reached(&self) -> impl Iterator<Item = (u64, f64)> {
        self.max_tiles.iter().rev().scan(0, |games, (&tile, count)| {
            *games += count;
            Some((tile, *games as f64 / self.games() as f64))
        })
    }

    /// The scores as at most `columns` means, for a chart.
    pub(crate) fn trend(&self, columns: usize) -> Vec<f64> {
        trend(&self.scores, columns)
    }
}

/// Some figures as at most `columns` means.
pub(crate) fn trend(figures: &[f64], columns: usize) -> Vec<f64> {
    let columns = columns.min(figures.len());
    let edge = |column: usize| column * figures.len() / columns;
    (0..columns).map(|column| mean(&figures[edge(column)..edge(column + 1)])).collect()
}
