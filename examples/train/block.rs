//! How the network for the block learns: from the solver's value of every move in the solver's own games.

use std::time::Instant;

use tty2048::internal::block::{self, ACTIVE, HEADER, HELD, INPUTS, NARROW, UNIT, WEIGHTS, WIDE};
use tty2048::internal::network::logistic;
use tty2048::internal::{Bitboard, SplitMix64};

use crate::solver::{Problem, Solution};
use crate::{Args, HORIZON, Round, Schedule};

const SCHEDULE: Schedule = Schedule { rounds: 7, rates: (0.02, 0.0007) };
/// So many games take turns, since the boards of one are too alike to learn from in a row.
const GAMES: usize = 4096;
/// One move in so many is any that holds the block, so that it also learns people's boards.
const SLIP_EVERY: usize = 60;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 * UNIT;

pub(crate) fn train(args: &Args) -> Vec<u8> {
    let problem =
        Problem { reward: block::reward, reprieve: 1.0 / HORIZON, ..Problem::of_512(HELD) };
    let (solution, mut random) = (Solution::of(problem), SplitMix64::new(args.seed.into()));
    let mut weights: Vec<f32> =
        (0..WEIGHTS).map(|_| (random.draw().pick(2001) as f32 - 1000.0) / 6000.0).collect();
    let mut games = vec![Bitboard(HELD); GAMES];
    for (number, Round { mut random, moves, rate }) in SCHEDULE.rounds_after(0, args) {
        let (started, mut squares, mut count) = (Instant::now(), 0.0, 0.0);
        for turn in 0..moves {
            let board = games[turn % GAMES].spawned(random.draw());
            let open = board.slides().into_iter().zip(solution.moves(board));
            let open: Vec<(Bitboard, f32)> =
                open.filter_map(|(after, value)| after.zip(value)).collect();
            let is_unfinished = |after: Bitboard| after.cells_from(problem.goal) == HELD;
            for &(after, value) in open.iter().filter(|it| is_unfinished(it.0)) {
                let error = learn(&mut weights, &block::inputs(after), value, rate);
                (squares, count) = (squares + f64::from(error * error), count + 1.0);
            }
            let chosen = match random.draw().pick(SLIP_EVERY) {
                0 => open.get(random.draw().pick(open.len())),
                _ => open.iter().max_by(|one, other| one.1.total_cmp(&other.1)),
            };
            let next = chosen.filter(|it| is_unfinished(it.0) && it.1 > 0.0);
            games[turn % GAMES] = next.map_or_else(|| opening(&mut random), |it| it.0);
        }
        for weight in &mut weights {
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
        println!(
            "round {number}: off by {:.4}, in {:.0?}",
            (squares / count).sqrt(),
            started.elapsed()
        );
    }
    HEADER
        .iter()
        .copied()
        .chain(weights.iter().map(|weight| (weight / UNIT).round() as i8 as u8))
        .collect()
}

/// The block, and a few tiles of any size up to some limit.
fn opening(random: &mut SplitMix64) -> Bitboard {
    let (mut board, largest) = (Bitboard(HELD), 2 + random.draw().pick(7));
    for _ in 0..2 + random.draw().pick(5) {
        let cell =
            (board.spawned(random.draw()).cells_from(1) & board.empty_cells()).trailing_zeros();
        board.0 |= (1 + random.draw().pick(largest) as u64) << cell;
    }
    board
}

/// One step down the cross-entropy. Returns how far off it was.
#[inline]
fn learn(weights: &mut [f32], inputs: &[usize; ACTIVE], target: f32, rate: f32) -> f32 {
    let (wide, narrow, log_odds) = block::layers(weights, inputs);
    let error = target - logistic(log_odds);
    let (first, rest) = weights.split_at_mut(INPUTS * WIDE);
    let (second, last) = rest.split_at_mut(WIDE * NARROW);
    let pull: [f32; NARROW] =
        std::array::from_fn(|at| if narrow[at] > 0.0 { rate * error * last[at] } else { 0.0 });
    (0..NARROW).for_each(|at| last[at] += rate * error * narrow[at]);
    let mut pulled = [0.0; WIDE];
    for (unit, row) in
        second.as_chunks_mut::<NARROW>().0.iter_mut().enumerate().filter(|it| wide[it.0] > 0.0)
    {
        // Sums in lanes compile to vector code.
        let mut lanes = [0.0; 8];
        for at in 0..NARROW {
            lanes[at % 8] += row[at] * pull[at];
            row[at] += pull[at] * wide[unit];
        }
        pulled[unit] = lanes.iter().sum();
    }
    for &input in inputs {
        let row = &mut first.as_chunks_mut::<WIDE>().0[input];
        (0..WIDE).for_each(|at| row[at] += pulled[at]);
    }
    error
}
