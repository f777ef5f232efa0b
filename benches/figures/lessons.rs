//! What the lessons do for a player who obeys them, with no judge.

use rayon::prelude::*;
use tty2048::internal::{Lesson, Ruling};
use tty2048::{Board, Direction, Player, Rules};

use crate::Result;
use crate::model_player::{ModelPlayer, all_styles, game_to_2048, mean_and_margin};
use crate::styles::Style;

const GAMES: u32 = 600;

/// Where its own move would break one of its lessons, it plays the one that the lesson names.
struct Obeying<'a> {
    player: ModelPlayer<'a>,
    lessons: &'a [Lesson],
    changes: usize,
}

impl Player for Obeying<'_> {
    fn choose(&mut self, board: &Board, rules: &Rules) -> Option<Direction> {
        let own = self.player.choose(board, rules)?;
        let breach =
            (!self.lessons.is_empty()).then(|| Ruling::on(board, rules).breach(own)).flatten();
        let instead = breach.filter(|it| self.lessons.contains(&it.lesson)).map(|it| it.instead);
        self.changes += usize::from(instead.is_some());
        instead.or(Some(own))
    }
}

/// For each seed, 100 for a win and else 0, and how many moves were changed.
fn games(style: &Style, lessons: &[Lesson]) -> (Vec<f64>, Vec<f64>) {
    let play = |seed: u32| {
        let mut player = Obeying { player: ModelPlayer::new(style, seed), lessons, changes: 0 };
        (if game_to_2048(&mut player, seed).is_won() { 100.0 } else { 0.0 }, player.changes as f64)
    };
    (0..GAMES).into_par_iter().map(play).unzip()
}

/// A game is the same with a lesson as without until that first applies, so they are compared seed by seed.
pub(crate) fn run() -> Result {
    for style in all_styles() {
        let (alone, _) = games(&style, &[]);
        let (obeying, changes) = games(&style, &Lesson::ALL);
        let [own, all, changes] = [&alone, &obeying, &changes].map(|it| mean_and_margin(it).0);
        print!(
            "{}: wins {own:.0}% alone, {all:.0}% with all lessons, in {changes:.1} changes",
            style.name
        );
        for lesson in Lesson::ALL {
            let gains: Vec<f64> = games(&style, &[lesson])
                .0
                .iter()
                .zip(&alone)
                .map(|(with, without)| with - without)
                .collect();
            let (gain, margin) = mean_and_margin(&gains);
            print!("; {} {gain:+.1} ± {margin:.1}", lesson.name());
        }
        println!();
    }
    Ok(())
}
