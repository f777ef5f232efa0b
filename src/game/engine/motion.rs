//! Where each tile went in one move, for the animation and for line mode.

use super::{Board, Cell, Direction, Tile};

/// One tile's slide from a cell to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub tile: Tile,
    pub from: Cell,
    pub to: Cell,
}

/// The tiles that slid, merged and appeared in one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// Every tile of the board before the move, those that stayed too.
    pub travels: Vec<Travel>,
    /// The cells where two tiles became one.
    pub merges: Vec<Cell>,
    pub spawned: Option<Cell>,
}

impl Motion {
    /// The report of the move that led from one board to the other.
    pub fn between(before: &Board, direction: Direction, after: &Board) -> Self {
        let mut motion = Self::default();
        let last = before.size() - 1;
        for line in 0..=last {
            let cell = |from_wall: usize| match direction {
                Direction::Left => (line, from_wall),
                Direction::Right => (line, last - from_wall),
                Direction::Up => (from_wall, line),
                Direction::Down => (last - from_wall, line),
            };
            let (mut settled, mut unmerged) = (0, None);
            for from in (0..=last).map(cell) {
                let Some(tile) = before.get(from.0, from.1) else { continue };
                if unmerged == Some(tile) {
                    unmerged = None;
                    motion.merges.push(cell(settled - 1));
                } else {
                    unmerged = Some(tile);
                    settled += 1;
                }
                motion.travels.push(Travel { tile, from, to: cell(settled - 1) });
            }
            let appeared = (settled..=last).map(cell).find(|&cell| !after.is_vacant(cell));
            motion.spawned = motion.spawned.or(appeared);
        }
        motion
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::{Game, Rules, SIZES, Spawn, SplitMix64};

    #[test]
    fn the_travels_merges_and_new_tile_make_the_board_that_the_slide_does() {
        for size in SIZES {
            let mut game = Game::new(Rules::new(size, None, Spawn::TwoFour).unwrap(), 1);
            let mut random = SplitMix64::new(1);
            for direction in (0..1000).map(|_| Direction::ALL[random.draw().pick(4)]) {
                let before = *game.board();
                let Ok(points) = game.play(direction) else { continue };
                let (motion, mut rows) =
                    (Motion::between(&before, direction, game.board()), vec![vec![0; size]; size]);
                for Travel { tile, from, to } in motion.travels {
                    assert_eq!(before.tile(from), Some(tile));
                    rows[to.0][to.1] += tile.value();
                }
                assert_eq!(rows, before.slide(direction).unwrap().0.rows());
                assert_eq!(
                    motion.merges.iter().map(|cell| rows[cell.0][cell.1]).sum::<u64>(),
                    points
                );
                let (row, column) = motion.spawned.unwrap();
                rows[row][column] += game.board().value((row, column));
                assert_eq!(rows, game.board().rows());
            }
        }
    }
}
