//! Carries out the effects that need the store or a background thread, for both front ends.

mod reading;
mod saver;
pub(crate) mod signals;
pub(crate) mod threads;
mod workers;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::app::Msg;
use crate::app::kit::{Effect, Mode};
use crate::app::screens::command_names;
use crate::coach::computer::Computer;
use crate::game::catalogue::t;
use crate::game::engine::GameFile;
use crate::game::session::{GameId, Records, Request, SaveErrors, Session};
use crate::game::text::grouped;
use crate::store::{DataDir, WindowStore, new_game, new_id, save_challenge, today};
use saver::Saver;
pub(crate) use workers::Timing;
use workers::Workers;

/// A changed game is handed to the saver at most this often, and never later.
pub(crate) const SAVE_INTERVAL: Duration = Duration::from_millis(100);

/// Takes a message for `update` that comes in its own time.
type Post = Arc<dyn Fn(Msg) + Send + Sync>;

/// What the program opens with.
pub(crate) enum Startup {
    Play(Request),
    Watch(Computer, Box<GameFile>),
    /// With its ID, if it is stored.
    Replay(Box<GameFile>, Option<GameId>),
}

/// The saver and the worker threads, which carry out effects.
pub(crate) struct Services {
    dir: DataDir,
    post: Post,
    /// `None` while watching or replaying, which store nothing.
    saver: Option<Saver>,
    is_watching: bool,
    timing: Timing,
    ai_workers: Workers,
    readers: Workers,
}

impl Services {
    pub(crate) fn new(
        dir: DataDir,
        timing: Timing,
        post: impl Fn(Msg) + Send + Sync + 'static,
    ) -> Self {
        let (ai_workers, readers) = (Workers::new("ai", timing), Workers::new("list", timing));
        Self {
            dir,
            post: Arc::new(post),
            saver: None,
            is_watching: false,
            timing,
            ai_workers,
            readers,
        }
    }

    /// The game to open with, its mode, and what the player should be told.
    pub(crate) fn first_session(
        &mut self,
        startup: Startup,
    ) -> io::Result<(Session, Mode, Vec<String>)> {
        Ok(match startup {
            Startup::Play(request) => {
                let opened =
                    self.saver()?.wait_for(|store| (store.open(request), store.take_notices()));
                let (session, notices) =
                    opened.ok_or_else(|| io::Error::other(t!("cause-saver")))?;
                (session, Mode::Play, notices)
            }
            Startup::Watch(computer, file) => {
                self.is_watching = true;
                (Session::new(*file, self.dir.quick_records()), Mode::Watch(computer), Vec::new())
            }
            Startup::Replay(file, id) => {
                let session = Session::new(*file, Records::default());
                (id.into_iter().fold(session, Session::stored_as), Mode::Replay, Vec::new())
            }
        })
    }

    /// Has all games counted, if the launch has not done so. That comes after the first frame.
    pub(crate) fn scan_after_launch(&self) {
        let (Some(saver), dir) = (self.saver.clone(), self.dir.clone()) else { return };
        let scan_after_launch = move || {
            if saver.wait_for(|store| store.has_scanned()) == Some(false) {
                let scan = reading::scan_in_turn(&dir);
                saver.tell(move |store| store.apply_launch_scan(&scan));
            }
        };
        match self.timing {
            Timing::AtOnce => scan_after_launch(),
            // Without a thread for it, the summary stands until the next launch.
            Timing::Background => _ = threads::spawn("scan", scan_after_launch),
        }
    }

    fn saver(&mut self) -> io::Result<&Saver> {
        let start = || Saver::start(self.dir.clone(), Arc::clone(&self.post));
        let saver = self.saver.take().map_or_else(start, Ok)?;
        Ok(self.saver.insert(saver))
    }

    /// Waits for the saver. `None` when nothing is stored.
    pub(crate) fn flush(&self) -> Option<SaveErrors> {
        let stopped = || SaveErrors { game: Some(t!("cause-saver")), others: Vec::new() };
        Some(self.saver.as_ref()?.flush().map_or_else(stopped, |flushed| flushed.failures))
    }

    /// Waits until the store has posted its answers, and says whether it has.
    pub(crate) fn wait_for_answers(&self) -> bool {
        self.saver.as_ref().and_then(|saver| saver.wait_for(|_| ())).is_some()
    }

