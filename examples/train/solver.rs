//! Exact play while six large tiles are held still: the chance of making one more tile in the ten
//! cells that are left.
//!
//! A move keeps the sum of the free tiles, and a new tile raises it. So every board is solved, a
//! sum at a time, from the highest down.

use rayon::prelude::*;
use tty2048::internal::Bitboard;

/// The free cells are numbered in two halves of so many.
const HALF: usize = 5;
const SCALE: f32 = u16::MAX as f32;

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    /// The cells that are held, with the rank that merges with nothing.
    pub held: u64,
    /// The rank of the tile to make.
    pub goal: u8,
    /// The free tiles may add up to this, and no more.
    pub limit: u32,
    /// What it is worth to have made the tile, by the board after that move.
    pub reward: fn(Bitboard) -> f32,
}

impl Problem {
    /// The plain chance of one more 512.
    pub(crate) fn of_512(held: u64) -> Self {
        Self { held, goal: 9, limit: 560, reward: |_| 1.0 }
    }
}

/// A place for each board, by half the sum of its free tiles and then by its two halves.
struct Numbering {
    /// For each row and its contents, what that adds to the codes of the two halves.
    codes: [Vec<[u32; 2]>; 4],
    /// For each code, the half's sum and its place among those of that sum.
    places: Vec<(u16, u16)>,
    /// For each sum, the tiles of each such half, as the first half and as the second.
    halves: Vec<Vec<[u64; 2]>>,
    /// For each sum of both halves and of the first, where those boards begin.
    starts: Vec<Vec<usize>>,
}

impl Numbering {
    fn new(Problem { held, goal, limit, .. }: Problem) -> Self {
        let free: Vec<usize> = (0..16).filter(|cell| held >> (4 * cell) & 1 == 0).collect();
        let (base, sums) = (u32::from(goal), limit as usize / 2 + 1);
        let codes = std::array::from_fn(|row| {
            let of_row = |bits: u32| {
                let mut codes = [0; 2];
                for (at, cell) in free.iter().enumerate().filter(|it| it.1 / 4 == row) {
                    codes[at / HALF] +=
                        (bits >> (4 * (cell % 4)) & 0xf) * base.pow((at % HALF) as u32);
                }
                codes
            };
            (0..1 << 16).map(of_row).collect()
        });
        let (mut places, mut halves) = (Vec::new(), vec![Vec::new(); sums.max(HALF << goal)]);
        for code in 0..base.pow(HALF as u32) {
            let ranks = || (0..HALF).map(|at| u64::from(code / base.pow(at as u32) % base));
            let sum: usize = ranks().map(|rank| (1 << rank) / 2).sum();
            let tiles = |first: usize| {
                ranks().zip(&free[first..]).map(|(rank, cell)| rank << (4 * cell)).sum()
            };
            places.push((sum as u16, halves[sum].len() as u16));
            halves[sum].push([tiles(0), tiles(HALF)]);
        }
        let mut count = 0;
        let starts = (0..sums).map(|sum| {
            let mut starts = vec![count];
            for first in 0..=sum {
                count += halves[first].len() * halves[sum - first].len();
                starts.push(count);
            }
            starts
        });
        let starts = starts.collect();
        Self { codes, places, halves, starts }
    }

    /// For a board whose free tiles are below the goal. `None` if they are over the limit.
    #[inline]
    fn place(&self, board: Bitboard) -> Option<usize> {
        let rows =
            [0, 1, 2, 3].map(|row| self.codes[row][usize::from((board.0 >> (16 * row)) as u16)]);
        let [(first, major), (second, minor)] = [0, 1].map(|half| {
            let (sum, place) =
                self.places[rows.iter().map(|codes| codes[half] as usize).sum::<usize>()];
            (usize::from(sum), usize::from(place))
        });
        Some(self.starts.get(first + second)?[first] + major * self.halves[second].len() + minor)
    }

    /// The free tiles of each board with this sum, in the order of their places.
    fn layer(&self, sum: usize) -> Vec<u64> {
        let mut boards = Vec::new();
        for first in 0..=sum {
            for [major, _] in &self.halves[first] {
                boards.extend(self.halves[sum - first].iter().map(|[_, minor]| major | minor));
            }
        }
        boards
    }
}

