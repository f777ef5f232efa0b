//! A network while it learns.

use std::io;
use std::path::Path;

use tty2048::internal::Bitboard;
use tty2048::internal::network::{header, logistic};
use tty2048::internal::tuples::{FEATURES, Shape};

/// The log-odds of a board that was never seen. Hope makes the learner try such boards.
pub(crate) const FIRST_LOG_ODDS: f32 = 2.0;
/// The second reading finds the same weight many times on one board, so it takes smaller steps.
const HIGH_STEP: f32 = 0.4;

pub(crate) type Features = [u32; FEATURES];

pub(crate) struct Model<const SIDE: usize> {
    pub shape: Shape<SIDE>,
    /// Padded to a power of two, so that a mask stands in for the check of each index.
    weights: Box<[f32]>,
}

impl<const SIDE: usize> Model<SIDE> {
    pub(crate) fn new(shape: Shape<SIDE>) -> Self {
        Self { shape, weights: vec![0.0; shape.weights().next_power_of_two()].into() }
    }

    /// The weights, with each one's share of the first log-odds left out.
    pub(crate) fn learned(&self) -> &[f32] {
        &self.weights[..self.shape.weights()]
    }

    #[inline(always)]
    pub(crate) fn log_odds(&self, features: &Features) -> f32 {
        let Some(mask) = self.weights.len().checked_sub(1) else { return FIRST_LOG_ODDS };
        let mut sums = [0.0; 4];
        for group in features.as_chunks::<4>().0 {
            for (sum, &at) in sums.iter_mut().zip(group) {
                *sum += self.weights[at as usize & mask];
            }
        }
        FIRST_LOG_ODDS + (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    pub(crate) fn chance(&self, features: &Features) -> f32 {
        logistic(self.log_odds(features))
    }

    /// The board after the best move and its features, or `None` when the game is over.
    #[inline]
    pub(crate) fn best_slide(&self, board: Bitboard<SIDE>) -> Option<(Bitboard<SIDE>, Features)> {
        let (mut legal, mut count) = ([board; 4], 0);
        for slid in board.slides() {
            legal[count % 4] = slid.unwrap_or(board);
            count += usize::from(slid.is_some());
        }
        // Finding every place first lets the cache misses overlap.
        let mut features = [[0; FEATURES]; 4];
        for (features, &after) in features.iter_mut().zip(&legal[..count]) {
            *features = self.shape.features(after);
        }
        let mut best = (0, f32::MIN);
        for (at, features) in features[..count].iter().enumerate() {
            let log_odds = self.log_odds(features);
            best = std::hint::select_unpredictable(log_odds > best.1, (at, log_odds), best);
        }
        (count > 0).then(|| (legal[best.0], features[best.0]))
    }

    /// Moves a board's chance toward `target`, and returns the new chance.
    #[inline]
    pub(crate) fn learn(&mut self, features: &Features, target: f32, rate: f32) -> f32 {
        let log_odds = self.log_odds(features);
        let step = rate * (target - logistic(log_odds)) / FEATURES as f32;
        let (low, high) = features.split_at(FEATURES / 2);
        for &at in low {
            self.weights[at as usize] += step;
        }
        for &at in high {
            self.weights[at as usize] += step * HIGH_STEP;
        }
        logistic(log_odds + step * (1.0 + HIGH_STEP) * (FEATURES / 2) as f32)
    }

    /// Writes the shape, the rounds done and the weights.
    pub(crate) fn save(&self, path: &Path, rounds: u32) -> io::Result<()> {
        let mut bytes = [&header(self.shape)[..], &rounds.to_le_bytes()].concat();
        bytes.extend(self.learned().iter().flat_map(|weight| weight.to_le_bytes()));
        crate::write_checkpoint(path, &bytes)
    }

    /// Reads what `save` wrote, and returns the rounds done.
    pub(crate) fn load(&mut self, path: &Path) -> io::Result<u32> {
        let bytes = std::fs::read(path)?;
        let body = bytes.strip_prefix(&header(self.shape)).map(|body| body.as_chunks().0);
        let (rounds, weights) = body
            .and_then(<[[u8; 4]]>::split_first)
            .filter(|(_, weights)| weights.len() == self.shape.weights())
            .ok_or_else(|| io::Error::other("not a checkpoint of this network"))?;
        for (weight, bytes) in self.weights.iter_mut().zip(weights) {
            *weight = f32::from_le_bytes(*bytes);
        }
        Ok(u32::from_le_bytes(*rounds))
    }
}
