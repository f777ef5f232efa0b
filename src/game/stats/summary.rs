//! What is known of a stored game without replaying it.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::identity::Identity;
use crate::game::catalogue::t;
use crate::game::engine::{Board, Deletion, GameFile, Kind, Rules, Split};
use crate::game::session::{GameId, Owner, Record, counting};

/// A file's place among the copies of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// The one that the statistics count.
    #[default]
    Main,
    /// It has moves of its own, and so is listed.
    Copy,
    /// Another file has all its moves, and stands for it.
    Superseded,
}

/// What lists, records and statistics need of a game file. It is cached, so raise `SUMMARY_FORMAT` with any
/// change to a field or to how it is worked out.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Summary {
    pub id: GameId,
    pub played: Timestamp,
    /// Whether `played` is in the future, and so says nothing about which game came last.
    #[serde(skip)]
    pub is_misdated: bool,
    #[serde(skip)]
    pub role: Role,
    #[serde(with = "rules_as_numbers")]
    pub rules: Rules,
    pub seed: u32,
    #[serde(with = "board_as_rows")]
    pub board: Board,
    pub score: u64,
    pub moves: usize,
    pub won: bool,
    pub over: bool,
    pub unplayed: bool,
    pub kind: Kind,
    pub daily: Option<Date>,
    pub deletion: Option<Deletion>,
    /// Whether the statistics count it, unless it is a copy.
    pub is_countable: bool,
    pub(crate) record: PackedRecord,
    pub unassisted: bool,
    pub began_unassisted: bool,
    pub is_own_play: bool,
    pub is_raced: bool,
    pub undos: u64,
    pub hints: u64,
    pub(crate) identity: Identity,
}

/// What a game gives toward the records. The map of a [`Record`] would double a summary's size.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct PackedRecord {
    pub best: u64,
    pub unassisted_best: u64,
    fastest: Box<[(u64, Split)]>,
}

impl From<Record> for PackedRecord {
    fn from(Record { best, unassisted_best, fastest }: Record) -> Self {
        Self { best, unassisted_best, fastest: fastest.into_iter().collect() }
    }
}

impl PackedRecord {
    pub(crate) fn unpacked(&self) -> Record {
        let fastest = self.fastest.iter().copied().collect();
        Record { best: self.best, unassisted_best: self.unassisted_best, fastest }
    }
}

impl Summary {
    /// `modified` stands in for the time of play where the file does not give one.
    pub fn new(id: GameId, mut file: GameFile, modified: Timestamp) -> Self {
        let identity = Identity::of(&file);
        let played = *file.metadata.played.get_or_insert(modified);
        let (file, game) = (&file, file.game());
        Self {
            id,
            played,
            is_misdated: false,
            role: Role::Main,
            rules: *game.rules(),
            seed: game.seed(),
            board: *game.board(),
            score: game.score(),
            moves: game.moves().len(),
            won: game.is_won(),
            over: game.is_over(),
            unplayed: game.is_unplayed(),
            kind: file.kind,
            daily: counting::daily_date(file),
            deletion: file.metadata.deletion,
            is_countable: counting::is_in_statistics(file),
            record: counting::record(file).into(),
            unassisted: counting::is_unassisted(file),
            began_unassisted: counting::began_unassisted(file),
            is_own_play: counting::is_own_play(file),
            is_raced: file.rival.is_some(),
            undos: file.undos,
            hints: file.hints,
            identity,
        }
    }

    pub fn owner(&self) -> Owner {
        if self.kind == Kind::Guest { Owner::Guest } else { Owner::Player }
    }

    pub fn state(&self) -> String {
        state(self.won, self.over)
    }

    /// Whether the statistics count it.
    pub fn counts(&self) -> bool {
        self.is_countable && self.role == Role::Main
    }

    pub fn is_listed(&self) -> bool {
        !self.unplayed && self.role != Role::Superseded && self.deletion.is_none()
    }

    /// What sets it apart from a plain game of the player's, if anything.
    pub fn mark(&self) -> Option<String> {
        match self.kind {
            Kind::Guest => Some(t!("mark-guest")),
            Kind::Branch => Some(t!("mark-branch")),
            Kind::Own if self.role != Role::Main => Some(t!("mark-copy")),
            Kind::Own if self.is_raced => Some(t!("mark-race")),
            Kind::Own => self.daily.map(|_| t!("mark-daily")),
        }
    }

    /// Greater for the game played later, as far as its date can be believed.
    pub(super) fn play_order(&self) -> (Timestamp, Timestamp, &GameId) {
        let believed = if self.is_misdated { Timestamp::MIN } else { self.played };
        (believed, self.played, &self.id)
    }
}

/// The words for a game's state, wherever it is shown.
pub(crate) fn state(won: bool, over: bool) -> String {
    match (won, over) {
        (true, _) => t!("state-won"),
        (false, true) => t!("state-over"),
        (false, false) => t!("state-open"),
    }
}

// These two types are public, and serde is no part of the public API.

mod rules_as_numbers {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::engine::{Rules, Spawn};

    pub(super) fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        (rules.size(), rules.target(), rules.spawn().values()).serialize(to)
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Rules, D::Error> {
        let (size, target, spawn) = <(usize, Option<u64>, [u64; 2])>::deserialize(from)?;
        let spawn = Spawn::from_values(&spawn).ok_or_else(|| Error::custom("no spawn"))?;
        Rules::new(size, target, spawn).map_err(Error::custom)
    }
}

mod board_as_rows {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::engine::Board;

    pub(super) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        board.rows().serialize(to)
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Board, D::Error> {
        Board::from_rows(&Vec::<Vec<u64>>::deserialize(from)?).map_err(Error::custom)
    }
}
