//! A board of up to 4×4 in 64 bits, which the networks are trained and searched on.

use std::sync::LazyLock;

use super::grid::rank_of;
use crate::game::engine::{Board, Direction, Draw, Spawn, Tile};

/// The rank of 16384. Two of these merge into one of the same rank: a board with a larger tile is
/// played as the board with its large tiles halved, which needs no weights of its own.
pub const TOP_RANK: u8 = 14;
/// A tile above the top rank that no gap lets come down. It merges with nothing.
const WALL: u8 = 15;

/// Halving the tiles above a gap lets the smallest of them merge a step early. That is harmless
/// only if the gap is at least this rank (32), above the tiles that come and go.
const LOWEST_GAP: u8 = 5;

const EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell and 16 a row, in reading order from the low end. A cell's rank is 0 when it is
/// empty, 1 for the smaller of the new tiles, and one more for each doubling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard<const SIDE: usize = 4>(pub u64);

/// Each row after a move to the left and to the right, for rows of three cells and of four.
static SLID_ROWS: [LazyLock<Box<[[u16; 2]]>>; 2] =
    [LazyLock::new(slid_rows::<3>), LazyLock::new(slid_rows::<4>)];

fn slid_rows<const SIDE: usize>() -> Box<[[u16; 2]]> {
    let mirror = |row: u16| Bitboard::<SIDE>(row.into()).mirrored().0 as u16;
    let slid = |row: u16| [slide_row_left(row), mirror(slide_row_left(mirror(row)))];
    (0..=u16::MAX >> (16 - 4 * SIDE)).map(slid).collect()
}

fn slide_row_left(row: u16) -> u16 {
    let mut ranks = (0..4).map(|at| row >> (4 * at) & 0xf).filter(|&rank| rank != 0).peekable();
    let (mut slid, mut shift) = (0, 0);
    while let Some(mut rank) = ranks.next() {
        if rank != u16::from(WALL) && ranks.next_if_eq(&rank).is_some() {
            rank = (rank + 1).min(TOP_RANK.into());
        }
        slid |= rank << shift;
        shift += 4;
    }
    slid
}

impl<const SIDE: usize> Bitboard<SIDE> {
    /// The lowest bit of each cell that is on the board.
    const CELLS: u64 = if SIDE == 4 { EACH_CELL } else { 0x0111_0111_0111 };

