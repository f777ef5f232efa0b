//! Chances for the boards that no network knows: how often a hasty player lasts a few more moves.

use crate::ai::MoveValues;
use crate::game::engine::{Board, Direction, Spawn, SplitMix64};

/// A gap between two moves that the largest sample cannot show by luck: four standard errors.
pub(super) const SURE_GAP: f64 = 0.15;
const LENGTH: usize = 20;
/// How many play-outs look for any danger, measure it, and confirm a gap between moves.
const SAMPLES: [usize; 3] = [4, 40, 360];

pub(super) fn chances(board: &Board, spawn: Spawn) -> MoveValues {
    let slides = Direction::ALL.map(|direction| Some(board.slide(direction)?.0));
    if board.empty_count() > board.size() {
        return MoveValues::from_fn(|direction| slides[direction.index()].map(|_| 1.0));
    }
    // A fixed seed, so that a board always gets the same grades.
    let mut random = SplitMix64::new(0);
    let mut sample = |count: usize| {
        MoveValues::from_fn(|direction| {
            let after = slides[direction.index()]?;
            let lasted = (0..count).filter(|_| lasts(after, spawn, &mut random)).count();
            Some(lasted as f64 / count as f64)
        })
    };
    let [glance, measure, confirmation] = SAMPLES;
    let chances = sample(glance);
    if chances.legal().all(|(_, chance)| chance == 1.0) {
        return chances;
    }
    let chances = sample(measure);
    let top = chances.top().map_or(0.0, |(_, top)| top);
    if chances.legal().all(|(_, chance)| top - chance < SURE_GAP) {
        chances
    } else {
        sample(confirmation)
    }
}

/// The expert's values of the moves that look as safe as any. It sees further, and so chooses among them.
pub(super) fn safest(chances: MoveValues, experts: MoveValues) -> MoveValues {
    let least = chances.top().map(|(_, top)| top - SURE_GAP);
    MoveValues::from_fn(|way| experts.get(way).filter(|_| chances.get(way) > least))
}

/// Always takes the most points, and chooses among equals at random.
fn lasts(mut after: Board, spawn: Spawn, random: &mut SplitMix64) -> bool {
    for _ in 0..LENGTH {
        after.spawn(spawn, random.draw());
        let first = random.draw().pick(4);
        let slides = (0..4).filter_map(|turn| after.slide(Direction::ALL[(first + turn) % 4]));
        let Some((next, _)) = slides.max_by_key(|&(_, points)| points) else { return false };
        after = next;
    }
    true
}
