//! The expert on the boards that people make, and at the very top.

use rayon::prelude::*;
use tty2048::internal::{Bitboard, Expert, TOP_RANK, play_out};
use tty2048::{Board, Game, Player, Rules, Spawn};

use crate::Result;
use crate::model_player::{ModelPlayer, all_styles, boards, game_to_2048, percent};

const GAMES: u32 = 150;
/// Below this value, where an open board has about 790, a board counts as given up.
const LOST: f64 = 50.0;
const SNAKE: &str = "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/2 2 4 8";

pub(crate) fn reaches(tile: u64, board: Board, seed: u32, player: &mut dyn Player) -> bool {
    let has_it =
        |game: &Game| game.board().largest().is_some_and(|largest| largest.value() >= tile);
    Game::from_board(Rules::default(), seed, board).is_ok_and(|mut game| {
        play_out(&mut game, player, has_it);
        has_it(&game)
    })
}

pub(crate) fn run() -> Result {
    for style in all_styles() {
        let games: Vec<Game> = (0..GAMES)
            .into_par_iter()
            .map(|seed| game_to_2048(&mut ModelPlayer::new(&style, Default::default(), seed), seed))
            .collect();
        let won: Vec<&Game> = games.iter().filter(|game| game.is_won()).collect();
        let is_given_up = |board: &Board| {
            Expert::default().values(board, Spawn::TwoFour).top().is_some_and(|top| top.1 < LOST)
        };
        let given_up =
            won.iter().filter(|game| boards(game).iter().rev().take(30).any(is_given_up)).count();

        // Halfway from a game's first 1024 to its end.
        let handover = |game: &Game| {
            let mut late = boards(game);
            late.retain(|board| board.largest().is_some_and(|tile| tile.value() == 1024));
            Some((*late.get(late.len() / 2)?, game.seed()))
        };
        let starts: Vec<(Board, u32)> = games.iter().filter_map(handover).collect();
        if starts.is_empty() {
            println!("{}: never makes 1024", style.name);
            continue;
        }
        let own = starts
            .iter()
            .filter(|&&(board, seed)| {
                reaches(2048, board, seed, &mut ModelPlayer::new(&style, Default::default(), seed))
            })
            .count();
        let experts = starts
            .par_iter()
            .filter(|&&(board, seed)| reaches(2048, board, seed, &mut Expert::default()))
            .count();
        println!(
            "{}: {given_up} of {} won games had a board valued as lost; from {} boards with 1024, it reaches 2048 in {:.0}%, the expert in {:.0}%",
            style.name,
            won.len(),
            starts.len(),
            percent(own, starts.len()),
            percent(experts, starts.len()),
        );
    }
    let snake =
        Bitboard::<4>::lowered(&SNAKE.parse()?, Spawn::TwoFour, TOP_RANK).ok_or("no snake")?;
    let tries = snake
        .symmetries()
        .into_iter()
        .flat_map(|turned| (0..25).map(move |seed| (turned.to_board(), seed)));
    let made =
        tries.filter(|&(board, seed)| reaches(65536, board, seed, &mut Expert::default())).count();
    println!("the ready-made snake, in its eight orientations: 65536 in {made} of 200");
    Ok(())
}
