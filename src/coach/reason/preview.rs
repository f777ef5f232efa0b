//! A move as a player pictures it, before its new tile.

use super::{Change, Placed, Reason};
use crate::game::engine::{Board, Cell, Direction, Motion};

/// A move, with the boards before and after it.
pub(crate) struct Preview {
    pub way: Direction,
    pub before: Board,
    pub after: Board,
    motion: Motion,
}

impl Preview {
    /// `None` if the move changes nothing.
    pub(crate) fn of(board: &Board, way: Direction) -> Option<Self> {
        let (after, _) = board.slide(way)?;
        Some(Self { way, before: *board, after, motion: Motion::between(board, way, &after) })
    }

    pub(crate) fn tile(&self, cell: Cell) -> Placed {
        Placed { value: self.after.value(cell), cell }
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = Placed> {
        self.after.cells().map(|cell| self.tile(cell)).filter(|tile| tile.value > 0)
    }

    /// The cells that a tile came from: two, if it was merged.
    pub(crate) fn sources(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.motion.travels.iter().filter(move |it| it.to == cell).map(|it| it.from)
    }

    /// The tile that stood in a cell before the move, where it is now.
    pub(crate) fn moved_from(&self, cell: Cell) -> Option<Placed> {
        let travel = self.motion.travels.iter().find(|it| it.from == cell)?;
        Some(Placed { value: travel.tile.value(), cell: travel.to })
    }

    pub(crate) fn is_merged(&self, cell: Cell) -> bool {
        self.motion.merges.contains(&cell)
    }

    /// The tiles that it makes.
    pub(crate) fn merged(&self) -> impl Iterator<Item = Placed> {
        self.motion.merges.iter().map(|&cell| self.tile(cell))
    }

    /// How two tiles came to stand side by side, or in line.
    pub(crate) fn change(&self, tile: Placed, other: Placed) -> Change {
        let [from, others] = [tile, other].map(|it| self.sources(it.cell).next());
        if self.is_merged(tile.cell) {
            Change::Merged
        } else if from.zip(others).is_some_and(|(one, other)| are_neighbours(one, other))
            && !self.is_merged(other.cell)
        {
            Change::Kept
        } else {
            Change::Moved
        }
    }

    /// Each pair that it merges or leaves in line, with the value of its tiles. The largest comes first,
    /// and of two alike, the one that merges now.
    pub(crate) fn pairs(&self) -> Vec<(u64, Reason)> {
        let mut pairs: Vec<(u64, Reason)> =
            self.merged().map(|made| (made.value / 2, Reason::Merges(made))).collect();
        pairs.extend(self.lined_up());
        pairs.sort_by_key(|pair| std::cmp::Reverse(pair.0));
        pairs
    }

    pub(crate) fn lined_up(&self) -> Vec<(u64, Reason)> {
        let mut pairs = Vec::new();
        for next in [Direction::Left, Direction::Down]
            .into_iter()
            .filter_map(|way| Self::of(&self.after, way))
        {
            for &made in &next.motion.merges {
                let mut tiles: Vec<Placed> =
                    next.sources(made).map(|cell| self.tile(cell)).collect();
                tiles.sort_by_key(|tile| !self.is_merged(tile.cell));
                if let [one, other] = tiles[..] {
                    let change = self.change(one, other);
                    pairs.push((
                        one.value,
                        Reason::LinesUp { pair: [one, other], change, then: next.way },
                    ));
                }
            }
        }
        pairs
    }

    /// Whether tiles of these two values stand side by side.
    pub(crate) fn side_by_side(&self, value: u64, larger: u64) -> Option<[Placed; 2]> {
        self.tiles().filter(|tile| tile.value == value).find_map(|tile| {
            let other =
                self.tiles().find(|it| it.value == larger && are_neighbours(it.cell, tile.cell))?;
            Some([tile, other])
        })
    }
}

pub(super) fn are_neighbours(one: Cell, other: Cell) -> bool {
    distance(one, other) == 1
}

fn distance(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

/// How many steps a largest tile is from a corner, and where.
pub(crate) fn nearest_largest(board: &Board, corner: Cell) -> Option<(usize, Cell)> {
    let largest = board.cells().filter(|&cell| board.value(cell) == board.largest_value());
    largest.map(|cell| (distance(cell, corner), cell)).min()
}

/// The cells along the wall that a move leads to.
pub(super) fn row_along(wall: Direction, board: &Board) -> Vec<Cell> {
    let last = board.size() - 1;
    let is_on_it =
        |&(row, column): &Cell| [column == 0, row == 0, column == last, row == last][wall.index()];
    board.cells().filter(is_on_it).collect()
}
