//! Whether certain wins and the odds of whys agree with plain counting, and what they cost.

use std::collections::HashMap;
use std::time::Instant;

use rayon::prelude::*;
use tty2048::internal::lessons::Home;
use tty2048::internal::{Bitboard, Conclusion, Hint, JudgeChoice, Review, TOP_RANK};
use tty2048::{Game, GameFile, Rules, Spawn};

use crate::brute_force::BruteForce;
use crate::model_player::{ModelPlayer, all_styles, boards, game_to_2048};
use crate::{Result, milliseconds};

const GAMES: u32 = 12;
/// Plain counting takes minutes beyond this.
const DEEPEST_COUNT: u8 = 4;

/// Whether a board that awaits its tile has 2048, or gets it within so many moves whatever comes.
/// It leaves nothing out, but may stop at the first tile that spoils it.
fn is_won(after: Bitboard, moves: u8, seen: &mut HashMap<(Bitboard, u8), bool>) -> bool {
    if after.top_rank() >= 11 || moves == 0 {
        return after.top_rank() >= 11;
    }
    if let Some(&known) = seen.get(&(after, moves)) {
        return known;
    }
    let found = after.spawns().flatten().all(|board| {
        board.slides().into_iter().flatten().any(|next| is_won(next, moves - 1, seen))
    });
    seen.insert((after, moves), found);
    found
}

/// Boards with a certain win, boards where the coach disagrees, whys counted again, and those that differ.
fn check(game: &Game) -> [usize; 4] {
    let (review, boards, mut counts) =
        (Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto), boards(game), [0; 4]);
    for (board, verdict) in boards.iter().zip(review.verdicts()) {
        let Some(bits) = Bitboard::lowered(board, Spawn::TwoFour, TOP_RANK) else { continue };
        if board.rows().concat().iter().sum::<u64>() + 24 >= 2048 {
            let mut seen = HashMap::new();
            let truth: Vec<bool> = board
                .legal_moves()
                .filter_map(|way| Some(is_won(bits.slide(way)?, 5, &mut seen)))
                .collect();
            let said =
                board.legal_moves().map(|way| verdict.evaluation.chances.get(way) == Some(1.0));
            counts[0] += usize::from(truth.contains(&true));
            counts[1] += usize::from(!said.eq(truth));
        }
    }
    for index in Conclusion::of(game, &review).moments {
        if let Some(why) = review.verdicts()[index]
            .fact(&boards[index], game.rules())
            .filter(|why| why.within <= DEEPEST_COUNT)
        {
            let mut count = BruteForce::new(why.outcome);
            let mut odds = [why.better].into_iter().chain(why.worse);
            counts[2] += 1;
            counts[3] += usize::from(odds.any(|(way, odds)| {
                (count.odds(&boards[index], way, why.within) - odds).abs() > 1e-9
            }));
        }
    }
    counts
}

fn games() -> Vec<Game> {
    let styles = all_styles();
    let of_style = |style| {
        (0..GAMES).map(move |seed| {
            game_to_2048(&mut ModelPlayer::new(style, Default::default(), seed), seed)
        })
    };
    styles.iter().flat_map(of_style).collect()
}

pub(crate) fn run() -> Result {
    let sum = |one: [usize; 4], other: [usize; 4]| [0, 1, 2, 3].map(|at| one[at] + other[at]);
    let [certain, wrong, whys, unequal] = games().par_iter().map(check).reduce(|| [0; 4], sum);
    println!("{certain} boards with a certain 2048; the coach disagrees on {wrong} boards");
    println!("{whys} whys counted again; {unequal} differ");
    Ok(())
}

pub(crate) fn cost() -> Result {
    let games: Vec<Game> = games().into_iter().step_by(GAMES as usize / 2).collect();
    let started = Instant::now();
    let moves: usize = games
        .iter()
        .map(|game| Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto).verdicts().len())
        .sum();
    println!("reviewing 1,000 moves: {:.0} ms", milliseconds(started) * 1000.0 / moves as f64);
    let time = |board| {
        let started = Instant::now();
        std::hint::black_box(Hint::of(
            &board,
            &Rules::default(),
            Home::of_board(&board, Spawn::TwoFour),
            JudgeChoice::Auto,
            None,
        ));
        milliseconds(started)
    };
    let mut times: Vec<f64> = games.iter().flat_map(boards).map(time).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "a hint: {:.1} ms, and {:.0} ms at worst, on {} boards",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
    Ok(())
}
