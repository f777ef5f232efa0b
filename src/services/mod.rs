//! Carrying out what `update` asks of the store and the AI, for the screen and line mode alike.

mod jobs;
mod lessons;
mod saver;
pub(crate) mod signals;
pub(crate) mod threads;
mod worker;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::app::{App, Effect, Mode, Msg};
use crate::computer::Computer;
use crate::engine::GameFile;
use crate::session::{Change, Records, Request, Session, counting};
use crate::store::{DataDir, Failures, WindowStore, new_game, today};
use crate::text::grouped;
use saver::Saver;
pub(crate) use worker::Timing;
use worker::Worker;

/// A changed game is handed to the saver at most this often, and never later.
pub(crate) const SAVE_INTERVAL: Duration = Duration::from_millis(100);
const SAVER_STOPPED: &str = "the saver stopped";

/// Takes a message for `update` that comes in its own time.
type Post = Arc<dyn Fn(Msg) + Send + Sync>;

/// What the program opens with.
pub(crate) enum Opening {
    Play(Request),
    Watch(Computer, Box<GameFile>),
    Replay(Box<GameFile>),
}

pub(crate) struct Services {
    dir: DataDir,
    post: Post,
    /// `None` while watching or replaying, which store nothing.
    saver: Option<Saver>,
    thinker: Worker,
    lister: Worker,
    /// Apart from the others, so that reviewing many games holds up no hint and no list.
    coach: Worker,
}

impl Services {
    pub(crate) fn new(
        dir: DataDir,
        timing: Timing,
        post: impl Fn(Msg) + Send + Sync + 'static,
    ) -> Self {
        let post: Post = Arc::new(post);
        let worker = |name| Worker::new(name, timing, Arc::clone(&post));
        let (thinker, lister, coach) = (worker("ai"), worker("list"), worker("coach"));
        Self { dir, post, saver: None, thinker, lister, coach }
    }

    /// With what the player should be told.
    pub(crate) fn first_session(
        &mut self,
        opening: Opening,
    ) -> io::Result<(Session, Mode, Vec<String>)> {
        Ok(match opening {
            Opening::Play(request) => {
                let opened =
                    self.saver()?.wait_for(|store| (store.open(request), store.take_notices()));
                let (session, notices) = opened.ok_or(io::Error::other(SAVER_STOPPED))?;
                (session, Mode::Play, notices)
            }
            Opening::Watch(computer, file) => {
                (Session::new(*file, self.dir.records(drop)), Mode::Watch(computer), Vec::new())
            }
            Opening::Replay(file) => {
                (Session::new(*file, Records::default()), Mode::Replay, Vec::new())
            }
        })
    }

    fn saver(&mut self) -> io::Result<&Saver> {
        let start = || Saver::start(self.dir.clone(), Arc::clone(&self.post));
        let saver = self.saver.take().map_or_else(start, Ok)?;
        Ok(self.saver.insert(saver))
    }

    /// While the store's answer is awaited, it may have another game in play than the model has.
    fn saver_in_step(&self, app: &App) -> Option<&Saver> {
        self.saver.as_ref().filter(|_| !app.is_waiting())
    }

    pub(crate) fn is_saving(&self, app: &App) -> bool {
        self.saver_in_step(app).is_some() && app.wants_saving()
    }

    /// Hands the saver a copy of the game in play, if it has changed.
    pub(crate) fn save(&self, app: &mut App) {
        let Some(saver) = self.saver_in_step(app) else { return };
        let change = app.session_mut().take_change();
        if change != Change::None {
            let file = app.session().file().clone();
            saver.tell(move |store| store.note(file, change));
        }
    }

    /// Waits for the saver. `None` when nothing is stored.
    pub(crate) fn flush(&self) -> Option<Failures> {
        let stopped = || Failures { game: Some(SAVER_STOPPED.into()), others: Vec::new() };
        Some(self.saver.as_ref()?.flush().map_or_else(stopped, |flushed| flushed.failures))
    }

    /// Waits until the store has posted its answers, and says whether it has.
    pub(crate) fn wait_for_answers(&self) -> bool {
        self.saver.as_ref().and_then(|saver| saver.wait_for(|_| ())).is_some()
    }

