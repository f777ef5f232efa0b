//! The corrections while they learn: a hash table in which the commoner sight keeps its slot.

use tty2048::internal::crisis::{HEADER, SLOT_BITS, UNIT, WindowHash};

/// Twice as many slots as the file has.
const BITS: u32 = SLOT_BITS + 1;
/// So many fit the package.
const KEPT: usize = 1_000_000;
/// A sight that has gone out of use loses its slot after so many visits by others.
const MOST_VISITS: u16 = 4000;

#[derive(Clone, Copy, Default)]
struct Entry {
    tag: u16,
    /// Its own, less those of others that want its slot.
    visits: u16,
    weight: f32,
}

impl Entry {
    fn importance(self) -> f32 {
        f32::from(self.visits) * self.weight * self.weight
    }
}

pub(super) struct Table(Vec<Entry>);

impl Table {
    pub(super) const WORDS: usize = 1 << BITS;

    pub(super) fn new() -> Self {
        Self(vec![Entry::default(); 1 << BITS])
    }

    #[inline]
    pub(super) fn log_odds(&self, sights: &[WindowHash]) -> f32 {
        let weight = |sight: &WindowHash| {
            let entry = self.0[sight.slot(BITS)];
            f32::from_bits(entry.weight.to_bits() * u32::from(entry.tag == sight.tag()))
        };
        sights.iter().map(weight).sum()
    }

    /// Shares a step among the sights. New ones get a slot only while the table `is_open`.
    #[inline]
    pub(super) fn learn(&mut self, sights: &[WindowHash], step: f32, is_open: bool) {
        for sight in sights {
            let entry = &mut self.0[sight.slot(BITS)];
            if is_open && entry.visits == 0 && entry.tag != sight.tag() {
                *entry = Entry { tag: sight.tag(), ..Entry::default() };
            }
            if entry.tag == sight.tag() && (is_open || entry.visits > 0) {
                entry.visits = (entry.visits + 1).min(MOST_VISITS);
                entry.weight += step / sights.len() as f32;
            } else if is_open {
                entry.visits -= 1;
            }
        }
    }

    /// Keeps only what the file has room for.
    pub(super) fn prune(&mut self) {
        for pair in self.0.as_chunks_mut::<2>().0 {
            pair[usize::from(pair[1].importance() < pair[0].importance())] = Entry::default();
        }
        let mut importances: Vec<f32> = self.0.iter().map(|entry| entry.importance()).collect();
        let least = *importances.select_nth_unstable_by(KEPT, |one, other| other.total_cmp(one)).1;
        self.0
            .iter_mut()
            .filter(|it| it.importance() <= least)
            .for_each(|it| *it = Entry::default());
    }

    /// The file that the game embeds, once the table is pruned.
    pub(super) fn pack(&self) -> Vec<u8> {
        let slot = |pair: &[Entry; 2]| {
            let entry = pair[usize::from(pair[1].visits > 0)];
            let units = (entry.weight / UNIT).round() as i8;
            if units == 0 { [0, 0] } else { [entry.tag as u8, units as u8] }
        };
        HEADER.iter().copied().chain(self.0.as_chunks().0.iter().flat_map(slot)).collect()
    }

    pub(super) fn to_words(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|it| {
            u64::from(it.tag) | u64::from(it.visits) << 16 | u64::from(it.weight.to_bits()) << 32
        })
    }

    pub(super) fn from_words(words: impl Iterator<Item = u64>) -> Self {
        let entry = |word: u64| Entry {
            tag: word as u16,
            visits: (word >> 16) as u16,
            weight: f32::from_bits((word >> 32) as u32),
        };
        Self(words.map(entry).collect())
    }
}

#[cfg(test)]
mod tests {
    use tty2048::internal::Bitboard;
    use tty2048::internal::crisis::{Corrections, sights};

    use super::*;

    #[test]
    fn the_game_reads_what_was_learned_in_any_symmetry_and_nothing_on_another_board() {
        let (mut table, board) = (Table::new(), Bitboard(0xedcb_459a_3210_1000));
        table.learn(&sights(board).unwrap(), -2.5, true);
        table.prune();
        let corrections = Corrections::embedded(Table::from_words(table.to_words()).pack().leak());
        assert_eq!(board.symmetries().map(|it| corrections.log_odds(it)), [-2.5; 8]);
        assert_eq!(corrections.log_odds(Bitboard(0xed21_cb10_0000_0001)), 0.0);
    }
}
