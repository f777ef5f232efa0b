//! The best scores.

use std::collections::BTreeMap;

use crate::engine::{Rules, Spawn};

/// Scores compare only between games of one size and spawn; the target makes no difference.
pub type League = (usize, Spawn);

pub fn league(rules: &Rules) -> League {
    (rules.size(), rules.spawn())
}

/// The best score of each league. A score only rises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestScores(BTreeMap<League, u64>);

impl BestScores {
    pub fn get(&self, rules: &Rules) -> u64 {
        self.0.get(&league(rules)).copied().unwrap_or(0)
    }

    pub fn raise(&mut self, league: League, score: u64) {
        if score > self.0.get(&league).copied().unwrap_or(0) {
            self.0.insert(league, score);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(league, score)| self.raise(league, score));
    }

    pub fn iter(&self) -> impl Iterator<Item = (League, u64)> {
        self.0.iter().map(|(league, score)| (*league, *score))
    }
}
