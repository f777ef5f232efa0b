//! Finds the tiles that merge into a larger one over the next few moves, by playing those moves.

use super::odds::{Odds, Outcome};
use crate::game::engine::{Board, Cell, Direction, Motion, Spawn};

const EFFORT_DIVISOR: u32 = 20;

#[derive(Debug, Default, PartialEq)]
pub(super) struct MergeChain {
    /// Where they stand before the first move.
    pub tiles: Vec<Cell>,
    /// The value of the largest pair among them that merges in the second move.
    pub link: Option<u64>,
}

impl MergeChain {
    /// Empty if no line from that move makes the tile in time.
    pub(super) fn of(start: &Board, spawn: Spawn, first: Direction, tile: u64, within: u8) -> Self {
        Self::played_out(start, spawn, first, tile, within).unwrap_or_default()
    }

    fn played_out(
        start: &Board,
        spawn: Spawn,
        first: Direction,
        tile: u64,
        within: u8,
    ) -> Option<Self> {
        let filled = start.cells().filter(|&cell| !start.is_vacant(cell));
        // Each with the cell that it has come to.
        let mut tiles: Vec<(Cell, Cell)> = filled.map(|cell| (cell, cell)).collect();
        let mut links: Vec<(u64, Cell)> = Vec::new();
        let (mut board, mut way) = (*start, first);
        for made in 1..=within {
            let (after, _) = board.slide(way)?;
            let Motion { travels, merges, .. } = Motion::between(&board, way, &after);
            let is_old = |cell: Cell| tiles.iter().any(|tile| tile.1 == cell);
            let is_of_old = |to: &&Cell| travels.iter().all(|it| it.to != **to || is_old(it.from));
            let pairs = merges.iter().filter(|_| made == 2).filter(is_of_old);
            let pairs: Vec<(u64, Cell)> = pairs.map(|&to| (after.value(to) / 2, to)).collect();
            let places = tiles.iter_mut().map(|it| &mut it.1);
            for cell in places.chain(links.iter_mut().map(|it| &mut it.1)) {
                *cell = travels.iter().find(|travel| travel.from == *cell)?.to;
            }
            links.extend(pairs);
            if let Some(end) = merges.into_iter().find(|&cell| after.value(cell) == tile) {
                return Some(Self {
                    tiles: tiles.iter().filter(|it| it.1 == end).map(|it| it.0).collect(),
                    link: links.iter().filter(|it| it.1 == end).map(|it| it.0).max(),
                });
            }
            (board, way) = next_step(&after, spawn, tile, within - made)?;
        }
        None
    }
}

/// A board with a new tile that keeps the line alive, and the move that goes on with it soonest.
fn next_step(after: &Board, spawn: Spawn, tile: u64, within: u8) -> Option<(Board, Direction)> {
    let step = |cell: Cell| {
        let board = after.with(cell, spawn.tile(false));
        let mut odds =
            Odds::new(&board, spawn, Outcome::Make(tile)).with_less_effort(EFFORT_DIVISOR);
        let mut best: Option<(Direction, f64)> = None;
        for moves in 1..=within {
            let top = odds.of_each(moves).top();
            best = top.filter(|top| top.1 > best.map_or(0.0, |best| best.1)).or(best);
            if best.is_some_and(|best| best.1 == 1.0) {
                break;
            }
        }
        Some((board, best?.0))
    };
    after.cells().filter(|&cell| after.is_vacant(cell)).find_map(step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Direction::Left;

    #[test]
    fn an_equal_tile_that_takes_no_part_is_left_out() {
        for (board, first, tile, within, link, tiles) in [
            (". 2 8 4/2 4 16 8/. 128 64 16/4 16 256 512", Left, 32, 2, 16, &[(1, 2), (2, 3)][..]),
            (
                "4 64 256 512/4 16 64 128/. 8 32 64/2 4 16 2",
                Left,
                512,
                4,
                64,
                &[(0, 2), (1, 2), (1, 3), (2, 3)],
            ),
        ] {
            let chain =
                MergeChain::of(&board.parse().unwrap(), Spawn::TwoFour, first, tile, within);
            assert_eq!((chain.link, &chain.tiles[..]), (Some(link), tiles), "{board}");
        }
    }
}
