//! The event loop. One channel carries keys, signals and results, and there is one way out.

mod clipboard;
#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
pub(crate) mod decoder;
mod encoder;
mod gnu_screen;
mod input;
#[cfg(test)]
mod input_tests;
mod paste_detector;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod queries;
mod throttle;
mod tty;
mod wheel;

use std::collections::VecDeque;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use clipboard::TerminalClipboard;
pub use encoder::Encoder;

use crate::app::kit::{Effect, Mode};
use crate::app::{App, Input, Msg};
use crate::game::catalogue::t;
use crate::game::session::SaveErrors;
use crate::look::capabilities::{Capabilities, Reply};
use crate::look::glyphs::Glyphs;
use crate::store::DataDir;
use crate::store::config::Config;
use crate::terminal::services::threads::{panic_if_under_test, spawn};
use crate::terminal::services::{Services, Startup, Timing, exit_message, signals};
use crate::terminal::system_clipboard::SystemClipboard;
use crate::terminal::{Outcome, environment};
use paste_detector::PasteDetector;
use queries::Queries;
use throttle::Throttle;
use tty::Tty;
use wheel::WheelGuard;

/// A flood of keys still lets a frame and a save through after this many.
const LARGEST_BATCH: usize = 256;
/// A shell does not signal `fg` to a job that is already running, so that is looked for.
const FOREGROUND_CHECK: Duration = Duration::from_millis(200);
/// The store usually answers sooner, and the screen then goes straight from one game to the next.
const WAIT_UNSEEN: Duration = Duration::from_millis(50);
/// How long GNU screen may keep an Esc from us. It would turn the next key into one with Alt.
const ESC_FLUSH_INTERVAL: Duration = Duration::from_millis(150);

enum Event {
    Input(Input),
    Msg(Msg),
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
    /// The terminal has taken the last frame.
    Written,
    /// A signal or a panic.
    Stop,
    /// The end of the terminal.
    Gone,
}

/// Runs the full screen until the player leaves. However that happens, the game is saved and the
/// terminal is put back; a panic on any thread then comes back as an error.
pub(crate) fn run(
    startup: Startup,
    dir: DataDir,
    mut config: Config,
    notices: Vec<String>,
) -> io::Result<Outcome> {
    let capabilities = Capabilities::from_environment();
    config.adapt_to(&capabilities, environment::color_depth());
    let (events, inbox) = mpsc::channel();
    let post = events.clone();
    let mut services =
        Services::new(dir, Timing::Background, move |msg| _ = post.send(Event::Msg(msg)));
    let (session, mode, of_files) = services.first_session(startup)?;
    let panic = catch_panics(events.clone());
    let stop = events.clone();
    signals::on_ending(move || _ = stop.send(Event::Stop))?;
    #[cfg(unix)]
    platform::forward_signals(events.clone())?;
    let wanted_glyphs = config.glyphs;
    if capabilities.symbols_may_be_wide && wanted_glyphs == Glyphs::All {
        config.glyphs = Glyphs::Narrow;
    }
    let wheel_guard = (!config.mouse).then(|| WheelGuard::new(&capabilities));
    let mut tty = Tty::take(wheel_guard, config.glyphs, events.clone())?;
    if cfg!(unix) && wanted_glyphs == Glyphs::All {
        tty.measure_symbols();
    }
    let queries = Queries::new(capabilities, &config);
    let source = tty.device.source(Arc::clone(&queries.owed));
    input::forward(source, PasteDetector::new(config.keys.clone()), events.clone())?;

    let app = App::new(session, config, mode);
    let mut runtime = Runtime {
        app,
        services,
        tty,
        queries,
        clipboard: SystemClipboard::default(),
        events,
        is_gone: false,
        wants_suspending: false,
        launched: Instant::now(),
        throttle: Throttle::default(),
        next_esc_flush: Duration::ZERO,
        held: VecDeque::new(),
        stopping: false,
    };
    // The hook has the report of a panic on this thread too.
    _ = panic::catch_unwind(AssertUnwindSafe(|| {
        runtime.serve(&inbox, [notices, of_files].concat());
        runtime.play_held_input(&inbox);
    }));
    let outcome = runtime.finish(&inbox);
    match panic.get() {
        Some(report) => Err(io::Error::other(t!("internal-error", cause = report))),
        None => Ok(outcome),
    }
}

