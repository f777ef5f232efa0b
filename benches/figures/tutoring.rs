//! What the tutor does for a player who heeds it, and what it costs each key.

use rayon::prelude::*;
use tty2048::internal::lessons::{Home, Lessons};
use tty2048::internal::{JudgeChoice, Verdict};
use tty2048::{Board, Direction, Player, Rules};

use crate::Result;
use crate::model_player::{ModelPlayer, game_to_2048, percent};
use crate::strangers::strangers;

const GAMES: u32 = 100;

/// Has met every lesson, and plays the hint whenever it is stopped.
struct Heeding<'a> {
    player: ModelPlayer<'a>,
    home: Home,
    stops: usize,
}

impl Player for Heeding<'_> {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        let own = self.player.choose(board, rules)?;
        let stop =
            Verdict::objection(board, rules, (self.home, Lessons::ALL), own, JudgeChoice::Auto);
        self.stops += usize::from(stop.is_some());
        Some(stop.map_or(own, |verdict| verdict.evaluation.best))
    }
}

pub(crate) fn wins() -> Result {
    for style in strangers() {
        let play = |seed: u32| {
            let alone = game_to_2048(&mut ModelPlayer::new(&style, Default::default(), seed), seed)
                .is_won();
            let mut heeding = Heeding {
                player: ModelPlayer::new(&style, Default::default(), seed),
                home: style.home,
                stops: 0,
            };
            let tutored = game_to_2048(&mut heeding, seed).is_won();
            [alone.into(), tutored.into(), heeding.stops]
        };
        let games: Vec<[usize; 3]> = (0..GAMES).into_par_iter().map(play).collect();
        let [alone, tutored, stops] =
            [0, 1, 2].map(|at| percent(games.iter().map(|game| game[at]).sum(), games.len()));
        println!(
            "{}: wins {alone:.0}% alone, {tutored:.0}% with the tutor, in {:.1} stops a game",
            style.name,
            stops / 100.0
        );
    }
    Ok(())
}

/// The slowest and the median of the first moves of a game, which also page the network in.
#[cfg(unix)]
pub(crate) fn latency() -> Result {
    let dir = tempfile::tempdir()?;
    let coach = tty2048::internal::Computer::Coach(Default::default());
    let game = crate::played_by(coach, Rules::default(), 1, 40);
    let [plain, tutor, plain_worst, tutor_worst] = crate::medians(7, |case| {
        let args = ["--seed", "1", "--no-animation", "--tutor"];
        let mut screen = crate::screen::Screen::open(dir.path(), &args[..3 + case % 2])?;
        let press = |(&way, count): (&Direction, usize)| {
            screen.time(["a", "w", "d", "s"][way as usize], &format!("Moves {count:>19}"))
        };
        let mut times = game.moves().iter().zip(1..).map(press).collect::<Result<Vec<f64>>>()?;
        times.sort_by(f64::total_cmp);
        Ok(times[if case < 2 { times.len() / 2 } else { times.len() - 1 }])
    })?;
    println!(
        "key to finished board: {plain:.2} ms, and {tutor:.2} ms with the tutor; at worst {plain_worst:.1} and {tutor_worst:.1} ms"
    );
    Ok(())
}
