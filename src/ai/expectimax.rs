//! The search: the best of the moves, and the mean over the new tiles.

use super::MoveValues;

/// A line less likely than this is not searched further. Depths up to 3 never meet it on 4×4.
const LEAST_LIKELY: f64 = 1e-3;
/// What an open board without troubles is worth, whatever values it.
const FRESH_VALUE: f64 = 1000.0;
/// How often the small tile appears, and the large one.
const CHANCES: [f64; 2] = [0.9, 0.1];

/// A kind of board, with a way to value it.
pub(super) trait Ground {
    type Board: Copy;

    /// The board after each of the four moves, and what the move itself is worth.
    fn slides(&self, board: Self::Board) -> [Option<(Self::Board, f64)>; 4];

    /// For each empty cell, the board with the small tile there and the board with the large one.
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// What is still to come from a board that awaits its new tile. A lost game has 0.
    fn outlook(&self, board: Self::Board) -> f64;

    /// The outlook of an open board without troubles, which sets the scale.
    fn fresh_outlook(&self) -> f64;
}

/// The value of each move that is `wanted`, looking `depth` moves ahead.
pub(super) fn search<G: Ground>(
    ground: &G,
    board: G::Board,
    depth: u8,
    wanted: [bool; 4],
) -> MoveValues {
    let (slides, scale) = (ground.slides(board), FRESH_VALUE / ground.fresh_outlook());
    MoveValues::from_fn(|direction| {
        let (after, points) = slides[direction.index()].filter(|_| wanted[direction.index()])?;
        Some(scale * (points + expected(ground, after, depth, 1.0)))
    })
}

fn expected<G: Ground>(ground: &G, after: G::Board, depth: u8, likelihood: f64) -> f64 {
    if depth <= 1 || likelihood < LEAST_LIKELY {
        return ground.outlook(after);
    }
    let cells = ground.spawns(after).count() as f64;
    let mut sum = 0.0;
    for boards in ground.spawns(after) {
        for (board, chance) in boards.into_iter().zip(CHANCES) {
            let mut best: f64 = 0.0;
            for (next, points) in ground.slides(board).into_iter().flatten() {
                best = best
                    .max(points + expected(ground, next, depth - 1, likelihood * chance / cells));
            }
            sum += chance * best;
        }
    }
    sum / cells
}
