//! The mouse or a finger: clicks on commands, taps on the board, and drags on it or beside it.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::{App, Mouse};
use crate::app::kit::Effect;
use crate::app::kit::action::{Action, Call, Label};
use crate::app::widgets::Target;
use crate::game::engine::Direction;

/// In columns. A shorter drag is a click with an unsteady hand.
const SHORTEST_DRAG: i32 = 3;
/// A tap is near an edge from this share of the way out from the board's centre.
const NEAR_EDGE: f32 = 0.5;

/// A terminal reports the focus and the click that gave it within so long of each other.
const WITH_THE_FOCUS: Duration = Duration::from_millis(250);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Terminals differ in whether the report of the focus or the press that gave it comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Focus {
    #[default]
    Held,
    Lost,
    /// The press has come, and the report is still to.
    Pressed,
    /// The report has come, and until then the press may follow.
    Reported(Duration),
}

/// The state of the mouse between a press and its release.
#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// Where the button went down, and on what.
    pressed: Option<(Position, Target)>,
    focus: Focus,
    /// The last click, if it changed what can be clicked, and when.
    last_changing_click: Option<(Position, Target, Duration)>,
}

impl Pointer {
    pub(super) fn note_focus(&mut self, has_it: bool, now: Duration) {
        self.pressed = None;
        self.focus = match self.focus {
            _ if !has_it => Focus::Lost,
            Focus::Pressed => Focus::Held,
            _ => Focus::Reported(now + WITH_THE_FOCUS),
        };
    }

    /// A key shows that the window has the focus, and that the next click is a new thought.
    pub(super) fn note_key(&mut self) {
        (self.focus, self.last_changing_click) = (Focus::Held, None);
    }

    fn press(&mut self, at: Position, under: Option<Target>, now: Duration) {
        let gives_focus;
        (gives_focus, self.focus) = match self.focus {
            Focus::Lost => (true, Focus::Pressed),
            Focus::Reported(until) => (now < until, Focus::Held),
            Focus::Held | Focus::Pressed => (false, Focus::Held),
        };
        let is_second_half = self.last_changing_click.is_some_and(|(place, target, time)| {
            now < time + DOUBLE_CLICK && drag(place, at).is_none() && under != Some(target)
        });
        self.pressed = under.filter(|_| !gives_focus && !is_second_half).map(|target| (at, target));
    }
}

impl App {
    /// A press only notes its target: whether it is a click or a drag is not known yet.
    pub(crate) fn on_mouse(&mut self, mouse: Mouse, under: Option<Target>) {
        let (to, released) = match mouse {
            _ if !self.context.config.mouse => return,
            Mouse::Press(at) => return self.pointer.press(at, under, self.context.now),
            Mouse::Drag(at) => (at, false),
            Mouse::Release(at) => (at, true),
        };
        let Some((from, target)) = self.pointer.pressed else { return };
        let dragged = drag(from, to);
        if dragged.is_none() && !released {
            return;
        }
        self.pointer.pressed = None;
        let moving = |way| Some(Call(self.controls().toward(way)?, None));
        let call = match target {
            Target::Command(call) => dragged.is_none().then_some(call),
            Target::Board(board) => dragged.or_else(|| tap(from, board)).and_then(moving),
            Target::BesideTheBoard => dragged.and_then(moving),
        };

        if let Some(call) = call.filter(|call| !self.ignores(call.0)) {
            let before = self.buttons();
            self.call(call);
            self.follow_routes();
            let opens_a_game = self.context.effects.iter().any(|it| matches!(it, Effect::Open(_)));
            let has_changed = opens_a_game || before != self.buttons();
            self.pointer.last_changing_click =
                has_changed.then_some((from, target, self.context.now));
        }
    }

    fn buttons(&self) -> Vec<(&'static Action, Option<Label>)> {
        self.controls().bindings.iter().map(|binding| (binding.action, binding.label)).collect()
    }
}

fn drag(from: Position, to: Position) -> Option<Direction> {
    let across = i32::from(to.x) - i32::from(from.x);
    // A row is as high as two columns are wide.
    let down = 2 * (i32::from(to.y) - i32::from(from.y));
    (across.abs().max(down.abs()) >= SHORTEST_DRAG).then(|| toward(across as f32, down as f32))
}

fn tap(at: Position, board: Rect) -> Option<Direction> {
    let outward = |at: u16, start: u16, length: u16| {
        (2.0 * (f32::from(at) - f32::from(start)) + 1.0) / f32::from(length) - 1.0
    };
    let across = outward(at.x, board.x, board.width);
    let down = outward(at.y, board.y, board.height);
    (across.abs().max(down.abs()) >= NEAR_EDGE).then(|| toward(across, down))
}

fn toward(across: f32, down: f32) -> Direction {
    match (across.abs() >= down.abs(), across > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
