//! Whether the coach's advice helps model players, and whether its figures mean what they say.

use rayon::prelude::*;
use tty2048::internal::chance::HORIZON;
use tty2048::internal::{Coach, Computer, Expert, JudgeChoice, Review, play_out};
use tty2048::{Game, GameFile, Rules};

use crate::model_player::{
    ModelPlayer, all_styles, boards, game_to_2048, mean_and_margin, percent,
};
use crate::styles::{Style, teachers};
use crate::{Result, played_by};

const GAMES: u32 = 300;
const PLAY_OUTS: usize = 30;
const LAST_MOVES: usize = 20;

struct Flag {
    /// The points that the better move adds to the player's own chance of 2048.
    worth: f64,
    is_early: bool,
    has_reason: bool,
}

struct Reviewed {
    won: bool,
    accuracy: f64,
    flags: Vec<Flag>,
    opens_on_last_move: bool,
}

fn review(game: &Game, judge: JudgeChoice) -> Review {
    Review::of(&GameFile::new(game.clone()), judge)
}

fn reviewed(style: &Style, seed: u32) -> Reviewed {
    let mut player = ModelPlayer::new(style, seed);
    let game = game_to_2048(&mut player, seed);
    let (review, boards) = (review(&game, JudgeChoice::Auto), boards(&game));
    let flag = |&index: &usize| {
        let verdict = review.verdicts()[index];
        let [played, better] = [verdict.played, verdict.appraisal.best].map(|direction| {
            let after = boards[index].slide(direction);
            after.map_or(0.0, |(after, _)| player.chance_of_2048(&after, PLAY_OUTS))
        });
        Flag {
            worth: 100.0 * (better - played),
            is_early: index + LAST_MOVES < boards.len(),
            has_reason: verdict.reason.is_some(),
        }
    };
    Reviewed {
        won: game.is_won(),
        accuracy: review.accuracy().unwrap_or(0.0),
        flags: review.mistakes().iter().map(flag).collect(),
        opens_on_last_move: review.costliest(|_| true) == Some(boards.len() - 1),
    }
}

/// What the reviews of one style's games come to. Shares are in percent.
pub(crate) struct Advice {
    pub wins: f64,
    accuracy: f64,
    pub flags: f64,
    pub worth: f64,
    margin: f64,
    pub early: f64,
    pub explained: f64,
    last_is_costliest: f64,
}

impl Advice {
    pub(crate) fn to(style: &Style) -> Self {
        let games: Vec<Reviewed> =
            (0..GAMES).into_par_iter().map(|seed| reviewed(style, seed)).collect();
        let flags: Vec<&Flag> = games.iter().flat_map(|game| &game.flags).collect();
        let (worth, margin) =
            mean_and_margin(&flags.iter().map(|flag| flag.worth).collect::<Vec<_>>());
        let of_games =
            |test: fn(&&Reviewed) -> bool| percent(games.iter().filter(test).count(), games.len());
        let of_flags =
            |test: fn(&&&Flag) -> bool| percent(flags.iter().filter(test).count(), flags.len());
        Self {
            wins: of_games(|game| game.won),
            accuracy: games.iter().map(|game| game.accuracy).sum::<f64>() / games.len() as f64,
            flags: flags.len() as f64 / games.len() as f64,
            worth,
            margin,
            early: of_flags(|flag| flag.is_early),
            explained: of_flags(|flag| flag.has_reason),
            last_is_costliest: of_games(|game| game.opens_on_last_move),
        }
    }
}

impl std::fmt::Display for Advice {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { wins, accuracy, flags, worth, margin, early, explained, last_is_costliest } =
            self;
        write!(
            out,
            "wins {wins:.0}%, accuracy {accuracy:.0}; {flags:.1} flags a game, worth {worth:.1} ± {margin:.1}, \
             {early:.0}% before the last {LAST_MOVES} moves, {explained:.0}% with a reason; \
             the last move is the costliest in {last_is_costliest:.0}%",
        )
    }
}

pub(crate) fn advice() -> Result {
    for style in all_styles() {
        println!("{}: {}", style.name, Advice::to(&style));
    }
    Ok(())
}

/// Each chance beside how the game went on: the share of stretches, of random length, that it outlasted.
pub(crate) fn calibration() -> Result {
    let mut tenths = [(0.0, 0.0, 0); 10];
    for style in teachers() {
        let of_game = |seed: u32| -> Vec<(f64, f64)> {
            let mut game = Game::new(Rules::default(), seed);
            play_out(&mut game, &mut ModelPlayer::new(&style, seed), |_| false);
            let review = review(&game, JudgeChoice::Coach);
            let lasted = |moves_left: i32| 1.0 - (1.0 - 1.0 / f64::from(HORIZON)).powi(moves_left);
            review
                .verdicts()
                .iter()
                .rev()
                .zip(0..)
                .map(|(it, left)| (it.chance(), lasted(left)))
                .collect()
        };
        for (said, achieved) in (0..GAMES).into_par_iter().flat_map(of_game).collect::<Vec<_>>() {
            let tenth = &mut tenths[((said * 10.0) as usize).min(9)];
            *tenth = (tenth.0 + said, tenth.1 + achieved, tenth.2 + 1);
        }
    }
    for (said, achieved, count) in tenths {
        let [said, achieved] = [said, achieved].map(|sum| 100.0 * sum / f64::from(count));
        println!("said {said:.0}%, achieved {achieved:.0}%, on {count} boards");
    }
    Ok(())
}

pub(crate) fn hints() -> Result {
    let wins = |&seed: &u32| game_to_2048(&mut Coach::default(), seed).is_won();
    let (games, won) = (500, (0..500).into_par_iter().filter(wins).count());
    println!("following the hints reaches 2048 in {won} of {games} games");
    Ok(())
}

pub(crate) fn accuracy() -> Result {
    let players = [
        ("expert", Computer::default()),
        ("expert at depth 1", Computer::Expert(Expert { depth: 1 })),
        ("greedy", Computer::Greedy(Default::default())),
        ("random", Computer::Random),
    ];
    for (name, computer) in players {
        let accuracy = |seed| {
            review(&played_by(computer, Rules::default(), seed, 1000), JudgeChoice::Auto).accuracy()
        };
        let (mean, margin) =
            mean_and_margin(&(0..50).into_par_iter().filter_map(accuracy).collect::<Vec<_>>());
        println!("{name}: accuracy {mean:.1} ± {margin:.1}");
    }
    Ok(())
}
