//! Chooses the reason for one move over another, for the hint, the tutor, the course, practice and the review.

use super::features::{LARGE, MovePair};
use super::{Change, Explanation, Placed, Reason};
use crate::coach::lessons::Filter;
use crate::coach::odds::Outcome;
use crate::coach::{Evaluation, Fact, Home, Lesson, LessonCheck, points};
use crate::game::engine::{Board, Cell, Direction, Rules, Spawn};

impl Explanation {
    /// The plainest reason for the best move over another: a certain win, the end of the game, a lesson,
    /// something else that can be seen, or a fact that must be counted out.
    pub fn of(board: &Board, rules: &Rules, evaluation: &Evaluation, worse: Direction) -> Self {
        let seen = Self::at_a_glance(board, rules, evaluation, worse);
        let counted = || Fact::against(board, rules.spawn(), evaluation, worse);
        let unseen = Self {
            board: *board,
            better: evaluation.best,
            worse,
            reason: Reason::Unseen,
            lesson: None,
        };
        seen.or_else(|| Some(Self::of_fact(&counted()?, board, rules.spawn()))).unwrap_or(unseen)
    }

    /// The same, if it takes no counting.
    pub(crate) fn at_a_glance(
        board: &Board,
        rules: &Rules,
        evaluation: &Evaluation,
        worse: Direction,
    ) -> Option<Self> {
        let (better, spawn) = (evaluation.best, rules.spawn());
        if let Some(win) = Fact::winning(evaluation, better) {
            return Some(Self { worse, ..Self::of_fact(&win, board, spawn) });
        }
        let (moves, check) = (MovePair::of(board, better, worse)?, evaluation.lesson_check);
        let by_lesson =
            Self::of_lesson(board, rules, check, better, worse).filter(|_| evaluation.has_lessons);
        let without_lesson =
            |reason: Reason| Self { board: *board, better, worse, reason, lesson: None };
        match moves.end_of_the_game(spawn).map(without_lesson) {
            Some(end) => by_lesson.filter(|it| it.reason == end.reason).or(Some(end)),
            None => by_lesson.or_else(|| seen(&moves, check.home).map(without_lesson)),
        }
    }

    /// `None` unless a lesson prefers the one move, for a reason that can be put in words.
    pub(crate) fn of_lesson(
        board: &Board,
        rules: &Rules,
        check: LessonCheck,
        better: Direction,
        worse: Direction,
    ) -> Option<Self> {
        let filter = check.rejected_by(worse).filter(|_| check.prefers(better, worse))?;
        let (moves, home) = (MovePair::of(board, better, worse)?, check.home);
        let largest_pair = || moves.better.pairs().first().map(|pair| pair.1);
        let reason = match filter {
            Filter::Finish | Filter::Merge => largest_pair(),
            Filter::LastPair => moves.end_of_the_game(rules.spawn()),
            Filter::Corner => moves.corner(home.corner()),
            Filter::WayBack => {
                moves.corner(home.corner()).or_else(|| path_home(&moves, home, rules.spawn()))
            }
            Filter::ThreeKeys => moves.nearer(home.corner()).or_else(|| moves.off_the_wall(home)),
            Filter::NoTrap => trap(&moves, home, rules.spawn()),
            Filter::Chain => chain(&moves, home),
            Filter::Homeward => moves.nearer(home.corner()),
        }?;
        Some(Self { board: *board, better, worse, reason, lesson: check.against(worse) })
    }

