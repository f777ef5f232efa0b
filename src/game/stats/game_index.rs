//! All stored games at once. It is a function of the set of files, so that their order of arrival
//! cannot matter.

use std::cmp::Reverse;

use super::{Role, Summary};
use crate::game::engine::{Deletion, GameFile, Kind};
use crate::game::session::{GameId, Record, Records, variant};

#[derive(Debug, Default)]
pub(crate) struct GameIndex {
    /// By seed, and the furthest first.
    games: Vec<Summary>,
    /// For each game, the place of the first file that has the same game.
    families: Vec<usize>,
    /// For each game, the place of the file that stands for it, which may be its own.
    stand_ins: Vec<usize>,
}

/// What a game from outside is to the stored ones.
#[derive(Debug)]
pub(crate) enum Relation<'a> {
    /// This one has all its moves, and the flag says whether it has no others.
    Within(&'a Summary, bool),
    Continues(&'a Summary),
    /// It is a copy of this one that has gone another way.
    PartsFrom(&'a Summary),
    Stranger,
}

impl GameIndex {
    pub(crate) fn new(mut games: Vec<Summary>) -> Self {
        games.sort_unstable_by(|a, b| {
            let further = || b.progress().cmp(&a.progress()).then_with(|| a.id.cmp(&b.id));
            a.seed.cmp(&b.seed).then_with(further)
        });
        let (families, stand_ins) =
            (Vec::with_capacity(games.len()), Vec::with_capacity(games.len()));
        let mut index = Self { games, families, stand_ins };
        while let Some(first) = index.games.get(index.families.len()) {
            let places = index.places_of(first.seed);
            index.find_families(places.clone());
            index.discredit(places);
        }
        index
    }

    fn places_of(&self, seed: u32) -> std::ops::Range<usize> {
        let first = self.games.partition_point(|game| game.seed < seed);
        first..first + self.games[first..].iter().take_while(|game| game.seed == seed).count()
    }

    fn find_families(&mut self, places: std::ops::Range<usize>) {
        let mut uncovered: Vec<usize> = Vec::new();
        for at in places.clone() {
            let game = &self.games[at];
            let is_kin = |&other: &usize| {
                self.games[other].opening() == game.opening() && self.games[other].is_kin_of(game)
            };
            let family = (places.start..at).find(is_kin).map_or(at, |kin| self.families[kin]);
            let covers =
                |&top: &usize| self.families[top] == family && self.games[top].covers(game);
            let stand_in = uncovered.iter().copied().find(covers).unwrap_or(at);
            self.families.push(family);
            self.stand_ins.push(stand_in);
            uncovered.extend((stand_in == at).then_some(at));
            self.games[at].role = if stand_in == at { Role::Main } else { Role::Superseded };
        }
        uncovered
            .retain(|&at| self.games[at].kind == Kind::Own && self.games[at].deletion.is_none());
        uncovered.sort_by_key(|&at| {
            let game = &self.games[at];
            (self.families[at], Reverse((game.is_countable, game.score)))
        });
        for pair in uncovered.windows(2).filter(|it| self.families[it[0]] == self.families[it[1]]) {
            self.games[pair[1]].role = Role::Copy;
        }
    }

    /// Finds the games that went on as unassisted after another file had help or showed their tiles.
    fn discredit(&mut self, places: std::ops::Range<usize>) {
        for at in places.clone() {
            let game = &self.games[at];
            let Some(until) = game.identity.unassisted_until else { continue };
            let came_before = |other: usize| {
                let (is_kin, other) =
                    (self.families[other] == self.families[at], &self.games[other]);
                let since = if is_kin { other.identity.first_helped } else { other.begun_by() };
                other.shows_seed(game.seed) && since.is_some_and(|time| time < until)
            };
            if game.shows_seed(game.seed) && places.clone().filter(|&it| it != at).any(came_before)
            {
                let game = &mut self.games[at];
                let best_alone = Record { best: game.record.best, ..Record::default() };
                game.discredited = Some(std::mem::replace(&mut game.record, best_alone));
                if std::mem::take(&mut game.unassisted) {
                    game.assistance = "assisted: tiles known before".into();
                }
            }
        }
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

    /// The last played of those that are neither covered nor deleted.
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

    fn place_of(&self, id: &GameId) -> Option<usize> {
        self.games.iter().position(|game| game.id == *id)
    }

    pub(crate) fn get(&self, id: &GameId) -> Option<&Summary> {
        Some(&self.games[self.place_of(id)?])
    }

    /// The file in which a game goes on: one that has all its moves, or else a copy that has come
    /// further and was played later.
    pub(crate) fn continuation(&self, id: &GameId) -> Option<&Summary> {
        let at = self.stand_ins[self.place_of(id)?];
        let game = &self.games[at];
        let leads = |&other: &usize| {
            let lead = &self.games[other];
            self.families[other] == self.families[at]
                && lead.is_listed()
                && (lead.role, lead.kind) == (Role::Main, Kind::Own)
                && lead.played > game.played
        };
        let lead = self.places_of(game.seed).find(leads).filter(|_| game.role == Role::Copy);
        Some(&self.games[lead.unwrap_or(at)])
    }

    pub(crate) fn has_seed(&self, seed: u32) -> bool {
        self.games[self.places_of(seed)].iter().any(|game| game.shows_seed(seed))
    }

    /// Whether another file has had help on this game's seed, or has moves on it that this one lacks.
    pub(crate) fn is_known_elsewhere(&self, id: &GameId) -> bool {
        let Some(at) = self.place_of(id) else { return false };
        let game = &self.games[at];
        let tells = |other: usize| {
            let (is_kin, other) = (self.families[other] == self.families[at], &self.games[other]);
            let is_a_mere_copy =
                is_kin && other.identity.first_helped.is_none() && game.has_all_of(other);
            other.shows_seed(game.seed) && !is_a_mere_copy
        };
        self.places_of(game.seed).filter(|&other| other != at).any(tells)
    }

    /// The records of the games, and the `earlier` ones that no game has taken back.
    pub(crate) fn records(&self, earlier: &Records) -> Records {
        let (mut earlier, mut records) = (earlier.clone(), Records::default());
        for (game, &at) in self.games.iter().zip(&self.stand_ins) {
            let stand_in = &self.games[at];
            if stand_in.deletion == Some(Deletion::RecordsTakenBack) {
                earlier.take_back(variant(&game.rules), &game.record);
            } else if stand_in.kind != Kind::Guest {
                records.raise(variant(&game.rules), &game.record);
            }
        }
        records.merge(&earlier);
        records
    }

    /// What is left of some records without the figures that any file has.
    pub(crate) fn unexplained(&self, mut records: Records) -> Records {
        for game in &self.games {
            records
                .take_back(variant(&game.rules), game.discredited.as_ref().unwrap_or(&game.record));
        }
        records
    }

    pub(crate) fn relation(&self, nameless: GameId, file: &GameFile) -> Relation<'_> {
        let new = Summary::new(nameless, file.clone(), Default::default());
        let is_kin =
            |&at: &usize| self.games[at].opening() == new.opening() && new.may_be(&self.games[at]);
        let kin = self.places_of(new.seed).filter(is_kin).map(|at| &self.games[self.stand_ins[at]]);
        let mut kin: Vec<&Summary> = kin.collect();
        kin.sort_by_key(|game| game.kind == Kind::Guest);
        let is_as_long = |game: &Summary| game.identity.moves.len() == new.identity.moves.len();
        let is_redone =
            |game: &Summary| is_as_long(game) && game.undos == new.undos && game.moves < new.moves;
        let within = kin.iter().filter(|game| game.has_all_of(&new) && !is_redone(game));
        if let Some(game) = within.min_by_key(|game| !is_as_long(game)) {
            Relation::Within(game, is_as_long(game))
        } else if let Some(game) = kin.iter().find(|game| new.has_all_of(game)) {
            Relation::Continues(game)
        } else {
            kin.first().map_or(Relation::Stranger, |game| Relation::PartsFrom(game))
        }
    }
}
