//! A session is one game while a person plays it: moves, undo, redo and records. Both front ends use it.

mod at_risk;
pub(crate) mod counting;
mod id;
mod race;
mod records;
mod request;
mod save_report;
mod share;

use std::time::Duration;

pub(crate) use at_risk::RecordAtRisk;
pub(crate) use id::GameId;
pub(crate) use race::{Race, ResultRow};
pub use records::Records;
pub(crate) use records::{Record, Variant, variant};
pub(crate) use request::{Day, Owner, Request, daily_game};
pub(crate) use save_report::{Finding, SaveErrors, SaveReport};
pub(crate) use share::{SQUARES, assistance, challenge_text, share_text, shared_request};

use crate::game::engine::{
    Direction, Game, GameFile, Motion, MoveError, RecordError, RecordedTile, Split,
};

/// Without a key for this long, the player has walked away and the clock stops.
pub(crate) const IDLE_LIMIT: Duration = Duration::from_secs(30);

/// Who makes a move.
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
pub struct MoveReport {
    pub motion: Motion,
    pub points: u64,
    /// Whether this is the move that made the game won.
    pub wins: bool,
    /// The best score, if this is the move that passed it.
    pub beats: Option<u64>,
    /// Whether it made a tile in less time than ever, with no help.
    pub is_fastest: bool,
}

impl MoveReport {
    /// How often the bell rings, with sound on.
    pub fn bells(&self) -> usize {
        usize::from(self.points > 0) + usize::from(self.wins)
    }
}

/// What an undo comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoOutcome {
    /// A move or a whole autoplay run was taken back.
    Move,
    /// Nothing was played in this game, so the one that it replaced is to come back.
    Restart,
    /// The game is at its start, and the one that it replaced comes back only if the player agrees.
    Offer,
    Nothing,
}

/// What has changed since the game was last handed over to be saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    Clock,
    /// The help used, but no move.
    Notes,
    Moves,
}

/// The game that this one replaced, which an undo at the start brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Previous {
    NotSought,
    None,
    WithScore(u64),
}

/// A game file in play, with the records that it is measured against and what is still unsaved.
#[derive(Clone, Debug)]
pub struct Session {
    /// The ID that the store opened the game under.
    id: Option<GameId>,
    file: GameFile,
    records: Records,
    change: Change,
    previous: Previous,
    /// Whether this game has set the best score, at any time and since it was opened.
    set_best: bool,
    beat_best: bool,
    /// Whether it was a guest's when it was opened.
    was_a_guests: bool,
    /// Whether its board is still the one that it was opened on.
    is_untouched: bool,
    /// Whether it is the daily game of a day that is not over.
    is_todays: bool,
    /// Whether an earlier game had set an unassisted record.
    had_a_record: bool,
    /// Whether it was opened to be compared with a rival that has just come.
    meets_its_rival: bool,
    /// The streak that today's game would add to, if the player is to be told.
    waiting_streak: Option<usize>,
}

impl Session {
    pub fn new(mut file: GameFile, records: Records) -> Self {
        let peak = counting::peak(&file);
        file.peak = file.peak.max(peak);
        let set_best = peak > 0 && peak >= records.get(variant(file.game.rules())).best;
        let record = records.get(variant(file.game.rules())).unassisted_best;
        let own = counting::unassisted_part(&file).score;
        let had_a_record = record > own || record > 0 && file.metadata.replaces.is_some();
        let mut session = Self {
            id: None,
            is_todays: false,
            had_a_record,
            meets_its_rival: false,
            waiting_streak: None,
            was_a_guests: file.is_guest(),
            is_untouched: true,
            file,
            records,
            change: Change::None,
            previous: Previous::NotSought,
            set_best,
            beat_best: false,
        };
        session.raise_records();
        session
    }

    pub fn stored_as(self, id: GameId) -> Self {
        Self { id: Some(id), ..self }
    }

    /// `today` is asked only for a daily game, since the local date is slow to find.
    pub fn dated(self, today: impl FnOnce() -> jiff::civil::Date) -> Self {
        Self {
            is_todays: counting::daily_date(&self.file).is_some_and(|date| date >= today()),
            ..self
        }
    }