    pub(crate) fn of_fact(fact: &Fact, board: &Board, spawn: Spawn) -> Self {
        let Fact { outcome, within, better: (better, odds), .. } = *fact;
        let (worse, worse_odds) = fact.worse.unwrap_or((better, 0.0));
        let (moves, games) = (MovePair::of(board, better, worse), points(1.0 - worse_odds).max(1));
        let reason = match (outcome, within) {
            (Outcome::Make(tile), _) if odds == 1.0 && tile > board.largest_value() => {
                Some(Reason::Wins { tile, within })
            }
            (Outcome::Make(tile), _) => Some(Reason::LeadsTo { tile, within }),
            (Outcome::Survive, 2) => moves.and_then(|it| it.end_of_the_game(spawn)),
            (Outcome::Survive, _) => Some(Reason::RunsOut { within: within - 1, games }),
            (Outcome::Corner, 1) => moves.and_then(|it| it.any_corner()),
            (Outcome::Corner, _) => Some(Reason::MayLoseCorner { within, games }),
        };
        Self {
            board: *board,
            better,
            worse,
            reason: reason.unwrap_or(Reason::Unseen),
            lesson: None,
        }
    }

    pub(crate) fn breaks_a_rule(&self) -> bool {
        self.lesson.is_some_and(Lesson::is_a_rule)
    }
}

/// What large tiles do comes before what small ones do.
fn seen(moves: &MovePair, home: Home) -> Option<Reason> {
    let board = &moves.better.before;
    let is_at_home = board.size() == 4 && board.value(home.corner()) == board.largest_value();
    let is_homeless = board.size() == 4 && board.anchored_corner().is_none();
    let is_large =
        |reason: &Reason| matches!(reason, Reason::LeavesRow { tile, .. } if tile.value >= LARGE);
    (moves.any_corner())
        .or_else(|| moves.no_pair())
        .or_else(|| moves.pair(LARGE))
        .or_else(|| moves.neighbours())
        .or_else(|| moves.full_row(home.wall()).filter(|_| is_at_home))
        .or_else(|| moves.off_the_wall(home).filter(|it| is_at_home && is_large(it)))
        .or_else(|| moves.pair(LARGE / 4))
        .or_else(|| moves.nearer(home.corner()).filter(|_| is_homeless))
        .or_else(|| moves.cut_off())
        .or_else(|| moves.pair(0))
        .or_else(|| moves.room())
}

fn path_home(moves: &MovePair, home: Home, spawn: Spawn) -> Option<Reason> {
    let (better, corner) = (&moves.better, home.corner());
    let then = home.path_on(&better.after, spawn)?;
    let from = super::Preview::of(&better.after, then)?.sources(corner).next()?;
    Some(Reason::ClearsPath { tile: better.tile(from), corner, then })
}

fn trap(moves: &MovePair, home: Home, spawn: Spawn) -> Option<Reason> {
    let (cell, tile) = home.trap_on(&moves.worse.after, spawn)?;
    Some(Reason::Trap {
        tile: Placed { value: tile.value(), cell },
        avoid: home.fourth_key(),
        corner: home.corner(),
    })
}

/// The first place in the chain where the better move has the larger tile.
fn chain(moves: &MovePair, home: Home) -> Option<Reason> {
    let MovePair { better, worse } = moves;
    let cells: Vec<Cell> = home.chain().collect();
    let at = cells.iter().position(|&cell| better.after.value(cell) != worse.after.value(cell))?;
    let tile = better.tile(cells[at]);
    let is_its_pair = |pair: &(u64, Reason)| matches!(pair.1, Reason::LinesUp { pair, .. } if pair.contains(&tile));
    let Some(larger) = at.checked_sub(1).map(|before| better.tile(cells[before])) else {
        return better.is_merged(tile.cell).then_some(Reason::Merges(tile));
    };
    let in_row = Reason::InRow { tile, larger, wall: home.wall() };
    let is_new_in_row = at < 4 && better.sources(tile.cell).all(|cell| !cells[..4].contains(&cell));
    match better.change(tile, larger) {
        _ if !(1..=larger.value).contains(&tile.value) => None,
        _ if tile.value == larger.value => {
            better.lined_up().into_iter().find(is_its_pair).map(|it| it.1)
        }
        Change::Merged => moves.next_to(tile, larger).or(Some(Reason::Merges(tile))),
        _ => (moves.full_row(home.wall()).filter(|_| tile.value < LARGE))
            .or(is_new_in_row.then_some(in_row))
            .or_else(|| moves.next_to(tile, larger)),
    }
}
