//! The strong player.

use std::ops::RangeInclusive;

use super::expectimax::{Search, is_close};
use super::heuristic::Heuristic;
use super::network::{EXPERT, Network, SMALL};
use super::{Bitboard, MoveValues, Player};
use crate::engine::{Board, Direction, Rules, Spawn};

pub(crate) const DEFAULT_DEPTH: u8 = 2;
pub(crate) const DEPTHS: RangeInclusive<i64> = 1..=6;

/// What a board is worth that cannot be lost soon.
pub(crate) const FULL_VALUE: f64 = 1000.0;

/// When to look one move further, and at which moves.
#[derive(Clone, Copy)]
struct Step {
    /// Only where the best outlook is below this.
    below: f64,
    /// At the moves that have at least this share of the best move's odds.
    share: f64,
}

/// Every move is searched two deep. Steps like this one lead on to the depth that was asked for.
const STEP: Step = Step { below: f64::INFINITY, share: 0.8 };
/// Then these follow, for a close choice on a tight board.
const EXTRA_STEPS: [Step; 2] =
    [Step { below: 0.95, share: 0.92 }, Step { below: 0.85, share: 0.97 }];

static ON_FOUR: Network<4> = Network::embedded(EXPERT, include_bytes!("../../assets/expert.bin"));
static ON_THREE: Network<3> =
    Network::embedded(SMALL, include_bytes!("../../assets/expert-3x3.bin"));

/// Expectimax over a network where there is one, else over a heuristic.
/// Its choice depends on the board, the spawn and the depth alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expert {
    /// Moves ahead; 1 is no look-ahead. From 2 on, a close choice on a tight board gets up to two more.
    pub depth: u8,
}

impl Default for Expert {
    fn default() -> Self {
        Self { depth: DEFAULT_DEPTH }
    }
}

impl Expert {
    /// From 0, lost, to [`FULL_VALUE`].
    pub fn values(self, board: &Board, spawn: Spawn) -> MoveValues {
        let by_heuristic =
            || Search::new(&Heuristic::around(board, spawn)).values(*board, self.depth);
        let values = self.by_network(&ON_FOUR, board, spawn);
        let values = values.or_else(|| self.by_network(&ON_THREE, board, spawn));
        values.unwrap_or_else(by_heuristic).map(|outlook| outlook * FULL_VALUE)
    }

    /// Whether the values come from the heuristic.
    pub fn is_rough(board: &Board) -> bool {
        board.size() > 4
    }

    fn by_network<const SIDE: usize>(
        self,
        network: &Network<SIDE>,
        board: &Board,
        spawn: Spawn,
    ) -> Option<MoveValues> {
        let board = Bitboard::lowered(board, spawn, network.shape.top)?;
        let mut search = Search::new(network);
        let mut values = search.values(board, self.depth.min(2));
        let steps = (2..self.depth).map(|_| STEP).chain(EXTRA_STEPS).filter(|_| self.depth > 1);
        for (depth, Step { below, share }) in (3..).zip(steps) {
            let top = values.top().map_or(0.0, |(_, top)| top);
            let contends =
                |way: Direction| values.get(way).is_some_and(|it| is_close(it, top, share));
            let contenders = Direction::ALL.into_iter().filter(|&way| contends(way)).count();
            if top >= below || top == 0.0 || contenders < 2 {
                break;
            }
            let deeper = MoveValues::from_fn(|way| {
                Some(search.outlook(board.slide(way).filter(|_| contends(way))?, depth))
            });
            // The other moves keep their distance from the best.
            let scale = deeper.top()?.1 / top;
            values = MoveValues::from_fn(|way| deeper.get(way).or(Some(values.get(way)? * scale)));
        }
        Some(values)
    }
}

impl Player for Expert {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        self.values(board, rules.spawn()).best()
    }
}
