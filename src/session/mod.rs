//! One person's play: moves, undo, redo and the best score, for the screen and line mode alike.

mod best;
mod id;
mod request;

use std::time::Duration;

pub use best::{BestScores, League, league};
pub use id::GameId;
pub use request::{Request, daily_date, daily_game};

use crate::engine::{Direction, Game, GameFile, Motion, MoveError};

/// Without a key for this long, the player has walked away and the clock stops.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Person,
    /// A run of the computer's moves is one undo step; a move may `continue` the run before it.
    Computer {
        continues: bool,
    },
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub motion: Motion,
    pub points: u64,
    /// Whether this is the move that made the game won.
    pub wins: bool,
    /// The best score, if this is the move that passed it.
    pub beats: Option<u64>,
}

impl Outcome {
    /// How often the bell rings, with sound on.
    pub fn bells(&self) -> usize {
        usize::from(self.points > 0) + usize::from(self.wins)
    }
}

/// What an undo comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undone {
    /// A move or a whole autoplay run was taken back.
    Move,
    /// Nothing was played in this game, so the one that it replaced is to come back.
    Restart(GameId),
    /// The game is at its start, and the one that it replaced comes back only if the player agrees.
    Offer,
    Nothing,
}

/// What has changed since the game was last handed over to be saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// Only the clock or the count of hints.
    Notes,
    Moves,
}

/// The game that this one replaced, which an undo at the start brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Previous {
    pub id: GameId,
    pub score: u64,
}

#[derive(Clone, Debug)]
pub struct Session {
    file: GameFile,
    best: BestScores,
    change: Change,
    previous: Option<Previous>,
    previous_was_sought: bool,
    /// Whether this game has set the best score, at any time and since it was opened.
    set_best: bool,
    beat_best: bool,
}

impl Session {
    pub fn new(mut file: GameFile, mut best: BestScores) -> Self {
        file.peak = file.counted_peak();
        let set_best = file.peak > 0 && file.peak >= best.get(file.game.rules());
        best.raise(league(file.game.rules()), file.peak);
        Self {
            file,
            best,
            change: Change::None,
            previous: None,
            previous_was_sought: false,
            set_best,
            beat_best: false,
        }
    }

    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn game(&self) -> &Game {
        &self.file.game
    }

    /// Whether the game has begun and not ended, which is when its clock may run.
    pub fn is_under_way(&self) -> bool {
        !self.game().is_unplayed() && !self.game().is_over()
    }

    pub fn best(&self) -> u64 {
        self.best.get(self.game().rules())
    }

    /// Whether the best score is this game's.
    pub fn holds_best(&self) -> bool {
        self.set_best && self.file.peak >= self.best()
    }

    /// Whether this game has passed an earlier best score since it was opened.
    pub fn has_new_best(&self) -> bool {
        self.beat_best && self.holds_best()
    }

    pub fn best_scores(&self) -> &BestScores {
        &self.best
    }

    /// Takes in best scores set elsewhere, as in another window.
    pub fn merge_best(&mut self, best: &BestScores) {
        self.best.merge(best);
    }

    pub fn play(&mut self, direction: Direction, mover: Mover) -> Result<Outcome, MoveError> {
        let game = &mut self.file.game;
        let (before, was_won, index) = (*game.board(), game.is_won(), game.moves().len());
        let points = game.play(direction)?;
        let (motion, wins) =
            (Motion::between(&before, direction, game.board()), game.is_won() && !was_won);
        self.file.autoplay.cut(index);
        if let Mover::Computer { continues } = mover {
            self.file.autoplay.mark(index, continues);
        }
        let (to_beat, held) = (self.best(), self.holds_best());
        self.moved();
        self.set_best |= self.best() > to_beat;
        // A first game has nothing to beat.
        let beats = Some(to_beat).filter(|&score| score > 0 && !held && self.best() > score);
        self.beat_best |= beats.is_some();
        Ok(Outcome { motion, points, wins, beats })
    }

    pub fn undo(&mut self) -> Undone {
        let Some(last) = self.game().moves().len().checked_sub(1) else {
            return match &self.previous {
                Some(previous) if self.game().is_unplayed() => Undone::Restart(previous.id.clone()),
                Some(_) => Undone::Offer,
                None => Undone::Nothing,
            };
        };
        self.file.undos = self.file.undos.saturating_add(1);
        self.seek(self.file.autoplay.around(last).map_or(last, |run| run.start));
        Undone::Move
    }

    pub fn redo(&mut self) -> bool {
        let next = self.game().moves().len();
        self.seek(self.file.autoplay.around(next).map_or(next + 1, |run| run.end))
    }

    fn seek(&mut self, count: usize) -> bool {
        let changed = self.file.game.seek(count);
        if changed {
            self.moved();
        }
        changed
    }

    fn moved(&mut self) {
        self.change = Change::Moves;
        if self.file.counts() {
            self.file.peak = self.file.peak.max(self.game().score());
            self.best.raise(league(self.game().rules()), self.file.peak);
        }
    }

    pub fn count_hint(&mut self) {
        self.file.hints = self.file.hints.saturating_add(1);
        self.change = self.change.max(Change::Notes);
    }

    pub fn add_time(&mut self, time: Duration) {
        self.file.time = self.file.time.saturating_add(time);
        self.change = self.change.max(Change::Notes);
    }

    pub fn change(&self) -> Change {
        self.change
    }

    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }

    /// The game that an undo would bring back now.
    pub fn previous(&self) -> Option<&Previous> {
        self.previous.as_ref().filter(|_| self.game().moves().is_empty())
    }

    /// The replaced game, given once, when an undo could first reach it: a launch reads one game.
    pub fn take_lookup(&mut self) -> Option<GameId> {
        if !self.game().moves().is_empty() || std::mem::replace(&mut self.previous_was_sought, true)
        {
            return None;
        }
        self.file.replaces.as_deref().and_then(GameId::parse)
    }

    pub fn set_previous(&mut self, previous: Option<Previous>) {
        self.previous = previous;
    }

    /// Stops offering a game that was deleted.
    pub fn forget(&mut self, id: &GameId) {
        self.previous.take_if(|previous| previous.id == *id);
    }
}
