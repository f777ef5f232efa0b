//! Model players that play no part in training or tuning, so that they can test the coach.
//! Whoever tunes by their figures must move them to the teachers, and write others.

use tty2048::Direction;

use crate::model_player::picturing;
use crate::styles::{LineCosts, Style, points, ready_pairs, rise, tiles};

/// Two beginners and two keen players.
pub(crate) fn strangers() -> [Style; 4] {
    [hunter(), two_keys(), wall(), two_row_snake()]
}

fn fall(weights: [f32; 4]) -> f32 {
    rise(weights.map(|weight| -weight))
}

fn disorder(weights: [f32; 4]) -> f32 {
    rise(weights).min(fall(weights))
}

/// Goes for the merge that scores most at once, wherever it is.
fn hunter() -> Style {
    Style::new("hunter", 3.0, |before, _, after| points(before, after))
        .at_home(Direction::Down, Direction::Right)
}

/// Drums on Down and Left, and tries another key only when neither works.
fn two_keys() -> Style {
    let liking = |_, way, _| f32::from(matches!(way, Direction::Down | Direction::Left));
    Style::new("two keys", 0.01, liking).at_home(Direction::Left, Direction::Down)
}

/// Builds a wall of large tiles down the right side, from the top right corner. It minds a gap in
/// the wall, and is loath to play Left.
fn wall() -> Style {
    let costs = LineCosts::new(|line, ranks| {
        let weights = ranks.map(|rank| rank.powf(2.4));
        let misplaced = match line {
            0..4 => fall(weights),
            7 => 1.5 * rise(weights) + 10.0 * (4 - tiles(ranks).len()) as f32,
            _ => 0.3 * disorder(weights),
        };
        let bulk: f32 = tiles(weights).iter().map(|weight| 0.4 * weight + 10.0).sum();
        misplaced + bulk - 12.0 * ready_pairs(ranks)
    });
    Style::foreseeing("wall", 3.0, costs)
        .at_home(Direction::Right, Direction::Up)
        .shunning(|_, way, _| if way == Direction::Left { 30.0 } else { 0.0 })
}

/// Winds its chain along the bottom row from the left and back along the next, and merges as it
/// likes above them. It pictures a 2 in three of the empty cells.
fn two_row_snake() -> Style {
    let costs = LineCosts::new(|line, ranks| {
        let weights = ranks.map(|rank| rank.powf(2.8));
        let misplaced = match line {
            0 | 1 => 0.0,
            2 => 0.7 * fall(weights),
            3 => 1.5 * rise(weights),
            _ => fall(weights),
        };
        let bulk: f32 = tiles(weights).iter().map(|weight| 0.5 * weight + 25.0).sum();
        misplaced + bulk - 25.0 * ready_pairs(ranks)
    });
    picturing("two-row snake", 25.0, costs, 3).at_home(Direction::Down, Direction::Left)
}
