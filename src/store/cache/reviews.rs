//! `cache/`: each game's review in brief, which can always be worked out again.
//!
//! A file is a line with a check, then the summary. The check covers the summary, the game, the judge
//! and the release, so one comparison catches damage, a game played on and an outdated review.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;

use crate::coach::{self, JudgeChoice, Review, ReviewSummary};
use crate::game::engine::{FILE_LIMIT, GameFile};
use crate::game::session::GameId;
use crate::store::DataDir;
use crate::store::files::disk::write_unsynced;
use crate::store::files::reading::read_stored;

pub(crate) const REVIEW_PREFIX: &str = "review-";

fn check(file: &GameFile, judge: JudgeChoice, summary: &str) -> String {
    let (mut hasher, game) = (DefaultHasher::new(), file.game());
    (env!("CARGO_PKG_VERSION"), coach::VERSION, judge, summary).hash(&mut hasher);
    (game.rules(), game.seed(), game.start(), game.moves(), game.recorded(), &file.autoplay)
        .hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl DataDir {
    pub(crate) fn review_path(&self, id: &GameId) -> PathBuf {
        self.cache_file(&format!("{REVIEW_PREFIX}{id}"))
    }

    /// A game's summary from the cache, or else worked out and put there. `None` if that was given
    /// up because it is no longer `wanted`.
    pub(crate) fn review_summary(
        &self,
        id: &GameId,
        file: &GameFile,
        judge: JudgeChoice,
        wanted: impl Fn() -> bool,
    ) -> Option<ReviewSummary> {
        self.cached(id, file, judge).or_else(|| {
            let mut review = Review::awaiting(file);
            review.extend(coach::verdicts(file, judge, 0).take_while(|_| wanted()));
            let summary =
                review.progress().is_none().then(|| ReviewSummary::of(file.game(), &review))?;
            // A cache that cannot be written only costs time.
            _ = self.keep(id, file, judge, &summary);
            Some(summary)
        })
    }

    /// The same for a game that is still to be read. `None` also if it cannot be.
    pub(crate) fn read_and_review(
        &self,
        id: &GameId,
        judge: JudgeChoice,
        wanted: impl Fn() -> bool,
    ) -> Option<ReviewSummary> {
        self.review_summary(id, &self.read_game(id).ok()?, judge, wanted)
    }

    pub(crate) fn cached(
        &self,
        id: &GameId,
        file: &GameFile,
        judge: JudgeChoice,
    ) -> Option<ReviewSummary> {
        let text = String::from_utf8(read_stored(&self.review_path(id), FILE_LIMIT).ok()?).ok()?;
        let (found, summary) = text.split_once('\n')?;
        (found == check(file, judge, summary)).then(|| serde_json::from_str(summary).ok())?
    }

    /// Unlike a save it is not synced: the check finds what a power cut leaves.
    fn keep(
        &self,
        id: &GameId,
        file: &GameFile,
        judge: JudgeChoice,
        summary: &ReviewSummary,
    ) -> io::Result<()> {
        let summary = serde_json::to_string(summary)?;
        let text = format!("{}\n{summary}", check(file, judge, &summary));
        write_unsynced(&self.review_path(id), text.as_bytes())
    }
}
