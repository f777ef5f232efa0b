//! The chance and the grades from 4096 up, on boards whose large tiles stand in a block or a snake.

use rayon::prelude::*;
use tty2048::internal::lessons::Home;
use tty2048::internal::{Bitboard, Evaluation, Expert, JudgeChoice, SplitMix64};
use tty2048::{Direction, Rules, Spawn};

use crate::Result;
use crate::solver::{Problem, Solution};
use crate::soundness::reaches;

/// Three cells by two, in the first corner.
pub(crate) const BLOCK: u64 = 0x0fff_0fff;
/// Each with its cells, as a mask and from that of the largest tile.
const SHAPES: [(&str, u64, [usize; 6]); 2] =
    [("block", BLOCK, [0, 1, 2, 4, 5, 6]), ("snake", 0xff00_ffff, [0, 1, 2, 3, 7, 6])];
/// Blocks whose second row runs back, and whose tiles go by columns. The players take them in turn.
const OTHER_ORDERS: [[usize; 6]; 2] = [[0, 1, 2, 6, 5, 4], [0, 4, 1, 5, 2, 6]];
/// The rank of the largest tile, how many are in place, and how many players begin so.
const KINDS: [(u8, usize, u32); 7] =
    [(12, 5, 40), (12, 6, 40), (13, 5, 40), (13, 6, 60), (14, 4, 20), (14, 5, 80), (14, 6, 1000)];
const SLIP_EVERY: usize = 10;
const RARE_BELOW: f64 = 0.6;
const TRIES_OF_THE_RARE: u32 = 10;
const NEAR_THE_BEST: f32 = 0.02;

fn evaluate(board: Bitboard) -> Option<Evaluation> {
    let board = board.to_board();
    JudgeChoice::Auto.evaluate(&board, &Rules::default(), Home::of_board(&board, Spawn::TwoFour))
}

/// The large tiles, and four new ones.
fn opening(cells: &[usize], top: u8, random: &mut SplitMix64) -> Bitboard {
    let tiles = cells.iter().zip(0..).map(|(cell, at)| u64::from(top - at) << (4 * cell));
    (0..4).fold(Bitboard(tiles.sum()), |board, _| board.spawned(random.draw()))
}

pub(crate) fn grades() -> Result {
    for (name, held, cells) in SHAPES {
        let (solution, mut random) = (Solution::of(Problem::of_512(held)), SplitMix64::new(7));
        let (mut exact, mut near, mut faults) = (0.0, 0, 0);
        for _ in 0..100 {
            let mut board = opening(&cells, 14, &mut random);
            exact += solution.best(board);
            while let best @ 0.001..0.9999 = solution.best(board)
                && let Some(evaluation) = evaluate(board)
            {
                let values = Direction::ALL.into_iter().zip(solution.moves(board));
                for (way, _) in values.clone().filter(|it| it.1 >= Some(best - NEAR_THE_BEST)) {
                    (near, faults) = (near + 1, faults + u32::from(evaluation.is_fault(way)));
                }
                let way = values.clone().find(|it| it.1 == Some(best)).ok_or("no best move")?.0;
                board = board.slide(way).ok_or("a blocked move")?.spawned(random.draw());
            }
        }
        let by_the_expert = (0..300)
            .into_par_iter()
            .filter(|&seed| {
                makes_the_goal(opening(&cells, 14, &mut SplitMix64::new(seed.into())), seed, 32768)
            })
            .count();
        let share = 100.0 * f64::from(faults) / f64::from(near);
        println!(
            "{name}: exact play makes the 512 in {exact:.1}%; of {near} moves within 2 points of its best, {share:.1}% are faults. The expert makes 32768 in {by_the_expert} of 300."
        );
    }
    Ok(())
}

/// The boards of a player who holds the large tiles still, and slips now and then.
fn boards_on_the_way(cells: &[usize], top: u8, random: &mut SplitMix64) -> Vec<Bitboard> {
    let held: u64 = cells.iter().map(|cell| 0xf << (4 * cell)).sum();
    let last = top + 1 - cells.len() as u8;
    let first = opening(cells, top, random);
    let moves = random.draw().pick((1 << last.min(9)) * 2 / 5);
    let next = |board: &Bitboard| {
        let values = Expert::default().values(&board.to_board(), Spawn::TwoFour);
        let holds =
            |way: &Direction| board.slide(*way).is_some_and(|it| it.0 & held == board.0 & held);
        let mut ways: Vec<Direction> = Direction::ALL.into_iter().filter(holds).collect();
        ways.sort_by(|one, other| {
            values.get(*other).unwrap_or(0.0).total_cmp(&values.get(*one).unwrap_or(0.0))
        });
        let slips = random.draw().pick(SLIP_EVERY) == 0;
        let way = ways.get(usize::from(slips)).or(ways.first())?;
        Some(board.slide(*way)?.spawned(random.draw()))
    };
    std::iter::successors(Some(first), next).take(1 + moves).collect()
}

/// For each tenth, the chance that is said of one board on a player's way, and how often the expert
/// made the goal from there. Most boards are in two tenths, so a plain sample would test no other.
fn said_and_done(cells: &[usize], top: u8, seed: u32) -> [Option<(f64, f64)>; 10] {
    let mut random = SplitMix64::new(u64::from(seed) << 32);
    let mut tenths: [Vec<(Bitboard, Evaluation)>; 10] = Default::default();
    for board in boards_on_the_way(cells, top, &mut random) {
        if let Some(evaluation) = evaluate(board) {
            tenths[((10.0 * evaluation.chance()) as usize).min(9)].push((board, evaluation));
        }
    }
    tenths.map(|boards| {
        let (board, evaluation) = boards.get(random.draw().pick(boards.len().max(1)))?;
        let tries = if evaluation.chance() < RARE_BELOW { TRIES_OF_THE_RARE } else { 1 };
        let makes_it = |_: &u32| makes_the_goal(*board, random.draw().0 as u32, evaluation.goal);
        Some((evaluation.chance(), (0..tries).filter(makes_it).count() as f64 / f64::from(tries)))
    })
}

fn makes_the_goal(board: Bitboard, seed: u32, goal: u64) -> bool {
    reaches(goal, board.to_board(), seed, &mut Expert::default())
}

pub(crate) fn chance() -> Result {
    let shapes = SHAPES.map(|(name, _, cells)| (name, [cells; 2]));
    for (name, orders) in shapes.into_iter().chain([("other blocks", OTHER_ORDERS)]) {
        let mut players = Vec::new();
        for ((top, count, seeds), kind) in KINDS.into_iter().zip(0..) {
            let of_seed = |seed: u32| said_and_done(&orders[seed as usize % 2][..count], top, seed);
            let own: Vec<_> =
                (10_000 * kind..10_000 * kind + seeds).into_par_iter().map(of_seed).collect();
            let cases = own.iter().flatten().flatten();
            println!("{name}, {count} tiles from {}: {}", 1 << top, in_words(cases));
            players.extend(own);
        }
        for tenth in 0..10 {
            println!("  {}", in_words(players.iter().filter_map(|it| it[tenth].as_ref())));
        }
    }
    Ok(())
}

fn in_words<'a>(cases: impl Iterator<Item = &'a (f64, f64)>) -> String {
    let (said, done, count) = cases
        .fold((0.0, 0.0, 0.0), |sums, (said, done)| (sums.0 + said, sums.1 + done, sums.2 + 1.0));
    format!("said {:.0}%, achieved {:.0}% of {count}", 100.0 * said / count, 100.0 * done / count)
}
