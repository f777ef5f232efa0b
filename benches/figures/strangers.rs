//! Model players that play no part in training or tuning, so that they can test the coach.

use tty2048::internal::Bitboard;

use crate::styles::{LineCosts, Style, fall, ready_pairs, rise, tiles};

pub(crate) fn strangers() -> [Style; 2] {
    [wary_snake(), any_corner()]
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
    let Style { liking: foresight, .. } = Style::foreseeing("", 0.0, costs);
    let liking = move |before: Bitboard, way, after: Bitboard| {
        let in_corners = [0, 3, 12, 15].map(|cell| after.ranks().nth(cell));
        let keeps_corner = in_corners.contains(&Some(after.top_rank()));
        foresight(before, way, after) - if keeps_corner { 0.0 } else { 5000.0 }
    };
    Style { name: "any corner", liking: Box::new(liking), unsteadiness: 4.0 }
}
