//! Whether the grades mean something.

use rayon::prelude::*;
use tty2048::internal::{Appraisal, Computer, Expert, Grade, Review};
use tty2048::{Board, Direction, Game, GameFile, Player, Rules};

use crate::{Result, played_by};

const FLAWS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
const SAMPLES: usize = 100;
const PLAY_OUTS: u32 = 300;
/// A board that has lasted this long has recovered from whatever the move did to it.
const HORIZON: usize = 100;

pub fn accuracy() -> Result {
    let players = [
        ("expert", Computer::default()),
        ("expert at depth 1", Computer::Expert(Expert { depth: 1 })),
        ("greedy", Computer::Greedy(Default::default())),
        ("random", Computer::Random),
    ];
    for (name, computer) in players {
        let review = |seed| {
            Review::of(&GameFile::new(played_by(computer, Rules::default(), seed, usize::MAX)))
        };
        let reviews: Vec<Review> = (0..20).into_par_iter().map(review).collect();
        let mean = reviews.iter().filter_map(Review::accuracy).sum::<f64>() / reviews.len() as f64;
        let moves = reviews.iter().flat_map(Review::verdicts).count() as f64;
        let share = |grade| {
            reviews.iter().map(|review| review.count(grade)).sum::<usize>() as f64 / moves * 100.0
        };
        let opening = reviews
            .iter()
            .flat_map(|review| review.blunders())
            .filter(|&&index| index < 20)
            .count();
        println!(
            "{name}: accuracy {mean:.1}; % {FLAWS:?} {:.2?}; {opening} blunders in the first 20",
            FLAWS.map(share)
        );
    }
    Ok(())
}

struct Flaw {
    board: Board,
    played: Direction,
    appraisal: Appraisal,
}

/// Plays on from greedy's move and from the better one, and compares how long the games last.
/// The network's values play no part in the comparison.
pub fn play_outs() -> Result {
    for grade in FLAWS {
        // A few from each game, so that no one bad position stands for many.
        let of_game = |seed| flaws(seed, grade).step_by(3).take(3);
        let sample: Vec<Flaw> = (1000..).flat_map(of_game).take(SAMPLES).collect();
        let compare = |flaw: &Flaw| {
            [flaw.played, flaw.appraisal.best].map(|first| survival(flaw.board, first))
        };
        let outcomes: Vec<[f64; 2]> = sample.par_iter().map(compare).collect();
        let agreed = outcomes.iter().filter(|[played, best]| played < best).count();
        let opposed = outcomes.iter().filter(|[played, best]| played > best).count();
        let real: f64 = outcomes.iter().map(|[played, best]| 1.0 - played / best).sum();
        let predicted: f64 =
            sample.iter().filter_map(|flaw| flaw.appraisal.loss(flaw.played)).sum();
        let percent = |sum: f64| sum / SAMPLES as f64 * 100.0;
        println!(
            "{grade:?}: {agreed} of {SAMPLES} agree, {opposed} disagree; mean loss {:.1}%, in play-outs {:.1}%",
            percent(predicted),
            percent(real)
        );
    }
    Ok(())
}

fn flaws(seed: u32, grade: Grade) -> impl Iterator<Item = Flaw> {
    let mut game =
        played_by(Computer::Greedy(Default::default()), Rules::default(), seed, usize::MAX);
    let review = Review::of(&GameFile::new(game.clone()));
    while game.undo() {}
    let mut found = Vec::new();
    for verdict in review.verdicts() {
        let flaw =
            Flaw { board: *game.board(), played: verdict.played, appraisal: verdict.appraisal };
        found.extend((verdict.grade == grade).then_some(flaw));
        game.redo();
    }
    found.into_iter()
}

/// The mean number of moves that the expert at depth 1 lasts after a first move, up to the horizon.
fn survival(board: Board, first: Direction) -> f64 {
    let (rules, mut player) = (Rules::default(), Expert { depth: 1 });
    let mut lasts = |mut game: Game| {
        let mut next = Some(first);
        while game.moves().len() < HORIZON
            && next.is_some_and(|direction| game.play(direction).is_ok())
        {
            next = player.choose(game.board(), &rules);
        }
        game.moves().len() as f64
    };
    (0..PLAY_OUTS)
        .flat_map(|seed| Game::from_board(rules, seed, board))
        .map(&mut lasts)
        .sum::<f64>()
        / f64::from(PLAY_OUTS)
}
