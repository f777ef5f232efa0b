//! Which moves are safe. The expert says so, and the hint is chosen among them.

use super::chances::Bounds;
use super::{Fact, Judge, Rating, play_outs, points};
use crate::ai::MoveValues;
use crate::game::engine::{Board, Direction};

/// A move is safe if it gives up no more than this share of the expert's chance.
const SAFE_SHARE: f64 = 0.0015;
/// After the win, small losses have thousands of moves in which to add up.
const SAFE_SHARE_AFTER_THE_WIN: f64 = 0.0005;
/// A safe move is as good as the best if it shows the same chance, or one that is this close.
const CLOSE: f64 = 0.003;
/// After the win most chances are 99%, so it must also be within this share of the expert's.
const CLOSE_SHARE_AFTER_THE_WIN: f64 = 0.00005;
/// A move that is likely to end the game is played only for so much more chance.
const WORTH_A_GAMBLE: f64 = 0.01;

/// What the expert makes of each move that is still in question.
pub(super) struct SafeMoves {
    judge: Judge,
    worth: MoveValues,
}

impl SafeMoves {
    /// `estimates` are the judge's chances, which matter here only where the expert has no network.
    pub(super) fn of(
        judge: Judge,
        experts: MoveValues,
        estimates: MoveValues,
        bounds: &Bounds,
    ) -> Self {
        let worth = if judge.is_rough() {
            play_outs::safest(sound_moves(estimates, bounds), experts)
        } else {
            sound_moves(experts, bounds)
        };
        Self { judge, worth }
    }

    pub(super) fn safest(&self) -> Option<Direction> {
        self.worth.best()
    }

    /// For each of [`Direction::ALL`].
    pub(super) fn are_safe(&self) -> [bool; 4] {
        let share = if self.judge == Judge::Expert { SAFE_SHARE_AFTER_THE_WIN } else { SAFE_SHARE };
        Direction::ALL.map(|way| self.safest().is_some_and(|top| self.is_within(share, way, top)))
    }

    /// How a move compares with the one that is advised.
    pub(super) fn rating(
        &self,
        way: Direction,
        best: Direction,
        board: &Board,
        chances: MoveValues,
    ) -> Rating {
        let keeps_a_corner =
            |way: Direction| board.slide(way).is_some_and(|it| it.0.anchored_corner().is_some());
        let is_close = chances
            .get(way)
            .zip(chances.get(best))
            .is_some_and(|(own, advised)| points(own) >= points(advised) || own >= advised - CLOSE);
        if !self.are_safe()[way.index()]
            || !is_close
            || keeps_a_corner(best) && !keeps_a_corner(way)
        {
            Rating::Worse
        } else if self.judge == Judge::Expert
            && !self.is_within(CLOSE_SHARE_AFTER_THE_WIN, way, best)
        {
            Rating::Okay
        } else {
            Rating::AsGood
        }
    }

    fn is_within(&self, share: f64, way: Direction, of: Direction) -> bool {
        self.worth.get(way) >= self.worth.get(of).map(|worth| worth * (1.0 - share))
    }
}

/// The worth of each move that neither passes over the quickest certain win nor throws the game away.
/// It is the expert's chance of the goal, and may be a little above 1.
fn sound_moves(experts: MoveValues, bounds: &Bounds) -> MoveValues {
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
