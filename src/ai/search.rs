//! Expectimax search: the best over moves, and the mean over new tiles. It searches deeper when the risk
//! is higher. A cached value depends only on a board and a depth, so the cache is kept between moves.

use super::grid::Grid;

/// How often the small tile appears.
const SMALL_SHARE: f32 = 0.9;
/// Below the root, a move is searched only if its odds are at least this share of the best move's.
const WORTH_A_LOOK: f32 = 0.75;
/// At the root, it is looked at further only with this share.
const WORTH_A_DEEPER_LOOK: f32 = 0.5;
/// From this risk on, so is a move that has no rival. Its value is shown as a chance, and the
/// network alone misses the narrow ways out of a tight board.
const GRAVE_RISK: f32 = 0.25;
/// A new tile with so many cells to come to, as only on a large board, uses up three moves of the depth.
const VAST: u32 = 16;
/// A smaller risk is below what the network can tell.
const LEAST_RISK: f32 = 1e-4;
/// What a board is worth that the network gives up, so that it is still better than a lost game.
const LEAST_HOPE: f32 = 1e-9;
/// Both tables together fit a core's own cache. Larger ones are slower.
const CACHE_BITS: u32 = 14;

/// Each cell can get two tiles, and then slide four ways.
const MOST_SLIDES: usize = 64 * 2 * 4;

/// Gives a value to the boards at which the search stops.
pub(super) trait Evaluator {
    type Board: Grid;

    /// The size of each of the search's two tables, as the bits of an index.
    const TABLE_BITS: u32 = CACHE_BITS;
    /// A new tile that has so many cells to come to uses up two moves of the depth: such a board is
    /// dear to search, and safe.
    const ROOMY: u32 = 3;

    /// How good a board is that awaits its new tile: from 0, lost, to 1.
    fn outlook(&self, board: Self::Board) -> f32;

    /// The same for several boards, which may be quicker than one by one.
    fn outlooks(&self, boards: &[Self::Board], mut take: impl FnMut(Self::Board, f32)) {
        for &board in boards {
            take(board, self.outlook(board));
        }
    }
}

pub(super) struct Search<V: Evaluator> {
    evaluator: V,
    outlooks: Vec<(V::Board, f32)>,
    means: Vec<(V::Board, f32, u8)>,
    /// The slides of the boards that are being searched, at every depth.
    slides: Vec<[Option<V::Board>; 4]>,
    unknown: Vec<V::Board>,
}

/// A place in a table with an index of so many bits.
fn slot(key: u64, bits: u32) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}

fn risk(best: f32) -> f32 {
    (1.0 - best).max(LEAST_RISK)
}

/// Whether an outlook has at least this share of the odds of the best.
fn is_close(outlook: f32, best: f32, risk: f32, share: f32) -> bool {
    share * (best - outlook) <= (1.0 - share) * outlook * risk
}

impl<V: Evaluator> Search<V> {
    /// `blank` fills the tables, and is a board that no move leads to.
    pub(super) fn new(evaluator: V, blank: V::Board) -> Self {
        let (outlooks, means) =
            (vec![(blank, 0.0); 1 << V::TABLE_BITS], vec![(blank, 0.0, 0); 1 << V::TABLE_BITS]);
        Self { evaluator, outlooks, means, slides: Vec::new(), unknown: vec![blank; MOST_SLIDES] }
    }

    pub(super) fn evaluator(&self) -> &V {
        &self.evaluator
    }

    /// The outlook after each move, with no search.
    pub(super) fn shallow_values(&mut self, board: V::Board) -> [Option<f32>; 4] {
        board.slides().map(|after| Some(self.outlook(after?)))
    }

