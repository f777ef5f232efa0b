//! Carrying out what `update` asks for.

use std::io;
use std::sync::mpsc::Sender;

use super::worker::Worker;
use super::{Event, Opening, Runtime, jobs, panic_if_under_test, platform};
use crate::app::{App, Effect, Mode, Msg};
use crate::session::{BestScores, Request, Session};
use crate::store::{DataDir, Desk, SaveReport, unstored};

/// Everything outside the model but the terminal.
pub(super) struct World {
    dir: DataDir,
    events: Sender<Event>,
    /// `None` while watching or replaying, which store nothing.
    desk: Option<Desk>,
    /// For watching.
    best: BestScores,
    thinker: Worker,
    lister: Worker,
}

impl World {
    pub fn new(dir: DataDir, events: Sender<Event>) -> Self {
        let (thinker, lister) =
            (Worker::new("ai", events.clone()), Worker::new("list", events.clone()));
        Self { dir, events, desk: None, best: BestScores::default(), thinker, lister }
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
        let events = self.events.clone();
        let report = move |SaveReport { failure, best, notices }| {
            let messages =
                notices.into_iter().map(Msg::Notice).chain([Msg::Saved { failure, best }]);
            messages.for_each(|msg| _ = events.send(Event::Msg(msg)));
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
}

impl Runtime {
    /// Applies a message, and then the answers to its effects, before any other.
    pub(super) fn dispatch(&mut self, msg: Msg) {
        for effect in self.app.update(msg) {
            let answer =
                self.perform(effect).unwrap_or_else(|error| Some(Msg::Notice(error.to_string())));
            let notices = self.world.take_notices().into_iter().map(Msg::Notice);
            answer.into_iter().chain(notices).for_each(|msg| self.dispatch(msg));
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Msg>> {
        let world = &mut self.world;
        if matches!(effect, Effect::Open(_) | Effect::List(_) | Effect::Fetch(_) | Effect::Suspend)
        {
            world.save(&mut self.app);
        }
        match (effect, &mut world.desk) {
            (Effect::Open(request), _) if matches!(self.app.mode, Mode::Watch(_)) => {
                let session = Session::new(unstored(request), world.best.clone());
                return Ok(Some(Msg::Opened(Box::new(session))));
            }
            (Effect::Open(request), _) => {
                return Ok(Some(Msg::Opened(Box::new(world.open(request)?))));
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
                let (dir, in_play) = (world.dir.clone(), desk.in_play().cloned());
                world.lister.submit(move |outlet| jobs::list(&dir, in_play, tag, outlet))?;
            }
            (Effect::RememberTheme(name), Some(desk)) => desk.remember_theme(name),
            (
                Effect::LookUp(_)
                | Effect::Fetch(_)
                | Effect::Delete(_)
                | Effect::List(_)
                | Effect::RememberTheme(_),
                None,
            ) => {}
            (Effect::Think(tag, question), _) => {
                world.thinker.submit(move |outlet| jobs::think(question, tag, outlet))?
            }
            (Effect::StopThinking, _) => world.thinker.cancel(),
            (Effect::Bell(times), _) => self.tty.ring(times),
            (Effect::Redraw, _) => {
                panic_if_under_test();
                self.handle(Event::Resized);
            }
            (Effect::Suspend, _) => {
                world.flush();
                self.tty.release();
                platform::suspend();
            }
            (Effect::Quit, _) => self.stopping = true,
        }
        Ok(None)
    }
}
