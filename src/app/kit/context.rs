//! The state that all screens share, and through which they ask for effects and other screens.

use std::time::Duration;

use ratatui::layout::Size;

use super::edits::History;
use super::job::Job;
use super::notices::Notices;
use super::review_job::KnownVerdicts;
use super::speed::Speed;
use super::{Destination, Effect, Pending, ReplyTo, Responder};
use crate::app::kit::action::Call;
use crate::app::widgets::animation::{self, Animation, Phase};
use crate::coach::computer::Computer;
use crate::coach::course::CourseProgress;
use crate::coach::{Home, HomeFinder, Lessons};
use crate::game::catalogue::{Language, key, t};
use crate::game::engine::{Board, Direction, Motion, Spawn};
use crate::game::session::{Request, Session};
use crate::look::capabilities::Capabilities;
use crate::look::glyphs::Glyphs;
use crate::look::theme::{ColorDepth, Palette, Theme};
use crate::store::config::Config;

/// Why the program was started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Play,
    /// The computer plays a game of its own, and nothing is stored.
    Watch(Computer),
    /// The replay screen alone, until the player plays on from it.
    Replay,
}

/// A change to the stack of screens, made once the handler has returned.
#[derive(Debug)]
pub(crate) enum Route {
    Open(Destination),
    Close,
    /// Closes all that covers the game.
    Home,
    /// Runs a command of the screen that is then in view.
    Call(Call),
    /// Runs the command of this name on the screen that is then in view.
    Named(&'static str),
}

/// The session, settings and time, with the effects and changes of screen that handlers have asked for.
#[derive(Debug)]
pub(crate) struct Context {
    pub session: Session,
    pub mode: Mode,
    /// Whether commands come as lines, of which none is a stray key.
    pub is_line_mode: bool,
    pub config: Config,
    pub capabilities: Capabilities,
    pub palette: Palette,
    pub speed: Speed,
    pub window: Size,
    /// Since launch.
    pub now: Duration,
    /// The animation of the board in view. Any input and any change of screen ends it.
    pub animation: Option<Animation>,
    pub notices: Notices,
    /// It is whole once the store has answered [`Effect::ReadLessons`].
    pub course: CourseProgress,
    /// The lessons opened since launch.
    pub opened: Lessons,
    /// How many more inputs the warning of [`Self::may_give_help`] holds for, counting the present one.
    pub help_warning: u8,
    home_finder: HomeFinder,
    pub(super) known_verdicts: KnownVerdicts,
    pub edits: History,
    pub effects: Vec<Effect>,
    pub routes: Vec<Route>,
}

impl Context {
    pub(crate) fn new(session: Session, config: Config, mode: Mode) -> Self {
        Self {
            session,
            mode,
            is_line_mode: false,
            capabilities: Capabilities::default(),
            palette: Palette::new(
                &config.theme.clone().or(config.themes.named("default")).unwrap_or_default(),
                config.color.unwrap_or(config.detected_color),
            ),
            config,
            speed: Speed::default(),
            window: Size::ZERO,
            now: Duration::ZERO,
            animation: None,
            notices: Notices::default(),
            course: CourseProgress::default(),
            help_warning: 0,
            home_finder: HomeFinder::default(),
            opened: Lessons::default(),
            known_verdicts: KnownVerdicts::default(),
            edits: History::default(),
            effects: Vec::new(),
            routes: Vec::new(),
        }
    }

    pub(crate) fn theme(&self) -> Theme {
        let Config { theme, themes, .. } = &self.config;
        let usual = || themes.named(if self.capabilities.is_light { "light" } else { "default" });
        theme.clone().or_else(usual).unwrap_or_default()
    }

    /// Takes the next or the previous theme, and remembers it.
    pub(crate) fn change_theme(&mut self, forward: bool) {
        let theme = self.config.themes.beside(&self.theme(), forward);
        self.palette = Palette::new(&theme, self.palette.depth);
        self.remember("theme", &*theme.name);
        self.config.theme = Some(theme);
    }

    /// Has a setting kept in `config.toml`, unless this window stores nothing.
    pub(crate) fn remember(&mut self, key: &'static str, value: impl Into<toml_edit::Value>) {
        if self.mode == Mode::Play {
            self.effects.push(Effect::Remember(key, value.into().to_string()));
        }
    }

    /// A terminal's name may add colours, but does not bring them back where the environment wants none.
    pub(crate) fn set_capabilities(&mut self, capabilities: Capabilities) {
        let (theme, detected) = (self.theme(), self.config.detected_color);
        self.capabilities = capabilities;
        let by_name = capabilities
            .depth
            .filter(|_| detected != ColorDepth::None)
            .map_or(detected, |depth| depth.max(detected));
        let depth = self.config.color.unwrap_or(by_name);
        if (theme, self.palette.depth) != (self.theme(), depth) {
            self.palette = Palette::new(&self.theme(), depth);
        }
    }

