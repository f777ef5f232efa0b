//! Whether two files hold the same game, and which of them stands for it.
//!
//! They do if they have the same `origin`. The one that has come further then stands for both, but a
//! guest's file never for the player's. `missing_origin.rs` deals with files that have no `origin`.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::hash::BuildHasher;

use jiff::Timestamp;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::Summary;
use super::packed_moves::PackedMoves;
use crate::game::engine::{Game, GameFile, RecordedTile, Rules};
use crate::game::session::{Owner, counting};

/// The seed, the rules and a hash of any start board: all that fixes a game but its moves.
pub(super) type Opening = (u32, Rules, Option<u64>);

/// The parts of a file that tell a copy of a game from another game on the same tiles.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Identity {
    start_hash: Option<u64>,
    /// The moves played, and then those undone.
    pub(super) moves: PackedMoves,
    /// A byte for each recorded tile.
    tiles: Box<[u8]>,
    pub(super) origin: Option<Box<str>>,
    pub(super) is_branch: bool,
    /// `None` in a file that this program did not save.
    pub(super) played: Option<Timestamp>,
    pub(super) marked: Option<Timestamp>,
    rival_score: Option<u64>,
}

fn start_hash(game: &Game) -> Option<u64> {
    game.start().map(|board| FxBuildHasher.hash_one((board, game.start_score())))
}

impl Identity {
    pub(super) fn of(file: &GameFile) -> Self {
        let pack = |tile: &RecordedTile| {
            let (row, column) = tile.cell();
            (row << 4 | column << 1 | usize::from(tile.is_large)) as u8
        };
        Self {
            start_hash: start_hash(file.game()),
            moves: PackedMoves::of(file.game().all_moves()),
            tiles: file.game().recorded().iter().map(pack).collect(),
            origin: file.metadata.origin.as_deref().map(Box::from),
            is_branch: counting::is_branch(file),
            played: file.metadata.played,
            marked: file.metadata.marked,
            rival_score: file.rival.as_ref().map(|rival| rival.game().score()),
        }
    }

    /// Whether it begins with all the moves and tiles of the other.
    pub(super) fn starts_with(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves)
            && self.tiles.iter().take(other.moves.len()).eq(&*other.tiles)
    }
}

impl Summary {
    /// The ID that the game was started under. A file that does not say goes by its name.
    pub(crate) fn origin(&self) -> Cow<'_, str> {
        self.identity.origin.as_deref().map_or_else(|| self.id.copy_key().into(), Cow::from)
    }

    pub(super) fn opening(&self) -> Opening {
        (self.seed, self.rules, self.identity.start_hash)
    }

    pub(crate) fn opens_like(&self, file: &GameFile) -> bool {
        let game = file.game();
        self.opening() == (game.seed(), *game.rules(), start_hash(game))
    }

    /// Whether this game has shown the player tiles of its seed.
    pub(super) fn shows_its_seed(&self) -> bool {
        self.identity.start_hash.is_none() && !self.unplayed
    }

    /// The number of moves, with those that are undone.
    pub(crate) fn length(&self) -> usize {
        self.identity.moves.len()
    }

    /// A copy with more undos may have been cut short on purpose, so it always has something to add.
    pub(crate) fn has_all_moves_of(&self, copy: &Self) -> bool {
        self.undos >= copy.undos && self.identity.starts_with(&copy.identity)
    }

    /// For two files of one origin. A change of owner holds for the older versions of that same file.
    pub(super) fn supersedes(&self, copy: &Self) -> bool {
        let has_changed_owner =
            self.identity.marked > copy.identity.marked && self.id.copy_key() == copy.id.copy_key();
        (self.owner() == Owner::Player || copy.owner() == Owner::Guest || has_changed_owner)
            && self.has_all_moves_of(copy)
    }

    /// Of two files with the same game, the greater is the later state of it.
    pub(super) fn progress(&self) -> impl Ord + use<> {
        let Identity { marked, played, rival_score, .. } = self.identity;
        // Help and a rival are noted without a new time, and every machine must pick the same file.
        let notes =
            (self.hints, !self.unassisted, Reverse(self.record.unassisted_best), rival_score);
        (
            self.length(),
            self.undos,
            marked,
            self.moves,
            self.owner() == Owner::Player,
            played,
            notes,
        )
    }
}
