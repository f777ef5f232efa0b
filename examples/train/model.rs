//! The network while it learns: dense tables that all threads update without locks.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use tty2048::internal::Bitboard;
use tty2048::internal::tuples::{FEATURES, Feature, HEADS, STAGES, Stage, TAILS, features};

/// Whole tuples come first in the tables, then heads.
const WHOLE: usize = HEADS * TAILS;
const ENTRIES: usize = WHOLE + HEADS;

/// A float that threads share. A lost update is just more noise among millions.
#[derive(Default)]
struct Shared(AtomicU32);

impl Shared {
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// Temporal coherence: a weight learns fast while its errors agree in sign.
#[derive(Default)]
#[repr(align(8))]
struct Coherence {
    signed: Shared,
    absolute: Shared,
}

pub struct Model {
    weights: Box<[Shared]>,
    coherence: Box<[Coherence]>,
}

/// Where a whole tuple is in the tables. Training waits on memory, so the bits of the six ranks
/// are interleaved: tuples of similar tiles then share cache lines.
#[inline]
pub fn whole_entry(Feature(bits): Feature) -> usize {
    const SPREAD: [u32; 256] = {
        let mut table = [0; 256];
        let mut at = 0;
        while at < 256 * 8 {
            let (pair, bit) = (at / 8, at % 8);
            table[pair] |= (pair as u32 >> bit & 1) << (bit % 4 * 6 + bit / 4);
            at += 1;
        }
        table
    };
    let [tail, low, high, tuple] = bits.to_le_bytes();
    let spread = |pair: u8| SPREAD[usize::from(pair)];
    (u32::from(tuple) << 24 | spread(high) << 4 | spread(low) << 2 | spread(tail)) as usize
}

pub fn head_entry(head: usize) -> usize {
    WHOLE + head
}

/// The entries that make up a board's value: its whole tuples, then its heads.
#[inline]
fn entries(board: Bitboard, stage: Stage) -> [usize; 2 * FEATURES] {
    let mut entries = [0; 2 * FEATURES];
    for (at, &feature) in features(board, stage).as_flattened().iter().enumerate() {
        (entries[at], entries[FEATURES + at]) = (whole_entry(feature), head_entry(feature.head()));
    }
    entries
}

impl Model {
    pub fn new() -> Self {
        Self {
            weights: (0..ENTRIES).map(|_| Shared::default()).collect(),
            coherence: (0..ENTRIES).map(|_| Coherence::default()).collect(),
        }
    }

    pub fn weight(&self, entry: usize) -> f32 {
        self.weights[entry].get()
    }

    /// The sum of an entry's errors, which grows with its visits.
    pub fn usage(&self, entry: usize) -> f32 {
        self.coherence[entry].absolute.get()
    }

    /// The points still to come after a move that leaves this board.
    pub fn value(&self, board: Bitboard, stage: Stage) -> f32 {
        self.sum(&entries(board, stage))
    }

    #[inline]
    fn sum(&self, entries: &[usize; 2 * FEATURES]) -> f32 {
        let mut sums = [0.0; 4];
        for group in entries.as_chunks::<4>().0 {
            sums = std::array::from_fn(|at| sums[at] + self.weight(group[at]));
        }
        sums.iter().sum()
    }

    /// Moves a board's value toward `target` by at most the share `rate`, and returns the new value.
    pub fn learn(&self, board: Bitboard, stage: Stage, target: f32, rate: f32) -> f32 {
        let entries = entries(board, stage);
        // Reading everything first lets the cache misses overlap.
        let signed = entries.map(|entry| self.coherence[entry].signed.get());
        let absolute = entries.map(|entry| self.usage(entry));
        let mut value = self.sum(&entries);
        let error = target - value;
        let step = rate * error / entries.len() as f32;
        for (at, entry) in entries.into_iter().enumerate() {
            let change = step * (signed[at].abs() + 1e-3) / (absolute[at] + 1e-3);
            self.weights[entry].set(self.weight(entry) + change);
            self.coherence[entry].signed.set(signed[at] + error);
            self.coherence[entry].absolute.set(absolute[at] + error.abs());
            value += change;
        }
        value
    }

    /// Starts the late stage from the early one's weights, with a shorter memory of their errors.
    pub fn begin_late_stage(&self) {
        for (first, count) in [(0, WHOLE / STAGES), (WHOLE, HEADS / STAGES)] {
            for entry in first..first + count {
                let pairs = self.fields(entry).into_iter().zip(self.fields(entry + count));
                pairs
                    .zip([1.0, 0.05, 0.05])
                    .for_each(|((early, late), share)| late.set(early.get() * share));
            }
        }
    }

    fn fields(&self, entry: usize) -> [&Shared; 3] {
        let Coherence { signed, absolute } = &self.coherence[entry];
        [&self.weights[entry], signed, absolute]
    }

    /// Writes the round and every visited entry.
    pub fn save(&self, path: &Path, round: u64) -> io::Result<()> {
        let partial = path.with_extension("partial");
        let mut file = BufWriter::new(File::create(&partial)?);
        file.write_all(&round.to_le_bytes())?;
        for entry in (0..ENTRIES).filter(|&entry| self.usage(entry) > 0.0) {
            file.write_all(&(entry as u32).to_le_bytes())?;
            for field in self.fields(entry) {
                file.write_all(&field.get().to_le_bytes())?;
            }
        }
        file.flush()?;
        std::fs::rename(partial, path)
    }

    /// Reads what `save` wrote, and returns the round.
    pub fn load(&self, path: &Path) -> io::Result<u64> {
        let mut file = BufReader::new(File::open(path)?);
        let mut round = [0; 8];
        file.read_exact(&mut round)?;
        let mut record = [[0; 4]; 4];
        while file.read_exact(record.as_flattened_mut()).is_ok() {
            let entry = u32::from_le_bytes(record[0]) as usize;
            if entry >= ENTRIES {
                return Err(io::Error::other("not a checkpoint of this network"));
            }
            for (field, bytes) in self.fields(entry).into_iter().zip(&record[1..]) {
                field.set(f32::from_le_bytes(*bytes));
            }
        }
        Ok(u64::from_le_bytes(round))
    }
}
