//! The odds of an outcome by plain counting on the public board, with none of the coach's shortcuts.

use std::collections::HashMap;

use tty2048::internal::odds::Outcome;
use tty2048::{Board, Direction};

pub(crate) struct BruteForce {
    outcome: Outcome,
    seen: HashMap<(Board, u8), f64>,
}

fn cells(board: &Board) -> Vec<u64> {
    board.rows().concat()
}

impl BruteForce {
    pub(crate) fn new(outcome: Outcome) -> Self {
        Self { outcome, seen: HashMap::new() }
    }

    /// With 2s and 4s for new tiles. A move that changes nothing has no odds.
    pub(crate) fn odds(&mut self, board: &Board, way: Direction, within: u8) -> f64 {
        let Some((after, _)) = board.slide(way) else { return 0.0 };
        let from = |board: &Board, tile: u64| {
            cells(board).into_iter().filter(|&it| it >= tile).sum::<u64>()
        };
        let last = after.size() - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)];
        match self.outcome {
            Outcome::Corner
                if corners
                    .iter()
                    .all(|&(row, column)| after.get(row, column) != after.largest()) =>
            {
                0.0
            }
            Outcome::Make(tile) if from(&after, tile) > from(board, tile) => 1.0,

            Outcome::Survive | Outcome::Corner if within == 1 => 1.0,
            Outcome::Make(_) if within == 1 => 0.0,
            _ => self.over_new_tiles(&after, within - 1),
        }
    }

    fn over_new_tiles(&mut self, after: &Board, within: u8) -> f64 {
        if let Some(&odds) = self.seen.get(&(*after, within)) {
            return odds;
        }
        let (values, mut sum) = (cells(after), 0.0);
        for at in (0..values.len()).filter(|&at| values[at] == 0) {
            for (tile, share) in [(2, 0.9), (4, 0.1)] {
                let mut values = values.clone();
                values[at] = tile;
                let Ok(board) = Board::from_rows(&values.chunks(after.size()).collect::<Vec<_>>())
                else {
                    continue;
                };
                let best = Direction::ALL
                    .into_iter()
                    .map(|way| self.odds(&board, way, within))
                    .fold(0.0, f64::max);
                sum += share * best / after.empty_count() as f64;
            }
        }
        self.seen.insert((*after, within), sum);
        sum
    }
}
