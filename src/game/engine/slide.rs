//! Sliding and merging. A row is a `u64` with one byte a cell, so all columns slide at once,
//! with no branch on what they hold.

use super::Direction;

/// Cell codes: row by row, the first column in the low byte. Cells outside the board are 0.
pub(super) type Rows = [u64; 8];

const ONES: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = ONES << 7;

/// Calls `function::<N>` for a size known only at run time, so that its loops unroll.
macro_rules! for_size {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            3 => $function::<3>($($argument),*),
            4 => $function::<4>($($argument),*),
            5 => $function::<5>($($argument),*),
            6 => $function::<6>($($argument),*),
            7 => $function::<7>($($argument),*),
            _ => $function::<8>($($argument),*),
        }
    };
}

/// The rows after a slide, and the points scored.
#[inline]
pub(super) fn slide(rows: &Rows, size: usize, direction: Direction) -> (Rows, u64) {
    for_size!(size, slide_sized(rows, direction))
}

/// Whether each of [`Direction::ALL`] changes the rows.
#[inline]
pub(super) fn legal(rows: &Rows, size: usize) -> [bool; 4] {
    for_size!(size, legal_sized(rows))
}

/// The row and column of the empty cell that `choose` picks, given how many there are.
#[inline]
pub(super) fn find_empty(
    rows: &Rows,
    size: usize,
    choose: impl FnOnce(usize) -> usize,
) -> Option<(usize, usize)> {
    for_size!(size, find_empty_sized(rows, choose))
}

/// 1 in each byte that is not 0. Codes are below 128, so nothing carries.
#[inline]
fn filled<const N: usize>(row: u64) -> u64 {
    ((row + 0x7f * columns(N)) >> 7) & columns(N)
}

#[inline]
fn empty<const N: usize>(row: u64) -> u64 {
    filled::<N>(row) ^ columns(N)
}

/// 1 in each of the first `count` bytes.
#[inline]
const fn columns(count: usize) -> u64 {
    ONES >> (64 - 8 * count)
}

#[inline]
fn slide_sized<const N: usize>(rows: &Rows, direction: Direction) -> (Rows, u64) {
    let sideways = matches!(direction, Direction::Left | Direction::Right);
    let backward = matches!(direction, Direction::Right | Direction::Down);
    let mut lines: [u64; N] = std::array::from_fn(|row| rows[row]);
    lines = select(sideways, transpose(lines), lines);
    lines = select(backward, reverse(lines), lines);
    let points = slide_up(&mut lines);
    lines = select(backward, reverse(lines), lines);
    lines = select(sideways, transpose(lines), lines);
    (std::array::from_fn(|row| if row < N { lines[row] } else { 0 }), points)
}

/// Moves come in no predictable order, so computing both sides is quicker than a branch.
#[inline]
fn select<const N: usize>(condition: bool, yes: [u64; N], no: [u64; N]) -> [u64; N] {
    std::array::from_fn(|row| std::hint::select_unpredictable(condition, yes[row], no[row]))
}

#[inline]
fn reverse<const N: usize>(rows: [u64; N]) -> [u64; N] {
    std::array::from_fn(|row| rows[N - 1 - row])
}

/// Swaps the off-diagonal cells of each 2×2 block, then the blocks of each 4×4, then of the 8×8.
#[inline(always)]
fn transpose<const N: usize>(rows: [u64; N]) -> [u64; N] {
    let mut all: Rows = std::array::from_fn(|row| if row < N { rows[row] } else { 0 });
    // Masks no wider than they need be fit in an instruction.
    let width = if N > 4 { u64::MAX } else { u32::MAX.into() };
    swap_blocks::<1>(&mut all, 0x00ff_00ff_00ff_00ff & width);
    swap_blocks::<2>(&mut all, 0x0000_ffff_0000_ffff & width);
    if N > 4 {
        swap_blocks::<4>(&mut all, 0x0000_0000_ffff_ffff);
    }
    std::array::from_fn(|row| all[row])
}

#[inline(always)]
fn swap_blocks<const SPAN: usize>(rows: &mut Rows, mask: u64) {
    for pair in 0..4 {
        let top = pair / SPAN * 2 * SPAN + pair % SPAN;
        let change = ((rows[top] >> (8 * SPAN)) ^ rows[top + SPAN]) & mask;
        rows[top] ^= change << (8 * SPAN);
        rows[top + SPAN] ^= change;
    }
}

#[inline]
fn slide_up<const N: usize>(rows: &mut [u64; N]) -> u64 {
    for top in (0..N - 1).rev() {
        pull_up(rows, top, empty::<N>(rows[top]));
    }
    let mut points = 0;
    // New tiles gather in one word, which is scored when a column needs its byte again.
    let mut made = 0;
    for top in 0..N - 1 {
        let pairs = empty::<N>(rows[top] ^ rows[top + 1]) & filled::<N>(rows[top]);
        rows[top] += pairs;
        pull_up(rows, top + 1, pairs);
        let tiles = rows[top] & (pairs * 0xff);
        if filled::<N>(made) & pairs != 0 {
            points += sum_of_tiles::<N>(std::mem::take(&mut made));
        }
        made |= tiles;
    }
    points + sum_of_tiles::<N>(made)
}

/// In the marked columns, drops row `top` and moves every row below it up by one.
#[inline]
fn pull_up<const N: usize>(rows: &mut [u64; N], top: usize, marked: u64) {
    let mask = marked * 0xff;
    for row in top..N {
        let below = if row + 1 < N { rows[row + 1] } else { 0 };
        rows[row] ^= (rows[row] ^ below) & mask;
    }
}

#[inline]
fn sum_of_tiles<const N: usize>(row: u64) -> u64 {
    (0..N).map(|column| 1_u64.wrapping_shl((row >> (8 * column)) as u32) >> 1).sum()
}

#[inline]
fn legal_sized<const N: usize>(rows: &Rows) -> [bool; 4] {
    let [mut left, mut up, mut right, mut down] = [0; 4];
    for row in 0..N {
        let (cells, here) = (rows[row], filled::<N>(rows[row]));
        let pairs = empty::<N>(cells ^ (cells >> 8)) & here;
        left |= pairs | (here >> 8) & !here;
        right |= pairs | here & !(here >> 8) & columns(N - 1);
        if row + 1 < N {
            let below = filled::<N>(rows[row + 1]);
            let pairs = empty::<N>(cells ^ rows[row + 1]) & here;
            up |= pairs | below & !here;
            down |= pairs | here & !below;
        }
    }
    [left != 0, up != 0, right != 0, down != 0]
}

#[inline]
fn find_empty_sized<const N: usize>(
    rows: &Rows,
    choose: impl FnOnce(usize) -> usize,
) -> Option<(usize, usize)> {
    // Multiplying by ONES leaves in each byte the count of empty cells up to that one.
    let mut count = 0;
    let running: [u64; N] = std::array::from_fn(|row| {
        let sums = (empty::<N>(rows[row]) + count).wrapping_mul(ONES);
        count = sums >> 56;
        sums
    });
    if count == 0 {
        return None;
    }
    let skip = choose(count as usize) as u64 * ONES;
    let passed: u64 = running.iter().map(|sums| ((skip | TOPS) - sums) >> 7 & columns(N)).sum();
    let cell = (passed.wrapping_mul(ONES) >> 56) as usize;
    Some((cell / N, cell % N))
}
