//! Fits `assets/goals.json`: how often each judge's players go on to make a tile, by how likely
//! their board is to last and how far along it is.

use std::collections::BTreeMap;

use rayon::prelude::*;
use tty2048::internal::goal::{GoalCurves, KNOTS, Knot, progress};
use tty2048::internal::lessons::Lessons;
use tty2048::internal::{Bitboard, Expert, SplitMix64, TOP_RANK, lasting};
use tty2048::{Board, Direction, Game, Rules, Spawn};

use crate::styles::{Style, teachers};

/// Every so many moves give a sample.
const EVERY: usize = 3;
/// Games of the benchmarks have lower seeds.
const FIRST_SEED: u32 = 1 << 30;
/// The powers that are tried, in quarters. Higher ones fit better, but only because stronger
/// styles have better boards: they overstate what one move changes.
const QUARTERS: std::ops::RangeInclusive<u32> = 4..=8;

/// For each goal's rank, knot and power: the sums of `made × lasting^power` and of `lasting^(2 × power)`,
/// from which a least-squares fit follows, and the count of games that came by.
type Sums = BTreeMap<(u32, usize, u32), [f64; 3]>;

/// A move, and the judge's chance that the board lasts after it.
type Chooser<'a> = Box<dyn FnMut(&Board, &Rules) -> Option<(Direction, f64)> + 'a>;

/// The expert's curves take long, and so are fitted only when they are asked for.
pub(crate) fn fit(mut curves: GoalCurves, of_the_expert: bool) -> GoalCurves {
    let styles = teachers();
    let reference = |seed: u32| by_style(&styles[seed as usize % styles.len()], seed);
    let expert = |_| -> Chooser {
        Box::new(|board, rules| {
            let (way, value) = Expert::default().values(board, rules.spawn()).top()?;
            Some((way, value / 1000.0))
        })
    };
    if of_the_expert {
        curves.insert("expert".into(), curves_of(4, 11..=15, 200, *QUARTERS.start(), expert));
        curves.insert("expert-3x3".into(), curves_of(3, 6..=9, 5_000, *QUARTERS.start(), expert));
    } else {
        curves.insert("coach".into(), curves_of(4, 7..=12, 3_000, *QUARTERS.end(), reference));
    }
    curves
}

fn by_style(style: &Style, seed: u32) -> Chooser<'_> {
    let mut random = SplitMix64::new(1 << 40 | u64::from(seed));
    Box::new(move |board, rules| {
        let bits = Bitboard::lowered(board, rules.spawn(), TOP_RANK)?;
        let way = style.choose(bits, (style.home, Lessons::ALL), &mut random)?.0;
        Some((way, lasting::after_each_move(board, rules.spawn(), style.home)?.get(way)?))
    })
}

fn curves_of<'a>(
    size: usize,
    ranks: std::ops::RangeInclusive<u32>,
    games: u32,
    most_quarters: u32,
    chooser: impl Fn(u32) -> Chooser<'a> + Sync,
) -> BTreeMap<u32, Vec<Knot>> {
    let rules = Rules::new(size, None, Spawn::TwoFour).unwrap_or_default();
    let of_game = |seed: u32| {
        let (mut game, mut choose, mut samples) =
            (Game::new(rules, seed), chooser(seed), Vec::new());
        while let Some((way, lasting)) =
            choose(game.board(), &rules).filter(|_| top_rank(game.board()) < *ranks.end())
        {
            samples.extend(
                game.moves().len().is_multiple_of(EVERY).then_some((*game.board(), lasting)),
            );
            _ = game.play(way);
        }
        sums(&samples, top_rank(game.board()), ranks.clone(), most_quarters)
    };
    let mut all = Sums::new();
    // In batches and in order, so that the sums do not depend on the threads.
    for batch in (FIRST_SEED..FIRST_SEED + games).collect::<Vec<_>>().chunks(100) {
        for (key, part) in
            batch.par_iter().map(|&seed| of_game(seed)).collect::<Vec<_>>().into_iter().flatten()
        {
            let sum = all.entry(key).or_default();
            *sum = std::array::from_fn(|at| sum[at] + part[at]);
        }
    }
    ranks.map(|rank| (rank, knots(&all, rank))).collect()
}

fn top_rank(board: &Board) -> u32 {
    board.largest().map_or(0, tty2048::Tile::exponent)
}

fn sums(
    samples: &[(Board, f64)],
    reached: u32,
    ranks: std::ops::RangeInclusive<u32>,
    most_quarters: u32,
) -> Sums {
    let mut sums = Sums::new();
    for (board, lasting) in samples {
        for rank in ranks.clone().filter(|&rank| rank > top_rank(board)) {
            let knot = progress(board, 1 << rank).round() as usize;
            for quarters in *QUARTERS.start()..=most_quarters {
                let (sum, term) = (
                    sums.entry((rank, knot, quarters)).or_default(),
                    lasting.powf(f64::from(quarters) / 4.0),
                );
                *sum =
                    [sum[0] + if reached >= rank { term } else { 0.0 }, sum[1] + term * term, 1.0];
            }
        }
    }
    sums
}

/// A knot that too few games came by is like the one before it.
fn knots(sums: &Sums, rank: u32) -> Vec<Knot> {
    const LEAST_WEIGHT: f64 = 20.0;
    const FEWEST_GAMES: f64 = 20.0;
    let fitted = |knot: usize| {
        let fits = sums
            .range((rank, knot, 0)..(rank, knot + 1, 0))
            .filter(|(_, sum)| sum[1] >= LEAST_WEIGHT && sum[2] >= FEWEST_GAMES);
        let explained = |[both, squares, _]: &[f64; 3]| both * both / squares;
        let (&(.., quarters), [both, squares, _]) =
            fits.max_by(|one, other| explained(one.1).total_cmp(&explained(other.1)))?;
        Some(Knot((both / squares * 1000.0).round() / 1000.0, f64::from(quarters) / 4.0))
    };
    let first = (0..KNOTS).find_map(fitted).unwrap_or(Knot(1.0, 1.0));
    (0..KNOTS)
        .scan(first, |last, knot| {
            *last = fitted(knot).unwrap_or(*last);
            Some(*last)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_long_game_does_not_make_a_knot() {
        let sums =
            Sums::from([((14, 32, 4), [90.0, 100.0, 50.0]), ((14, 33, 4), [0.0, 300.0, 1.0])]);
        assert!(knots(&sums, 14).iter().all(|knot| knot.0 == 0.9));
    }
}
