//! A review is the verdicts on a game's moves. It may be only partly worked out.

use super::{Habits, JudgeChoice, Verdict, verdicts};
use crate::game::engine::{AutoplayRanges, GameFile};

/// The verdicts on a game's moves, in order.
#[derive(Clone, Debug, Default)]
pub struct Review {
    moves: usize,
    verdicts: Vec<Verdict>,
    /// The computer's moves, unless it made them all.
    not_counted: AutoplayRanges,
}

impl Review {
    /// A review with no verdict yet.
    pub fn awaiting(file: &GameFile) -> Self {
        let moves = file.game().moves().len();
        let computer_alone = (0..moves).all(|index| file.autoplay.around(index).is_some());
        let not_counted =
            if computer_alone { AutoplayRanges::default() } else { file.autoplay.clone() };
        Self { moves, not_counted, verdicts: Vec::new() }
    }

    pub fn of(file: &GameFile, choice: JudgeChoice) -> Self {
        let mut review = Self::awaiting(file);
        review.extend(verdicts(file, choice, 0));
        review
    }

    /// The verdicts so far, in the order of play.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Those on the person's moves, or on the computer's in a game that it played alone, with their places.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        self.verdicts
            .iter()
            .enumerate()
            .filter(|&(index, _)| self.not_counted.around(index).is_none())
    }

    /// How the moves that the lessons are for have kept them.
    pub fn habits(&self) -> Habits {
        let mut habits = Habits::default();
        for (_, verdict) in self.counted().filter(|(_, verdict)| verdict.evaluation.has_lessons) {
            let Verdict { evaluation, played, is_cornered, .. } = *verdict;
            habits.note(
                evaluation.holds(played).then_some(evaluation.lesson_check),
                played,
                is_cornered,
            );
        }
        habits
    }

    /// The percentage of moves judged, until all are.
    pub fn progress(&self) -> Option<usize> {
        (self.verdicts.len() < self.moves).then(|| self.verdicts.len() * 100 / self.moves)
    }

    /// Whether any grade comes from play-outs.
    pub fn is_rough(&self) -> bool {
        self.verdicts.first().is_some_and(|verdict| verdict.evaluation.judge.is_rough())
    }

    /// The moves that go for the same goal as this one does.
    pub fn run_around(&self, index: usize) -> std::ops::Range<usize> {
        let Some(verdict) = self.verdicts.get(index).or(self.verdicts.last()) else { return 0..0 };
        let goal = verdict.evaluation.goal;
        let start = self.verdicts.partition_point(|it| it.evaluation.goal < goal);
        let end = self.verdicts.partition_point(|it| it.evaluation.goal <= goal);
        start..if end == self.verdicts.len() { self.moves } else { end }
    }
}

/// Adds the verdicts on the next moves.
impl Extend<Verdict> for Review {
    fn extend<I: IntoIterator<Item = Verdict>>(&mut self, verdicts: I) {
        self.verdicts.extend(verdicts);
    }
}
