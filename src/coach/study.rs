//! A game and its review, which fills in a part at a time.

use std::sync::Arc;

use super::{Review, Story, Verdict};
use crate::engine::GameFile;

#[derive(Debug)]
pub(crate) struct Study {
    pub file: Arc<GameFile>,
    pub review: Review,
    /// `None` until the review is whole.
    pub story: Option<Story>,
}

impl Study {
    /// Takes over an earlier study's verdicts as far as the two games are the same.
    pub(crate) fn new(file: Arc<GameFile>, earlier: Option<&Self>) -> Self {
        let known = earlier.map_or(&[][..], |earlier| {
            let verdicts = earlier.review.verdicts();
            &verdicts[..file.game().moves_shared_with(earlier.file.game()).min(verdicts.len())]
        });
        let mut study = Self { review: Review::awaiting(&file), file, story: None };
        study.add(known.iter().copied());
        study
    }

    /// Adds the verdicts on the next moves.
    pub(crate) fn add(&mut self, verdicts: impl IntoIterator<Item = Verdict>) {
        self.review.extend(verdicts);
        let is_whole = self.review.progress().is_none();
        self.story = is_whole.then(|| Story::of(self.file.game(), &self.review));
    }
}
