use std::collections::HashSet;

use super::*;
use crate::ai::{Expert, play_out};
use crate::app::testing::{FOUR_FROM_2048, lost_game, swiped_game};
use crate::coach::{Hint, Home, JudgeChoice};
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Game, Rules, Spawn};

fn hint_on(board: &Board, tried: Option<Direction>) -> Option<Hint> {
    let home = Home::of_board(board, Spawn::TwoFour);
    Hint::of(board, &Rules::for_board(board, Spawn::TwoFour), home, JudgeChoice::Auto, tried)
}

fn hint(board: &str, tried: Option<Direction>) -> Hint {
    hint_on(&board.parse().unwrap(), tried).unwrap()
}

#[test]
fn a_hint_is_one_thought() {
    let hints = [
        ("2 4 8 16/. . . ./. . . ./. . . .", None),
        (FOUR_FROM_2048, None),
        ("8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", None),
        ("8 16 32 ./1024 128 64 8/128 256 512 256/2 1024 8 32", None),
        (". . . ./2 8 2 2/4 32 64 16/512 256 128 64", Some(Left)),
        (". . . ./2 . 4 ./4 2 . ./4 8 4 2", None),
        (". . 2 ./. . . 2/. 4 8 2/. 256 32 8", None),
        (". 2 . ./. 4 . ./2 16 . 2/8 256 32 4", None),
        (". . . ./4 . 2 ./16 4 . ./128 16 4 2", None),
        ("2 . . 2/4 4 . ./8 4 2 ./256 128 8 .", None),
        (". 2 . 2/. . 2 8/16 32 64 8/512 128 32 16", None),
        ("2 2 2 ./2 16 8 ./8 32 64 2/512 256 128 32", None),
        ("4 2 128 512/2 8 128 1024/. 4 32 2048/. 2 4 8192", None),
        (". . 2 64/. 8 32 256/. 4 8 1024/4 2 4 8192", None),
        ("32 8 2/4 8 2/2 . .", None),
    ];
    let line = |(board, tried): (&str, _)| {
        let hint = hint(board, tried);
        let marks = hint.explanation.map(|it| it.marks()).unwrap_or_default();
        format!("{board}\n    {}\n    marks {marks:?}\n", hint.in_words())
    };
    insta::assert_snapshot!(hints.map(line).concat());
}

#[test]
fn a_danger_is_on_the_board_after_the_move_and_its_warning_keeps_the_answer() {
    let why = hint("1024 512 128 32/8 16 32 16/2 8 2 2/. . . .", Some(Left)).explanation.unwrap();
    let Danger { way, after, cell } = why.danger().unwrap();
    assert_eq!((why.better, way, after.value((2, 2)), cell), (Right, Left, 4, (2, 3)));
    assert_eq!(why.warning(), "Left packs the tiles too tight: one new tile could force Down.");
}

/// Boards of a swiper, a careful loser, and the expert late in a game.
fn boards() -> Vec<Board> {
    let start = "8192 2048 1024 512/2 4 8 16/. . . ./. . . .".parse().unwrap();
    let mut late = Game::from_board(Rules::default(), 1, start).unwrap();
    play_out(&mut late, &mut Expert::default(), |game| game.moves().len() == 300);
    let games = [swiped_game(), lost_game(), late];
    games.iter().flat_map(|game| game.steps_from(0).map(|step| step.0)).collect()
}

/// Whether one slide merges two tiles of a value.
fn merges(board: &Board, way: Direction, value: u64) -> bool {
    let from_double =
        |board: &Board| board.rows().concat().into_iter().filter(|&it| it > value).sum::<u64>();
    board.slide(way).is_some_and(|(after, _)| from_double(&after) > from_double(board))
}

fn are_side_by_side(board: &Board, values: [u64; 2]) -> bool {
    let lines = [board.rows(), board.turned().rows()].concat();
    lines.iter().flat_map(|line| line.windows(2)).any(|it| it == values || [it[1], it[0]] == values)
}

/// Checks a reason by the rules of the game alone.
fn is_true(why: &Explanation) -> bool {
    let Explanation { board, better, worse, .. } = why;
    let [ours, theirs] = [better, worse].map(|&way| board.slide(way).unwrap().0);
    let has_a_pair =
        |board: &Board, value: u64| [Left, Up].into_iter().any(|way| merges(board, way, value));
    let has_the_largest = |board: &Board, cell: Cell| board.value(cell) == board.largest_value();
    let is_full = |board: &Board, wall: Direction| {
        let lines = if matches!(wall, Up | Down) { board.rows() } else { board.turned().rows() };
        !lines[if matches!(wall, Up | Left) { 0 } else { 3 }].contains(&0)
    };
    match why.reason {
        Reason::ReachesCorner(tile, _) => {
            has_the_largest(&ours, tile.cell) && !has_the_largest(&theirs, tile.cell)
        }
        Reason::ClearsPath { corner, then, .. } => {
            has_the_largest(&ours.slide(then).unwrap().0, corner)
        }
        Reason::Merges(made) => merges(board, *better, made.value / 2),
        Reason::LinesUp { pair, then, .. } => merges(&ours, then, pair[0].value),
        Reason::NextTo { tile, larger, .. } => {
            [ours, theirs].map(|it| are_side_by_side(&it, [tile.value, larger.value]))
                == [true, false]
        }
        Reason::InRow { tile, larger, .. } => {
            are_side_by_side(&ours, [tile.value, larger.value])
                && theirs.value(tile.cell) != tile.value
        }
        Reason::FullRow { wall, .. } => is_full(&ours, wall) && !is_full(&theirs, wall),
        Reason::MoreRoom { empty } => empty == ours.empty_count() && empty > theirs.empty_count(),
        Reason::EndsGame { cell, tile } => [2, 4].into_iter().all(|new| {
            theirs.with(cell, Spawn::TwoFour.tile(new == 4)).is_stuck()
                == tile.is_none_or(|it| it == new)
        }),
        Reason::NoPair => {
            !has_a_pair(&theirs, 1) && (1..17).all(|rank| !has_a_pair(&theirs, 1 << rank))
        }
        Reason::LeavesCorner(tile) => {
            tile.value == board.largest_value() && board.anchored_corner().is_some()
        }
        Reason::Trap { .. } => why.trapped().unwrap().legal_moves().count() < 4,
        _ => true,
    }
}

#[test]
fn every_hint_is_short_and_true_and_marks_the_tiles_that_it_names() {
    let mut kinds = HashSet::new();
    for board in boards() {
        for tried in board.legal_moves() {
            let hint = hint_on(&board, Some(tried)).unwrap();
            let words = hint.in_words();
            assert!(words.split(' ').count() <= 20 && !words.contains('-'), "{words}");
            let Some(why) = hint.explanation else { continue };
            assert!(is_true(&why), "{words}\n{board}");
            assert!(why.better == why.worse || !why.warning().starts_with(why.better.name()));
            let marked: Vec<u64> = why.marks().into_iter().map(|cell| board.value(cell)).collect();
            let thought = why.thought(1);
            for named in thought
                .split(" the ")
                .skip(1)
                .filter_map(|rest| rest.split([' ', '.']).next()?.parse::<u64>().ok())
            {
                assert!(
                    marked.contains(&named) || marked.contains(&(named / 2)),
                    "{thought} {marked:?}\n{board}"
                );
            }
            kinds.insert(std::mem::discriminant(&why.reason));
        }
    }
    assert!(kinds.len() >= 15, "{}", kinds.len());
}
