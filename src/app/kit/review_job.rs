//! The review of a game while a background job is grading its moves.

use std::sync::Arc;

use super::{Answer, Context, Pending, Responder};
use crate::coach::{self, Conclusion, JudgeChoice, Review, Verdict};
use crate::game::engine::GameFile;

/// The verdicts on the game reviewed last, kept so that none is worked out twice.
#[derive(Debug, Default)]
pub(super) struct KnownVerdicts(Option<Arc<GameFile>>, Vec<Verdict>);

/// A game, the verdicts that have arrived so far, and the job that sends the rest.
#[derive(Debug)]
pub(crate) struct ReviewJob {
    pub file: Arc<GameFile>,
    pub review: Review,
    /// `None` until the review is whole.
    pub conclusion: Option<Conclusion>,
    pending: Option<Pending<Vec<Verdict>>>,
}

impl ReviewJob {
    /// Reuses the verdicts on the game reviewed last, and starts a job for the rest. With none left to do,
    /// the review is complete at once.
    pub(crate) fn start(file: Arc<GameFile>, cx: &mut Context) -> Self {
        let KnownVerdicts(earlier, known) = &mut cx.known_verdicts;
        let earlier = earlier.replace(Arc::clone(&file));
        known.truncate(earlier.map_or(0, |earlier| file.game().moves_shared_with(earlier.game())));
        let (first, review) = (known.len(), Review::awaiting(&file));
        let mut review_job =
            Self { file: Arc::clone(&file), review, conclusion: None, pending: None };
        review_job.add_and_conclude(known);
        if review_job.conclusion.is_none() {
            let judge = cx.config.judge;
            review_job.pending =
                Some(cx.start_job(move |reply| judge_moves(&file, judge, first, reply)));
        }
        review_job
    }

    /// Takes the next batch of verdicts, and says whether it completed the review.
    pub(crate) fn on_answer(&mut self, answer: &mut Answer, cx: &mut Context) -> bool {
        let Some(verdicts) = answer.take_for(self.pending.as_ref()) else { return false };
        let KnownVerdicts(last, known) = &mut cx.known_verdicts;
        let is_last = last.as_ref().is_some_and(|last| Arc::ptr_eq(last, &self.file));
        if is_last && known.len() == self.review.verdicts().len() {
            known.extend(&verdicts);
        }
        self.add_and_conclude(&verdicts);
        self.pending.take_if(|_| self.conclusion.is_some()).is_some()
    }

    fn add_and_conclude(&mut self, verdicts: &[Verdict]) {
        self.review.extend(verdicts.iter().copied());
        let is_whole = self.review.progress().is_none();
        self.conclusion = is_whole.then(|| Conclusion::of(self.file.game(), &self.review));
    }
}

fn judge_moves(file: &GameFile, judge: JudgeChoice, first: usize, reply: &Responder<Vec<Verdict>>) {
    for batch in coach::verdict_batches(file, judge, first).take_while(|_| reply.is_wanted()) {
        reply.send(batch);
    }
}
