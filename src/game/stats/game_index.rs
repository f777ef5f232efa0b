//! The index of all stored games: a summary of each file, and which files are copies of one game.
//! It is a function of the set of files, so their order of arrival cannot matter.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::missing_origin::{find_continuations, matches_by_moves};
use super::{Role, Summary};
use crate::game::engine::{Deletion, Kind};
use crate::game::session::{GameId, Owner, Records, variant};

/// A summary of every stored file, with the copies of each game grouped.
#[derive(Debug, Default)]
pub(crate) struct GameIndex {
    /// Sorted by seed, and then the furthest first.
    games: Vec<Summary>,
    /// For each file, the position of the first file that has its origin.
    groups: Vec<usize>,
    /// For each file, the position of the one that stands for it, which may be its own.
    latest: Vec<usize>,
}

impl GameIndex {
    pub(crate) fn new(mut games: Vec<Summary>) -> Self {
        games.sort_unstable_by(|a, b| {
            let further = || b.progress().cmp(&a.progress()).then_with(|| a.id.cmp(&b.id));
            a.seed.cmp(&b.seed).then_with(further)
        });
        let mut groups = Vec::with_capacity(games.len());
        for same_seed in games.chunk_by(|a, b| a.seed == b.seed) {
            add_groups(same_seed, &mut groups);
        }
        let mut positions: Vec<usize> = (0..games.len()).collect();
        let mut index = Self { games, groups, latest: positions.clone() };
        positions.sort_by_key(|&at| index.groups[at]);
        let copies = positions.chunk_by(|&a, &b| index.groups[a] == index.groups[b]);
        for copies in copies.filter(|it| it.len() > 1).collect::<Vec<_>>() {
            index.assign_roles(copies);
        }
        index
    }

    /// For the files of one origin, the furthest first.
    fn assign_roles(&mut self, copies: &[usize]) {
        let mut standing: Vec<usize> = Vec::new();
        for &at in copies {
            let Some(&top) =
                standing.iter().find(|&&top| self.games[top].supersedes(&self.games[at]))
            else {
                standing.push(at);
                continue;
            };
            (self.latest[at], self.games[at].role) = (top, Role::Superseded);
            if let Ok([top, older]) = self.games.get_disjoint_mut([top, at])
                && top.owner() == Owner::Player
            {
                let mut record = top.record.unpacked();
                record.raise(&older.record.unpacked());
                top.record = record.into();
                top.began_unassisted |= older.began_unassisted;
            }
        }
        standing
            .retain(|&at| self.games[at].kind == Kind::Own && self.games[at].deletion.is_none());
        standing.sort_by_key(|&at| Reverse((self.games[at].is_countable, self.games[at].score)));
        standing.iter().skip(1).for_each(|&at| self.games[at].role = Role::Copy);
    }

    fn on_seed(&self, seed: u32) -> Range<usize> {
        self.games.partition_point(|it| it.seed < seed)
            ..self.games.partition_point(|it| it.seed <= seed)
    }

    /// Every file, in no useful order.
    pub(crate) fn all(&self) -> &[Summary] {
        &self.games
    }

    /// The games that lists show, the last played first.
    pub(crate) fn into_list(mut self) -> Vec<Summary> {
        self.games.retain(Summary::is_listed);
        self.games.sort_unstable_by(|a, b| b.play_order().cmp(&a.play_order()));
        self.games
    }

    pub(crate) fn list(&self) -> Vec<Summary> {
        Self { games: self.games.clone(), ..Self::default() }.into_list()
    }

    /// The last played of those that are neither superseded nor deleted.
    pub(crate) fn newest(&self, is_wanted: impl Fn(&Summary) -> bool) -> Option<&Summary> {
        let present =
            self.games.iter().filter(|it| it.role != Role::Superseded && it.deletion.is_none());
        present.filter(|game| is_wanted(game)).max_by_key(|game| game.play_order())
    }