pub(crate) struct Solution {
    problem: Problem,
    numbering: Numbering,
    /// Of each board while it awaits its new tile.
    values: Vec<u16>,
}

impl Solution {
    pub(crate) fn of(problem: Problem) -> Self {
        let numbering = Numbering::new(problem);
        let count = numbering.starts.iter().flatten().copied().max().unwrap_or(0);
        let mut solution = Self { problem, numbering, values: vec![0; count] };
        // For each of the next two sums, its first place and its boards' values before a move.
        let mut later: [(usize, Vec<f32>); 2] = Default::default();
        for sum in (0..solution.numbering.starts.len()).rev() {
            let (boards, first) =
                (solution.numbering.layer(sum), solution.numbering.starts[sum][0]);
            let Self { numbering, values, .. } = &mut solution;
            values[first..].par_iter_mut().zip(&boards).for_each(|(value, free)| {
                let (mut total, mut cells) = (0.0, 0_u8);
                for spawned in Bitboard(free | problem.held).spawns() {
                    let [small, large] = [0, 1].map(|at| {
                        numbering.place(spawned[at]).map_or(0.0, |it| later[at].1[it - later[at].0])
                    });
                    (total, cells) = (total + 0.9 * small + 0.1 * large, cells + 1);
                }
                let mean = total / f32::from(cells.max(1));
                *value = (mean * SCALE + 0.5) as u16;
            });
            let before = boards.par_iter().map(|free| solution.best(Bitboard(free | problem.held)));
            later = [(first, before.collect()), std::mem::take(&mut later[0])];
        }
        solution
    }

    /// The value of a board before its move. What stands in the held cells does not matter.
    #[inline]
    pub(crate) fn best(&self, board: Bitboard) -> f32 {
        self.moves(board).into_iter().flatten().fold(0.0, f32::max)
    }

    /// The value after each move; `None` where it changes nothing or shifts a held tile.
    #[inline]
    pub(crate) fn moves(&self, board: Bitboard) -> [Option<f32>; 4] {
        let held = self.problem.held;
        let slides = Bitboard::<4>(board.0 | held).slides();
        slides.map(|slid| slid.filter(|it| it.cells_from(15) == held).map(|it| self.after(it)))
    }

    /// The value of a board that awaits its new tile.
    #[inline]
    pub(crate) fn after(&self, board: Bitboard) -> f32 {
        if board.cells_from(self.problem.goal) & !self.problem.held != 0 {
            return (self.problem.reward)(board);
        }
        self.numbering.place(board).map_or(0.0, |at| f32::from(self.values[at]) / SCALE)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// A search that shares nothing with the solver but the slides.
    fn searched(board: Bitboard, problem: Problem, known: &mut HashMap<u64, f32>) -> f32 {
        let sum: u32 = board.ranks().filter(|rank| (1..15).contains(rank)).map(|it| 1 << it).sum();
        if let Some(value) = known.get(&board.0).copied().or((sum > problem.limit).then_some(0.0)) {
            return value;
        }
        let mut best = 0.0_f32;
        for after in board.slides().into_iter().flatten() {
            if after.0 & problem.held != problem.held {
                continue;
            }
            let cells = after.spawns().count() as f32;
            let mut next = |board| searched(board, problem, known) / cells;
            best = best.max(if after.ranks().any(|rank| rank == problem.goal) {
                1.0
            } else {
                after.spawns().map(|[small, large]| 0.9 * next(small) + 0.1 * next(large)).sum()
            });
        }
        known.insert(board.0, best);
        best
    }

    #[test]
    fn a_plain_search_finds_the_same_chances() {
        for held in [0x0fff_0fff, 0xff00_ffff] {
            let problem = Problem { goal: 5, limit: 38, ..Problem::of_512(held) };
            let (solution, mut known) = (Solution::of(problem), HashMap::new());
            let start = searched(Bitboard(held | 0x0011_0012 << 32), problem, &mut known);
            assert!(start > 0.01 && start < 0.999 && known.len() > 1000, "{start}");
            for (board, value) in known {
                assert!((solution.best(Bitboard(board)) - value).abs() < 1e-3, "{board:x}");
            }
        }
    }
}
