//! A game with the notes that its file keeps beside the moves.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AutoplayRanges, Game};

/// Whose game it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Kind {
    #[default]
    Own,
    /// Played on from a review.
    Branch,
    /// Someone else's, or a bot's.
    Guest,
}

/// As a person may type it.
impl TryFrom<String> for Kind {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.trim().to_lowercase().as_str() {
            "own" => Ok(Self::Own),
            "branch" => Ok(Self::Branch),
            "guest" => Ok(Self::Guest),
            _ => Err("no such kind"),
        }
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Own => "own",
            Kind::Branch => "branch",
            Kind::Guest => "guest",
        }
    }
}

/// What became of a deleted game's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Deletion {
    RecordsKept,
    RecordsTakenBack,
}

/// The store's own fields: where a game came from, when it was played, and whether it is deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    /// The ID that it was started under, which every copy of it keeps.
    pub origin: Option<String>,
    pub played: Option<Timestamp>,
    /// The ID of the game that was in play before it.
    pub replaces: Option<String>,
    pub deletion: Option<Deletion>,
    /// When it was last deleted, brought back or given another owner.
    pub marked: Option<Timestamp>,
}

/// What it took to make a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Split {
    pub seconds: u64,
    pub moves: u64,
}

/// By the value of the tile.
pub(crate) type Splits = BTreeMap<u64, Split>;

/// How far a game had come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Milestone {
    pub score: u64,
    pub tile: u64,
}

/// A game as it is saved and exported: a JSON document from which the board and score follow.
/// Fields that this release does not know are kept.
///
/// ```
/// use tty2048::GameFile;
///
/// let json = r#"{"version": 1, "size": 4, "target": 2048, "spawn": [2, 4], "seed": 1, "moves": "LDRU"}"#;
/// let file = GameFile::parse(json.as_bytes())?;
/// assert_eq!(file.game().score(), 12);
/// assert_eq!(GameFile::parse(file.to_json()?.as_bytes())?, file);
/// # Ok::<(), tty2048::GameFileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub(crate) game: Game,
    pub(crate) autoplay: AutoplayRanges,
    pub(crate) kind: Kind,
    /// Whether a guest's game would be a branch if it were the player's own.
    pub(crate) is_guests_branch: bool,
    pub(crate) splits: Splits,
    /// Where unassisted play ended.
    pub(crate) first_help: Option<Milestone>,
    /// The highest score that has counted toward the best score.
    pub(crate) peak: u64,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    pub(crate) time: Duration,
    pub(crate) metadata: Metadata,
    /// Whether its new tiles are to be entered as they come in another app.
    pub(crate) following: bool,
    /// The game that it is raced against, which has no rival of its own.
    pub(crate) rival: Option<Arc<Self>>,
    /// Names and JSON values.
    pub(super) unknown: Vec<(String, String)>,
}

impl GameFile {
    /// A file for a game, with no other notes.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            autoplay: AutoplayRanges::default(),
            kind: Kind::Own,
            is_guests_branch: false,
            splits: Splits::new(),
            first_help: None,
            peak: 0,
            undos: 0,
            hints: 0,
            time: Duration::ZERO,
            metadata: Metadata::default(),
            following: false,
            rival: None,
            unknown: Vec::new(),
        }
    }

    /// A file for a bot's game, or anyone else's. Loading it never changes the player's records or
    /// statistics.
    pub fn guest(game: Game) -> Self {
        Self { kind: Kind::Guest, ..Self::new(game) }
    }

    /// Whether the file is marked as someone else's, as by [`GameFile::guest`].
    pub fn is_guest(&self) -> bool {
        self.kind == Kind::Guest
    }

    /// A file for a game that the computer played alone.
    pub(crate) fn autoplayed(game: Game) -> Self {
        Self { autoplay: AutoplayRanges::whole(game.all_moves().len()), ..Self::new(game) }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, without the notes.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Drops a field that could not be read, so that its value here is written in its place.
    pub(crate) fn forget_unread(&mut self, name: &str) {
        self.unknown.retain(|field| field.0 != name);
    }

    /// Keeps what a race shows of another game.
    pub(crate) fn set_rival(&mut self, mut rival: Self) {
        rival.game.discard_undone();
        rival.autoplay.cut(rival.game.moves().len());
        (rival.rival, rival.metadata, rival.peak) = Default::default();
        (rival.following, rival.unknown) = Default::default();
        self.rival = Some(Arc::new(rival));
        self.forget_unread("rival");
    }

    /// Whether nothing would be lost with it: it has no move, no board of the player's and no rival.
    pub(crate) fn is_blank(&self) -> bool {
        self.game.is_unplayed() && self.game.start().is_none() && self.rival.is_none()
    }

    /// Whether the computer made any of the moves that stand.
    pub(crate) fn has_autoplay(&self) -> bool {
        self.autoplay.first_move().is_some_and(|first| first < self.game.moves().len())
    }
}
