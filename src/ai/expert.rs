//! The expert, the strongest computer player.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::evaluators::{OnFour, OnThree};
use super::grid::Wide;
use super::heuristic::Heuristic;
use super::network::SHAPE_3X3;
use super::search::{Evaluator, Search};
use super::{Bitboard, MoveValues, Player, TOP_RANK, book, neural};
use crate::game::engine::{Board, Direction, Rules, Spawn};

pub(crate) const DEFAULT_DEPTH: u8 = 2;
pub(crate) const DEPTHS: RangeInclusive<i64> = 1..=6;

/// What a board is worth that cannot be lost.
pub(crate) const FULL_VALUE: f64 = 1000.0;

/// At the default depth, the risks from which it looks a third move ahead, a fourth and so on.
const RISKS: [f32; 5] = [0.0001, 0.001, 0.007, 0.04, 0.2];
const RISKS_ON_THREE: [f32; 5] = [0.003, 0.008, 0.02, 0.045, 0.1];
/// Each move of depth beyond that divides them by this.
const RISK_DIVISOR: f32 = 3.0;
const BOOK_LEAD: f64 = 0.002;

thread_local! {
    static ON_FOUR: RefCell<Search<OnFour>> = RefCell::new(Search::new(OnFour { stage: 0 }, Bitboard(0)));
    static ON_THREE: RefCell<Search<OnThree>> = RefCell::new(Search::new(OnThree, Bitboard(0)));
}

/// Expectimax over a network where there is one, else over a heuristic.
/// Its choice depends on the board, the spawn and the depth alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expert {
    /// Moves ahead; 1 is no look-ahead. From 2 on, a close choice on a risky board gets up to five more.
    pub depth: u8,
}

impl Default for Expert {
    fn default() -> Self {
        Self { depth: DEFAULT_DEPTH }
    }
}

impl Expert {
    /// What each move is worth, from 0 for a lost game up to 1,000.
    pub fn values(self, board: &Board, spawn: Spawn) -> MoveValues {
        let values = on_the_real_board(self.searched_values(board, spawn), board, spawn);
        let bits = Bitboard::lowered(board, spawn, SHAPE_3X3.top).filter(|_| self.depth > 1);
        let Some((perfect, (_, top))) = bits.and_then(book::best).zip(values.top()) else {
            return values;
        };
        // No move may look as good as the book's.
        let below = top * (1.0 - BOOK_LEAD);
        MoveValues::from_fn(|way| {
            values.get(way).map(|value| if way.index() == perfect { top } else { value.min(below) })
        })
    }

    /// What each move is worth by the search alone, without the 3×3 book.
    pub fn searched_values(self, board: &Board, spawn: Spawn) -> MoveValues {
        let beyond = self.depth.saturating_sub(DEFAULT_DEPTH);
        let risks = if board.size() == 3 { RISKS_ON_THREE } else { RISKS };
        let risks = risks.map(|risk| (0..beyond).fold(risk, |risk, _| risk / RISK_DIVISOR));
        let risks = (0..beyond).map(|_| 0.0).chain(risks);
        let values = if let Some(bits) = Bitboard::lowered(board, spawn, TOP_RANK) {
            let evaluator = OnFour { stage: neural::stage(bits) };
            ON_FOUR.with_borrow_mut(|search| {
                if *search.evaluator() != evaluator {
                    *search = Search::new(evaluator, Bitboard(0));
                }
                self.by_search(search, bits, risks).map(|outlook| outlook * evaluator.prospect())
            })
        } else if let Some(bits) = Bitboard::lowered(board, spawn, SHAPE_3X3.top) {
            ON_THREE.with_borrow_mut(|search| self.by_search(search, bits, risks))
        } else {
            let blank = Wide(Board::empty(board.size()), spawn);
            let mut search = Search::new(Heuristic::around(board, spawn), blank);
            // The heuristic cannot tell a risk, so it looks as far as the depth says and no further.
            let risks = (0..beyond).map(|_| 0.0);
            self.by_search(&mut search, Wide(*board, spawn), risks)
        };
        values.map(|outlook| outlook * FULL_VALUE)
    }

    /// Whether the values come from the heuristic.
    pub fn is_rough(board: &Board) -> bool {
        board.size() > 4
    }

    fn by_search<V: Evaluator>(
        self,
        search: &mut Search<V>,
        board: V::Board,
        risks: impl Iterator<Item = f32>,
    ) -> MoveValues {
        let values =
            if self.depth > 1 { search.values(board, risks) } else { search.shallow_values(board) };
        MoveValues::from_fn(|way| values[way.index()].map(f64::from))
    }
}

/// The search halves the largest tiles, and so may be wrong about which of them can merge. Whether
/// a move can be made, and whether it ends the game, is therefore taken from the board itself.
fn on_the_real_board(values: MoveValues, board: &Board, spawn: Spawn) -> MoveValues {
    let (is_legal, is_crowded) = (board.legality(), board.empty_count() <= 1);
    let is_fatal = |way: Direction| {
        board.slide(way).is_some_and(|(after, _)| after.spawns(spawn).all(|it| it.0.is_stuck()))
    };
    MoveValues::from_fn(|way| {
        let value = values.get(way).unwrap_or(0.0).max(f64::from(f32::MIN_POSITIVE));
        is_legal[way.index()].then(|| if is_crowded && is_fatal(way) { 0.0 } else { value })
    })
}

impl Player for Expert {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        self.values(board, rules.spawn()).best()
    }
}
