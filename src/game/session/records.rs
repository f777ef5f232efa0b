//! Best scores and fastest splits.

use std::collections::BTreeMap;

use crate::game::engine::{Rules, Spawn, Split, Splits};

/// A board size and spawn. Scores compare only within one; the target makes no difference.
pub(crate) type Variant = (usize, Spawn);

pub(crate) fn variant(rules: &Rules) -> Variant {
    (rules.size(), rules.spawn())
}

/// The records of one variant, or what one game has given toward them.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Record {
    pub best: u64,
    pub unassisted_best: u64,
    /// The least time and the fewest moves to each tile, which may be from different games.
    pub fastest: Splits,
}

impl Record {
    pub fn raise(&mut self, other: &Self) {
        self.best = self.best.max(other.best);
        self.unassisted_best = self.unassisted_best.max(other.unassisted_best);
        for (&tile, &split) in &other.fastest {
            let known = self.fastest.entry(tile).or_insert(split);
            *known = Split {
                seconds: known.seconds.min(split.seconds),
                moves: known.moves.min(split.moves),
            };
        }
    }

    /// These records without any score that equals the game's, or any split whose time or moves do.
    pub fn without(&self, game: &Self) -> Self {
        let score = |record: u64, game: u64| if game == record { 0 } else { record };
        let mut fastest = self.fastest.clone();
        fastest.retain(|tile, record| {
            let is_another = |it: &Split| it.seconds != record.seconds && it.moves != record.moves;
            game.fastest.get(tile).is_none_or(is_another)
        });
        Self {
            best: score(self.best, game.best),
            unassisted_best: score(self.unassisted_best, game.unassisted_best),
            fastest,
        }
    }

    /// Whether the game has at least one of these figures.
    pub fn shares_a_figure_with(&self, game: &Self) -> bool {
        self.without(game) != *self
    }
}

/// The records of each variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<Variant, Record>);

impl Records {
    pub fn get(&self, variant: Variant) -> &Record {
        static NONE: Record = Record { best: 0, unassisted_best: 0, fastest: Splits::new() };
        self.0.get(&variant).unwrap_or(&NONE)
    }

    pub fn raise(&mut self, variant: Variant, record: &Record) {
        if *record != Record::default() {
            self.0.entry(variant).or_default().raise(record);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(variant, record)| self.raise(variant, record));
    }

    /// Drops the figures that a game holds.
    pub fn take_back(&mut self, variant: Variant, game: &Record) {
        let rest = self.0.remove(&variant).unwrap_or_default().without(game);
        self.raise(variant, &rest);
    }

    /// Whether no figure of `other` is better.
    pub fn covers(&self, other: &Self) -> bool {
        let mut both = self.clone();
        both.merge(other);
        both == *self
    }

    pub fn iter(&self) -> impl Iterator<Item = (Variant, &Record)> {
        self.0.iter().map(|(variant, record)| (*variant, record))
    }
}
