//! The boards that a stage is played from: those at which the stage before has ended, ready-made
//! ones, and either as a person might have left them.

use tty2048::internal::neural::{self, LARGE, Neural, STAGES};
use tty2048::internal::{Bitboard, SplitMix64};

use crate::jumbling::jumbled;

/// Most people's games end within so many stages, so these get more turns and more untidy boards.
const EARLY: usize = 8;
const READY_MADE_EVERY: usize = 3;
const UNTIDY_EVERY: usize = 10;
const EARLY_UNTIDY_EVERY: usize = 2;
/// For each stage.
const KEPT: usize = 256;
/// The search seldom comes to an end that is below this share of par, so only one in so many is kept.
const POOR: f32 = 0.9;
const POOR_EVERY: usize = 4;
/// The share of a stage's starts that are below its par.
const BELOW_PAR: f32 = 0.8;

/// Where the large tiles of a ready-made board are.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Block,
    Snake,
    /// Within the first so many cells of two rows, each tile beside a larger one.
    Grown(usize),
}

/// How a course mixes its starts.
pub(super) struct Mix {
    /// How often a stage is played, by its count of large tiles.
    pub turns: [usize; 7],
    pub shapes: &'static [Shape],
}

pub(super) struct Starts {
    /// For each stage in turn, boards that await their new tile; an empty one where there is none yet.
    pub arrivals: Vec<Bitboard>,
    turns: Vec<usize>,
    shapes: &'static [Shape],
}

impl Starts {
    pub(super) const BOARDS: usize = STAGES * KEPT;

    pub(super) fn new(arrivals: Vec<Bitboard>, mix: &Mix) -> Self {
        let turns = |stage: usize| {
            let is_at_an_end = !(EARLY..STAGES - 1).contains(&stage);
            vec![stage; mix.turns[stage.count_ones() as usize] + 2 * usize::from(is_at_an_end)]
        };
        Self { arrivals, turns: (0..STAGES).flat_map(turns).collect(), shapes: mix.shapes }
    }

    /// A board that awaits its move.
    pub(super) fn draw(&self, random: &mut SplitMix64) -> Bitboard {
        let stage = self.turns[random.draw().pick(self.turns.len())];
        let arrival = self.arrivals[stage * KEPT + random.draw().pick(KEPT)];
        let board = if arrival.0 == 0 || random.draw().pick(READY_MADE_EVERY) == 0 {
            ready_made(stage, self.shapes[random.draw().pick(self.shapes.len())], random)
        } else {
            arrival.spawned(random.draw())
        };
        let every = if stage < EARLY { EARLY_UNTIDY_EVERY } else { UNTIDY_EVERY };
        if random.draw().pick(every) == 0 { untidy(board, random) } else { board }
    }

    pub(super) fn note(&mut self, arrival: Bitboard, network: &Neural, random: &mut SplitMix64) {
        let stage = neural::stage(arrival);
        if network.own_value(arrival) > POOR * network.pars[stage]
            || random.draw().pick(POOR_EVERY) == 0
        {
            self.arrivals[stage * KEPT + random.draw().pick(KEPT)] = arrival;
        }
    }

    /// `None` for a stage that has not been reached.
    pub(super) fn par(&self, stage: usize, network: &Neural) -> Option<f32> {
        let boards = self.arrivals[stage * KEPT..][..KEPT].iter().filter(|it| it.0 != 0);
        let mut values: Vec<f32> = boards.map(|&it| network.own_value(it)).collect();
        values.sort_by(f32::total_cmp);
        values.get((values.len() as f32 * BELOW_PAR) as usize).copied()
    }
}

impl Shape {
    /// From that of the largest tile.
    fn cells(self, random: &mut SplitMix64) -> [usize; 6] {
        let width = match self {
            Self::Block => return [0, 1, 2, 4, 5, 6],
            Self::Snake => return [0, 1, 2, 3, 7, 6],
            Self::Grown(width) => width,
        };
        let are_neighbours = |one: usize, other: usize| {
            (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
        };
        let mut cells = [0; 6];
        for count in 1..cells.len() {
            let taken = &cells[..count];
            let free: Vec<usize> = (0..width)
                .chain(4..4 + width)
                .filter(|cell| {
                    !taken.contains(cell) && taken.iter().any(|it| are_neighbours(*it, *cell))
                })
                .collect();
            cells[count] = free[random.draw().pick(free.len())];
        }
        cells
    }
}

/// A stage's large tiles in a shape, and a few others of any size up to some limit.
fn ready_made(stage: usize, shape: Shape, random: &mut SplitMix64) -> Bitboard {
    let shape = shape.cells(random);
    let digits = (0..6).rev().filter(|digit| stage.min(STAGES - 2) >> digit & 1 == 1);
    let tiles = digits.zip(shape).map(|(digit, cell)| u64::from(LARGE + digit) << (4 * cell));
    let (mut board, largest) = (Bitboard(tiles.sum()), 2 + random.draw().pick(7));
    if stage == STAGES - 1 {
        board = with_tile(board, LARGE.into(), random);
    }
    for _ in 0..2 + random.draw().pick(5) {
        board = with_tile(board, 1 + random.draw().pick(largest) as u64, random);
    }
    board
}

/// In any empty cell.
fn with_tile(board: Bitboard, rank: u64, random: &mut SplitMix64) -> Bitboard {
    let cell = board.spawned(random.draw()).cells_from(1) & board.empty_cells();
    Bitboard(board.0 | (cell * rank))
}

/// With tiles that have not been merged, with tiles in each other's places, or after careless moves.
fn untidy(mut board: Bitboard, random: &mut SplitMix64) -> Bitboard {
    let [splits, swaps, careless] =
        [8, 6, 20].map(|most| random.draw().pick(2) * (1 + random.draw().pick(most)));
    for _ in 0..splits {
        let shift = 4 * random.draw().pick(16);
        if let rank @ 3.. = board.0 >> shift & 0xf
            && board.empty_cells().count_ones() > 2
        {
            board = with_tile(Bitboard(board.0 - (1 << shift)), rank - 1, random);
        }
    }
    jumbled(board, swaps, careless, random)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_grown_block_is_whole_and_comes_in_the_orders_that_people_keep() {
        let mut random = SplitMix64::new(1);
        let orders: BTreeSet<_> = (0..500).map(|_| Shape::Grown(3).cells(&mut random)).collect();
        assert!(orders.iter().all(|&it| BTreeSet::from(it) == BTreeSet::from([0, 1, 2, 4, 5, 6])));
        for order in [[0, 1, 2, 4, 5, 6], [0, 1, 2, 6, 5, 4], [0, 4, 1, 5, 2, 6]] {
            assert!(orders.contains(&order), "{order:?}");
        }
    }
}