    /// The board with its large tiles halved until none is above `top`, as far as gaps allow.
    /// Large tiles only wait for each other, so the play is the same. `None` for another size.
    pub fn lowered(board: &Board, spawn: Spawn, top: u8) -> Option<Self> {
        if board.size() != SIDE {
            return None;
        }
        let mut ranks = [0; 16];
        for cell @ (row, column) in board.cells() {
            ranks[4 * row + column] =
                board.tile(cell).map_or(0, |tile| rank_of(tile.value(), spawn) as u8);
        }
        while let Some(&largest) = ranks.iter().max().filter(|&&largest| largest > top) {
            let is_gap = |rank: &u8| !ranks.contains(rank);
            let Some(gap) = (LOWEST_GAP..largest).rev().find(is_gap) else { break };
            ranks = ranks.map(|rank| rank - u8::from(rank > gap));
        }
        Some(Self(ranks.iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank.min(WALL)))))
    }

    /// A board with the two tiles that a game opens with.
    pub fn opening(first: Draw, second: Draw) -> Self {
        Self(0).spawned(first).spawned(second)
    }

    /// The real board, with 2 as the smallest tile.
    pub fn to_board(self) -> Board {
        let mut board = Board::empty(SIDE);
        for (cell, rank) in board.cells().zip(self.ranks()).filter(|&(_, rank)| rank != 0) {
            board.fill(cell, Tile::with_exponent(rank));
        }
        board
    }

    /// In reading order.
    pub fn ranks(self) -> impl Iterator<Item = u8> {
        (0..SIDE * SIDE).map(move |cell| (self.0 >> Self::shift(cell) & 0xf) as u8)
    }

    fn shift(cell: usize) -> usize {
        16 * (cell / SIDE) + 4 * (cell % SIDE)
    }

    pub fn top_rank(self) -> u8 {
        self.ranks().max().unwrap_or(0)
    }

    /// The board with two cells, counted in reading order, exchanged.
    pub fn swapped(self, one: usize, other: usize) -> Self {
        let (one, other) = (Self::shift(one), Self::shift(other));
        let change = (self.0 >> one ^ self.0 >> other) & 0xf;
        Self(self.0 ^ (change << one | change << other))
    }

    /// The board after a move to the left and after one to the right, changed or not.
    #[inline(always)]
    fn sideways(self) -> (Self, Self) {
        let table: &[[u16; 2]] = &SLID_ROWS[SIDE - 3];
        let (mut left, mut right) = (0, 0);
        for shift in (0..SIDE).map(|row| 16 * row) {
            let [to_left, to_right] = table[usize::from((self.0 >> shift) as u16)];
            left |= u64::from(to_left) << shift;
            right |= u64::from(to_right) << shift;
        }
        (Self(left), Self(right))
    }

    /// The board after each of [`Direction::ALL`]; `None` where nothing changes.
    #[inline(always)]
    pub fn slides(self) -> [Option<Self>; 4] {
        let ((left, right), (up, down)) = (self.sideways(), self.transposed().sideways());
        let moved = |slid: Self| (slid != self).then_some(slid);
        [moved(left), moved(up.transposed()), moved(right), moved(down.transposed())]
    }

    #[inline(always)]
    pub fn slide(self, direction: Direction) -> Option<Self> {
        let slid = match direction {
            Direction::Left => self.sideways().0,
            Direction::Right => self.sideways().1,
            Direction::Up => self.transposed().sideways().0.transposed(),
            Direction::Down => self.transposed().sideways().1.transposed(),
        };
        (slid != self).then_some(slid)
    }

    /// The lowest bit of each empty cell.
    #[inline]
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & Self::CELLS
    }

    /// All four bits of each cell that has this rank, from 1 to 16, or a higher one.
    #[inline]
    pub fn cells_from(self, rank: u8) -> u64 {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let carries =
            |cells: u64| ((cells & LOW) + u64::from(16 - rank) * EACH_BYTE) >> 4 & EACH_BYTE;
        (carries(self.0) | carries(self.0 >> 4) << 4) * 0xf
    }

    /// For each empty cell, the board with the small tile there and the board with the large one.
    #[inline]
    pub fn spawns(self) -> impl Iterator<Item = [Self; 2]> {
        let mut empty = self.empty_cells();
        std::iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then_some([Self(self.0 | cell), Self(self.0 | cell << 1)])
        })
    }

    /// The board with the tile that a draw stands for.
    #[inline]
    pub fn spawned(self, draw: Draw) -> Self {
        let empty = self.empty_cells();
        // Multiplying leaves in each cell the count of empty cells before it.
        let before = (empty << 4).wrapping_mul(EACH_CELL);
        let skip = draw.pick(((before >> 60) + (empty >> 60)) as usize) as u64;
        let cell = Self(before ^ (skip * EACH_CELL)).empty_cells() & empty;
        Self(self.0 | cell << u8::from(draw.is_large()))
    }

    /// The board in each of its eight turns and reflections.
    #[inline]
    pub fn symmetries(self) -> [Self; 8] {
        let (a, b) = (self, self.transposed());
        let (c, d) = (a.mirrored(), b.mirrored());
        [a, b, c, d, a.flipped(), b.flipped(), c.flipped(), d.flipped()]
    }

    /// The one of those that stands for them all.
    #[inline]
    pub fn canonical(self) -> Self {
        Self(self.symmetries().into_iter().fold(0, |top, board| board.0.max(top)))
    }

    #[inline]
    pub fn transposed(self) -> Self {
        let change = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let bits = self.0 ^ change ^ change << 12;
        let change = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
        Self(bits ^ change ^ change << 24)
    }

    #[inline]
    pub fn mirrored(self) -> Self {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let turned = ((self.0 & LOW) << 4 | self.0 >> 4 & LOW).swap_bytes();
        Self(rows_reversed(turned) >> (4 * (4 - SIDE)))
    }

    #[inline]
    pub fn flipped(self) -> Self {
        Self(rows_reversed(self.0) >> (16 * (4 - SIDE)))
    }
}

#[inline]
fn rows_reversed(bits: u64) -> u64 {
    const EVEN: u64 = 0x0000_ffff_0000_ffff;
    let bits = bits.rotate_left(32);
    (bits & EVEN) << 16 | bits >> 16 & EVEN
}
