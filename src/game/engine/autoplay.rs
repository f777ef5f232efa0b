//! Which of a game's moves the computer made.

use std::ops::Range;

/// Runs of autoplay, as ranges of a game's line: in order, apart, and none of them empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AutoplayRanges(Vec<Range<usize>>);

impl AutoplayRanges {
    /// Puts the pairs of a file in order. One that is not within the line is the error.
    pub(crate) fn from_pairs(mut pairs: Vec<[usize; 2]>, line: usize) -> Result<Self, [usize; 2]> {
        pairs.sort_unstable();
        let mut runs: Vec<Range<usize>> = Vec::new();
        for [from, to] in pairs {
            match runs.last_mut() {
                _ if from > to || to > line => return Err([from, to]),
                Some(last) if from < last.end => last.end = last.end.max(to),
                _ if from < to => runs.push(from..to),
                _ => {}
            }
        }
        Ok(Self(runs))
    }

    /// One run of all the moves of a line.
    pub(crate) fn whole(line: usize) -> Self {
        Self((line > 0).then_some(0..line).into_iter().collect())
    }

    pub(crate) fn pairs(&self) -> Vec<[usize; 2]> {
        self.0.iter().map(|run| [run.start, run.end]).collect()
    }

    pub(crate) fn first_move(&self) -> Option<usize> {
        self.0.first().map(|run| run.start)
    }

    /// The run that a move belongs to.
    pub(crate) fn around(&self, index: usize) -> Option<Range<usize>> {
        let run = self.0.get(self.0.partition_point(|run| run.end <= index))?;
        run.contains(&index).then(|| run.clone())
    }

    /// Forgets the moves from `length` on.
    pub(crate) fn cut(&mut self, length: usize) {
        self.0.truncate(self.0.partition_point(|run| run.start < length));
        if let Some(last) = self.0.last_mut() {
            last.end = last.end.min(length);
        }
    }

    /// Marks the line's last move, as part of the run before it if it `continues` that.
    pub(crate) fn mark(&mut self, index: usize, continues: bool) {
        match self.0.last_mut() {
            Some(last) if continues && last.end == index => last.end += 1,
            _ => self.0.push(index..index + 1),
        }
    }
}
