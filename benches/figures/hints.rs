//! Whether hints can be followed without losing, and what they say.

use rayon::prelude::*;
use tty2048::internal::lessons::{HomeFinder, Lessons};
use tty2048::internal::{Bitboard, Hint, JudgeChoice, SplitMix64, TOP_RANK};
use tty2048::{Direction, Game, Rules, Spawn, Tile};

use crate::Result;
use crate::model_player::{ModelPlayer, game_to_2048, percent};
use crate::strangers::strangers;

/// No seed from here on took part in tuning.
const FIRST_SEED: u32 = 500_000;
const GAMES: u32 = 300;

fn largest(game: &Game) -> u64 {
    game.board().largest().map_or(0, Tile::value)
}

/// The hint before each move of a game, of which there is no more once `play` returns `None`.
fn hints_of(
    game: &mut Game,
    mut play: impl FnMut(&Game, &Hint) -> Option<Direction>,
) -> Vec<(u64, Hint)> {
    let mut finder = HomeFinder::default();
    let next = || {
        let bits = Bitboard::lowered(game.board(), Spawn::TwoFour, TOP_RANK)?;
        let hint =
            Hint::of(game.board(), game.rules(), finder.home(bits), JudgeChoice::Auto, None)?;
        let (tile, way) = (largest(game), play(game, &hint)?);
        finder.note(bits, way);
        game.play(way).ok().map(|_| (tile, hint))
    };
    std::iter::from_fn(next).collect()
}

/// Plays up to a tile by the hints: always the first key that they name, or any of them.
fn followed(seed: u32, goal: u64, takes_any: bool) -> (u64, Vec<(u64, Hint)>) {
    let (mut game, mut random) = (Game::new(Rules::default(), seed), SplitMix64::new(seed.into()));
    let hints = hints_of(&mut game, |game, hint| {
        let count = if takes_any { hint.evaluation.as_good().count() } else { 1 };
        hint.evaluation.as_good().nth(random.draw().pick(count)).filter(|_| largest(game) < goal)
    });
    (largest(&game), hints)
}

pub(crate) fn wins() -> Result {
    for (name, takes_any) in [("the first key", false), ("any key", true)] {
        let seeds = (FIRST_SEED..FIRST_SEED + GAMES).into_par_iter();
        let tiles: Vec<u64> = seeds.map(|seed| followed(seed, 4096, takes_any).0).collect();
        let [won, further] =
            [2048, 4096].map(|goal| tiles.iter().filter(|&&tile| tile >= goal).count());
        println!(
            "playing {name} of every hint makes 2048 in {won} of {GAMES} games, and 4096 in {further}"
        );
    }
    Ok(())
}

fn report(name: &str, hints: &[&Hint]) {
    let share = |is_such: &dyn Fn(&Hint) -> bool| {
        percent(hints.iter().filter(|it| is_such(it)).count(), hints.len())
    };
    let has_a_run = |word: &str| {
        word.split('-').filter(|part| part.starts_with(|it: char| it.is_ascii_digit())).count() > 1
    };
    let is_a_tie = |hint: &Hint| hint.evaluation.as_good().count() > 1;
    let is_a_choice = |hint: &Hint| hint.evaluation.chances.legal().count() > 1;
    println!(
        "{name}: {} hints of up to {} words; a run of numbers in {:.1}%, several keys in {:.0}%, a reason in {:.0}%, only a key in {:.1}%, against the lessons {:.1}%",
        hints.len(),
        hints.iter().map(|it| it.in_words().split(' ').count()).max().unwrap_or(0),
        share(&|it| it.in_words().split(' ').any(has_a_run)),
        share(&is_a_tie),
        share(&|it| it.explanation.is_some()),
        share(&|it| it.explanation.is_none() && is_a_choice(it) && !is_a_tie(it)),
        share(&|it| !it.evaluation.keeps(it.evaluation.best)),
    );
}

pub(crate) fn words() -> Result {
    for style in strangers() {
        let of_game = |seed: u32| {
            let played =
                game_to_2048(&mut ModelPlayer::new(&style, Lessons::default(), seed), seed);
            hints_of(&mut Game::new(Rules::default(), seed), |game, _| {
                played.moves().get(game.moves().len()).copied()
            })
        };
        let hints: Vec<_> =
            (FIRST_SEED..FIRST_SEED + 20).into_par_iter().flat_map_iter(of_game).collect();
        report(style.name, &hints.iter().map(|it| &it.1).collect::<Vec<_>>());
    }
    let seeds = (FIRST_SEED..FIRST_SEED + 8).into_par_iter();
    let hints: Vec<_> = seeds.flat_map_iter(|seed| followed(seed, 16384, false).1).collect();
    for (name, tiles) in
        [("followed, to 2048", 0..2048), ("from 2048", 2048..4096), ("from 4096", 4096..16384)]
    {
        report(
            name,
            &hints.iter().filter(|it| tiles.contains(&it.0)).map(|it| &it.1).collect::<Vec<_>>(),
        );
    }
    Ok(())
}
