//! What a judge makes of one move.

use super::lesson::leaves_the_corner;
use super::odds::Outcome;
use super::{Appraisal, Breach, Explanation, Grade, JudgeChoice, Lesson, Ruling, Why};
use crate::ai::Expert;
use crate::game::engine::{Board, Direction, GameFile, Rules, Spawn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub appraisal: Appraisal,
    /// For a fault, for a move that can end the game where another cannot, and for a certain win.
    pub why: Option<Why>,
    pub breach: Option<Breach>,
    /// The lesson that it breaks and the best move keeps.
    pub lesson: Option<Lesson>,
    /// What the new tile gave or took.
    pub luck: Option<f64>,
}

impl Verdict {
    /// The verdict on a move, without its luck. `None` if it changes nothing.
    pub fn new(
        board: &Board,
        rules: &Rules,
        played: Direction,
        appraisal: Appraisal,
    ) -> Option<Self> {
        let spawn = rules.spawn();
        let fatal = || Why::fatal(board, spawn, &appraisal, played);
        let why = match appraisal.grade(played)? {
            Grade::Forced | Grade::Best | Grade::Good => {
                fatal().or(Why::winning(&appraisal, played))
            }
            _ => Why::against(board, spawn, &appraisal, played).or_else(fatal),
        };
        let ruling = Ruling::knowing(board, spawn, || appraisal.certain);
        let breach = ruling.breach(played);
        let lesson = breach.filter(|_| ruling.breach(appraisal.best).is_none()).map(|it| it.lesson);
        Some(Self { played, appraisal, why, breach, lesson, luck: None })
    }

    /// The verdict on a move that the tutor holds back: a blunder, a mistake that a firm fact
    /// explains, or a move that is likely to end the game where the best is not.
    pub fn objection(
        board: &Board,
        rules: &Rules,
        played: Direction,
        choice: JudgeChoice,
    ) -> Option<Self> {
        let appraisal = choice.appraise(board, rules)?;
        let is_likely = |why: &Why| why.better.0 == appraisal.best && why.gap() >= 0.5;
        let fatal = Why::fatal(board, rules.spawn(), &appraisal, played).filter(is_likely);
        let is_suspect = fatal.is_some() || appraisal.grade(played)? >= Grade::Mistake;
        let verdict = is_suspect.then(|| Self::new(board, rules, played, appraisal))??;
        let is_stopped =
            fatal.is_some() || verdict.grade() == Grade::Blunder || verdict.has_a_firm_why();
        is_stopped.then_some(Self { why: fatal.or(verdict.why), ..verdict })
    }

    /// The chance after the move played.
    pub fn chance(&self) -> f64 {
        self.appraisal.chances.get(self.played).unwrap_or(0.0)
    }

    pub fn loss(&self) -> f64 {
        self.appraisal.loss(self.played).unwrap_or(0.0)
    }

    pub fn grade(&self) -> Grade {
        self.appraisal.grade(self.played).unwrap_or(Grade::Forced)
    }

    /// The move to set against it, if it is a fault or can end the game where that one cannot.
    pub fn better(&self) -> Option<Direction> {
        let is_fault = self.grade() > Grade::Good;
        self.flaw().map(|why| why.better.0).or(is_fault.then_some(self.appraisal.best))
    }

    /// `None` for a move of which there is nothing to say.
    pub fn explanation(&self, board: &Board, spawn: Spawn) -> Option<Explanation> {
        let bare = || {
            self.better()
                .map(|_| Explanation::of_chances(board, spawn, &self.appraisal, self.played))
        };
        self.why.map(|why| Explanation::of(&why, board, spawn)).or_else(bare)
    }

    /// What to do next time, for a move that has a better one: its lesson, or else where to look.
    pub fn advice(&self, board: &Board) -> Option<String> {
        let better = self.better().filter(|_| self.played != self.appraisal.best)?;
        let look = match self.flaw().map(|why| (why.outcome, why.within)) {
            _ if leaves_the_corner(board, better) && !leaves_the_corner(board, self.played) => {
                "picture the move out of your corner too; here it is worth it"
            }
            Some((Outcome::Corner, ..=2)) => {
                "check that you keep the corner, this move and the next"
            }
            Some((Outcome::Survive, ..=2)) => {
                "before you merge a last pair, check that another will be left"
            }
            Some((Outcome::Make(_), _)) | None => {
                "with equal tiles a step apart, look for a slide to line them up"
            }
            Some(_) => "with few cells empty, count the pairs that each move lines up",
        };
        Some(self.lesson.map_or(format!("Next time: {look}"), Lesson::in_words))
    }

    /// Whether more speaks against it than a count of empty cells, which seldom decides a game.
    pub fn has_a_firm_why(&self) -> bool {
        self.flaw().is_some_and(|why| !matches!(why.outcome, Outcome::Room(_)))
    }

    /// The why, if it speaks against the move.
    pub fn flaw(&self) -> Option<Why> {
        self.why.filter(|why| why.worse.is_some())
    }
}

/// A verdict on each move that stands, from move `first` on, counted from 0.
pub(crate) fn verdicts(
    file: &GameFile,
    choice: JudgeChoice,
    first: usize,
) -> impl Iterator<Item = Verdict> {
    let rules = file.game().rules();
    file.game().steps_from(first).filter_map(move |(board, played, next)| {
        let judge = choice.for_board(&board);
        // On a large board the expert only picks among safe moves, and a game can be very long.
        let expert = if judge.is_rough() { Expert { depth: 1 } } else { Expert::default() };
        let appraisal = judge.appraise(&board, rules, expert)?;
        let luck = judge.luck(&appraisal, played, [&board.slide(played)?.0, &next], rules);
        Some(Verdict { luck, ..Verdict::new(&board, rules, played, appraisal)? })
    })
}
