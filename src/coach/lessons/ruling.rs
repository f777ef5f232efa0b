//! What the lessons say of each move on one board.

use super::sieve::{Sieve, Slide, bits_of};
use super::{Home, Lesson, Lessons};
use crate::ai::Bitboard;
use crate::coach::goal_of;
use crate::game::engine::{Board, Direction, Rules};

/// A rule that a move breaks, and a move that keeps them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub lesson: Lesson,
    pub instead: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Blocked,
    Sifted(Sieve),
    /// It finishes the game, which any key may do, but another move does that and keeps more lessons.
    Excused,
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub home: Home,
    /// For each of [`Direction::ALL`].
    fates: [Fate; 4],
}

impl Ruling {
    /// The lessons are tested on 4×4 alone, and so leave every move on another board.
    pub fn on(board: &Board, rules: &Rules, home: Home, lessons: Lessons) -> Self {
        let Some(bits) = bits_of(board, rules.spawn()) else {
            return Self {
                home,
                fates: board
                    .legality()
                    .map(|is_legal| if is_legal { Fate::Kept } else { Fate::Blocked }),
            };
        };
        Self::on_bits(bits, goal_rank(board, rules, bits), home, lessons)
    }

    /// `goal` is the rank of the tile that wins.
    pub fn on_bits(board: Bitboard, goal: u8, home: Home, lessons: Lessons) -> Self {
        let before = home.upright(board);
        let (mut left, mut fates) = (before.slides(), [Fate::Blocked; 4]);
        let mut is_finishing = false;
        for sieve in Sieve::ALL.into_iter().filter(|sieve| lessons.has(sieve.lesson())) {
            if left.iter().flatten().count() < 2 {
                break;
            }
            let merits = Direction::ALL.map(|way| {
                Some(sieve.merit(Slide { before, way, after: left[way.index()]? }, goal))
            });
            let best = merits.into_iter().max().flatten();
            for way in Direction::ALL
                .into_iter()
                .filter(|way| merits[way.index()].is_some_and(|it| Some(it) < best))
            {
                let fate = if is_finishing { Fate::Excused } else { Fate::Sifted(sieve) };
                (left[way.index()], fates[home.real_way(way).index()]) = (None, fate);
            }
            is_finishing |= sieve == Sieve::Finish && best > Some(0);
        }
        for way in Direction::ALL.into_iter().filter(|way| left[way.index()].is_some()) {
            fates[home.real_way(way).index()] = Fate::Kept;
        }
        Self { home, fates }
    }

    pub fn keeps(self, way: Direction) -> bool {
        matches!(self.fates[way.index()], Fate::Kept | Fate::Excused)
    }

    /// The moves that do best by the lessons. There is one, unless the game is over.
    pub fn kept(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| self.fates[way.index()] == Fate::Kept)
    }

    pub(super) fn sieve_of(self, way: Direction) -> Option<Sieve> {
        if let Fate::Sifted(sieve) = self.fates[way.index()] { Some(sieve) } else { None }
    }

    /// The rule that a move breaks, or the aim that it passes over.
    pub fn against(self, way: Direction) -> Option<Lesson> {
        self.sieve_of(way).map(Sieve::lesson)
    }

    pub fn breach(self, played: Direction) -> Option<Breach> {
        let lesson = self.against(played).filter(|lesson| lesson.is_a_rule())?;
        Some(Breach { lesson, instead: self.kept().next()? })
    }

    /// Whether a lesson ruled some move out while the one played was still in question.
    pub(super) fn is_a_case_of(self, lesson: Lesson, played: Direction) -> bool {
        let mut sieves = Direction::ALL.into_iter().filter_map(|way| self.sieve_of(way));
        sieves.any(|sieve| {
            sieve.lesson() == lesson && self.sieve_of(played).is_none_or(|own| own >= sieve)
        })
    }
}

pub(super) fn goal_rank(board: &Board, rules: &Rules, bits: Bitboard) -> u8 {
    bits.top_rank() + (goal_of(board, rules) / board.largest_value().max(1)).ilog2() as u8
}
