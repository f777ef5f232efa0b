//! Positions for each lesson, taken from games that are played here and now.

use std::collections::BTreeMap;

use super::drill::ROUND;
use super::{Drill, Grade, JudgeChoice, Lesson, Puzzle, Ruling, Verdict, lasting};
use crate::engine::{Board, Direction, Game, Rules, SplitMix64};

/// No more games are played for one round than this.
const MOST_GAMES: u32 = 60;
/// Where no win is looked for, one move in so many is careless, which brings on the crises.
const SLIP_EVERY: usize = 3;

/// For each position of a lesson, how many moves ahead its point lies.
fn depths(lesson: Lesson, is_alone: bool) -> &'static [u8] {
    match (lesson, is_alone) {
        (Lesson::Finish, false) => &[2, 4],
        (Lesson::Finish, true) => &[2, 3, 3, 4, 5, 6],
        (Lesson::LookAhead | Lesson::BreakOut, false) => &[2, 3],
        (Lesson::LookAhead | Lesson::BreakOut, true) => &[2, 2, 3, 3, 4, 4],
        (Lesson::GuardCorner, false) => &[1, 2],
        (Lesson::GuardCorner, true) => &[1, 1, 2, 2, 2, 2],
    }
}

/// A round for one lesson or for all, from easy to hard.
pub(crate) fn exercises(only: Option<Lesson>, seed: u32) -> Vec<Drill> {
    let lessons = Lesson::ALL.into_iter().filter(|&lesson| only.is_none_or(|only| only == lesson));
    let mut wanted: Vec<(u8, Lesson)> = lessons
        .flat_map(|it| depths(it, only.is_some()).iter().map(move |&depth| (depth, it)))
        .collect();
    let mut found = BTreeMap::new();
    for number in 0..MOST_GAMES {
        let mut game = Game::new(Rules::default(), seed.wrapping_add(number));
        // One position of a lesson from each game, so that no two look alike.
        let mut open: Vec<Lesson> = wanted.iter().map(|it| it.1).collect();
        let is_careful = open.contains(&Lesson::Finish);
        let mut random = SplitMix64::new(u64::from(game.seed()) << 32);
        while let Some(way) =
            lasting::hasty_move(game.board()).filter(|_| !open.is_empty() && !game.is_won())
        {
            if let Some((key @ (_, lesson), drill)) = exercise(game.board(), &open)
                && let Some(at) = wanted.iter().position(|&it| it == key)
            {
                found.insert((key, number), drill);
                wanted.remove(at);
                open.retain(|&it| it != lesson);
            }
            let slip = Direction::ALL.get(random.draw().pick(4 * SLIP_EVERY)).copied();
            let keeps_corner = |way: &Direction| {
                game.board().slide(*way).is_some_and(|it| it.0.anchored_corner().is_some())
            };
            _ = game.play(slip.filter(|slip| !is_careful && keeps_corner(slip)).unwrap_or(way));
        }
    }
    found.into_values().take(ROUND).collect()
}

/// The board as an exercise with its depth, if breaking one of the lessons is a mistake there and
/// every good move keeps them.
fn exercise(board: &Board, lessons: &[Lesson]) -> Option<((u8, Lesson), Drill)> {
    let rules = Rules::default();
    let ruling = (board.largest_value() >= 128).then(|| Ruling::on(board, &rules))?;
    let breaks =
        |way: &Direction| ruling.breach(*way).is_some_and(|it| lessons.contains(&it.lesson));
    let wrong = board.legal_moves().find(breaks)?;
    let appraisal = JudgeChoice::Coach.appraise(board, &rules)?;
    let is_clear = |way: Direction| {
        ruling.breach(way).is_none() || appraisal.grade(way) >= Some(Grade::Mistake)
    };
    let verdict = board
        .legal_moves()
        .all(is_clear)
        .then(|| Verdict::new(board, &rules, wrong, appraisal))??;
    let (lesson, why) = (verdict.lesson?, verdict.flaw()?);
    let puzzle = Puzzle { board: *board, spawn: rules.spawn(), lesson: Some(lesson) };
    let drill = Drill { puzzle, board: *board, rules, appraisal, why: Some(why), index: None };
    lesson.is_about(why.outcome).then_some(((why.within, lesson), drill))
}
