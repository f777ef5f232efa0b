//! Having a game reviewed, for the replay screen, practice and the game-over box.

use std::sync::Arc;

use crate::app::{App, Question};
use crate::coach::{Study, Verdict};
use crate::engine::GameFile;

impl App {
    /// Asks for the verdicts on a game that are not known yet.
    pub(crate) fn begin_study(&mut self, file: Arc<GameFile>) {
        let study = Study::new(Arc::clone(&file), self.study.as_ref());
        let known = study.review.verdicts().len();
        if study.conclusion.is_none() {
            self.ask(Question::Review(file, self.config.judge, known));
        }
        self.study = Some(study);
        self.use_whole_study();
    }

    pub(crate) fn add_verdicts(&mut self, verdicts: Vec<Verdict>) {
        if let Some(study) = &mut self.study {
            study.add(verdicts);
        }
        self.use_whole_study();
    }

    fn use_whole_study(&mut self) {
        self.begin_round_from_study();
        let costliest = self.study.as_ref().and_then(|study| study.conclusion.as_ref()?.costliest);
        if let (Some(replay), Some(at)) = (self.replay_mut(), costliest)
            && !replay.steered
        {
            replay.go_to(at);
        }
    }
}
