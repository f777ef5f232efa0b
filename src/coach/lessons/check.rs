//! Checks each move on a board against the lessons.

use super::filter::{Filter, Slide, bits_of};
use super::{Home, Lesson, Lessons};
use crate::ai::Bitboard;
use crate::coach::goal_of;
use crate::game::engine::{Board, Direction, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Blocked,
    Rejected(Filter),
    /// It finishes the game, which any key may do, but another move does that and keeps more lessons.
    Excused,
    Kept,
}

/// For each move, whether the lessons allow it, and which filter rejects it if not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonCheck {
    pub home: Home,
    /// For each of [`Direction::ALL`].
    statuses: [Status; 4],
}

impl LessonCheck {
    pub fn on(board: &Board, rules: &Rules, home: Home, lessons: Lessons) -> Self {
        Self::of_moves(board.legality(), board, rules, home, lessons)
    }

    /// As if only some of [`Direction::ALL`] could be played.
    pub(crate) fn among(moves: [bool; 4], board: &Board, rules: &Rules, home: Home) -> Self {
        Self::of_moves(moves, board, rules, home, Lessons::ALL)
    }

    /// The lessons are tested on 4×4 alone, and so leave every move on another board.
    fn of_moves(
        moves: [bool; 4],
        board: &Board,
        rules: &Rules,
        home: Home,
        lessons: Lessons,
    ) -> Self {
        let Some(bits) = bits_of(board, rules.spawn()) else {
            let statuses =
                moves.map(|is_open| if is_open { Status::Kept } else { Status::Blocked });
            return Self { home, statuses };
        };
        Self::filtered(moves, bits, goal_rank(board, rules, bits), home, lessons)
    }

    /// `goal` is the rank of the tile that wins.
    pub fn on_bits(board: Bitboard, goal: u8, home: Home, lessons: Lessons) -> Self {
        Self::filtered([true; 4], board, goal, home, lessons)
    }

    fn filtered(moves: [bool; 4], board: Bitboard, goal: u8, home: Home, lessons: Lessons) -> Self {
        let before = home.upright(board);
        let (mut left, mut statuses) = (before.slides(), [Status::Blocked; 4]);
        for way in Direction::ALL {
            left[way.index()].take_if(|_| !moves[home.real_way(way).index()]);
        }
        let mut is_finishing = false;
        for filter in Filter::ALL.into_iter().filter(|filter| lessons.has(filter.lesson())) {
            if left.iter().flatten().count() < 2 {
                break;
            }
            let (mut ratings, mut best) = ([u64::MAX; 4], 0);
            for way in Direction::ALL {
                if let Some(after) = left[way.index()] {
                    ratings[way.index()] = filter.rating(Slide { before, way, after }, goal);
                    best = best.max(ratings[way.index()]);
                }
            }
            for way in Direction::ALL.into_iter().filter(|way| ratings[way.index()] < best) {
                let status = if is_finishing { Status::Excused } else { Status::Rejected(filter) };
                (left[way.index()], statuses[home.real_way(way).index()]) = (None, status);
            }
            is_finishing |= filter == Filter::Finish && best > 0;
        }
        for way in Direction::ALL.into_iter().filter(|way| left[way.index()].is_some()) {
            statuses[home.real_way(way).index()] = Status::Kept;
        }
        Self { home, statuses }
    }

    pub fn keeps(self, way: Direction) -> bool {
        matches!(self.statuses[way.index()], Status::Kept | Status::Excused)
    }

    /// The moves that do best by the lessons. There is one, unless the game is over.
    pub fn kept(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| self.statuses[way.index()] == Status::Kept)
    }

    pub(crate) fn rejected_by(self, way: Direction) -> Option<Filter> {
        if let Status::Rejected(filter) = self.statuses[way.index()] { Some(filter) } else { None }
    }

    /// The rule that a move breaks, or the aim that it passes over.
    pub fn against(self, way: Direction) -> Option<Lesson> {
        self.rejected_by(way).filter(|&filter| filter != Filter::Homeward).map(Filter::lesson)
    }

    pub fn broken_rule(self, way: Direction) -> Option<Lesson> {
        self.against(way).filter(|lesson| lesson.is_a_rule())
    }

    /// Whether a lesson rules `worse` out while `better` is still in question.
    pub fn prefers(self, better: Direction, worse: Direction) -> bool {
        let filter = self.rejected_by(worse);
        filter.is_some() && self.rejected_by(better).is_none_or(|own| Some(own) > filter)
    }

    /// Whether a lesson ruled some move out while the one played was still in question.
    pub(super) fn is_a_case_of(self, lesson: Lesson, played: Direction) -> bool {
        let mut filters = Direction::ALL.into_iter().filter_map(|way| self.rejected_by(way));
        filters.any(|filter| {
            filter != Filter::Homeward
                && filter.lesson() == lesson
                && self.rejected_by(played).is_none_or(|own| own >= filter)
        })
    }
}

pub(super) fn goal_rank(board: &Board, rules: &Rules, bits: Bitboard) -> u8 {
    bits.top_rank() + (goal_of(board, rules) / board.largest_value().max(1)).ilog2() as u8
}
