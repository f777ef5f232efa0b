//! Whether the coach's chance is true, and whether its advice helps model players.

use rayon::prelude::*;
use tty2048::internal::lessons::Lessons;
use tty2048::internal::reason::Reason;
use tty2048::internal::{Conclusion, JudgeChoice, Review};
use tty2048::{Game, GameFile};

use crate::Result;
use crate::model_player::{ModelPlayer, all_styles, boards, game_to_2048, mean_and_margin};

use crate::styles::Style;

const GAMES: u32 = 100;
const PLAY_OUTS: usize = 20;

fn review(game: &Game) -> Review {
    Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto)
}

/// Each chance beside how often players who keep the lessons went on to 2048.
pub(crate) fn chance() -> Result {
    let styles = all_styles();
    let of_game = |seed: u32| {
        let style = &styles[seed as usize % styles.len()];
        let game = game_to_2048(&mut ModelPlayer::new(style, Lessons::ALL, seed), seed);
        review(&game).verdicts().iter().map(|it| (it.chance(), game.is_won())).collect::<Vec<_>>()
    };
    let mut tenths = [[0.0; 3]; 10];
    for (chance, is_won) in
        (0..12 * GAMES).into_par_iter().flat_map_iter(of_game).collect::<Vec<_>>()
    {
        let [said, won, count] = &mut tenths[((chance * 10.0) as usize).min(9)];
        (*said, *won, *count) = (*said + chance, *won + f64::from(is_won), *count + 1.0);
    }
    let told = tenths.map(|[said, won, count]| {
        format!("{:.0}: {:.0} ({count})", 100.0 * said / count, 100.0 * won / count)
    });
    println!("said: achieved (boards)  {}", told.join(", "));
    Ok(())
}

/// For each moment of a game that a style played alone, the points that the better move adds to
/// its chance of 2048 if it keeps the lessons from there, and whether a reason is given.
fn moments(style: &Style, seed: u32) -> Vec<(f64, bool)> {
    let mut player = ModelPlayer::new(style, Lessons::default(), seed);
    let game = game_to_2048(&mut player, seed);
    let (review, boards) = (review(&game), boards(&game));
    player.lessons = Lessons::ALL;
    let moment = |index: usize| {
        let verdict = review.verdicts()[index];
        let [played, better] = [verdict.played, verdict.evaluation.best].map(|way| {
            boards[index]
                .slide(way)
                .map_or(0.0, |(after, _)| player.chance_of_2048(&after, PLAY_OUTS))
        });
        let why = verdict.explanation(&boards[index], game.rules());
        (100.0 * (better - played), why.is_some_and(|it| it.reason != Reason::Unseen))
    };
    Conclusion::of(&game, &review).moments.into_iter().map(moment).collect()
}

pub(crate) fn advice() -> Result {
    for style in all_styles() {
        let all: Vec<(f64, bool)> =
            (0..GAMES / 2).into_par_iter().flat_map_iter(|seed| moments(&style, seed)).collect();
        let (worth, margin) = mean_and_margin(&all.iter().map(|it| it.0).collect::<Vec<_>>());
        println!(
            "{}: {:.1} moments a game, worth {worth:.1} ± {margin:.1}; {} of {} with a reason",
            style.name,
            all.len() as f64 / f64::from(GAMES / 2),
            all.iter().filter(|it| it.1).count(),
            all.len()
        );
    }
    Ok(())
}