    pub fn meeting_its_rival(self, meets_its_rival: bool) -> Self {
        Self { meets_its_rival, ..self }
    }

    pub fn meets_its_rival(&self) -> bool {
        self.meets_its_rival
    }

    pub fn is_stored(&self) -> bool {
        self.id.is_some()
    }

    pub(crate) fn race(&self) -> Option<Race<'_>> {
        Race::of(&self.file)
    }

    pub fn waiting_streak(&self) -> Option<usize> {
        self.waiting_streak.filter(|_| self.is_untouched)
    }

    /// The session of a new game that replaces this one.
    pub fn followed_by(&self, file: GameFile) -> Self {
        let previous = if self.file.is_blank() {
            self.previous
        } else {
            Previous::WithScore(self.game().score())
        };
        Self { previous, ..Self::new(file, self.records.clone()) }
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

    /// Whether the next tile is to come from another app, and not from the seed.
    pub fn is_being_followed(&self) -> bool {
        self.file.following && self.game().is_recorded_so_far() && !self.game().is_over()
    }

    /// Whether every tile so far has come from elsewhere, and the game can go on.
    pub fn can_be_followed_on(&self) -> bool {
        let game = self.game();
        game.is_recorded_so_far() && game.undone().is_empty() && self.is_under_way()
    }

    /// Whether the editor opens on following it.
    pub fn is_to_be_followed(&self) -> bool {
        self.is_being_followed() || self.can_be_followed_on()
    }

    pub fn set_following(&mut self, following: bool) {
        if std::mem::replace(&mut self.file.following, following) != following {
            self.change = self.change.max(Change::Notes);
        }
    }

    pub fn best(&self) -> u64 {
        self.record().best
    }

    /// The records under this game's size and spawn.
    pub fn record(&self) -> &Record {
        self.records.get(variant(self.game().rules()))
    }

    pub fn is_unassisted(&self) -> bool {
        counting::is_unassisted(&self.file)
    }

    /// Whether the best score is this game's.
    pub fn holds_best(&self) -> bool {
        self.set_best && !self.file.is_guest() && self.file.peak >= self.best()
    }

    /// Whether this game has passed an earlier best score since it was opened.
    pub fn has_new_best(&self) -> bool {
        self.beat_best && self.holds_best()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in what the store has found, such as records set or taken back in another window.
    /// Returns the copy to play instead, if one has come further and nothing was played here.
    pub fn apply_report(&mut self, report: &SaveReport) -> Option<GameId> {
        let mut further = None;
        for (_, finding) in report.findings.iter().filter(|it| Some(&it.0) == self.id.as_ref()) {
            match finding {
                Finding::FurtherCopy(id) => further = self.is_untouched.then(|| id.clone()),
                Finding::TilesSeen(milestone) => self.file.first_help = Some(*milestone),
                Finding::DailyIsReady(streak) => self.waiting_streak = Some(*streak),
            }
        }
        if report.records_fell {
            self.records = Records::default();
        }
        self.records.merge(&report.records);
        self.raise_records();
        further
    }

    /// Whether the player may say whose game it is: a guest's, or one that may have been.
    pub fn can_change_hands(&self) -> bool {
        self.was_a_guests
            || self.file.metadata.marked.is_some() && !counting::began_unassisted(&self.file)
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    pub fn give_to(&mut self, owner: Owner) {
        counting::give_to(&mut self.file, owner);
        self.file.peak = self.file.peak.max(counting::peak(&self.file));
        self.change = self.change.max(Change::Notes);
        self.raise_records();
    }

    /// Takes in the records of a variant, as they were counted from the stored games.
    pub fn learn_record(&mut self, variant: Variant, record: &Record) {
        self.records.raise(variant, record);
    }

    pub fn play(&mut self, direction: Direction, mover: Mover) -> Result<MoveReport, MoveError> {
        if mover != Mover::Person {
            counting::note_assistance(&mut self.file);
        }
        let game = &mut self.file.game;
        let before = *game.board();
        let was_won = game.is_won();
        let index = game.moves().len();
        let points = game.play(direction)?;
        let motion = Motion::between(&before, direction, game.board());
        let wins = game.is_won() && !was_won;
        self.file.following = false;
        self.file.autoplay.cut(index);
        if let Mover::Computer { continues } = mover {
            self.file.autoplay.mark(index, continues);
        }
        let is_fastest = self.note_split(before.largest_value());
        let (to_beat, held) = (self.best(), self.holds_best());
        self.moved();
        self.set_best |= self.best() > to_beat;
        // A first game has nothing to beat.
        let beats = Some(to_beat).filter(|&score| score > 0 && !held && self.best() > score);
        self.beat_best |= beats.is_some();
        Ok(MoveReport { motion, points, wins, beats, is_fastest })
    }

    /// Plays a move with the tile that came elsewhere.
    pub fn record_move(
        &mut self,
        direction: Direction,
        tile: RecordedTile,
    ) -> Result<(), RecordError> {
        let index = self.game().moves().len();
        self.file.game.record(direction, tile)?;
        self.file.following = true;
        self.file.autoplay.cut(index);
        self.moved();
        Ok(())
    }

    /// Corrects what was entered, and so is not counted as an undo.
    pub fn take_back_recorded(&mut self) -> Option<(Direction, RecordedTile)> {
        let last = self.game().moves().len().checked_sub(1)?;
        let step = (self.game().moves()[last], *self.game().recorded().get(last)?);
        self.seek(last);
        Some(step)
    }

    /// Says whether the split beats the record.
    fn note_split(&mut self, largest_before: u64) -> bool {
        let tile = self.game().board().largest_value();
        let is_new = tile > largest_before && !self.file.splits.contains_key(&tile);
        if !is_new || tile < counting::FIRST_SPLIT || !counting::scores(&self.file) {
            return false;
        }
        let split =
            Split { seconds: self.file.time.as_secs(), moves: self.game().moves().len() as u64 };
        self.file.splits.insert(tile, split);
        let record = self.record().fastest.get(&tile);
        self.is_unassisted() && record.is_some_and(|record| split.seconds < record.seconds)
    }

    pub fn undo(&mut self) -> UndoOutcome {
        let Some(last) = self.game().moves().len().checked_sub(1) else {
            return match self.previous() {
                Some(_) if self.game().is_unplayed() => UndoOutcome::Restart,
                Some(_) => UndoOutcome::Offer,
                None => UndoOutcome::Nothing,
            };
        };
        counting::note_assistance(&mut self.file);
        self.file.undos = self.file.undos.saturating_add(1);
        self.seek(self.file.autoplay.around(last).map_or(last, |run| run.start));
        UndoOutcome::Move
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
        (self.change, self.is_untouched) = (Change::Moves, false);
        if counting::scores(&self.file) {
            self.file.peak = self.file.peak.max(self.game().score());
            self.raise_records();
        }
    }

    fn raise_records(&mut self) {
        self.records.raise(variant(self.game().rules()), &counting::record(&self.file));
    }

    pub fn count_hint(&mut self) {
        counting::note_assistance(&mut self.file);
        self.file.hints = self.file.hints.saturating_add(1);
        self.change = self.change.max(Change::Notes);
    }

    pub fn note_review(&mut self) {
        if counting::is_helped_by_review(&self.file) && counting::note_assistance(&mut self.file) {
            self.change = self.change.max(Change::Notes);
        }
    }

    pub fn add_time(&mut self, time: Duration) {
        self.file.time = self.file.time.saturating_add(time);
        self.change = self.change.max(Change::Clock);
    }

    pub fn change(&self) -> Change {
        self.change
    }

    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }

    /// The score of the game that an undo would bring back now.
    pub fn previous(&self) -> Option<u64> {
        match self.previous {
            Previous::WithScore(score) if self.game().moves().is_empty() => Some(score),
            _ => None,
        }
    }

    /// True once, when an undo could first reach the replaced game: a launch reads one game.
    pub fn take_lookup(&mut self) -> bool {
        let is_due = self.previous == Previous::NotSought && self.game().moves().is_empty();
        if is_due {
            self.previous = Previous::None;
        }
        is_due
    }

    pub fn set_previous(&mut self, score: Option<u64>) {
        self.previous = score.map_or(Previous::None, Previous::WithScore);
    }
}