    /// The outlook after each move, two moves deep, and then a move deeper for each of the risks
    /// that the best move has.
    pub(super) fn values(
        &mut self,
        board: V::Board,
        risks: impl Iterator<Item = f32>,
    ) -> [Option<f32>; 4] {
        let slides = board.slides();
        let mut values = slides.map(|after| Some(self.mean(after?, 2)));
        let top_of =
            |values: &[Option<f32>; 4]| values.iter().flatten().copied().fold(0.0, f32::max);
        let mut contenders = slides;
        for (depth, least_risk) in (3..).zip(risks) {
            let (top, risk) = (top_of(&values), risk(top_of(&values)));
            for (after, value) in contenders.iter_mut().zip(values) {
                after.take_if(|_| {
                    value.is_some_and(|it| !is_close(it, top, risk, WORTH_A_DEEPER_LOOK))
                });
            }
            let is_settled = contenders.iter().flatten().count() < 2 && risk < GRAVE_RISK;
            if risk < least_risk || top == 0.0 || is_settled {
                break;
            }
            let deeper = contenders.map(|after| Some(self.mean(after?, depth)));
            if top_of(&deeper) == 0.0 {
                // The game is lost, but need not end sooner than it must.
                return values.map(|value| Some(value? * LEAST_HOPE));
            }
            // The other moves keep their distance from the best.
            let scale = top_of(&deeper) / top;
            values = std::array::from_fn(|at| deeper[at].or(values[at].map(|value| value * scale)));
        }
        values
    }

    #[inline(always)]
    fn outlook(&mut self, after: V::Board) -> f32 {
        let known = &mut self.outlooks[slot(after.key(), V::TABLE_BITS)];
        if known.0 != after {
            *known = (after, self.evaluator.outlook(after) + LEAST_HOPE);
        }
        known.1
    }

    /// The mean outlook over every new tile that can come.
    fn mean(&mut self, after: V::Board, depth: u8) -> f32 {
        let at = slot(after.key().wrapping_add(u64::from(depth) * 0x0123_4567), V::TABLE_BITS);
        if let (board, mean, known_depth) = self.means[at]
            && (board, known_depth) == (after, depth)
        {
            return mean;
        }
        let cells = after.room();
        let left =
            (depth - 1).saturating_sub(u8::from(cells >= V::ROOMY) + u8::from(cells >= VAST));
        let first = self.slides.len();
        for [small, large] in after.spawns() {
            self.slides.push(small.slides());
            self.slides.push(large.slides());
        }
        self.evaluate_slides(first);
        // The rare tile would take half of the time for a tenth of the answer.
        let of_cell = |at: usize| {
            SMALL_SHARE * self.best(self.slides[at], left)
                + (1.0 - SMALL_SHARE) * self.best(self.slides[at + 1], left.saturating_sub(1))
        };
        let mean =
            (first..first + 2 * cells as usize).step_by(2).map(of_cell).sum::<f32>() / cells as f32;
        self.slides.truncate(first);
        self.means[at] = (after, mean, depth);
        mean
    }

    /// Puts the outlooks of the last slides into the table, at one go.
    fn evaluate_slides(&mut self, first: usize) {
        let mut count = 0;
        for &after in self.slides[first..].as_flattened().iter().flatten() {
            let known = &mut self.outlooks[slot(after.key(), V::TABLE_BITS)].0;
            // Whether it is known is a coin's toss to the processor, so there is no branch.
            self.unknown[count] = after;
            count += usize::from(std::mem::replace(known, after) != after);
        }
        self.evaluator.outlooks(&self.unknown[..count], |after, outlook| {
            self.outlooks[slot(after.key(), V::TABLE_BITS)] = (after, outlook + LEAST_HOPE);
        });
    }

    #[inline]
    fn best(&mut self, slides: [Option<V::Board>; 4], depth: u8) -> f32 {
        let (mut outlooks, mut top) = ([0.0; 4], 0.0);
        for (after, outlook) in slides.iter().zip(&mut outlooks) {
            *outlook = after.map_or(0.0, |after| self.outlook(after));
            top = outlook.max(top);
        }
        if depth <= 1 {
            return top;
        }
        let risk = risk(top);
        let promising = slides.into_iter().zip(outlooks).filter_map(|(after, outlook)| {
            after.filter(|_| is_close(outlook, top, risk, WORTH_A_LOOK))
        });
        promising.map(|after| self.mean(after, depth)).fold(0.0, f32::max)
    }
}
