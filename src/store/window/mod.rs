//! The store as one running program uses it: the game in play, and everything that is still to be saved.

mod daily_reminder;
mod deleting;
mod opening;
mod scanning;

use std::collections::HashSet;
use std::io;

use crate::coach::course::CourseProgress;
use crate::game::catalogue::t;
use crate::game::engine::GameFile;
use crate::game::session::{
    Change, Finding, GameId, Records, SaveErrors, SaveReport, counting, variant,
};
use crate::store::files::disk::describe_io_error;
use crate::store::games::open_game::OpenGame;
use crate::store::records::known_records::KnownRecords;
use crate::store::{DataDir, Practised, ReadError, set_aside_or_skip};

/// A window that keeps changing the summary must not hold up this one's next save.
const ROUNDS: usize = 3;

/// Changes stay here until they are written, so a write that fails is tried again with the next.
pub(crate) struct WindowStore {
    dir: DataDir,
    in_play: Option<OpenGame>,
    /// Games that have left play with something unsaved.
    left: Vec<OpenGame>,
    /// Replaced, unplayed games. They go once their successor is current.
    discards: Vec<OpenGame>,
    needs_current_written: bool,
    /// The text of `current`, as it was last read or written.
    seen_current: Option<String>,
    known_records: KnownRecords,
    /// Whether a record may have fallen, so that the games must be counted again.
    needs_rescan: bool,
    has_scanned: bool,
    has_reminded: bool,
    findings: Vec<(GameId, Finding)>,
    notices: Vec<String>,
    practised: Vec<Practised>,
    /// Its `records_fell` is still to be told.
    report: SaveReport,
}

impl WindowStore {
    pub(crate) fn new(dir: DataDir) -> Self {
        let mut notices = Vec::new();
        let known_records =
            KnownRecords::read(&dir, |error| notices.push(set_aside_or_skip(&error)));
        Self {
            seen_current: dir.current_text().ok(),
            needs_rescan: false,
            has_scanned: false,
            has_reminded: false,
            findings: Vec::new(),
            dir,
            in_play: None,
            left: Vec::new(),
            discards: Vec::new(),
            needs_current_written: false,
            report: SaveReport { records: known_records.records(), ..SaveReport::default() },
            known_records,
            notices,
            practised: Vec::new(),
        }
    }

