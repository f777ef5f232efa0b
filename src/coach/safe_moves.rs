//! Which moves are safe. The expert says so, and the hint is chosen among them.

use super::Fact;
use super::chances::Bounds;
use crate::ai::MoveValues;
use crate::game::engine::Direction;

/// A move that is likely to end the game is played only for so much more chance.
const WORTH_A_GAMBLE: f64 = 0.01;

/// The worth of each move that neither passes over the quickest certain win nor throws the game away.
/// It is the expert's chance of the goal, and may be a little above 1.
pub(super) fn sound_moves(experts: MoveValues, bounds: &Bounds) -> MoveValues {
    let quickest = bounds.certain.into_iter().flatten().min();
    let most = experts.top().map_or(1.0, |top| top.1.max(1.0));
    let worth = MoveValues::from_fn(|way| {
        let worth = experts.get(way)?.min(most * bounds.lasting.get(way)?);
        Some(worth.max(bounds.near_win.get(way).unwrap_or(0.0)))
    });
    let can_last = bounds.lasting.legal().any(|(_, odds)| odds > 0.0);
    let hopeful = MoveValues::from_fn(|way| {
        worth.get(way).filter(|_| !can_last || bounds.lasting.get(way) > Some(0.0))
    });
    MoveValues::from_fn(|way| match quickest {
        Some(_) => worth.get(way).filter(|_| bounds.certain[way.index()] == quickest),
        None => hopeful.get(way).filter(|_| !is_reckless(way, &bounds.survival, &hopeful)),
    })
}

/// Whether a move ends a game that could go on, or is likely to and gains nothing that would show.
fn is_reckless(way: Direction, survival: &MoveValues, worth: &MoveValues) -> bool {
    let (Some(own), Some(own_worth)) = (survival.get(way), worth.get(way)) else { return false };
    worth.legal().any(|(other, worth)| {
        let odds = survival.get(other).unwrap_or(0.0);
        own == 0.0 && odds > 0.0 || odds - own >= Fact::LIKELY && worth > own_worth - WORTH_A_GAMBLE
    })
}
