//! A short sequence of moves that plays by itself, one step at a time.

use std::time::Duration;

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use crate::app::kit::{Context, narration};
use crate::app::widgets::panel;
use crate::coach::continuation::Step;
use crate::game::engine::{Board, Motion};
use crate::look::theme::Palette;

/// Long enough to see what a move did.
const PAUSE: Duration = Duration::from_millis(900);

/// A starting board, the moves from it, and how many of them have been shown.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub start: Board,
    pub steps: Vec<Step>,
    /// How many of them have been made.
    pub shown: usize,
    /// When the last was, while it goes on by itself.
    stepped: Option<Duration>,
}

impl Playback {
    /// Without animation, it rests after its first step.
    pub(crate) fn new(start: Board, steps: Vec<Step>, cx: &Context) -> Self {
        let shown = usize::from(!cx.is_animated()).min(steps.len());
        Self { start, steps, shown, stepped: cx.is_animated().then_some(cx.now) }
    }

    pub(crate) fn board(&self) -> &Board {
        self.board_after(self.shown)
    }

    pub(crate) fn board_after(&self, steps: usize) -> &Board {
        self.steps[..steps.min(self.steps.len())].last().map_or(&self.start, |step| &step.board)
    }

    /// How the tiles went in a step, counted from 0.
    pub(crate) fn motion(&self, step: usize) -> Option<Motion> {
        self.steps.get(step).map(|it| Motion::between(self.board_after(step), it.way, &it.board))
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        Some(self.stepped.filter(|_| self.shown < self.steps.len())? + PAUSE)
    }

    pub(crate) fn pause(&mut self) {
        self.stepped = None;
    }

    pub(crate) fn step_forward(&mut self, now: Duration) -> Option<Motion> {
        let motion = self.motion(self.shown)?;
        (self.shown, self.stepped) = (self.shown + 1, self.stepped.and(Some(now)));
        Some(motion)
    }

    /// An arrow for each step, with those that are made standing out.
    pub(crate) fn arrows(
        &self,
        made: usize,
        color: Color,
        palette: &Palette,
    ) -> Vec<Span<'static>> {
        let arrow = |(at, step): (usize, &Step)| {
            let arrow = format!(" {}", panel::arrow(step.way));
            if at < made { arrow.fg(color).bold() } else { arrow.fg(palette.muted) }
        };
        self.steps.iter().enumerate().map(arrow).collect()
    }

    pub(crate) fn in_words(&self) -> String {
        narration::of_line(&self.start, &self.steps)
    }
}
