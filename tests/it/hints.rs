//! Hints are safe, and their chances possible.

use tty2048::Direction::{Left, Up};
use tty2048::internal::lessons::Home;
use tty2048::internal::odds::Outcome;
use tty2048::internal::{Evaluation, JudgeChoice, SplitMix64};
use tty2048::{Board, Rules, Spawn};

use crate::brute_force::BruteForce;

fn evaluate(board: &Board, judge: JudgeChoice) -> Option<Evaluation> {
    let rules =
        Rules::new(board.size(), Some(if board.size() == 3 { 256 } else { 2048 }), Spawn::TwoFour);
    judge.evaluate(board, &rules.unwrap(), Home::of_board(board, Spawn::TwoFour))
}

/// With up to two empty cells, and tiles of so many ranks.
fn crowded(size: usize, ranks: usize, random: &mut SplitMix64) -> Board {
    let mut tiles: Vec<u64> = (0..size * size).map(|_| 2 << random.draw().pick(ranks)).collect();
    for _ in 0..random.draw().pick(3) {
        tiles[random.draw().pick(size * size)] = 0;
    }
    Board::from_rows(&tiles.chunks(size).collect::<Vec<_>>()).unwrap()
}

#[test]
fn no_chance_is_above_the_exact_odds_of_lasting_until_the_goal_can_be_made() {
    let (mut random, mut bounded) = (SplitMix64::new(11), 0);
    for (size, ranks, moves) in [(3, 4, 7), (3, 5, 7), (4, 6, 5), (4, 8, 5)] {
        for board in (0..60).map(|_| crowded(size, ranks, &mut random)) {
            let mut count = BruteForce::new(Outcome::Survive);
            for evaluation in [JudgeChoice::Auto, JudgeChoice::Expert]
                .map(|it| evaluate(&board, it))
                .into_iter()
                .flatten()
            {
                if board.rows().concat().iter().sum::<u64>() + 4 * u64::from(moves)
                    >= evaluation.goal
                {
                    continue;
                }
                for (way, chance) in evaluation.chances.legal() {
                    let odds = count.odds(&board, way, moves);
                    assert!(chance <= odds + 1e-9, "{way}: {chance} > {odds}\n{board}");
                    bounded += usize::from(odds < 0.9);
                }
            }
        }
    }
    assert!(bounded > 100, "{bounded}");
}

#[test]
fn a_chance_allows_for_an_end_that_is_near() {
    for (board, most) in
        [("4 8 4/16 2 2/4 8 32", 0.1), ("8192 16 4 4/1024 64 16 8/8 256 32 2/2 512 16 .", 0.55)]
    {
        let evaluation = evaluate(&board.parse().unwrap(), JudgeChoice::Auto).unwrap();
        assert!(evaluation.chances.get(Left).unwrap() <= most + 1e-9, "{evaluation:?}");
    }
}

#[test]
fn no_lesson_is_followed_where_it_halves_the_experts_chance() {
    let board = "16 128 2 2/2 128 512 4/16 32 16 1024/4 8 2 2048".parse().unwrap();
    for judge in [JudgeChoice::Auto, JudgeChoice::Coach] {
        assert_eq!(evaluate(&board, judge).unwrap().best, Up);
    }
}
