//! A player's home is the corner where they keep their largest tile, and the wall that they build along.

use std::collections::VecDeque;

use crate::ai::{Bitboard, TOP_RANK};
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Cell, Direction, Game, Spawn};

/// So many moves show where a player is at home.
const MEMORY: usize = 100;
const LAST: usize = 3;

/// A corner of a 4×4 board, and one of the two walls that meet there. The tiles along that wall are
/// the player's "row", also where they stand in a column. The default is the top left and the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Home {
    is_low: bool,
    is_right: bool,
    is_column: bool,
}

impl Home {
    pub const BOTTOM_LEFT: Self = Self { is_low: true, is_right: false, is_column: false };

    /// The corner that two moves lead to. The first leads to the wall of the row.
    pub fn toward(wall: Direction, along: Direction) -> Self {
        let has = |way: Direction| wall == way || along == way;
        Self { is_low: has(Down), is_right: has(Right), is_column: matches!(wall, Left | Right) }
    }

    /// By one board alone.
    pub fn of_board(board: &Board, spawn: Spawn) -> Self {
        ordered_bits(board, spawn).map(|bits| HomeFinder::default().home(bits)).unwrap_or_default()
    }

    /// For the game's next move.
    pub fn of_game(game: &Game) -> Self {
        let finder = HomeFinder::before(game, game.moves().len());
        finder.home_on(game.board(), game.rules().spawn())
    }

    /// The board turned so that this home is the default one.
    #[inline]
    pub(super) fn upright(self, board: Bitboard) -> Bitboard {
        let board = if self.is_low { board.flipped() } else { board };
        let board = if self.is_right { board.mirrored() } else { board };
        if self.is_column { board.transposed() } else { board }
    }

    /// What a move on the upright board is on the real one.
    #[inline]
    pub(super) fn real_way(self, way: Direction) -> Direction {
        match if self.is_column { [Up, Left, Down, Right][way.index()] } else { way } {
            Left if self.is_right => Right,
            Right if self.is_right => Left,
            Up if self.is_low => Down,
            Down if self.is_low => Up,
            way => way,
        }
    }

    /// Where a cell of the upright board is on the real one.
    pub(super) fn real_cell(self, (row, column): Cell) -> Cell {
        let (row, column) = if self.is_column { (column, row) } else { (row, column) };
        (
            if self.is_low { LAST - row } else { row },
            if self.is_right { LAST - column } else { column },
        )
    }

    pub fn corner(self) -> Cell {
        self.real_cell((0, 0))
    }

    /// The move that leads away from the row.
    pub fn fourth_key(self) -> Direction {
        self.real_way(Down)
    }
}

/// A home goes by the order of the tiles, which halving the large ones keeps.
fn ordered_bits(board: &Board, spawn: Spawn) -> Option<Bitboard> {
    Bitboard::lowered(board, spawn, TOP_RANK - 1)
}

/// What one board says of each of the four corners and each of the four walls.
#[derive(Clone, Copy, Debug)]
struct Evidence {
    /// The largest tile's value if it is in that corner, in reading order.
    corners: [u32; 4],
    /// The sum of the tiles along the wall that each of [`Direction::ALL`] leads to.
    walls: [u32; 4],
}

impl Evidence {
    fn of(board: Bitboard) -> Self {
        let value = |cell: usize| 1 << (board.0 >> (4 * cell) & 0xf);
        let largest = 1 << board.top_rank();
        Self {
            corners: [0, 3, 12, 15].map(|cell| if value(cell) == largest { largest } else { 0 }),
            walls: [(0, 4), (0, 1), (3, 4), (12, 1)]
                .map(|(first, step)| (0..4).map(|at| value(first + at * step)).sum()),
        }
    }
}

/// Finds a player's home from their last moves. It changes only when their play has, for a while.
#[derive(Clone, Debug, Default)]
pub struct HomeFinder(VecDeque<(Evidence, Direction)>);

impl HomeFinder {
    /// As it stands before a move of a game, counted from 0.
    pub(crate) fn before(game: &Game, index: usize) -> Self {
        let (mut finder, first) = (Self::default(), index.saturating_sub(MEMORY));
        for (board, way, _) in game.steps_from(first).take(index - first) {
            finder.note_on(&board, game.rules().spawn(), way);
        }
        finder
    }

    pub fn note(&mut self, board: Bitboard, played: Direction) {
        if self.0.len() == MEMORY {
            self.0.pop_front();
        }
        self.0.push_back((Evidence::of(board), played));
    }

    pub(crate) fn note_on(&mut self, board: &Board, spawn: Spawn, played: Direction) {
        if let Some(bits) = ordered_bits(board, spawn) {
            self.note(bits, played);
        }
    }

    pub(crate) fn home_on(&self, board: &Board, spawn: Spawn) -> Home {
        ordered_bits(board, spawn).map(|bits| self.home(bits)).unwrap_or_default()
    }

    /// The corner is where the largest tile has stood most, or else where the tiles lean. The row
    /// is told by the key that goes unused, or else by the heavier wall.
    pub fn home(&self, board: Bitboard) -> Home {
        let (mut corners, mut walls, mut presses) = ([0_u64; 4], [0_u64; 4], [0_u32; 4]);
        let boards = self.0.iter().map(|it| it.0).chain([Evidence::of(board)]);
        for (evidence, recency) in boards.zip(1..) {
            for at in 0..4 {
                corners[at] += recency * u64::from(evidence.corners[at]);
                walls[at] += recency * u64::from(evidence.walls[at]);
            }
        }
        self.0.iter().for_each(|it| presses[it.1.index()] += 1);
        let wall = |way: Direction| walls[way.index()];
        let ways = [(Up, Left), (Up, Right), (Down, Left), (Down, Right)];
        let rating =
            |&at: &usize| (corners[at], wall(ways[at].0) + wall(ways[at].1), lean(board, at));
        let (vertical, sideways) = ways[(0..4).max_by_key(rating).unwrap_or(0)];
        let [row, column] = [Home::toward(vertical, sideways), Home::toward(sideways, vertical)];
        let [off_row, off_column] = [row, column].map(|home| presses[home.fourth_key().index()]);
        let is_column = if off_row.max(off_column) >= 2 * off_row.min(off_column) + 2 {
            off_column < off_row
        } else {
            wall(sideways) > wall(vertical)
        };
        if is_column { column } else { row }
    }
}

/// The sum of the four tiles nearest to a corner, which are numbered in reading order.
fn lean(board: Bitboard, corner: usize) -> u64 {
    let first = [0, 2, 8, 10][corner];
    [0, 1, 4, 5].map(|step| 1 << (board.0 >> (4 * (first + step)) & 0xf)).iter().sum()
}
