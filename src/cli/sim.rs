//! `sim`.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use rayon::prelude::*;
use serde_json::json;
use signal_hook::consts::SIGINT;

use super::args::{PlayerName, SimArgs};
use super::stats::histogram;
use super::{Context, Failure, Outcome, context};
use crate::ai::{Random, play_out};
use crate::computer::Computer;
use crate::engine::{Board, Game, GameFile, Position, Rules};
use crate::session::league;
use crate::stats::Stats;
use crate::store::{Fault, write_atomically};
use crate::text::{counted, grouped};

/// What is kept of one game.
struct Ending {
    score: u64,
    max_tile: u64,
    moves: usize,
}

impl Ending {
    fn new((end, moves): (Position, usize)) -> Self {
        Self { score: end.score, max_tile: end.board.largest_value(), moves }
    }
}

#[derive(Default)]
struct Totals {
    stats: Stats,
    moves: u64,
}

pub fn run(args: &SimArgs, context: &Context) -> Outcome {
    let board = args.board.as_deref().map(context::board).transpose()?;
    let rules = args.rules.resolve(board.as_ref().map(Board::size))?;
    let start = |seed: u32| match board {
        Some(board) => Game::from_board(rules, seed, board),
        None => Ok(Game::new(rules, seed)),
    };
    start(args.seed).map_err(context::board_failure)?;
    let too_many = || Failure::Usage("--seed plus --games passes the last seed, 4294967295".into());
    let last_seed = args.seed.checked_add(args.games - 1).ok_or_else(too_many)?;
    if let (PlayerName::Greedy | PlayerName::Coach, Some(mistake)) =
        (args.player, &context.config_mistake)
    {
        context.warn(mistake);
    }
    let computer = args.player.computer(&context.config, args.depth.expert());
    let interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    let threads = threads.build().map_err(|error| Failure::Input(format!("--threads: {error}")))?;
    let progress = context::progress_bar(args.games.into(), "games");

    let started = Instant::now();
    let is_quick = computer == Computer::Random
        && league(&rules) == league(&Rules::default())
        && (args.save.is_none() && board.is_none() && args.until.is_none());
    let end = |seed: u32| -> Option<Result<Ending, Fault>> {
        if is_quick {
            return Some(Ok(Ending::new(Random::classic_game(seed))));
        }
        let mut game = start(seed).ok()?;
        play_out(&mut game, &mut *computer.player(seed), |game| {
            interrupted.load(Relaxed)
                || args.until.is_some_and(|tile| game.board().largest_value() >= tile)
        });
        if interrupted.load(Relaxed) {
            return None;
        }
        let ending = Ending::new((
            Position { board: *game.board(), score: game.score() },
            game.moves().len(),
        ));
        Some(args.save.as_ref().map_or(Ok(()), |folder| save(game, folder)).map(|()| ending))
    };
    let totals = Mutex::new(Totals::default());
    let count = |ending: Result<Ending, Fault>| {
        let Ending { score, max_tile, moves } = ending?;
        let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
        totals.stats.add(score, max_tile, rules.is_won_by(max_tile));
        totals.moves += moves as u64;
        progress.inc(1);
        Ok(())
    };
    let seeds =
        (args.seed..=last_seed).into_par_iter().take_any_while(|_| !interrupted.load(Relaxed));
    let played: Result<(), Fault> = threads.install(|| seeds.filter_map(end).try_for_each(count));
    progress.finish_and_clear();
    played?;
    let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
    let reported = report(args, computer, rules, &totals, started.elapsed().as_secs_f64(), context);
    if interrupted.load(Relaxed) {
        // A shell stops a script's loop only for a program that the signal has ended.
        signal_hook::low_level::emulate_default_handler(SIGINT)?;
    }
    reported
}

fn save(game: Game, folder: &Path) -> Result<(), Fault> {
    let path = folder.join(format!("{}.json", game.seed()));
    let text = GameFile::autoplayed(game).to_json().map_err(|error| Fault::new(&path, error))?;
    write_atomically(&path, text.as_bytes()).map_err(|error| Fault::new(&path, error))
}

fn report(
    args: &SimArgs,
    computer: Computer,
    rules: Rules,
    totals: &Totals,
    seconds: f64,
    context: &Context,
) -> Outcome {
    let Totals { stats, moves } = totals;
    if stats.games() < args.games as usize {
        context.warn(&"interrupted: these are the games finished so far");
    }
    if args.format.json {
        return context.print_json(&json!({
            "games": stats.games(),
            "moves": moves,
            "wins": stats.wins,
            "mean_score": stats.mean(),
            "mean_score_margin": stats.margin(),
            "max_score": stats.best(),
            "max_tiles": stats.max_tiles,
            "seconds": seconds,
        }));
    }
    let rounded = |number: f64| grouped(number.round() as u64);
    let margin = stats.margin().map(|margin| format!(" ± {} (95% confidence)", rounded(margin)));
    context.print(&format!(
        "{}: {} on {rules}, from seed {}\n\nMean score  {}{}\nBest score  {}\nWins        {}\nMoves       {} in {seconds:.1} s\n\n{}",
        computer.name(),
        counted(stats.games(), "game"),
        args.seed,
        rounded(stats.mean()),
        margin.unwrap_or_default(),
        grouped(stats.best()),
        grouped(stats.wins),
        grouped(*moves),
        histogram(stats),
    ))
}
