//! A drag of the mouse, as a move.

use ratatui::layout::Position;

use super::Mouse;
use crate::engine::Direction;

/// In columns. A shorter drag is a click with an unsteady hand.
const SHORTEST: i32 = 3;

#[derive(Debug, Default)]
pub struct Drag {
    from: Option<Position>,
}

impl Drag {
    /// The move, once for each drag, as soon as its direction is clear.
    pub fn follow(&mut self, mouse: Mouse) -> Option<Direction> {
        let (from, to) = match mouse {
            Mouse::Press(at) => (*self.from.insert(at), at),
            Mouse::Drag(at) => (self.from?, at),
            Mouse::Release(at) => (self.from.take()?, at),
        };
        let across = i32::from(to.x) - i32::from(from.x);
        // A row is as high as two columns are wide.
        let down = 2 * (i32::from(to.y) - i32::from(from.y));
        if across.abs().max(down.abs()) < SHORTEST {
            return None;
        }
        self.from = None;
        Some(match (across.abs() >= down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}
