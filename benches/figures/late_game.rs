//! The chance and the grades from 4096 up, on boards whose large tiles stand in a block or a snake.

use rayon::prelude::*;
use tty2048::internal::lessons::Home;
use tty2048::internal::{Appraisal, Bitboard, Expert, JudgeChoice, SplitMix64};
use tty2048::{Direction, Rules, Spawn};

use crate::Result;
use crate::solver::{Problem, Solution};
use crate::soundness::reaches;

/// Each with its cells, as a mask and from that of the largest tile.
const SHAPES: [(&str, u64, [usize; 6]); 2] =
    [("block", 0x0fff_0fff, [0, 1, 2, 4, 5, 6]), ("snake", 0xff00_ffff, [0, 1, 2, 3, 7, 6])];
/// The rank of the largest tile, how many are in place, and how many boards there are of that kind.
const KINDS: [(u8, usize, u32); 7] =
    [(12, 5, 40), (12, 6, 40), (13, 5, 40), (13, 6, 60), (14, 4, 20), (14, 5, 80), (14, 6, 320)];
const NEAR_THE_BEST: f32 = 0.02;

fn appraise(board: Bitboard) -> Option<Appraisal> {
    let board = board.to_board();
    JudgeChoice::Auto.appraise(&board, &Rules::default(), Home::of_board(&board, Spawn::TwoFour))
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
                && let Some(appraisal) = appraise(board)
            {
                let values = Direction::ALL.into_iter().zip(solution.moves(board));
                for (way, _) in values.clone().filter(|it| it.1 >= Some(best - NEAR_THE_BEST)) {
                    (near, faults) = (near + 1, faults + u32::from(appraisal.is_fault(way)));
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

/// A board of a player who holds the large tiles still, and slips now and then.
fn board_on_the_way(cells: &[usize], top: u8, random: &mut SplitMix64) -> Option<Bitboard> {
    let held: u64 = cells.iter().map(|cell| 0xf << (4 * cell)).sum();
    let last = top + 1 - cells.len() as u8;
    let mut board = opening(cells, top, random);
    for _ in 0..random.draw().pick((1 << last.min(9)) * 2 / 5) {
        let values = Expert::default().values(&board.to_board(), Spawn::TwoFour);
        let holds =
            |way: &Direction| board.slide(*way).is_some_and(|it| it.0 & held == board.0 & held);
        let mut ways: Vec<Direction> = Direction::ALL.into_iter().filter(holds).collect();
        ways.sort_by(|one, other| {
            values.get(*other).unwrap_or(0.0).total_cmp(&values.get(*one).unwrap_or(0.0))
        });
        let slips = random.draw().pick(40) == 0;
        let Some(&way) = ways.get(usize::from(slips)).or(ways.first()) else { break };
        board = board.slide(way)?.spawned(random.draw());
    }
    Some(board)
}

/// The chance that is said, and whether the expert made the goal.
fn said_and_done(cells: &[usize], top: u8, seed: u32) -> Option<(f64, bool)> {
    let board = board_on_the_way(cells, top, &mut SplitMix64::new(u64::from(seed) << 32))?;
    let appraisal = appraise(board)?;
    Some((appraisal.chance(), makes_the_goal(board, seed, appraisal.goal)))
}

fn makes_the_goal(board: Bitboard, seed: u32, goal: u64) -> bool {
    reaches(goal, board.to_board(), seed, &mut Expert::default())
}

pub(crate) fn chance() -> Result {
    for (name, _, cells) in SHAPES {
        let mut tenths = [(0.0, 0.0, 0.0); 10];
        for ((top, count, boards), kind) in KINDS.into_iter().zip(0..) {
            let seeds = (1000 * kind..1000 * kind + boards).into_par_iter();
            let cases: Vec<(f64, bool)> =
                seeds.filter_map(|seed| said_and_done(&cells[..count], top, seed)).collect();
            let mut all = (0.0, 0.0, 0.0);
            for (said, done) in cases {
                for sums in [&mut all, &mut tenths[((10.0 * said) as usize).min(9)]] {
                    *sums = (sums.0 + said, sums.1 + f64::from(u8::from(done)), sums.2 + 1.0);
                }
            }
            println!("{name}, {count} tiles from {}: {}", 1 << top, in_words(all));
        }
        tenths
            .into_iter()
            .filter(|it| it.2 > 0.0)
            .for_each(|sums| println!("  {}", in_words(sums)));
    }
    Ok(())
}

fn in_words((said, done, count): (f64, f64, f64)) -> String {
    format!("said {:.0}%, achieved {:.0}% of {count}", 100.0 * said / count, 100.0 * done / count)
}
