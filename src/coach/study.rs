//! A game and its review, which fills in a part at a time.

use std::sync::Arc;

use super::{Conclusion, Review, Verdict};
use crate::engine::GameFile;

#[derive(Debug)]
pub(crate) struct Study {
    pub file: Arc<GameFile>,
    pub review: Review,
    /// `None` until the review is whole.
    pub conclusion: Option<Conclusion>,
}

impl Study {
    /// Takes over an earlier study's verdicts as far as the two games are the same.
    pub(crate) fn new(file: Arc<GameFile>, earlier: Option<&Self>) -> Self {
        let known = earlier.map_or(&[][..], |earlier| {
            let verdicts = earlier.review.verdicts();
            &verdicts[..file.game().moves_shared_with(earlier.file.game()).min(verdicts.len())]
        });
        let mut study = Self { review: Review::awaiting(&file), file, conclusion: None };
        study.add(known.iter().copied());
        study
    }

    /// Adds the verdicts on the next moves.
    pub(crate) fn add(&mut self, verdicts: impl IntoIterator<Item = Verdict>) {
        self.review.extend(verdicts);
        let is_whole = self.review.progress().is_none();
        self.conclusion = is_whole.then(|| Conclusion::of(self.file.game(), &self.review));
    }
}