    /// Carries out an effect, and returns what can be answered at once. An effect that is the front
    /// end's goes to `left`.
    pub(crate) fn perform(&mut self, effect: Effect, left: &mut Vec<Effect>) -> Option<Msg> {
        self.try_to_perform(effect, left)
            .unwrap_or_else(|error| Some(Msg::Notice(error.to_string())))
    }

    fn try_to_perform(
        &mut self,
        effect: Effect,
        left: &mut Vec<Effect>,
    ) -> io::Result<Option<Msg>> {
        let post = Arc::clone(&self.post);
        match (effect, self.saver.clone()) {
            (Effect::Open(request), _) => return self.open(request),
            (Effect::LookUp, Some(_)) => {
                return self.ask(|store| Some(Msg::PreviousScore(store.previous_score())));
            }
            (Effect::Fetch(id, reply_to), Some(_)) => {
                return self
                    .ask(move |store| Some(Msg::Answer(reply_to.answer(store.review(id)?))));
            }
            (Effect::Delete(id, deletion, reply_to), Some(_)) => {
                return self.ask(move |store| {
                    store.delete(id.clone(), deletion).then(|| Msg::Answer(reply_to.answer(id)))
                });
            }
            (Effect::Restore(reply_to), Some(_)) => {
                return self.ask(move |store| Some(Msg::Answer(reply_to.answer(store.restore()?))));
            }
            (Effect::Save(file, change), Some(saver)) => {
                saver.tell(move |store| store.note(*file, change));
            }
            (Effect::NotePractice(practised), Some(saver)) => {
                saver.tell(move |store| store.note_practice(practised));
            }
            (Effect::ReadLessons, Some(_)) => {
                return self.ask(|store| Some(Msg::Course(store.course_progress())));
            }
            (Effect::Remember(key, value), Some(saver)) => {
                let dir = self.dir.clone();
                // On the saver's thread, so that settings are written in order, and before the exit.
                saver.tell(move |_| {
                    if let Err(why) = dir.remember(key, &value, &command_names()) {
                        post(Msg::Notice(t!("unsaved-setting", name = key, cause = why)));
                    }
                });
            }
            (Effect::Read(query), Some(saver)) => {
                let dir = self.dir.clone();
                self.readers.submit(move || {
                    let in_play = saver.flush().and_then(|flushed| flushed.in_play);
                    reading::read(query, &dir, in_play.as_ref(), &*post);
                })?;
            }
            (Effect::ReadDropped(paths), _) => {
                self.readers.submit(move || post(reading::read_dropped_file(&paths)))?;
            }
            (Effect::SaveChallenge(text, reply_to), _) => {
                self.readers
                    .submit(move || post(Msg::Answer(reply_to.answer(save_challenge(&text)))))?;
            }
            (Effect::RunJob(job), _) => {
                self.ai_workers.submit(move || job.run(&|answer| post(Msg::Answer(answer))))?;
            }
            (other, _) => left.push(other),
        }
        Ok(None)
    }

    fn ask(
        &mut self,
        job: impl FnOnce(&mut WindowStore) -> Option<Msg> + Send + 'static,
    ) -> io::Result<Option<Msg>> {
        self.saver()?.ask(job);
        Ok(Some(Msg::StoreBusy))
    }

    /// A restart needs nothing from the disk, and so never waits for it.
    fn open(&mut self, request: Request) -> io::Result<Option<Msg>> {
        let is_restart = matches!(request, Request::Fresh(Some(_)) | Request::FromBoard(..));
        if !(self.is_watching || is_restart && self.saver.is_some()) {
            return self.ask(move |store| Some(Msg::Opened(Box::new(store.open(request)))));
        }
        let (id, file) = (new_id(), new_game(request));
        let started = Msg::Started { id: id.clone(), file: Box::new(file.clone()), today: today() };
        if let Some(saver) = &self.saver {
            saver.tell(|store| store.start(id, file));
        }
        Ok(Some(started))
    }
}

/// The line that the game leaves behind.
pub(crate) fn exit_message(score: u64, failures: &SaveErrors) -> String {
    let of_the_game = match &failures.game {
        Some(cause) => t!("exit-not-saved", score = grouped(score), cause = cause),
        None => t!("exit-saved", score = grouped(score)),
    };
    let add =
        |before: String, failure: &String| t!("exit-failure", before = before, failure = failure);
    failures.others.iter().fold(of_the_game, add)
}