/// A panic's report waits until the screen is put back, or it would vanish with the screen.
fn catch_panics(events: Sender<Event>) -> Arc<OnceLock<String>> {
    let report = Arc::new(OnceLock::new());
    let kept = Arc::clone(&report);
    panic::set_hook(Box::new(move |info| {
        _ = kept.set(info.to_string().replace('\n', " "));
        _ = events.send(Event::Stop);
    }));
    report
}

struct Runtime {
    app: App,
    services: Services,
    tty: Tty,
    queries: Queries,
    clipboard: SystemClipboard,
    events: Sender<Event>,
    is_gone: bool,
    wants_suspending: bool,
    launched: Instant,
    throttle: Throttle,
    next_esc_flush: Duration,
    /// Input that came while the store's answer was awaited, so that `r u ←` plays the right game.
    held: VecDeque<Input>,
    stopping: bool,
}

impl Runtime {
    fn serve(&mut self, inbox: &Receiver<Event>, notices: Vec<String>) {
        self.reset_screen();
        self.dispatch(Msg::Start);
        for notice in notices {
            self.dispatch(Msg::Notice(notice));
        }
        self.draw_and_save();
        self.services.scan_after_launch();
        while !self.stopping {
            self.draw_and_save();
            if self.stopping {
                break;
            }
            let first = match self.deadline() {
                Some(deadline) => {
                    inbox.recv_timeout(deadline.saturating_sub(self.launched.elapsed())).ok()
                }
                None => Some(inbox.recv().unwrap_or(Event::Stop)),
            };
            let now = self.launched.elapsed();
            if self.app.next_deadline().is_some_and(|deadline| deadline <= now) {
                self.throttle.draw_soon();
            }
            self.dispatch(Msg::Tick(now));
            for event in first.into_iter().chain(inbox.try_iter().take(LARGEST_BATCH)) {
                self.handle(event);
                if std::mem::take(&mut self.wants_suspending) {
                    self.suspend(inbox);
                }
                if self.stopping {
                    break;
                }
            }
        }
    }

    /// Keys that came before a signal are still played.
    fn play_held_input(&mut self, inbox: &Receiver<Event>) {
        while self.app.is_waiting() && self.services.wait_for_answers() {
            let answers: Vec<Event> =
                inbox.try_iter().filter(|it| matches!(it, Event::Msg(_))).collect();
            for answer in answers {
                self.handle(answer);
            }
        }
    }

    fn deadline(&self) -> Option<Duration> {
        let frame = self.throttle.frame_due.filter(|_| self.tty.is_ready());
        let save = self.app.wants_saving().then_some(self.throttle.next_save);
        let retake = (!self.tty.is_held()).then(|| self.launched.elapsed() + FOREGROUND_CHECK);
        let flush_esc = self.tty.needs_esc_flush().then_some(self.next_esc_flush);
        [self.app.next_deadline(), frame, save, retake, flush_esc].into_iter().flatten().min()
    }

    fn draw_and_save(&mut self) {
        match (!self.tty.is_held()).then(|| self.tty.retake()) {
            Some(Ok(true)) => self.reset_screen(),
            // A closed window also continues the process, and that may arrive before the hang-up.
            Some(Err(_)) => self.stopping = true,
            Some(Ok(false)) | None => {}
        }
        let now = self.launched.elapsed();
        if self.tty.is_ready() && self.throttle.take_frame(now) {
            let cell = self.app.context().capabilities.picture_cell;
            let questions = self.queries.take_questions();
            self.tty.catch_wheel(
                self.queries.capabilities.wheel_sends_arrows && self.app.arrows_move(),
            );
            self.tty.draw(cell, &questions, |frame| self.app.view_with_pictures(frame));
        }
        if now >= self.next_esc_flush && self.tty.needs_esc_flush() {
            self.next_esc_flush = now + ESC_FLUSH_INTERVAL;
            self.tty.flush_esc();
        }
        if self.app.wants_saving() && self.throttle.take_save(now) {
            self.dispatch(Msg::Save);
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Input(Input::Cursor(place)) => {
                if let Some(glyphs) = self.tty.apply_symbol_widths(place) {
                    self.dispatch(Msg::Glyphs(glyphs));
                    self.reset_screen();
                }
            }
            Event::Input(Input::Reply(reply)) => {
                if let Reply::WheelSendsArrows(did) = reply {
                    self.tty.remember_wheel_mode(did);
                }
                self.queries.on_reply(&reply);
                self.dispatch(Msg::Capabilities(self.queries.capabilities));
                self.throttle.draw_soon();
            }
            Event::Input(Input::Resized) => {
                self.tty.renew_modes();
                self.reset_screen();
            }
            Event::Input(input) => {
                self.held.push_back(input);
                self.take_input();
            }
            Event::Msg(msg) => {
                if matches!(msg, Msg::StoreDone) {
                    self.throttle.draw_at(Duration::ZERO);
                } else {
                    self.throttle.draw_soon();
                }
                self.dispatch(msg);
                self.take_input();
            }
            #[cfg(unix)]
            Event::Continued => self.tty.mark_lost(),
            Event::Written => self.tty.mark_written(),
            Event::Stop => self.stopping = true,
            Event::Gone => (self.stopping, self.is_gone) = (true, true),
        }
    }

