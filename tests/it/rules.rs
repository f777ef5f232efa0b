//! The rules, through the public library.

use proptest::prelude::*;
use serde_json::{Value, json};
use tty2048::{Board, Direction, Game, GameFile, MoveError, Rules, Spawn};

use crate::home::text_of;

type Rows = Vec<Vec<u64>>;

/// Few values, so that many tiles merge, at a low or a very high level.
pub(crate) fn boards(
    sizes: std::ops::RangeInclusive<usize>,
    lowest: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Board> {
    let rows = |(size, lowest): (usize, u32)| {
        let cell = (0..5_u32)
            .prop_map(move |step| if step == 0 { 0 } else { 1_u64 << (lowest + step - 1) });
        prop::collection::vec(prop::collection::vec(cell, size), size)
    };
    (sizes, lowest)
        .prop_flat_map(rows)
        .prop_filter_map("no tile", |rows| Board::from_rows(&rows).ok())
}

pub(crate) fn games() -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(prop::sample::select(&Direction::ALL), 0..400);
    let spawn = prop::sample::select(&[Spawn::TwoFour, Spawn::OneTwo]);
    (boards(3..=8, 1..20_u32), any::<(bool, bool, u32)>(), spawn, moves).prop_map(
        |(board, (own, endless, seed), spawn, moves)| {
            let rules = Rules::new(board.size(), (!endless).then_some(64), spawn).unwrap();
            let mut game = if own {
                Game::from_board(rules, seed, board).unwrap()
            } else {
                Game::new(rules, seed)
            };
            for direction in moves {
                _ = game.play(direction);
            }
            game
        },
    )
}

fn slid(rows: &Rows, direction: Direction) -> (Rows, u64) {
    let board = Board::from_rows(rows).unwrap();
    let (after, points) = board.slide(direction).unwrap_or((board, 0));
    (after.rows(), points)
}

fn mirrored(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

fn transposed(rows: &Rows) -> Rows {
    (0..rows.len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

/// The rule as it is written, a tile at a time.
fn slid_left_by_hand(row: &[u64]) -> (Vec<u64>, u64) {
    let mut tiles = row.iter().copied().filter(|&value| value != 0).peekable();
    let (mut slid, mut points) = (Vec::new(), 0);
    while let Some(tile) = tiles.next() {
        let partner = tiles.next_if_eq(&tile).unwrap_or(0);
        slid.push(tile + partner);
        points += 2 * partner;
    }
    slid.resize(row.len(), 0);
    (slid, points)
}

/// The expectations come from Gabriele Cirulli's original, run with this game's random source.
#[test]
fn games_end_as_in_the_original() {
    let cases = include_str!("../data/games.jsonl").lines();
    assert_eq!(cases.clone().count(), 60);
    for case in cases.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let game = GameFile::parse(case["game"].to_string().as_bytes()).unwrap().into_game();
        let end = json!({"board": game.board().rows(), "score": game.score(), "won": game.is_won(), "over": game.is_over()});
        assert_eq!(end, case["expect"], "{}", case["game"]);
    }
}

#[test]
fn a_move_that_changes_nothing_is_no_move() {
    let mut game =
        Game::from_board(Rules::default(), 1, "2 . . ./4 . . ./. . . ./. . . .".parse().unwrap())
            .unwrap();
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), Err(MoveError::Blocked));
    assert!(!game.undo() && !game.redo());
    assert_eq!(game, before);
}

#[test]
fn a_game_stops_at_the_move_limit_and_still_opens() {
    let rules = Rules::new(8, None, Spawn::OneTwo).unwrap();
    let mut game = Game::new(rules, 1);
    // Going round keeps a large board alive.
    let mut turns = Direction::ALL.into_iter().cycle();
    while game.moves().len() < 10_000_000 {
        assert!(
            turns.by_ref().take(4).any(|direction| game.play(direction).is_ok()),
            "{}",
            game.moves().len()
        );
    }
    assert_eq!(Direction::ALL.map(|direction| game.play(direction)), [Err(MoveError::Limit); 4]);
    assert!(GameFile::parse(text_of(&game).as_bytes()).unwrap().game() == &game);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_slide_keeps_the_sum_of_the_tiles(board in boards(3..=8, 0..47_u32)) {
        let sum = |rows: Rows| rows.concat().iter().sum::<u64>();
        for direction in Direction::ALL {
            prop_assert_eq!(sum(slid(&board.rows(), direction).0), sum(board.rows()));
        }
    }

    #[test]
    fn a_slide_follows_the_written_rule(board in boards(3..=8, 0..47_u32)) {
        let (rows, points): (Rows, Vec<u64>) = board.rows().iter().map(|row| slid_left_by_hand(row)).unzip();
        prop_assert_eq!(slid(&board.rows(), Direction::Left), (rows, points.iter().sum()));
    }

    #[test]
    fn a_slide_agrees_with_its_mirror_images(board in boards(3..=8, 0..47_u32)) {
        let rows = board.rows();
        let (left, points) = slid(&rows, Direction::Left);
        prop_assert_eq!(slid(&mirrored(&rows), Direction::Right), (mirrored(&left), points));
        prop_assert_eq!(slid(&transposed(&rows), Direction::Up), (transposed(&left), points));
        let turned = |rows: &Rows| transposed(&mirrored(rows));
        prop_assert_eq!(slid(&turned(&rows), Direction::Down), (turned(&left), points));
    }

    #[test]
    fn the_legal_moves_are_those_that_slide(game in games()) {
        let board = game.board();
        let sliding: Vec<_> = Direction::ALL.into_iter().filter(|&way| board.slide(way).is_some()).collect();
        prop_assert_eq!(game.is_over(), sliding.is_empty());
        prop_assert_eq!(board.legal_moves().collect::<Vec<_>>(), sliding);
    }

    #[test]
    fn undo_then_redo_is_the_identity(game in games(), steps in 0..200_usize) {
        let (mut redone, steps) = (game.clone(), steps.min(game.moves().len()));
        prop_assert!((0..steps).all(|_| redone.undo()));
        let mut replayed = redone.clone();
        prop_assert!((0..steps).all(|_| redone.redo()));
        prop_assert_eq!(&redone, &game);
        // The same moves bring the same tiles.
        for direction in replayed.undone().to_vec() {
            replayed.play(direction).unwrap();
        }
        prop_assert_eq!(replayed, game);
    }

    #[test]
    fn any_game_survives_save_and_load(mut game in games(), undos in 0..20) {
        (0..undos).for_each(|_| _ = game.undo());
        prop_assert_eq!(GameFile::parse(text_of(&game).as_bytes()).unwrap().into_game(), game);
    }
}
