//! Each move's chance of the goal: a judge's estimate, within the bounds that exact counting gives.

use super::odds::{FURTHEST_WIN, Odds, Outcome, certain_in};
use crate::ai::MoveValues;
use crate::game::engine::{Board, Direction, Spawn};

/// Only a certain win has more.
pub(super) const HIGHEST_CHANCE: f64 = 0.99;
/// The share of a search's effort that goes to a win that is near but not certain.
const NEAR_WIN_EFFORT_DIVISOR: u32 = 16;
/// The shares that go to whether one move lasts: at a glance, and where that may lower its chance.
const GLANCE_EFFORT_DIVISOR: u32 = 1000;
const CLOSE_LOOK_EFFORT_DIVISOR: u32 = 10;
/// A chance below this share of the odds at a glance needs no closer look.
const WELL_BELOW: f64 = 0.4;
const FURTHEST_END: u8 = 16;
/// With more empty cells than this, the end of the game is too far off to count.
const CROWDED: usize = 3;

/// What is known exactly of each move on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    /// For each of [`Direction::ALL`], in how many moves it makes the goal whatever comes.
    pub certain: [Option<u8>; 4],
    /// The odds of the goal within the next few moves.
    pub near_win: MoveValues,
    /// The odds that the new tile leaves another move.
    pub survival: MoveValues,
    /// The odds of lasting for as many moves as can be counted quickly, or until the goal.
    pub lasting: MoveValues,
}

impl Bounds {
    pub(super) fn of(board: &Board, spawn: Spawn, goal: u64, estimates: MoveValues) -> Self {
        let certain = certain_in(board, spawn, goal, FURTHEST_WIN);
        let survival = Odds::new(board, spawn, Outcome::Survive).of_each(2);
        let mut near_win = MoveValues::default();
        if board.largest_value() << FURTHEST_WIN >= goal {
            let odds = Odds::new(board, spawn, Outcome::Make(goal));
            let open = board.legal_moves().filter(|way| certain[way.index()].is_none());
            near_win = deepest(odds.with_less_effort(NEAR_WIN_EFFORT_DIVISOR), open, FURTHEST_WIN)
                .unwrap_or_default();
        }
        let lasting = MoveValues::from_fn(|way| {
            let estimate = estimates.get(way)?;
            let count = |divisor: u32| {
                let odds = Odds::of_lasting_until(board, spawn, goal).with_less_effort(divisor);
                deepest(odds, [way].into_iter(), FURTHEST_END)?.get(way)
            };
            let is_crowded = board.slide(way)?.0.empty_count() <= CROWDED;
            let glance = is_crowded.then(|| count(GLANCE_EFFORT_DIVISOR)).flatten().unwrap_or(1.0);
            let is_close = glance < 1.0 && estimate > WELL_BELOW * glance;
            Some(is_close.then(|| count(CLOSE_LOOK_EFFORT_DIVISOR)).flatten().unwrap_or(glance))
        });
        Self { certain, near_win, survival, lasting }
    }

    /// Estimates of the chance, moved to within the bounds.
    pub(super) fn applied_to(&self, estimates: MoveValues) -> MoveValues {
        MoveValues::from_fn(|way| {
            // Whoever lasts has not yet made the goal.
            let most = HIGHEST_CHANCE * self.lasting.get(way)?;
            Some(if self.certain[way.index()].is_some() {
                1.0
            } else {
                estimates
                    .get(way)?
                    .min(most)
                    .max(self.near_win.get(way).unwrap_or(0.0))
                    .min(HIGHEST_CHANCE)
            })
        })
    }
}

/// The odds of some moves, as far ahead as the search's effort lets it count them all.
fn deepest(
    mut odds: Odds,
    ways: impl Iterator<Item = Direction>,
    furthest: u8,
) -> Option<MoveValues> {
    let ways: Vec<Direction> = ways.collect();
    let count = |within: u8| {
        let all =
            MoveValues::from_fn(|way| ways.contains(&way).then(|| odds.after(way, within))?);
        (all.legal().count() == ways.len()).then_some(all)
    };
    (2..=furthest).map_while(count).last()
}
