//! A player's home is the corner where they keep their largest tile, and the wall that they build along.

use super::filter::{CHAIN, bits_of, is_a_trap, is_home, path_home};
use crate::ai::{Bitboard, TOP_RANK};
use crate::game::catalogue::{corner_name, key, row_name, t};
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Cell, Direction, Spawn, Tile};

const LAST: usize = 3;
/// The two moves that lead to each corner, in reading order.
pub(super) const CORNERS: [(Direction, Direction); 4] =
    [(Up, Left), (Up, Right), (Down, Left), (Down, Right)];

/// A corner of a 4×4 board, and one of the two walls that meet there. The tiles along that wall are
/// the player's "row", also where they stand in a column. The default is the top left and the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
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
        ordered_bits(board, spawn).map(Self::of_bits).unwrap_or_default()
    }

    /// The corner that has the largest tile, or can get it in one slide, or else the one that the tiles lean to. The two tiles
    /// that open a game say nothing, so it starts with the course's home.
    pub fn of_bits(board: Bitboard) -> Self {
        if board.empty_cells().count_ones() >= 14 && board.top_rank() <= 2 {
            return Self::BOTTOM_LEFT;
        }
        let rating = |home: &Self| {
            let upright = home.upright(board);
            (
                home.holds_the_largest(board),
                upright.slides().into_iter().flatten().any(is_home),
                weight(upright, [0, 1, 2, 3]) + weight(upright, [0, 4, 8, 12]),
                weight(upright, [0, 1, 4, 5]),
            )
        };
        let homes = CORNERS.map(|(wall, along)| Self::toward(wall, along));
        homes.into_iter().max_by_key(rating).unwrap_or_default().along_the_heavier_wall(board)
    }

    pub(super) fn along_the_heavier_wall(self, board: Bitboard) -> Self {
        let row = |home: Self| weight(home.upright(board), [0, 1, 2, 3]);
        if row(self.along_the_other_wall()) > row(self) {
            self.along_the_other_wall()
        } else {
            self
        }
    }

    pub(super) fn along_the_other_wall(self) -> Self {
        Self { is_column: !self.is_column, ..self }
    }

    pub(super) fn holds_the_largest(self, board: Bitboard) -> bool {
        is_home(self.upright(board))
    }

    /// Whether the largest tile is in another corner, with no slide to bring it back. The player may be
    /// changing corners, or have none.
    pub(crate) fn is_left_for_another_corner(self, board: &Board) -> bool {
        let is_home = |board: &Board| board.value(self.corner()) == board.largest_value();
        board.anchored_corner().is_some()
            && !is_home(board)
            && !Direction::ALL
                .into_iter()
                .any(|way| board.slide(way).is_some_and(|it| is_home(&it.0)))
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

    /// Tells a player that this has become their home.
    pub(crate) fn news(self) -> String {
        t!(
            "new-home",
            row = row_name(self.wall()),
            corner = corner_name(self.corner()),
            avoid = key(self.fourth_key())
        )
    }

    /// The cells of the chain, from the corner.
    pub(crate) fn chain(self) -> impl Iterator<Item = Cell> {
        CHAIN.into_iter().map(move |at| self.real_cell((at / 4, at % 4)))
    }

    /// The move that brings the largest tile home, if only empty cells lie between.
    pub(crate) fn path_on(self, board: &Board, spawn: Spawn) -> Option<Direction> {
        path_home(self.upright(bits_of(board, spawn)?)).map(|way| self.real_way(way))
    }

    /// A new tile that leaves no safe move, and its cell. The likelier tile comes first.
    pub(crate) fn trap_on(self, after: &Board, spawn: Spawn) -> Option<(Cell, Tile)> {
        let is_a_trap = |&(cell, tile): &(Cell, Tile)| {
            bits_of(&after.with(cell, tile), spawn)
                .is_some_and(|bits| is_a_trap(self.upright(bits)))
        };
        let empty = || after.cells().filter(|&cell| after.is_vacant(cell));
        let tiles = [false, true].map(|is_large| spawn.tile(is_large));
        tiles.into_iter().flat_map(|tile| empty().map(move |cell| (cell, tile))).find(is_a_trap)
    }

    /// The move that leads to the row's wall.
    pub fn wall(self) -> Direction {
        self.real_way(Up)
    }

    /// The move that leads away from the row.
    pub fn fourth_key(self) -> Direction {
        self.real_way(Down)
    }
}

/// A home goes by the order of the tiles, which halving the large ones keeps.
pub(super) fn ordered_bits(board: &Board, spawn: Spawn) -> Option<Bitboard> {
    Bitboard::lowered(board, spawn, TOP_RANK - 1)
}

/// The sum of the tiles in some cells.
fn weight(board: Bitboard, cells: [usize; 4]) -> u32 {
    cells.into_iter().map(|cell| 1 << (board.0 >> (4 * cell) & 0xf)).sum()
}
