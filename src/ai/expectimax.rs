//! The search: the best of the moves, and the mean over the new tiles.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::MoveValues;

/// A line less likely than this is not searched further.
const LEAST_LIKELY: f64 = 1e-3;
/// Below the root, a move is searched only if its odds are at least this share of the best move's.
const WORTH_A_LOOK: f64 = 0.9;
/// How often the small tile appears, and the large one.
const CHANCES: [(f64, bool); 2] = [(0.9, false), (0.1, true)];

/// A kind of board, with a way to value it.
pub(crate) trait Evaluator {
    type Board: Copy + Eq + Hash;

    /// The board after each of the four moves.
    fn slides(&self, board: Self::Board) -> [Option<Self::Board>; 4];

    /// For each empty cell, the board with the small tile there and the board with the large one.
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// How good a board is that awaits its new tile: from 0, lost, to 1.
    fn outlook(&self, board: Self::Board) -> f64;
}

/// The mean of a value over every new tile that can appear. `value` is also told how likely each
/// is, and whether it is the large one.
#[inline]
pub(crate) fn mean_over_spawns<E: Evaluator>(
    evaluator: &E,
    after: E::Board,
    mut value: impl FnMut(E::Board, f64, bool) -> f64,
) -> f64 {
    let (cells, mut mean) = (evaluator.spawns(after).count() as f64, 0.0);
    for boards in evaluator.spawns(after) {
        for (board, (chance, is_large)) in boards.into_iter().zip(CHANCES) {
            mean += chance / cells * value(board, chance / cells, is_large);
        }
    }
    mean
}

/// Whether an outlook has at least this share of the odds of the best.
fn is_close(outlook: f64, best: f64, share: f64) -> bool {
    outlook * (1.0 - best) >= share * best * (1.0 - outlook)
}

pub(crate) struct Search<'a, E: Evaluator> {
    evaluator: &'a E,
    /// Many lines of play meet, since a new tile slides to the same place from several cells.
    seen: FxHashMap<(E::Board, u8), f64>,
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub(crate) fn new(evaluator: &'a E) -> Self {
        Self { evaluator, seen: FxHashMap::default() }
    }

    /// The outlook of each move, looking `depth` moves ahead.
    pub(crate) fn values(&mut self, board: E::Board, depth: u8) -> MoveValues {
        let slides = self.evaluator.slides(board);
        MoveValues::from_fn(|direction| Some(self.outlook(slides[direction.index()]?, depth)))
    }

    /// The outlook of a board that awaits its new tile.
    fn outlook(&mut self, after: E::Board, depth: u8) -> f64 {
        if depth <= 1 { self.evaluator.outlook(after) } else { self.expected(after, depth, 1.0) }
    }

    fn expected(&mut self, after: E::Board, depth: u8, likelihood: f64) -> f64 {
        mean_over_spawns(self.evaluator, after, |board, chance, is_large| {
            // The rare tile would take half of the time for a tenth of the answer.
            self.best(board, depth - 1 - u8::from(is_large), likelihood * chance)
        })
    }

    #[inline]
    fn best(&mut self, board: E::Board, depth: u8, likelihood: f64) -> f64 {
        let (slides, mut outlooks, mut top) = (self.evaluator.slides(board), [0.0; 4], 0.0);
        for (after, outlook) in slides.iter().zip(&mut outlooks) {
            *outlook = after.map_or(0.0, |after| self.evaluator.outlook(after));
            top = outlook.max(top);
        }
        if depth <= 1 || likelihood < LEAST_LIKELY {
            return top;
        }
        let promising = slides
            .into_iter()
            .zip(outlooks)
            .filter_map(|(after, outlook)| after.filter(|_| is_close(outlook, top, WORTH_A_LOOK)));
        promising.map(|after| self.remembered(after, depth, likelihood)).fold(0.0, f64::max)
    }

    fn remembered(&mut self, after: E::Board, depth: u8, likelihood: f64) -> f64 {
        if let Some(&outlook) = self.seen.get(&(after, depth)) {
            return outlook;
        }
        let outlook = self.expected(after, depth, likelihood);
        self.seen.insert((after, depth), outlook);
        outlook
    }
}