    /// What the player should be told, since the last call.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        // A file may be met twice, as the current game and in a scan.
        let mut seen = HashSet::new();
        self.notices.drain(..).filter(|notice| seen.insert(notice.clone())).collect()
    }

    pub(crate) fn in_play(&self) -> Option<&GameId> {
        self.in_play.as_ref().map(|game| &game.id)
    }

    /// The records, with those of games that could not be saved.
    fn records(&self) -> Records {
        let mut records = self.known_records.records();
        let held = self.in_play.iter().chain(&self.left).map(|game| &game.file);
        for file in held.filter(|file| file.metadata.deletion.is_none()) {
            records.raise(variant(file.game().rules()), &counting::record(file));
        }
        records
    }

    /// Takes the game in play as it now stands.
    pub(crate) fn note(&mut self, file: GameFile, change: Change) {
        if let Some(game) = &mut self.in_play {
            self.needs_rescan |= game.file.is_guest() != file.is_guest();
            game.update(file, change);
            self.needs_current_written |= change == Change::Moves;
        }
    }

    pub(crate) fn note_practice(&mut self, practised: Practised) {
        self.practised.push(practised);
    }

    /// It is asked after each lost game, so a file that stays unreadable is named only on writing.
    pub(crate) fn course_progress(&mut self) -> CourseProgress {
        self.dir.course_progress().unwrap_or_else(|error| {
            self.notices.extend(error.may_be_set_aside().then(|| set_aside_or_skip(&error)));
            CourseProgress::default()
        })
    }

    pub(crate) fn sweep(&self) {
        self.dir.sweep();
    }

    /// Writes what is due, and says how things stand.
    pub(crate) fn save(&mut self) -> SaveReport {
        self.write();
        let report =
            SaveReport { findings: std::mem::take(&mut self.findings), ..self.report.clone() };
        self.report.records_fell = false;
        report
    }

    /// The games first, so that `current` and the records never speak of what is not stored.
    fn write(&mut self) {
        let has_news =
            self.left.iter().chain(&self.in_play).any(|game| game.unsaved != Change::None);
        let mut written = self.write_games();
        self.needs_rescan |=
            has_news && self.known_records.is_counted() && self.has_folder_changed();
        let (mut current, mut records) = (Ok(()), Ok(()));
        for _ in 0..ROUNDS {
            while std::mem::take(&mut self.needs_rescan) {
                self.rescan();
                written = written.and(self.write_games());
            }
            (current, records) = (self.write_current(), self.write_records());
            if !self.needs_rescan {
                break;
            }
        }
        // Where nothing can be written, one message is enough.
        let game = written.err();
        let is_new = |error: &io::Error| game.as_ref().is_none_or(|it| it.kind() != error.kind());
        let cause =
            |written: io::Result<()>| Some(describe_io_error(&written.err().filter(is_new)?));
        let others = [
            cause(current).map(|cause| t!("unsaved-current", cause = cause)),
            cause(records).map(|cause| t!("unsaved-best", cause = cause)),
            cause(self.write_practice()).map(|cause| t!("unsaved-practice", cause = cause)),
        ];
        let game = game.as_ref().map(describe_io_error);
        let others: Vec<String> = others.into_iter().flatten().collect();
        let news = others.iter().filter(|failure| !self.report.failures.others.contains(failure));
        self.notices.extend(news.cloned());
        self.report.failures = SaveErrors { game, others };
        self.records_to_show();
    }

    /// The only way by which records reach the model, so that it is told of each one that falls.
    fn records_to_show(&mut self) -> &Records {
        let records = self.records();
        self.report.records_fell |= !records.covers(&self.report.records);
        self.report.records = records;
        &self.report.records
    }

    fn write_games(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        for game in self.left.iter_mut().chain(&mut self.in_play) {
            let is_own = game.is_on_disk() && !game.is_second_window && !game.id.is_conflict_copy();
            let was_own = is_own.then(|| game.id.clone());
            let was_due = game.unsaved != Change::None;
            match game.write(&self.dir) {
                Ok(()) if was_due && !game.is_read_only() => self.known_records.enter(&game.file),
                Ok(()) => {}
                Err(error) => outcome = Err(error),
            }
            if was_own.is_some_and(|id| id != game.id) {
                self.notices.push(t!("copy-on-saving"));
                self.needs_current_written = true;
            }
        }
        self.left.retain(|game| game.unsaved != Change::None);
        outcome
    }

    fn write_current(&mut self) -> io::Result<()> {
        let is_due = |game: &&OpenGame| self.needs_current_written && game.is_on_disk();
        let Some(OpenGame { id, unsaved, .. }) = self.in_play.as_ref().filter(is_due) else {
            return Ok(());
        };
        self.dir.write_current(id)?;
        self.seen_current = Some(id.to_string());
        // What is still unsaved may yet go under a new ID.
        self.needs_current_written = *unsaved == Change::Moves;
        // An unplayed game that stays behind is never listed, so a failure here is harmless.
        self.discards.drain(..).for_each(|game| _ = game.discard(&self.dir));
        Ok(())
    }

    fn write_records(&mut self) -> io::Result<()> {
        self.needs_rescan |= self.known_records.write(&self.dir, &mut self.notices)?;
        Ok(())
    }

    fn write_practice(&mut self) -> io::Result<()> {
        if !self.practised.is_empty() {
            self.notices.extend(self.dir.note_practice(&self.practised)?);
            self.practised.clear();
        }
        Ok(())
    }

    /// A game as this window knows it, which may be newer than its file.
    fn read(&self, id: &GameId) -> Result<GameFile, ReadError> {
        match self.in_play.iter().chain(&self.left).find(|game| game.id == *id) {
            Some(game) => Ok(game.file.clone()),
            None => self.dir.read_game(id),
        }
    }

    /// A game that is not in play, for its review. The look counts as help.
    pub(crate) fn review(&mut self, id: GameId) -> Option<GameFile> {
        let mut game = self.open_stored(id)?;
        if counting::is_helped_by_review(&game.file) {
            game.note_help();
        }
        let file = game.file.clone();
        self.left.push(game);
        Some(file)
    }
}
