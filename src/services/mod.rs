//! Carrying out what `update` asks of the store and the AI, for the screen and line mode alike.

mod jobs;
mod lessons;
pub mod threads;
mod worker;

use std::io;
use std::sync::Arc;

use crate::app::{App, Effect, Mode, Msg};
use crate::computer::Computer;
use crate::engine::GameFile;
use crate::session::{BestScores, Request, Session};
use crate::store::{DataDir, Desk, SaveReport, unstored};
pub use worker::Timing;
use worker::Worker;

/// Takes a message for `update` that comes in its own time.
type Post = Arc<dyn Fn(Msg) + Send + Sync>;

/// What the program opens with.
pub enum Opening {
    Play(Request),
    Watch(Computer, Box<GameFile>),
    Replay(Box<GameFile>),
}

pub struct Services {
    dir: DataDir,
    post: Post,
    /// `None` while watching or replaying, which store nothing.
    desk: Option<Desk>,
    /// For watching.
    best: BestScores,
    thinker: Worker,
    lister: Worker,
    /// Apart from the others, so that reviewing many games holds up no hint and no list.
    coach: Worker,
}

impl Services {
    pub fn new(dir: DataDir, timing: Timing, post: impl Fn(Msg) + Send + Sync + 'static) -> Self {
        let post: Post = Arc::new(post);
        let worker = |name| Worker::new(name, timing, Arc::clone(&post));
        let (thinker, lister, coach) = (worker("ai"), worker("list"), worker("coach"));
        Self { dir, post, desk: None, best: BestScores::default(), thinker, lister, coach }
    }

    pub fn first_session(&mut self, opening: Opening) -> io::Result<(Session, Mode)> {
        Ok(match opening {
            Opening::Play(request) => (self.open(request)?, Mode::Play),
            Opening::Watch(computer, file) => {
                self.best = self.dir.best_scores(drop);
                (Session::new(*file, self.best.clone()), Mode::Watch(computer))
            }
            Opening::Replay(file) => (Session::new(*file, BestScores::default()), Mode::Replay),
        })
    }

    fn open(&mut self, request: Request) -> io::Result<Session> {
        let post = Arc::clone(&self.post);
        let report = move |SaveReport { failure, best, notices }| {
            notices
                .into_iter()
                .map(Msg::Notice)
                .chain([Msg::Saved { failure, best }])
                .for_each(&*post);
        };
        let desk = self.desk.take().map_or_else(|| Desk::new(self.dir.clone(), report), Ok)?;
        Ok(self.desk.insert(desk).open(request))
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.desk.as_mut().map(Desk::take_notices).unwrap_or_default()
    }

    pub fn is_saving(&self, app: &App) -> bool {
        self.desk.is_some() && app.wants_saving()
    }

    pub fn save(&mut self, app: &mut App) {
        if let Some(desk) = &mut self.desk {
            desk.save(app.session_mut());
        }
    }

    /// `None` when nothing is stored.
    pub fn flush(&self) -> Option<Result<(), String>> {
        self.desk.as_ref().map(Desk::flush)
    }

    /// Applies a message, and then the answers to its effects, before any other. Returns the effects
    /// that are the front end's to carry out.
    pub fn dispatch(&mut self, app: &mut App, msg: Msg) -> Vec<Effect> {
        let mut left = Vec::new();
        for effect in app.update(msg) {
            let answer = self
                .perform(app, effect, &mut left)
                .unwrap_or_else(|error| Some(Msg::Notice(error.to_string())));
            for msg in answer.into_iter().chain(self.take_notices().into_iter().map(Msg::Notice)) {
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
    ) -> io::Result<Option<Msg>> {
        if matches!(
            effect,
            Effect::Open(_) | Effect::List(_) | Effect::Fetch(_) | Effect::Inquire(..)
        ) {
            self.save(app);
        }
        match (effect, &mut self.desk) {
            (Effect::Open(request), _) if matches!(app.mode, Mode::Watch(_)) => {
                let session = Session::new(unstored(request), self.best.clone());
                return Ok(Some(Msg::Opened(Box::new(session))));
            }
            (Effect::Open(request), _) => {
                return Ok(Some(Msg::Opened(Box::new(self.open(request)?))));
            }
            (Effect::LookUp(id), Some(desk)) => return Ok(Some(Msg::Found(desk.look_up(id)))),
            (Effect::Fetch(id), Some(desk)) => {
                let file = desk.read(&id).map_err(|fault| io::Error::other(fault.settle()))?;
                return Ok(Some(Msg::Fetched(Box::new(file))));
            }
            (Effect::Delete(id), Some(desk)) => {
                desk.delete(&id).map_err(|why| io::Error::other(format!("Not deleted: {why}")))?;
                return Ok(Some(Msg::Deleted(id)));
            }
            (Effect::List(tag), Some(desk)) => {
                _ = desk.flush();
                let (dir, in_play) = (self.dir.clone(), desk.in_play().cloned());
                self.lister.submit(move |reporter| jobs::list(&dir, in_play, tag, reporter))?;
            }
            (Effect::Inquire(tag, inquiry), Some(desk)) => {
                _ = desk.flush();
                let (dir, judge) = (self.dir.clone(), app.config.judge);
                self.coach.submit(move |reporter| {
                    lessons::inquire(&dir, inquiry, judge, tag, reporter)
                })?;
            }
            (Effect::StopInquiring, _) => self.coach.cancel(),
            (Effect::NotePractice(puzzle, right), Some(desk)) => desk.note_practice(puzzle, right),
            (Effect::RememberTheme(name), Some(desk)) => desk.remember_theme(name),
            (Effect::Think(tag, question), _) => {
                self.thinker.submit(move |reporter| jobs::think(question, tag, reporter))?
            }
            (Effect::StopThinking, _) => self.thinker.cancel(),
            (other, _) => left.push(other),
        }
        Ok(None)
    }
}
