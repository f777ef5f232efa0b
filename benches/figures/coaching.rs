//! Whether the coach's advice helps model players, and whether its figures mean what they say.

use rayon::prelude::*;
use tty2048::internal::{Coach, Computer, Conclusion, Expert, JudgeChoice, Review};
use tty2048::{Game, GameFile, Rules};

use crate::model_player::{
    ModelPlayer, all_styles, boards, game_to_2048, mean_and_margin, percent,
};
use crate::styles::{Style, teachers};
use crate::{Result, played_by};

const GAMES: u32 = 150;
const PLAY_OUTS: usize = 30;

struct Moment {
    /// The points that the better move adds to the player's own chance of 2048.
    worth: f64,
    has_why: bool,
}

fn review(game: &Game) -> Review {
    Review::of(&GameFile::new(game.clone()), JudgeChoice::Auto)
}

/// For each tenth of the chance: the sum of the chances, the wins that followed, and the boards.
type Tenths = [[f64; 3]; 10];

/// What the reviews of one style's games come to. Shares are in percent.
pub(crate) struct Advice {
    pub wins: f64,
    pub moments: f64,
    pub worth: f64,
    margin: f64,
    pub explained: f64,
    tenths: Tenths,
}

impl Advice {
    pub(crate) fn to(style: &Style) -> Self {
        let of_game = |seed: u32| {
            let mut player = ModelPlayer::new(style, Default::default(), seed);
            let game = game_to_2048(&mut player, seed);
            let (review, boards) = (review(&game), boards(&game));
            let moment = |index: usize| {
                let verdict = review.verdicts()[index];
                let [played, better] = [verdict.played, verdict.appraisal.best].map(|direction| {
                    let after = boards[index].slide(direction);
                    after.map_or(0.0, |(after, _)| player.chance_of_2048(&after, PLAY_OUTS))
                });
                Moment { worth: 100.0 * (better - played), has_why: verdict.flaw().is_some() }
            };
            let moments: Vec<Moment> =
                Conclusion::of(&game, &review).moments.into_iter().map(moment).collect();
            (
                game.is_won(),
                moments,
                review.verdicts().iter().map(|it| it.chance()).collect::<Vec<_>>(),
            )
        };
        let games: Vec<_> = (0..GAMES).into_par_iter().map(of_game).collect();
        let mut tenths = Tenths::default();
        for (is_won, _, chances) in &games {
            for chance in chances {
                let [said, won, count] = &mut tenths[((chance * 10.0) as usize).min(9)];
                (*said, *won, *count) = (*said + chance, *won + f64::from(*is_won), *count + 1.0);
            }
        }
        let moments: Vec<&Moment> = games.iter().flat_map(|game| &game.1).collect();
        let (worth, margin) =
            mean_and_margin(&moments.iter().map(|it| it.worth).collect::<Vec<_>>());
        Self {
            wins: percent(games.iter().filter(|game| game.0).count(), games.len()),
            moments: moments.len() as f64 / games.len() as f64,
            worth,
            margin,
            explained: percent(moments.iter().filter(|it| it.has_why).count(), moments.len()),
            tenths,
        }
    }
}

impl std::fmt::Display for Advice {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { wins, moments, worth, margin, explained, .. } = self;
        write!(
            out,
            "wins {wins:.0}%; {moments:.1} moments a game, worth {worth:.1} ± {margin:.1}, {explained:.0}% with a why"
        )
    }
}

/// Then each chance beside how often the reference players, who come first, went on to 2048.
pub(crate) fn advice() -> Result {
    let advise = |style: Style| {
        let advice = Advice::to(&style);
        println!("{}: {advice}", style.name);
        advice
    };
    let all: Vec<Advice> = all_styles().into_iter().map(advise).collect();
    let reference = &all[..teachers().len()];
    for tenth in 0..10 {
        let [said, won, count] =
            [0, 1, 2].map(|at| reference.iter().map(|it| it.tenths[tenth][at]).sum::<f64>());
        println!(
            "said {:.0}%, achieved {:.0}%, on {count} boards",
            100.0 * said / count,
            100.0 * won / count
        );
    }
    Ok(())
}

pub(crate) fn hints() -> Result {
    let wins = |&seed: &u32| game_to_2048(&mut Coach::default(), seed).is_won();
    let (games, won) = (200, (0..200).into_par_iter().filter(wins).count());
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
        let accuracy = |seed| review(&played_by(computer, Rules::default(), seed, 1000)).accuracy();
        let (mean, margin) =
            mean_and_margin(&(0..30).into_par_iter().filter_map(accuracy).collect::<Vec<_>>());
        println!("{name}: accuracy {mean:.1} ± {margin:.1}");
    }
    Ok(())
}