    fn reset_screen(&mut self) {
        let size = self.tty.reset_screen();
        self.throttle.draw_at(Duration::ZERO);
        self.queries.measure_again();
        self.dispatch(Msg::Capabilities(self.queries.capabilities));
        self.dispatch(Msg::Resize(size));
    }

    /// Returns the other events that came meanwhile.
    fn await_replies(&mut self, inbox: &Receiver<Event>) -> Vec<Event> {
        let (patience, mut others) = (self.queries.patience(), Vec::new());
        while self.queries.is_owed() && self.tty.is_held() && !self.is_gone {
            match inbox.recv_timeout(patience.saturating_duration_since(Instant::now())) {
                Ok(event @ (Event::Input(Input::Reply(_)) | Event::Gone)) => self.handle(event),
                Ok(event) if Instant::now() < patience => others.push(event),
                _ => break,
            }
        }
        others
    }

    fn suspend(&mut self, inbox: &Receiver<Event>) {
        self.services.flush();
        let others = self.await_replies(inbox);
        self.tty.release();
        platform::suspend();
        for event in others {
            self.handle(event);
        }
    }

    fn take_input(&mut self) {
        while let Some(input) = self.held.pop_front_if(|_| !self.app.is_waiting()) {
            if let Some(msg) = self.app.message_for(input) {
                self.dispatch(msg);
            }
            let delay = if self.app.is_waiting() { WAIT_UNSEEN } else { Duration::ZERO };
            self.throttle.draw_at(self.launched.elapsed() + delay);
        }
    }

    fn dispatch(&mut self, msg: Msg) {
        let mut left = Vec::new();
        self.app.settle(msg, &mut |effect| self.services.perform(effect, &mut left));
        for effect in left {
            match effect {
                Effect::Bell(times) => self.tty.ring(times),
                Effect::Redraw => {
                    panic_if_under_test();
                    let config = &self.app.context().config;
                    self.queries.start_over(config);
                    self.tty.take_mouse(config.mouse, &self.queries.capabilities);
                    self.tty.queue_alternate_screen();
                    self.handle(Event::Input(Input::Resized));
                }
                Effect::Suspend => self.wants_suspending = true,
                Effect::Copy(text) => self.copy(text),
                Effect::Quit => {
                    self.held.clear();
                    self.stopping = true;
                }
                _ => {}
            }
        }
    }

    fn copy(&mut self, text: String) {
        let terminal = TerminalClipboard::of(&self.queries.capabilities);
        self.tty.copy(terminal.sequence(&text));
        let (receipt, events) = (self.clipboard.copy(&text), self.events.clone());
        _ = spawn("copy", move || {
            _ = events.send(Event::Msg(Msg::Status(terminal.finish(&text, receipt))));
        });
    }

    fn finish(mut self, inbox: &Receiver<Event>) -> Outcome {
        self.dispatch(Msg::Save);
        let saved = self.services.flush();
        self.await_replies(inbox);
        self.tty.release();
        let score = self.app.session().game().score();
        let outcome = saved.as_ref().map_or(Outcome::Done, Outcome::of);
        match (self.app.context().mode, saved) {
            (Mode::Replay, _) => {}
            (_, Some(saved)) => self.tty.say(&exit_message(score, &saved)),
            (_, None) => {
                let game = Some(t!("cause-computers"));
                self.tty.say(&exit_message(score, &SaveErrors { game, others: Vec::new() }));
            }
        }
        outcome
    }
}