    /// Applies a message and carries out its effects. Returns those that are the front end's.
    /// While [`App::is_waiting`], the front end must keep the player's input back.
    pub(crate) fn dispatch(&mut self, app: &mut App, msg: Msg) -> Vec<Effect> {
        let mut left = Vec::new();
        for effect in app.update(msg) {
            let answers = self.perform(app, effect, &mut left);
            for msg in answers.unwrap_or_else(|error| vec![Msg::Notice(error.to_string())]) {
                left.extend(self.dispatch(app, msg));
            }
        }
        left
    }

    fn perform(
        &mut self,
        app: &mut App,
        effect: Effect,
        left: &mut Vec<Effect>,
    ) -> io::Result<Vec<Msg>> {
        if matches!(effect, Effect::Open(_) | Effect::List(_) | Effect::Inquire(..)) {
            self.save(app);
        }
        let dir = || self.dir.clone();
        match (effect, self.saver.clone()) {
            (Effect::Open(request), _) => return self.open(app, request),
            (Effect::LookUp, Some(_)) => {
                return self.ask(|store| Some(Msg::Found(store.previous_score())));
            }
            (Effect::Fetch(id), Some(_)) => {
                return self
                    .ask(|store| Some(Msg::Fetched(id.clone(), Box::new(store.review(id)?))));
            }
            (Effect::Delete { id, takes_back_records }, Some(_)) => {
                return self.ask(move |store| {
                    store.delete(&id, takes_back_records).then_some(Msg::Deleted(id))
                });
            }
            (Effect::List(tag), Some(saver)) => {
                let dir = dir();
                self.lister.submit(move |reporter| {
                    let in_play = saver.flush().and_then(|flushed| flushed.in_play);
                    jobs::list(&dir, in_play.as_ref(), tag, reporter);
                })?;
            }
            (Effect::Inquire(tag, inquiry), Some(saver)) => {
                let (dir, judge) = (dir(), app.config.judge);
                self.coach.submit(move |reporter| {
                    saver.flush();
                    lessons::inquire(&dir, inquiry, judge, tag, reporter);
                })?;
            }
            (Effect::StopInquiring, _) => self.coach.cancel(),
            (Effect::NotePractice(puzzle, right), Some(saver)) => {
                saver.tell(move |store| store.note_practice(puzzle, right));
            }
            (Effect::RememberTheme(name), Some(saver)) => {
                saver.tell(|store| store.remember_theme(name));
            }
            (Effect::Think(tag, question), _) => {
                self.thinker.submit(move |reporter| jobs::think(question, tag, reporter))?;
            }
            (Effect::StopThinking, _) => self.thinker.cancel(),
            (other, _) => left.push(other),
        }
        Ok(Vec::new())
    }

    fn ask(
        &mut self,
        job: impl FnOnce(&mut WindowStore) -> Option<Msg> + Send + 'static,
    ) -> io::Result<Vec<Msg>> {
        self.saver()?.ask(job);
        Ok(vec![Msg::Asked])
    }

    fn open(&mut self, app: &App, request: Request) -> io::Result<Vec<Msg>> {
        let (old, opened) = (app.session(), |session| Msg::Opened(Box::new(session)));
        match (app.mode, &request) {
            (Mode::Watch(_), _) => {
                Ok(vec![opened(Session::new(new_game(request), old.records().clone()))])
            }
            // A restart needs nothing from the disk, and so never waits for it.
            (Mode::Play, Request::Fresh(Some(_)) | Request::FromBoard(..)) => {
                let file = new_game(request);
                let session = old.followed_by(file.clone());
                self.saver()?.tell(|store| store.start(file));
                let remark = counting::daily_date(old.file()).map(|date| {
                    if date == today() {
                        Msg::Remark("You have left today's game".into())
                    } else {
                        Msg::Remark(format!("You have left the game of {date}"))
                    }
                });
                Ok([opened(session)].into_iter().chain(remark).collect())
            }
            _ => self.ask(move |store| Some(opened(store.open(request)))),
        }
    }
}

/// The line that the game leaves behind.
pub(crate) fn farewell(score: u64, failures: &Failures) -> String {
    let game =
        failures.game.as_ref().map_or("Game saved".into(), |why| format!("Game not saved: {why}"));
    let sentences =
        [format!("Score {}", grouped(score)), game].into_iter().chain(failures.others.clone());
    sentences.collect::<Vec<_>>().join(". ") + "."
}
