//! A game with the notes that its file keeps beside the moves.

use std::time::Duration;

use jiff::Timestamp;

use super::{Game, Runs};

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
    pub(crate) autoplay: Runs,
    /// The highest score that has counted toward the best score.
    pub(crate) peak: u64,
    pub(crate) undos: u64,
    pub(crate) hints: u64,
    pub(crate) time: Duration,
    pub(crate) played: Option<Timestamp>,
    pub(crate) replaces: Option<String>,
    /// Names and JSON values.
    pub(super) unknown: Vec<(String, String)>,
}

impl GameFile {
    /// A file for a game, with no other notes.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            autoplay: Runs::default(),
            peak: 0,
            undos: 0,
            hints: 0,
            time: Duration::ZERO,
            played: None,
            replaces: None,
            unknown: Vec::new(),
        }
    }

    /// A file for a game that the computer played alone.
    pub(crate) fn autoplayed(game: Game) -> Self {
        let moves = game.line().len();
        Self {
            autoplay: Runs::from_pairs(vec![[0, moves]], moves).unwrap_or_default(),
            ..Self::new(game)
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, without the notes.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Whether the computer made any of the moves that stand.
    pub(crate) fn has_autoplay(&self) -> bool {
        self.autoplay.first_move().is_some_and(|first| first < self.game.moves().len())
    }

    /// Whether the score as it stands counts toward the best score and the statistics.
    pub(crate) fn counts(&self) -> bool {
        self.game.start().is_none() && !self.has_autoplay()
    }

    /// The most that this game has given toward the best score.
    pub(crate) fn counted_peak(&self) -> u64 {
        let standing = match self.autoplay.first_move() {
            _ if self.game.start().is_some() => return 0,
            Some(first) if self.has_autoplay() => self.game.position_after(first).score,
            _ => self.game.score(),
        };
        self.peak.max(standing)
    }

    /// A new game made of this one's first `count` moves.
    pub(crate) fn branch(&self, count: usize) -> Self {
        let mut branch = Self { autoplay: self.autoplay.clone(), ..Self::new(self.game.clone()) };
        branch.game.seek(count);
        branch.game.discard_undone();
        branch.autoplay.cut(count);
        branch
    }
}
