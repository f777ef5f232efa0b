//! The thread that writes, so that drawing never waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use super::DataDir;
use super::disk::{Lock, write_atomically};
use crate::coach::Puzzle;
use crate::engine::GameFile;
use crate::session::{BestScores, GameId, league};

/// This window's right to write a game. It lasts until the last save is done.
#[derive(Debug)]
pub struct Claim {
    pub id: GameId,
    /// Empty while the directory cannot be written.
    lock: OnceLock<Lock>,
}

impl Claim {
    pub fn new(id: GameId) -> Arc<Self> {
        Arc::new(Self { id, lock: OnceLock::new() })
    }

    /// Takes the game's lock. False when another window has it.
    pub fn secure(&self, dir: &DataDir) -> io::Result<bool> {
        if self.lock.get().is_none() {
            let Some(lock) = Lock::try_take(&dir.lock_path(&self.id))? else { return Ok(false) };
            _ = self.lock.set(lock);
        }
        Ok(true)
    }

    /// Deletes the game.
    pub fn delete(&self, dir: &DataDir) -> io::Result<()> {
        self.require(dir)?;
        match std::fs::remove_file(dir.game_path(&self.id)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => _ = std::fs::remove_file(dir.lock_path(&self.id)),
        }
        _ = std::fs::remove_file(dir.cache_path(&self.id));
        Ok(())
    }

    fn require(&self, dir: &DataDir) -> io::Result<()> {
        self.secure(dir)?.then_some(()).ok_or(io::Error::other("another window has this game open"))
    }
}

#[derive(Clone)]
pub struct Save {
    pub claim: Arc<Claim>,
    pub file: Arc<GameFile>,
}

pub enum Job {
    Save(Save),
    MakeCurrent(GameId),
    /// Deletes a replaced, unplayed game once its successor is stored.
    Discard(Arc<Claim>),
    /// Drops what is still unsaved of a deleted game.
    Forget(GameId),
    Theme(&'static str),
    /// A position was practised, and was right at once or was not.
    Practised(Puzzle, bool),
    Flush(Sender<Backlog>),
}

/// What could not be written, and why.
#[derive(Default)]
pub struct Backlog {
    pub saves: Vec<Save>,
    pub failure: Option<String>,
}

/// How the last attempt to save went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveReport {
    pub failure: Option<String>,
    /// With those of other windows.
    pub best: BestScores,
    pub notices: Vec<String>,
}

pub struct Saver {
    jobs: Sender<Job>,
}

impl Saver {
    pub fn start(
        dir: DataDir,
        best: BestScores,
        report: impl Fn(SaveReport) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let pending = Pending {
            dir,
            best,
            saves: Vec::new(),
            current: None,
            discards: Vec::new(),
            practised: Vec::new(),
        };
        std::thread::Builder::new()
            .name("saver".into())
            .spawn(move || pending.serve(&queue, report))?;
        Ok(Self { jobs })
    }

    pub fn send(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    /// Waits until everything sent so far has been tried.
    pub fn flush(&self) -> Backlog {
        let (reply, answer) = mpsc::channel();
        self.send(Job::Flush(reply));
        let stopped = |_| Backlog { saves: Vec::new(), failure: Some("the saver stopped".into()) };
        answer.recv().unwrap_or_else(stopped)
    }
}

/// Work stays here until it is done, so whatever fails is tried again with the next job.
struct Pending {
    dir: DataDir,
    best: BestScores,
    saves: Vec<Save>,
    current: Option<GameId>,
    discards: Vec<Arc<Claim>>,
    practised: Vec<(Puzzle, bool)>,
}

impl Pending {
    fn serve(mut self, queue: &Receiver<Job>, report: impl Fn(SaveReport)) {
        while let Ok(first) = queue.recv() {
            let (mut replies, mut theme, mut notices) = (Vec::new(), None, Vec::new());
            let mut has_practised = false;
            for job in [first].into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Save(save) => self.add(save),
                    Job::MakeCurrent(id) => self.current = Some(id),
                    Job::Discard(claim) => {
                        self.forget(&claim.id);
                        self.discards.push(claim);
                    }
                    Job::Forget(id) => self.forget(&id),
                    Job::Theme(name) => theme = Some(name),
                    Job::Practised(puzzle, right) => {
                        self.practised.push((puzzle, right));
                        has_practised = true;
                    }
                    Job::Flush(reply) => replies.push(reply),
                }
            }
            let failure = self.write(&mut notices).err().map(|error| plain_words(&error));
            if let Some(Err(why)) = theme.map(|name| self.dir.remember_theme(name)) {
                notices.push(format!("The theme was not remembered: {why}"));
            }
            // A failure is told with each new result, and not again with every move.
            let practice_failure =
                self.write_practice(&mut notices).err().filter(|_| has_practised);
            notices.extend(
                practice_failure
                    .map(|error| format!("Practice not saved: {}", plain_words(&error))),
            );
            report(SaveReport { failure: failure.clone(), best: self.best.clone(), notices });
            for reply in replies {
                _ = reply.send(Backlog { saves: self.saves.clone(), failure: failure.clone() });
            }
        }
    }

    fn add(&mut self, save: Save) {
        self.forget(&save.claim.id);
        self.best.raise(league(save.file.game().rules()), save.file.counted_peak());
        self.saves.push(save);
    }

    fn forget(&mut self, id: &GameId) {
        self.saves.retain(|save| save.claim.id != *id);
    }

    fn write_practice(&mut self, notices: &mut Vec<String>) -> io::Result<()> {
        if !self.practised.is_empty() {
            notices.extend(self.dir.note_practice(&self.practised)?);
            self.practised.clear();
        }
        Ok(())
    }

    /// The games first, so that `current` and the best score never speak of what is not stored.
    fn write(&mut self, notices: &mut Vec<String>) -> io::Result<()> {
        let (dir, mut failure) = (&self.dir, None);
        for save in std::mem::take(&mut self.saves) {
            if let Err(error) = write_game(dir, &save) {
                failure = Some(error);
                self.saves.push(save);
            }
        }
        let is_stored = |id: &&GameId| self.saves.iter().all(|save| save.claim.id != **id);
        if let Some(id) = self.current.as_ref().filter(is_stored) {
            if dir.read_current().ok().as_ref() != Some(id) {
                write_atomically(&dir.current_path(), format!("{id}\n").as_bytes())?;
            }
            notices.extend(dir.share_best(&mut self.best)?);
            self.current = None;
        }
        if self.current.is_none() {
            // An unplayed game that stays behind is never listed, so a failure here is harmless.
            self.discards.drain(..).for_each(|claim| _ = claim.delete(dir));
        }
        failure.map_or(Ok(()), Err)
    }
}

fn write_game(dir: &DataDir, save: &Save) -> io::Result<()> {
    save.claim.require(dir)?;
    let text = save.file.to_json().map_err(io::Error::other)?;
    write_atomically(&dir.game_path(&save.claim.id), text.as_bytes())
}

/// The cause alone, without the error number and the scratch file's name that follow it.
pub fn plain_words(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or_default())
}
