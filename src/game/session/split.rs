//! A split is the time and the number of moves that it took to make a tile, as in speedrunning.

use std::time::Duration;

use crate::game::engine::Split;
use crate::game::text::{clock, counted, grouped};

/// A split that was just made, with the record that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewSplit {
    pub tile: u64,
    pub split: Split,
    /// As it stood before.
    pub record: Option<Split>,
}

impl NewSplit {
    pub fn time(&self) -> String {
        seconds(self.split.seconds)
    }

    /// `−0:12` when that much quicker than the record.
    pub fn time_gap(&self) -> Option<String> {
        Some(gap(self.split.seconds, self.record?.seconds, seconds))
    }

    pub fn is_quickest(&self) -> bool {
        self.record.is_some_and(|record| self.split.seconds < record.seconds)
    }

    /// `New record! 512 in 3:20 (−0:12) and 260 moves (+4)`
    pub fn in_words(&self) -> String {
        let tile = self.tile;
        let time = self.time();
        let moves = counted(self.split.moves, "move");
        let Some((record, time_gap)) = self.record.zip(self.time_gap()) else {
            return format!("{tile} in {time} and {moves}: your first record");
        };
        let is_record = self.is_quickest() || self.split.moves < record.moves;
        let moves_gap = gap(self.split.moves, record.moves, grouped);
        let news = if is_record { "New record! " } else { "" };
        format!("{news}{tile} in {time} ({time_gap}) and {moves} ({moves_gap})")
    }
}

fn seconds(count: u64) -> String {
    clock(Duration::from_secs(count))
}

fn gap(figure: u64, record: u64, show: fn(u64) -> String) -> String {
    format!("{}{}", if figure < record { '−' } else { '+' }, show(figure.abs_diff(record)))
}
