//! Positions for each lesson. Some take seconds of play to find, so a stock is embedded.

use serde::{Deserialize, Serialize};

use super::drill::ROUND;
use super::{Drill, Grade, JudgeChoice, Lesson, Puzzle, Ruling, Verdict, lasting};
use crate::game::engine::{Board, Direction, Game, Rules, SplitMix64};

/// What [`find_exercises`] has returned.
const STOCK: &str = include_str!("../../assets/exercises.json");
/// The stock has up to so many positions for each lesson and depth.
const EACH: usize = 12;
const MOST_GAMES: u32 = 1000;
/// Where no win is looked for, one move in so many is careless, which brings on the crises.
const SLIP_EVERY: usize = 3;

/// How many moves ahead the point of a position lies, and its lesson.
type Category = (u8, Lesson);

#[derive(Debug, Deserialize, Serialize)]
pub struct Exercise {
    kind: Category,
    board: Vec<Vec<u64>>,
}

impl Exercise {
    fn drill(&self) -> Option<Drill> {
        let (kind, drill) = exercise(&Board::from_rows(&self.board).ok()?, &[self.kind.1])?;
        (kind == self.kind).then_some(drill)
    }
}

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

/// From easy to hard.
fn kinds(only: Option<Lesson>) -> Vec<Category> {
    let lessons = Lesson::ALL.into_iter().filter(|&lesson| only.is_none_or(|only| only == lesson));
    let mut kinds: Vec<Category> = lessons
        .flat_map(|it| depths(it, only.is_some()).iter().map(move |&depth| (depth, it)))
        .collect();
    kinds.sort_unstable();
    kinds
}

/// A round for one lesson or for all.
pub(crate) fn exercises(only: Option<Lesson>, seed: u32) -> Vec<Drill> {
    let mut stock: Vec<Exercise> = serde_json::from_str(STOCK).unwrap_or_default();
    let mut random = SplitMix64::new(seed.into());
    let take = |kind: Category| {
        let places: Vec<usize> = (0..stock.len()).filter(|&at| stock[at].kind == kind).collect();
        stock.swap_remove(*places.get(random.draw().pick(places.len()))?).drill()
    };
    kinds(only).into_iter().filter_map(take).take(ROUND).collect()
}

/// A stock of every kind, from the games of a hasty player.
pub fn find_exercises() -> Vec<Exercise> {
    let mut wanted: Vec<Category> =
        Lesson::ALL.into_iter().flat_map(|it| kinds(Some(it))).collect();
    wanted.dedup();
    wanted = wanted.repeat(EACH);
    let mut found = Vec::new();
    for seed in 0..MOST_GAMES {
        let mut game = Game::new(Rules::default(), seed);
        // One position of a lesson from each game, so that no two look alike.
        let mut open: Vec<Lesson> = wanted.iter().map(|it| it.1).collect();
        let is_careful = open.contains(&Lesson::Finish);
        let mut random = SplitMix64::new(u64::from(seed) << 32);
        while let Some(way) =
            lasting::hasty_move(game.board()).filter(|_| !open.is_empty() && !game.is_won())
        {
            if let Some((kind @ (_, lesson), _)) = exercise(game.board(), &open)
                && let Some(at) = wanted.iter().position(|&it| it == kind)
            {
                found.push(Exercise { kind, board: game.board().rows() });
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
    found
}

/// The board as an exercise with its depth, if breaking one of the lessons is a mistake there and
/// every good move keeps them.
fn exercise(board: &Board, lessons: &[Lesson]) -> Option<(Category, Drill)> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_in_stock_is_still_an_exercise_of_its_kind() {
        let stock: Vec<Exercise> = serde_json::from_str(STOCK).unwrap();
        assert!(stock.iter().all(|exercise| exercise.drill().is_some()));
        for only in Lesson::ALL.map(Some).into_iter().chain([None]) {
            assert_eq!(exercises(only, 1).len(), kinds(only).len(), "{only:?}");
        }
    }
}
