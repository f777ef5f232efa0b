//! Model players by the dozen, each with a mix of rules of thumb that is drawn at random.

use tty2048::Direction;
use tty2048::internal::{Bitboard, SplitMix64};

use crate::Result;
use crate::coaching::Advice;
use crate::model_player::{is_cornered, makes_2048, picturing};
use crate::styles::{LineCosts, Style, disorder, fall, ready_pairs, rise, tiles};

/// A style joins the crowd if it makes 2048 in so many of its trial games.
const WINS: std::ops::RangeInclusive<usize> = 6..=34;
const TRIALS: usize = 60;

/// Seeds 1 and 77 drew the crowds that helped to set the coach's thresholds.
const SEED: u64 = 2;
const STYLES: usize = 20;

/// The least, the median and the most of each figure of the advice, over the crowd.
pub(crate) fn advice() -> Result {
    let advise = |style: Style| Advice::to(&style);
    let tell = |advice: &Advice| println!("{advice}");
    let all: Vec<Advice> = crowd(SEED).take(STYLES).map(advise).inspect(tell).collect();
    let spread = |name: &str, figure: fn(&Advice) -> f64| {
        let mut figures: Vec<f64> = all.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        let median = f64::midpoint(figures[(STYLES - 1) / 2], figures[STYLES / 2]);
        println!("{name}: {:.1} to {:.1}, median {median:.1}", figures[0], figures[STYLES - 1]);
    };
    spread("wins", |it| it.wins);
    spread("moments a game", |it| it.moments);
    spread("worth", |it| it.worth);
    spread("with a why", |it| it.explained);
    Ok(())
}

/// Mid-level styles, the same for the same seed.
fn crowd(seed: u64) -> impl Iterator<Item = Style> {
    let (mut traits, mut games) = (SplitMix64::new(seed << 33), SplitMix64::new(seed << 34));
    let is_mid_level = move |style: &Style| {
        let wins = |_: &usize| makes_2048(style, Bitboard(0).spawned(games.draw()), &mut games);
        WINS.contains(&(0..TRIALS).filter(wins).count())
    };
    std::iter::repeat_with(move || random_style(&mut traits)).filter(is_mid_level)
}

fn between(random: &mut SplitMix64, least: f32, most: f32) -> f32 {
    least + (most - least) * random.draw().pick(1000) as f32 / 1000.0
}

/// Half of all styles do not mind a thing at all.
fn care(random: &mut SplitMix64, most: f32) -> f32 {
    between(random, -most, most).max(0.0)
}

fn random_style(random: &mut SplitMix64) -> Style {
    let power = between(random, 1.8, 3.2);
    // Costs are counted in what a merge of two 16s saves, whatever the power.
    let unit = 4f32.powf(power);
    let [order, spread, steps, middle] = [2.0, 0.5, 1.0, 1.0].map(|most| care(random, most));
    let [bulk, room, pairs] = [1.0, 1.0, 1.0].map(|most| between(random, 0.1, most));
    let (plan, slant) = (random.draw().pick(4), between(random, 1.0, 3.0));
    let costs = LineCosts::new(|line, ranks| {
        let weights = ranks.map(|rank| rank.powf(power) / unit);
        let tiles = tiles(weights);
        let misplaced = match (plan, line) {
            (0, _) | (1, 0..4) => disorder(weights),
            (2, 1 | 3) => 0.5 * fall(weights),
            _ => rise(weights),
        };
        let distance: f32 = (0..4).map(|at| at as f32 * weights[at]).sum();
        order * misplaced
            + spread * distance * if line < 4 { 1.0 } else { slant }
            + steps * tiles.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<f32>()
            + middle * (weights[1] + weights[2])
            + tiles.iter().map(|weight| bulk * weight + room).sum::<f32>()
            - pairs * ready_pairs(ranks)
    });
    let unsteadiness = 0.02 * 40f32.powf(between(random, 0.0, 1.0));
    let style = match random.draw().pick(4) {
        0 => picturing("crowd", unsteadiness, costs, usize::MAX),
        1 => picturing("crowd", unsteadiness, costs, 2),
        _ => Style::foreseeing("crowd", unsteadiness, costs),
    };
    let taboo = random.draw().pick(6);
    style.shunning(move |_, way, after| match taboo {
        0 if way == Direction::Down => 100.0,
        1 if !is_cornered(after) => 100.0,
        _ => 0.0,
    })
}
