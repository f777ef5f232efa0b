//! The mouse or a finger: clicks on commands, and drags and taps on the board.

use ratatui::layout::{Position, Rect};

use super::{App, Mouse};
use crate::action::Call;
use crate::engine::Direction;
use crate::widgets::Target;

/// In columns. A shorter drag is a click with an unsteady hand.
const SHORTEST_DRAG: i32 = 3;
/// A tap is near an edge from this share of the way out from the board's centre.
const NEAR_EDGE: f32 = 0.5;

impl App {
    /// A press only notes its target: whether it is a click or a drag is not known yet.
    pub(crate) fn point(&mut self, mouse: Mouse, under: Option<Target>) {
        let (to, released) = match mouse {
            _ if !self.context.config.mouse => return,
            Mouse::Press(at) => return self.pressed = under.map(|target| (at, target)),
            Mouse::Drag(at) => (at, false),
            Mouse::Release(at) => (at, true),
        };
        let Some((from, target)) = self.pressed else { return };
        let dragged = drag(from, to);
        if dragged.is_none() && !released {
            return;
        }
        self.pressed = None;
        let call = match target {
            Target::Command(call) => dragged.is_none().then_some(call),
            Target::Board(board) => {
                let direction = dragged.or_else(|| tap(from, board));
                direction.and_then(|way| Some(Call(self.menu().toward(way)?, None)))
            }
        };
        let (screen, cx) = self.in_view();
        if let Some(call) = call.filter(|call| !screen.ignores(call.0, cx)) {
            self.call(call);
        }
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
    let (across, down) =
        (outward(at.x, board.x, board.width), outward(at.y, board.y, board.height));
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
