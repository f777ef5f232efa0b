//! Grading a whole game.

use super::{Appraisal, Grade, JudgeChoice, Reason};
use crate::ai::Expert;
use crate::engine::{Board, Direction, GameFile, Runs, Spawn};
use crate::text::counted;

/// Mistakes this near each other are one crisis, and only the costliest keeps its grade.
const CRISIS: usize = 8;

/// What a judge makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub appraisal: Appraisal,
    /// Why it is a fault, where the board shows it.
    pub reason: Option<Reason>,
    /// What the new tile gave or took.
    pub luck: Option<f64>,
    /// Whether the move is the person's, or the computer's in a game that it played alone.
    pub counted: bool,
    /// Whether it is a mistake that gives way to others, and so is graded as an inaccuracy.
    pub outweighed: bool,
}

impl Verdict {
    /// The verdict on a move, without its luck. `None` if it changes nothing.
    pub fn new(
        board: &Board,
        spawn: Spawn,
        played: Direction,
        appraisal: Appraisal,
    ) -> Option<Self> {
        let is_fault = appraisal.grade(played)? > Grade::Good;
        let reason = is_fault.then(|| Reason::find(board, spawn, played, appraisal.best)).flatten();
        Some(Self { played, appraisal, reason, luck: None, counted: true, outweighed: false })
    }

    /// The verdict on a move that the tutor stops: a mistake that stands out after so many `stops`,
    /// or any fault that is likely to end the game. Any other move is let through quickly.
    pub fn objection(
        board: &Board,
        spawn: Spawn,
        played: Direction,
        choice: JudgeChoice,
        stops: usize,
    ) -> Option<Self> {
        let appraisal = choice.for_board(board).appraise_if_suspect(board, spawn, played)?;
        let verdict = Self::new(board, spawn, played, appraisal)?;
        let is_fatal = verdict.reason.is_some_and(|reason| reason.likely_ends_the_game());
        (is_fatal || verdict.stands_out(stops)).then_some(verdict)
    }

    /// The chance after the move played.
    pub fn chance(&self) -> f64 {
        self.appraisal.chances.get(self.played).unwrap_or(0.0)
    }

    pub fn loss(&self) -> f64 {
        self.appraisal.loss(self.played).unwrap_or(0.0)
    }

    /// The grade of the move by itself, as a hint gives it.
    pub fn own_grade(&self) -> Grade {
        self.appraisal.grade(self.played).unwrap_or(Grade::Forced)
    }

    /// The grade that it counts as in its game.
    pub fn grade(&self) -> Grade {
        if self.outweighed { self.own_grade().min(Grade::Inaccuracy) } else { self.own_grade() }
    }

    /// Says so if the two grades differ.
    pub fn footnote(&self) -> Option<&'static str> {
        self.outweighed.then_some("Counted as an inaccuracy")
    }

    /// `Up moves your 512 out of its corner`, or else what the move cost.
    pub fn in_words(&self) -> String {
        let (played, best) = (self.played.name(), self.appraisal.best.name());
        match (self.reason, self.grade()) {
            (Some(reason), _) => format!("{played} {reason}"),
            (None, Grade::Forced) => format!("{played} is the only move"),
            (None, Grade::Best) => format!("{played} is best"),
            (None, Grade::Good) => format!("{played} is good"),
            (None, _) => {
                let [left, better] = [self.chance(), self.appraisal.chance()].map(super::points);
                format!("{played} leaves you a chance of {left}%, and {best} {better}%")
            }
        }
    }
}

/// A verdict on each move that stands, from move `first` on, counted from 0.
pub(crate) fn verdicts(
    file: &GameFile,
    choice: JudgeChoice,
    first: usize,
) -> impl Iterator<Item = Verdict> {
    let spawn = file.game().rules().spawn();
    let steps = file.game().steps_from(first);
    steps.filter_map(move |(board, played, next)| {
        let judge = choice.for_board(&board);
        // On a large board the expert only picks among safe moves, and a game can be very long.
        let expert = if judge.is_rough() { Expert { depth: 1 } } else { Expert::default() };
        let verdict = Verdict::new(&board, spawn, played, judge.appraise(&board, spawn, expert)?)?;
        Some(Verdict { luck: judge.luck(&board.slide(played)?.0, &next, spawn), ..verdict })
    })
}

/// The verdicts on a game so far, and their sums.
#[derive(Clone, Debug, Default)]
pub struct Review {
    moves: usize,
    verdicts: Vec<Verdict>,
    /// The places of the mistakes and blunders, in order.
    mistakes: Vec<usize>,
    counts: [usize; Grade::ALL.len()],
    /// The chance that the inaccuracies, mistakes and blunders gave up.
    lost_to_faults: f64,
    rough: bool,
    /// The computer's moves, unless it made them all.
    not_counted: Runs,
}