    pub(crate) fn set_glyphs(&mut self, glyphs: Glyphs) {
        self.config.glyphs = glyphs;
        if !glyphs.can_show(Language::current()) {
            Language::default().make_current();
        }
    }

    /// The player's corner and row in the game in play.
    pub(crate) fn home(&mut self) -> Home {
        let game = self.session.game();
        self.home_finder.follow(game, game.moves().len())
    }

    /// Line mode shows no motion, whatever the setting.
    pub(crate) fn is_animated(&self) -> bool {
        self.config.animation && !self.is_line_mode
    }

    pub(crate) fn set_tutor(&mut self, is_on: bool) {
        self.config.tutor = is_on;
        self.remember("tutor", is_on);
        self.effects.extend((is_on && self.mode == Mode::Play).then_some(Effect::ReadLessons));
    }

    /// Whether autoplay is slow enough for each move's animation to finish.
    pub(crate) fn leaves_time_to_animate(&self) -> bool {
        self.speed.pause() >= animation::length(self.config.animation_speed)
    }

    pub(crate) fn open(&mut self, destination: Destination) {
        self.routes.push(Route::Open(destination));
    }

    pub(crate) fn close(&mut self) {
        self.routes.push(Route::Close);
    }

    pub(crate) fn return_to_play(&mut self) {
        self.routes.push(Route::Home);
    }

    /// Leaves every screen for another game.
    pub(crate) fn open_game(&mut self, request: Request) {
        self.return_to_play();
        self.effects.push(Effect::Open(request));
    }

    /// The request for a game from a board. If no game can start there, the status line says why.
    pub(crate) fn game_from(&mut self, board: Board, spawn: Spawn) -> Option<Request> {
        let request = Request::from_board(board, spawn);
        request.map_err(|why| self.set_status(t!("cannot-start", cause = why.to_string()))).ok()
    }

    /// Whether to go on with something that counts as help. Where a record `is_at_risk` the player is
    /// warned instead, and goes on by asking again at once.
    pub(crate) fn may_give_help(&mut self, is_at_risk: bool) -> bool {
        let must_warn = is_at_risk && !self.is_line_mode && self.help_warning == 0;
        if must_warn {
            self.help_warning = 2;
            self.set_status(t!("counts-as-help"));
        }
        !must_warn
    }

    /// Shows a sentence on the status line until the next key.
    pub(crate) fn set_status(&mut self, text: impl Into<String>) {
        self.notices.set_status(text.into());
    }

    /// Says that a move changes nothing.
    pub(crate) fn refuse(&mut self, way: Direction) {
        self.set_status(t!("move-changes-nothing", key = key(way)));
    }

    /// Shows a warning that stays for long enough to be read.
    pub(crate) fn notify(&mut self, text: String) {
        self.notices.add(text, self.now);
    }

    /// Adds a line to line mode's reply. The full screen does not even have it worded.
    pub(crate) fn say(&mut self, text: impl FnOnce() -> String) {
        self.effects.extend(self.is_line_mode.then(|| Effect::Say(text())));
    }

    /// Asks for an effect that sends an answer back.
    pub(crate) fn ask<T>(&mut self, effect: impl FnOnce(ReplyTo<T>) -> Effect) -> Pending<T> {
        let pending = Pending::new();
        self.effects.push(effect(pending.reply_to()));
        pending
    }

    /// Runs `work` on a background thread. Its answers come to [`Screen::on_answer`](super::Screen::on_answer).
    pub(crate) fn start_job<T: 'static>(
        &mut self,
        work: impl FnOnce(&Responder<T>) + Send + 'static,
    ) -> Pending<T> {
        self.ask(|reply_to| Effect::RunJob(Job::new(reply_to, work)))
    }

    /// Copies a board as one line. Line mode has no clipboard, and prints it.
    pub(crate) fn copy_board(&mut self, board: &Board) {
        self.say(|| board.in_one_line());
        self.effects.push(Effect::Copy(board.in_one_line()));
    }

    pub(crate) fn animate(&mut self, motion: Motion) {
        self.animate_two(Some(motion), None);
    }

    pub(crate) fn animate_two(&mut self, main: Option<Motion>, beside: Option<Motion>) {
        let is_wanted = self.is_animated() && (main.is_some() || beside.is_some());
        self.animation = is_wanted
            .then(|| Animation::new([main, beside], self.now, self.config.animation_speed));
    }

    pub(crate) fn moving(&self) -> Option<(&Motion, Phase)> {
        self.motion(0)
    }

    pub(crate) fn moving_beside(&self) -> Option<(&Motion, Phase)> {
        self.motion(1)
    }

    fn motion(&self, board: usize) -> Option<(&Motion, Phase)> {
        let animation = self.animation.as_ref()?;
        Some((animation.motions[board].as_ref()?, animation.phase(self.now)?))
    }
}
