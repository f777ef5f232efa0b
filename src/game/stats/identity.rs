//! Whether two files have the same game, and which of them stands for it.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use jiff::{SignedDuration, Timestamp};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Summary;
use super::packed_moves::PackedMoves;
use crate::game::engine::{Game, GameFile, Kind, Rules};
use crate::game::session::{GameId, counting};

/// What tells a copy of a game from another game on the same tiles.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Identity {
    /// A hash of the board and score that it starts from, if it has a `start`.
    start: Option<u64>,
    pub(super) moves: PackedMoves,
    origin: Option<String>,
    /// Its file's name, without what marks a copy.
    name: String,
    is_branch: bool,
    /// `played`, if the file has it.
    stamp: Option<Timestamp>,
    pub marked: Option<Timestamp>,
    /// The time of its last unassisted move.
    pub unassisted_until: Option<Timestamp>,
    pub first_helped: Option<Timestamp>,
    /// The score of its rival.
    rival: Option<u64>,
}

fn start_hash(game: &Game) -> Option<u64> {
    game.start().map(|board| FxBuildHasher.hash_one((board, game.start_score())))
}

impl Identity {
    pub(super) fn of(id: &GameId, file: &GameFile) -> Self {
        let (game, metadata) = (file.game(), &file.metadata);
        let [until, first_helped] = metadata.helped_between.map_or([None; 2], |it| it.map(Some));
        Self {
            start: start_hash(game),
            moves: PackedMoves::of(game),
            origin: metadata.origin.clone(),
            name: id.original(),
            is_branch: counting::is_branch(file),
            stamp: metadata.played,
            marked: metadata.marked,
            unassisted_until: if counting::is_unassisted(file) { metadata.played } else { until },
            first_helped,
            rival: file.rival.as_ref().map(|rival| rival.game().score()),
        }
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.origin.iter().chain([&self.name])
    }
}

impl Summary {
    /// The ID that its copies know it by.
    pub(crate) fn origin(&self) -> String {
        self.identity.origin.as_ref().unwrap_or(&self.identity.name).clone()
    }

    /// Only files that agree in this can have the same game.
    pub(super) fn opening(&self) -> (u32, Rules, Option<u64>) {
        (self.seed, self.rules, self.identity.start)
    }

    pub(crate) fn opens_like(&self, file: &GameFile) -> bool {
        let game = file.game();
        self.opening() == (game.seed(), *game.rules(), start_hash(game))
    }

    /// Whether it has shown the player the tiles that a seed opens with.
    pub(super) fn shows_seed(&self, seed: u32) -> bool {
        self.seed == seed && self.identity.start.is_none() && !self.unplayed
    }

    /// A time by which it had begun.
    pub(super) fn begun_by(&self) -> Option<Timestamp> {
        let named =
            self.id.time().and_then(|time| time.checked_add(SignedDuration::from_secs(1)).ok());
        named.into_iter().chain(self.identity.stamp).min()
    }

    fn shares_a_name_with(&self, other: &Self) -> bool {
        self.identity.names().any(|name| other.identity.names().any(|it| it == name))
    }

    /// For two files of one opening, of which this one's line is not the shorter.
    pub(super) fn is_kin_of(&self, shorter: &Self) -> bool {
        let is_continuation = || self.identity.moves.starts_with(&shorter.identity.moves);
        self.shares_a_name_with(shorter)
            || !self.has_another_origin_than(shorter)
                && !self.was_begun_apart_from(shorter)
                && is_continuation()
    }

    /// Whether this game from outside is a copy of a stored one. One that says it is a guest's never
    /// carries on the player's own just because their moves agree.
    pub(super) fn may_be(&self, stored: &Self) -> bool {
        let (line, stored_line) = (&self.identity.moves, &stored.identity.moves);
        let is_within = stored_line.starts_with(line) && (!self.unplayed || stored.unplayed);
        let goes_on = line.starts_with(stored_line)
            && !stored.unplayed
            && self.identity.is_branch == stored.identity.is_branch
            && (self.kind != Kind::Guest || stored.kind == Kind::Guest);
        let is_bare_twin =
            self.identity.origin.is_none() && self.identity.stamp.is_none() && line == stored_line;
        self.shares_a_name_with(stored)
            || is_bare_twin
            || (is_within || goes_on) && !self.has_another_origin_than(stored)
    }

    /// A file without an origin was begun by a release up to 1.2, if it says when it was played.
    /// A bare one, which has only moves, may go on from any first try at its seed.
    fn has_another_origin_than(&self, other: &Self) -> bool {
        let excludes = |named: &Self, unnamed: &Self| {
            unnamed.identity.stamp.is_some() || !named.began_unassisted || named.identity.is_branch
        };
        match (&self.identity.origin, &other.identity.origin) {
            (Some(one), Some(other)) => one != other,
            (Some(_), None) => excludes(self, other),
            (None, Some(_)) => excludes(other, self),
            (None, None) => false,
        }
    }

    /// What shows it in files without an origin: a branch, a guest's game, or a new try at a seed.
    fn was_begun_apart_from(&self, shorter: &Self) -> bool {
        let (stamp, shorter_stamp) = (self.identity.stamp, shorter.identity.stamp);
        let is_the_same_save = stamp.is_some() && stamp == shorter_stamp;
        let is_a_new_try =
            !shorter.began_unassisted && !shorter.is_countable && shorter_stamp > stamp;
        let is_a_branch = self.kind == Kind::Branch && !is_the_same_save;
        self.kind != shorter.kind || is_a_branch || is_a_new_try || shorter.unplayed
    }

    /// Whether it has every move of its kin. One with more undos may have been cut short on purpose.
    pub(super) fn has_all_of(&self, kin: &Self) -> bool {
        self.undos >= kin.undos && self.identity.moves.starts_with(&kin.identity.moves)
    }

    /// A guest's game stands for the player's own only if that very file was given away later.
    pub(super) fn covers(&self, kin: &Self) -> bool {
        let was_given_away =
            self.identity.name == kin.identity.name && self.identity.marked > kin.identity.marked;
        (self.kind != Kind::Guest || kin.kind == Kind::Guest || was_given_away)
            && self.has_all_of(kin)
    }

    /// Of two files with the same game, the greater is the later state of it.
    pub(super) fn progress(&self) -> impl Ord {
        let Identity { moves, marked, stamp, .. } = &self.identity;
        // Help can be noted without a new stamp, and names differ between machines.
        let help = (
            self.hints,
            !self.unassisted,
            self.identity.first_helped,
            Reverse(self.record.unassisted_best),
            self.identity.rival,
        );
        (moves.len(), self.undos, *marked, self.moves, self.kind != Kind::Guest, *stamp, help)
    }
}