impl Review {
    /// A review with no verdict yet.
    pub fn awaiting(file: &GameFile) -> Self {
        let moves = file.game().moves().len();
        let computer_alone = (0..moves).all(|index| file.autoplay.around(index).is_some());
        let not_counted = if computer_alone { Runs::default() } else { file.autoplay.clone() };
        Self { moves, not_counted, ..Self::default() }
    }

    pub fn of(file: &GameFile, choice: JudgeChoice) -> Self {
        let mut review = Self::awaiting(file);
        review.extend(verdicts(file, choice, 0));
        review
    }

    fn add(&mut self, verdict: Verdict) {
        let index = self.verdicts.len();
        let counted = self.not_counted.around(index).is_none();
        let mut verdict = Verdict { counted, outweighed: false, ..verdict };
        self.rough |= verdict.appraisal.judge.is_rough();
        if counted && verdict.grade() >= Grade::Mistake {
            match self.mistakes.last().copied().filter(|last| index - last <= CRISIS) {
                Some(last) if self.verdicts[last].loss() >= verdict.loss() => {
                    verdict.outweighed = true;
                }
                Some(last) => {
                    self.demote(last);
                    self.mistakes.pop();
                }
                None => {}
            }
            self.mistakes.extend((!verdict.outweighed).then_some(index));
        }
        if counted {
            self.counts[verdict.grade() as usize] += 1;
            self.lost_to_faults += if verdict.grade() > Grade::Good { verdict.loss() } else { 0.0 };
        }
        self.verdicts.push(verdict);
        if self.verdicts.len() == self.moves {
            self.keep_the_weightiest();
        }
    }

    /// The costliest mistake stays whatever its weight, because the conclusion names it as that.
    fn keep_the_weightiest(&mut self) {
        let (costliest, mut by_weight) = (self.costliest(|_| true), self.mistakes.clone());
        let weight = |index: &usize| self.verdicts[*index].weight();
        by_weight.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        for (weightier, index) in by_weight.into_iter().enumerate() {
            if !self.verdicts[index].stands_out(weightier) && Some(index) != costliest {
                self.demote(index);
            }
        }
        self.mistakes.retain(|&index| !self.verdicts[index].outweighed);
    }

    fn demote(&mut self, mistake: usize) {
        let verdict = &mut self.verdicts[mistake];
        self.counts[verdict.grade() as usize] -= 1;
        verdict.outweighed = true;
        self.counts[verdict.grade() as usize] += 1;
    }

    /// The verdicts so far, in the order of play.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The costliest of the mistakes that are `wanted`.
    pub fn costliest(&self, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let loss = |index: &usize| self.verdicts[*index].loss();
        let mistakes = self.mistakes.iter().copied().filter(|&index| wanted(index));
        mistakes.max_by(|one, other| loss(one).total_cmp(&loss(other)))
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// 100, less the points of chance that faults cost in 100 moves; `None` with no move to judge.
    pub fn accuracy(&self) -> Option<f64> {
        let judged = self.counts.iter().sum::<usize>() - self.count(Grade::Forced);
        // One fault in a few moves is not held against a player many times over.
        let hundreds = (judged as f64 / 100.0).max(1.0);
        (judged > 0).then(|| 100.0 * (1.0 - self.lost_to_faults / hundreds).max(0.0))
    }

    /// Rounded down, so that 100% means no fault.
    pub fn accuracy_figure(&self) -> Option<String> {
        Some(format!("{}%", self.accuracy()?.floor()))
    }

    /// `Accuracy 88%: faults cost you 12 points in 100 moves`
    pub fn accuracy_in_words(&self) -> Option<String> {
        let how = match 100 - self.accuracy()? as u64 {
            0 => "no fault".into(),
            100 => "faults cost you 100 points or more in 100 moves".into(),
            cost => format!("faults cost you {} in 100 moves", counted(cost, "point")),
        };
        Some(format!("Accuracy {}: {how}", self.accuracy_figure()?))
    }

    /// The percentage of moves judged, until all are.
    pub fn progress(&self) -> Option<usize> {
        (self.verdicts.len() < self.moves).then(|| self.verdicts.len() * 100 / self.moves)
    }

    /// Whether any grade comes from play-outs.
    pub fn is_rough(&self) -> bool {
        self.rough
    }
}

/// Adds the verdicts on the next moves.
impl Extend<Verdict> for Review {
    fn extend<I: IntoIterator<Item = Verdict>>(&mut self, verdicts: I) {
        verdicts.into_iter().for_each(|verdict| self.add(verdict));
    }
}
