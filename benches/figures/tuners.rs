//! Model players that the coach has not learned from. Its thresholds are set by their games.

use tty2048::internal::Bitboard;

use crate::model_player::{is_cornered, picturing};
use crate::styles::{LineCosts, Style, fall, ready_pairs, rise, tiles};

pub(crate) fn tuners() -> [Style; 4] {
    [wary_snake(), any_corner(), staircase(), neighbourly()]
}

/// Winds its chain down and up the columns from the top left. It pictures a 2 in the first and in
/// the last empty cell, and its best answer to each.
fn wary_snake() -> Style {
    let costs = LineCosts::new(|line, ranks| {
        let weights = ranks.map(|rank| rank.powf(2.5));
        let misplaced = if matches!(line, 5 | 7) { fall(weights) } else { rise(weights) };
        let care = [1.0, 1.0, 1.0, 1.0, 2.0, 0.6, 0.2, 0.1][line];
        let bulk: f32 = tiles(weights).iter().map(|weight| weight / 2.0 + 14.0).sum();
        care * misplaced + bulk - 12.0 * ready_pairs(ranks)
    });
    let liking = move |_, _, after: Bitboard| {
        let answer = |[board, _]: [Bitboard; 2]| {
            board.slides().into_iter().flatten().map(|next| costs.of(next)).fold(1e5, f32::min)
        };
        -after.spawns().take(1).chain(after.spawns().last()).map(answer).sum::<f32>() / 2.0
    };
    Style { name: "wary snake", liking: Box::new(liking), unsteadiness: 8.0 }
}

/// Takes whichever corner comes, and never gives it up while it has another move. Otherwise it
/// wants room, pairs, and no tile between two larger ones.
fn any_corner() -> Style {
    let costs = LineCosts::new(|_, ranks| {
        let weights = ranks.map(|rank| rank.powf(2.7));
        let wobble = rise(weights) + fall(weights) - (weights[0] - weights[3]).abs();
        let bulk: f32 = tiles(weights).iter().map(|weight| weight / 2.0 + 20.0).sum();
        0.7 * wobble + bulk - 25.0 * ready_pairs(ranks)
    });
    Style::foreseeing("any corner", 4.0, costs)
        .shunning(|_, _, after| if is_cornered(after) { 0.0 } else { 5000.0 })
}

/// Piles its tiles toward the top right corner: each costs its bulk for every step away from there.
fn staircase() -> Style {
    let costs = LineCosts::new(|line, ranks| {
        let steps = |at: usize| if line < 4 { 3 - at } else { 2 * at } as f32;
        let spread: f32 = (0..4).map(|at| steps(at) * ranks[at].powi(2)).sum();
        spread / 4.0 - 8.0 * ready_pairs(ranks)
    });
    picturing("staircase", 0.5, costs, usize::MAX)
}

/// Wants each tile beside tiles of about its size, and the large ones out of the middle.
fn neighbourly() -> Style {
    let costs = LineCosts::new(|_, ranks| {
        let weights = ranks.map(|rank| rank.powi(2));
        let tiles = tiles(weights);
        let steps: f32 = tiles.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
        let bulk: f32 = tiles.iter().map(|weight| weight + 10.0).sum();
        steps + bulk + 0.3 * (weights[1] + weights[2]) - 10.0 * ready_pairs(ranks)
    });
    picturing("neighbourly", 12.0, costs, usize::MAX)
}
