//! The 4×4 board in 64 bits, which the network is trained and searched on.

use std::sync::LazyLock;

use crate::engine::{Board, Direction, Draw};

/// The rank of 8192. Two of these merge into one of the same rank: a board with a larger tile is
/// played as the board with its large tiles halved, which needs no weights of its own.
pub const TOP_RANK: u8 = 13;

/// Halving the tiles above a gap lets the smallest of them merge a step early. That is harmless
/// only if the gap is at least this rank (16), above the tiles that come and go.
const LOWEST_GAP: u8 = 4;

const EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell in reading order, from the low end. A cell's rank is 0 when it is empty, else
/// the tile's exponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

#[derive(Clone, Copy, Default)]
struct SlidRow {
    left: u16,
    right: u16,
    points: u32,
}

static SLID_ROWS: LazyLock<Vec<SlidRow>> = LazyLock::new(|| {
    let mirror = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
    let slid = |row| {
        let (left, points) = slide_row_left(row);
        SlidRow { left, right: mirror(slide_row_left(mirror(row)).0), points }
    };
    (0..=u16::MAX).map(slid).collect()
});

fn slide_row_left(row: u16) -> (u16, u32) {
    let mut ranks = (0..4).map(|at| row >> (4 * at) & 0xf).filter(|&rank| rank != 0).peekable();
    let (mut slid, mut points, mut shift) = (0, 0, 0);
    while let Some(mut rank) = ranks.next() {
        if ranks.next_if_eq(&rank).is_some() {
            points += 2 << rank;
            rank = (rank + 1).min(TOP_RANK.into());
        }
        slid |= rank << shift;
        shift += 4;
    }
    (slid, points)
}

impl Bitboard {
    /// The board as the network sees it, or `None` when it is outside the network's range.
    pub fn from_board(board: &Board) -> Option<Self> {
        if board.size() != 4 || board.cells().any(|cell| board.value(cell) == 1) {
            return None;
        }
        let mut ranks: [u8; 16] =
            std::array::from_fn(|at| board.code((at / 4, at % 4)).saturating_sub(1));
        while let Some(&top) = ranks.iter().max().filter(|&&top| top > TOP_RANK) {
            let gap = (LOWEST_GAP..top).rev().find(|rank| !ranks.contains(rank))?;
            ranks = ranks.map(|rank| rank - u8::from(rank > gap));
        }
        Some(Self(ranks.iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank))))
    }

    pub fn to_board(self) -> Board {
        let mut board = Board::empty(4);
        for (cell, rank) in board.cells().zip(self.ranks()).filter(|&(_, rank)| rank != 0) {
            board.fill(cell, rank + 1);
        }
        board
    }

    pub fn ranks(self) -> impl Iterator<Item = u8> {
        (0..16).map(move |cell| (self.0 >> (4 * cell) & 0xf) as u8)
    }

    /// The board and the points after each of [`Direction::ALL`]; `None` where nothing changes.
    #[inline]
    pub fn slides(self) -> [Option<(Self, u32)>; 4] {
        let table: &[SlidRow] = &SLID_ROWS;
        let both_ways = |board: Self| {
            let (mut left, mut right, mut points) = (0, 0, 0);
            for shift in [0, 16, 32, 48] {
                let row = table[usize::from((board.0 >> shift) as u16)];
                left |= u64::from(row.left) << shift;
                right |= u64::from(row.right) << shift;
                points += row.points;
            }
            (Self(left), Self(right), points)
        };
        let (left, right, across) = both_ways(self);
        let (up, down, along) = both_ways(self.transposed());
        [(left, across), (up.transposed(), along), (right, across), (down.transposed(), along)]
            .map(|slid| (slid.0 != self).then_some(slid))
    }

    pub fn slide(self, direction: Direction) -> Option<(Self, u32)> {
        self.slides()[direction.index()]
    }

    pub fn top_rank(self) -> u8 {
        self.ranks().max().unwrap_or(0)
    }

    /// The board with its largest tile raised to the top rank, and with it each tile in an
    /// unbroken run below. Large tiles only wait for each other, so the play is the same.
    pub fn lifted(self) -> Self {
        let top = self.top_rank();
        let is_gap = |rank: &u8| self.ranks().all(|other| other != *rank);
        let gap = (LOWEST_GAP + 1..top).rev().find(is_gap).unwrap_or(LOWEST_GAP + 1);
        self.raised(gap + 1, TOP_RANK - top)
    }

    /// The board with every tile from one rank up raised by so many ranks.
    pub fn raised(self, from: u8, by: u8) -> Self {
        let rises = self
            .ranks()
            .zip(0..)
            .map(|(rank, cell)| u64::from(if rank >= from { by } else { 0 }) << (4 * cell));
        Self(self.0 + rises.sum::<u64>())
    }

    /// The lowest bit of each empty cell.
    #[inline]
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & EACH_CELL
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

    #[inline]
    fn transposed(self) -> Self {
        let change = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let bits = self.0 ^ change ^ change << 12;
        let change = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
        Self(bits ^ change ^ change << 24)
    }

    #[inline]
    fn mirrored(self) -> Self {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        Self(((self.0 & LOW) << 4 | self.0 >> 4 & LOW).swap_bytes()).flipped()
    }

    #[inline]
    fn flipped(self) -> Self {
        const EVEN: u64 = 0x0000_ffff_0000_ffff;
        let bits = self.0.rotate_left(32);
        Self((bits & EVEN) << 16 | bits >> 16 & EVEN)
    }
}