    pub(crate) fn last_deleted(&self) -> Option<&Summary> {
        let deleted =
            self.games.iter().filter(|it| it.role != Role::Superseded && it.deletion.is_some());
        deleted.max_by_key(|game| (game.identity.marked, &game.id))
    }

    fn position(&self, id: &GameId) -> Option<usize> {
        self.games.iter().position(|game| game.id == *id)
    }

    pub(crate) fn get(&self, id: &GameId) -> Option<&Summary> {
        Some(&self.games[self.position(id)?])
    }

    /// The file in which a game goes on: one that has all its moves, or else a copy that has come
    /// further and was played later.
    pub(crate) fn continuation(&self, id: &GameId) -> Option<&Summary> {
        let at = self.latest[self.position(id)?];
        let game = &self.games[at];
        let is_main = |&other: &usize| {
            let main = &self.games[other];
            self.groups[other] == self.groups[at]
                && main.is_listed()
                && (main.role, main.kind) == (Role::Main, Kind::Own)
                && main.played > game.played
        };
        let main = self.on_seed(game.seed).find(is_main).filter(|_| game.role == Role::Copy);
        Some(&self.games[main.unwrap_or(at)])
    }

    /// Whether a stored game has shown the player tiles of this seed.
    pub(crate) fn has_seed(&self, seed: u32) -> bool {
        self.games[self.on_seed(seed)].iter().any(Summary::shows_its_seed)
    }

    /// Whether another game, or a copy that went another way, has shown the tiles of this one's seed.
    pub(crate) fn is_known_elsewhere(&self, id: &GameId) -> bool {
        let Some(at) = self.position(id) else { return false };
        let is_part_of_it = |other: usize| {
            self.groups[other] == self.groups[at]
                && self.games[at].has_all_moves_of(&self.games[other])
        };
        self.on_seed(self.games[at].seed)
            .any(|it| self.games[it].shows_its_seed() && !is_part_of_it(it))
    }

    /// The records of the games, and the `earlier` ones that no game has taken back.
    pub(crate) fn records(&self, earlier: &Records) -> Records {
        let mut earlier = earlier.clone();
        let mut records = Records::default();
        for (game, &latest) in self.games.iter().zip(&self.latest) {
            if self.games[latest].deletion == Some(Deletion::RecordsTakenBack) {
                earlier.take_back(variant(&game.rules), &game.record.unpacked());
            } else if game.role != Role::Superseded {
                records.raise(variant(&game.rules), &game.record.unpacked());
            }
        }
        records.merge(&earlier);
        records
    }

    /// What is left of some records without the figures that any file has.
    pub(crate) fn unexplained(&self, mut records: Records) -> Records {
        for game in &self.games {
            records.take_back(variant(&game.rules), &game.record.unpacked());
        }
        records
    }

    /// The stored files that stand for the same game as one from outside, whoever owns them.
    pub(crate) fn copies_of(&self, new: &Summary) -> Vec<&Summary> {
        let is_copy = |stored: &Summary| match &new.identity.origin {
            _ if stored.opening() != new.opening() => false,
            Some(origin) => **origin == stored.origin(),
            None => matches_by_moves(new, stored),
        };
        let copies = self.on_seed(new.seed).filter(|&at| is_copy(&self.games[at]));
        copies.map(|at| &self.games[self.latest[at]]).collect()
    }
}

/// Adds the group of each file on one seed to those of the files before them.
fn add_groups(games: &[Summary], groups: &mut Vec<usize>) {
    let first = groups.len();
    if let [_] = games {
        return groups.push(first);
    }
    let mut first_of_origin = FxHashMap::default();
    for ((at, game), continuation) in games.iter().enumerate().zip(find_continuations(games)) {
        let same_origin = *first_of_origin.entry((game.opening(), game.origin())).or_insert(at);
        let furthest = first + same_origin.min(continuation.unwrap_or(at));
        groups.push(groups.get(furthest).copied().unwrap_or(furthest));
    }
}
