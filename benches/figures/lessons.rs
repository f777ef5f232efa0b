//! What the lessons do for a player who keeps them, with no judge, and whether the focus finds what they lack.

use rayon::prelude::*;
use tty2048::internal::lessons::{
    FIRST_STRICT_RANK, Habits, Home, HomeFinder, Lesson, LessonCheck, Lessons,
};

use crate::Result;
use crate::model_player::{ModelPlayer, all_styles, is_cornered, mean_and_margin, percent};
use crate::styles::{Style, WINNING_RANK};

const GAMES: u32 = 2000;
const GAMES_WITH_A_FOCUS: u32 = 300;
/// The forgetful forget each lesson on one move in so many.
const FORGETS: usize = 20;

/// For each game, 100 for a win and else 0, and how many moves it lasted.
fn games(style: &Style, lessons: Lessons, forgets: usize) -> (Vec<f64>, Vec<f64>) {
    let play = |seed: u32| {
        let (mut player, mut moves) = (ModelPlayer::new(style, lessons, seed), 0.0);
        player.forgets = forgets;
        let is_won = player.play_a_game(|_, _| moves += 1.0).top_rank() >= WINNING_RANK;
        (if is_won { 100.0 } else { 0.0 }, moves)
    };
    (0..GAMES).into_par_iter().map(play).unzip()
}

/// Plays a game, and counts its habits as a review does, which must find the player's home by itself.
fn watched(player: &mut ModelPlayer) -> (bool, Habits) {
    let (mut finder, mut habits) = (HomeFinder::default(), Habits::default());
    let end = player.play_a_game(|board, way| {
        let lesson_check =
            LessonCheck::on_bits(board, WINNING_RANK, finder.home(board), Lessons::ALL);
        habits.note(
            Some(lesson_check).filter(|_| board.top_rank() >= FIRST_STRICT_RANK),
            way,
            is_cornered(board),
        );
        finder.note(board, way);
    });
    (end.top_rank() >= WINNING_RANK, habits)
}

/// The share of boards with the largest tile in a corner, and of moves by the least used key.
fn portrait(style: &Style) -> (f64, f64) {
    let (mut cornered, mut presses) = (0, [0; 4]);
    for seed in 0..200 {
        ModelPlayer::new(style, Lessons::default(), seed).play_a_game(|board, way| {
            cornered += usize::from(is_cornered(board));
            presses[way as usize] += 1;
        });
    }
    let moves = presses.iter().sum();
    (percent(cornered, moves), percent(presses.into_iter().min().unwrap_or(0), moves))
}

/// Each style alone, then with each step of the course added, and then forgetful.
pub(crate) fn course() -> Result {
    for style in all_styles() {
        let (cornered, least_key) = portrait(&style);
        print!("{}, cornered {cornered:.0}%, least key {least_key:.1}%: wins (moves)", style.name);
        let steps = [Lessons::default()].into_iter().chain(Lesson::ALL.map(Lessons::up_to));
        for (lessons, forgets) in steps.map(|it| (it, 0)).chain([(Lessons::ALL, FORGETS)]) {
            let (wins, moves) = games(&style, lessons, forgets);
            print!(" {:.0} ({:.0})", mean_and_margin(&wins).0, mean_and_margin(&moves).0);
        }
        println!();
    }
    Ok(())
}

/// Whether a forgetful player wins their seventh game, having taken up the focus of each one before.
fn learns_to_win(style: &Style, seed: u32) -> bool {
    let mut player = ModelPlayer::new(style, Lessons::default(), seed);
    player.forgets = FORGETS;
    for _ in 0..6 {
        let focus = watched(&mut player).1.focus(Lessons::ALL);
        player.lessons = focus.map_or(player.lessons, |focus| player.lessons.with(focus.lesson));
    }
    watched(&mut player).0
}

/// Of the games in which a lesson was missed at all, the percentage whose focus it is, and their share of all games.
fn named(styles: &[Style], lessons: Lessons, lacking: Lesson) -> String {
    let play = |seed: u32| {
        watched(&mut ModelPlayer::new(&styles[seed as usize % styles.len()], lessons, seed)).1
    };
    let all: Vec<Habits> = (0..4 * GAMES_WITH_A_FOCUS).into_par_iter().map(play).collect();
    let shown: Vec<&Habits> =
        all.iter().filter(|habits| habits.tally(lacking).missed > 0).collect();
    let right = shown
        .iter()
        .filter(|habits| habits.focus(Lessons::ALL).is_some_and(|it| it.lesson == lacking));
    format!(
        "{:.0}% of the {:.0}% that show it",
        percent(right.count(), shown.len()),
        percent(shown.len(), all.len())
    )
}

pub(crate) fn focus() -> Result {
    let styles = all_styles();
    for style in &styles {
        let wins = (0..1000).into_par_iter().filter(|&seed| learns_to_win(style, seed)).count();
        println!("{}: wins {:.0}% of its seventh games", style.name, percent(wins, 1000));
    }
    let beginners: Vec<Style> =
        all_styles().into_iter().filter(|style| portrait(style).0 < 20.0).collect();
    for lesson in Lesson::ALL {
        // The other styles have a corner by themselves.
        let styles = if lesson == Lesson::Corner { &beginners } else { &styles };
        let [next, alone] = [Lessons::up_to(lesson), Lessons::ALL]
            .map(|it| named(styles, it.without(lesson), lesson));
        println!(
            "{}: named in {next} with the lessons before it, and {alone} with all others",
            lesson.name()
        );
    }
    Ok(())
}

/// How often the key to avoid changes in a game, and how often the home is the style's own at the end.
pub(crate) fn home() -> Result {
    for style in all_styles() {
        print!("{}", style.name);
        for (name, lessons) in [("alone", Lessons::default()), ("with the lessons", Lessons::ALL)] {
            let (mut changes, mut found) = ([0; 2], 0);
            for seed in 0..GAMES_WITH_A_FOCUS {
                let (mut finder, mut last) = (HomeFinder::default(), Home::BOTTOM_LEFT);
                ModelPlayer::new(&style, lessons, seed).play_a_game(|board, way| {
                    let home = finder.home(board);
                    changes[usize::from(board.top_rank() >= FIRST_STRICT_RANK)] +=
                        usize::from(home.fourth_key() != last.fourth_key());
                    last = home;
                    finder.note(board, way);
                });
                found += usize::from(last.corner() == style.home.corner());
            }
            let games = GAMES_WITH_A_FOCUS as usize;
            let [before, after] = changes.map(|count| count as f64 / games as f64);
            print!(
                "; {name}: {before:.2} changes before 32, {after:.2} after, its corner in {:.0}%",
                percent(found, games)
            );
        }
        println!();
    }
    Ok(())
}
