//! `sim`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use rayon::prelude::*;
use serde_json::json;
use signal_hook::consts::TERM_SIGNALS;

use super::args::{PlayerName, SimArgs};
use super::bot::{Bot, Orphans};
use super::stats::histogram;
use super::table::table;
use super::{CommandResult, Context, Failure, context};
use crate::ai::{Random, play_out};
use crate::coach::computer::Computer;
use crate::game::catalogue::{rules_name, t};
use crate::game::engine::{Board, Game, GameFile, Kind, Position, Rules};
use crate::game::session::variant;
use crate::game::stats::Stats;
use crate::game::text::{decimal, grouped};
use crate::store::{ReadError, read_limited, write_atomically};

enum SimPlayer<'a> {
    BuiltIn(Computer),
    /// A bot's command, and its process for each thread.
    Bot(&'a str, Vec<Mutex<Option<Bot>>>),
}

/// Why the run must end early.
#[derive(Clone, Default)]
struct StopSignal {
    /// The number of the signal that has come; 0 for none.
    signal: Arc<AtomicUsize>,
    has_failed: Arc<AtomicBool>,
}

impl StopSignal {
    fn is_due(&self) -> bool {
        self.signal.load(Relaxed) != 0 || self.has_failed.load(Relaxed)
    }
}

/// Sums over the games up to the first that has not ended. Short games end first, so the sums of an
/// interrupted run would lean to them if every game counted as it ended.
#[derive(Default)]
struct Totals {
    stats: Stats,
    moves: u64,
    /// The ends that wait for an earlier game's, by the game's number in the run.
    early: BTreeMap<usize, (Position, usize)>,
}

impl Totals {
    fn add(&mut self, number: usize, end: (Position, usize), rules: &Rules) {
        self.early.insert(number, end);
        while let Some((Position { board, score }, moves)) = self.early.remove(&self.stats.games())
        {
            let tile = board.largest_value();
            self.stats.add(score, tile, rules.is_won_by(tile));
            self.moves += moves as u64;
        }
    }
}

struct Run<'a> {
    args: &'a SimArgs,
    rules: Rules,
    board: Option<Board>,
    player: SimPlayer<'a>,
    stop: StopSignal,
    totals: Mutex<Totals>,
}

pub(crate) fn run(args: &SimArgs, context: &Context) -> CommandResult {
    let board = args.board.as_deref().map(context::board).transpose()?;
    let rules = args.rules.resolve(board.as_ref().map(Board::size))?;
    let too_many = || Failure::Usage(t!("sim-seeds"));
    let last_seed = args.seed.checked_add(args.games - 1).ok_or_else(too_many)?;
    if matches!(args.player, Some(PlayerName::Greedy | PlayerName::Coach)) {
        context.config_mistakes.iter().for_each(|mistake| context.warn(mistake));
    }
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into());
    let threads = threads.build().map_err(|error| Failure::Input(format!("--threads: {error}")))?;
    let player = match &args.bot {
        Some(command) => SimPlayer::Bot(
            command,
            (0..threads.current_num_threads()).map(|_| Mutex::default()).collect(),
        ),
        None => SimPlayer::BuiltIn(
            args.player
                .unwrap_or(PlayerName::Expert)
                .computer(&context.config, args.depth.expert()),
        ),
    };
    let orphans = args.bot.as_ref().map(|_| Orphans::adopt());
    let run =
        Run { args, rules, board, player, stop: StopSignal::default(), totals: Mutex::default() };
    #[cfg(unix)]
    let signals = TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]);
    #[cfg(windows)]
    let signals = TERM_SIGNALS.iter();
    for &signal in signals {
        signal_hook::flag::register_usize(signal, Arc::clone(&run.stop.signal), signal as usize)?;
    }

    let (progress, started) = (context::progress_bar(args.games.into()), Instant::now());
    let seeds = (args.seed..=last_seed).take_while(|_| !run.stop.is_due()).par_bridge();
    let played =
        threads.install(|| seeds.try_for_each(|seed| run.play(seed).map(|()| progress.inc(1))));
    let seconds = started.elapsed().as_secs_f64();
    progress.finish_and_clear();
    let Run { player, stop, totals, .. } = run;
    let name = if let SimPlayer::BuiltIn(computer) = &player { computer.name() } else { "bot" };
    drop(player);
    orphans.into_iter().for_each(Orphans::end);
    let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
    let reported = played.and_then(|()| report(args, name, rules, &totals, seconds, context));
    if let signal @ 1.. = stop.signal.load(Relaxed) {
        // A shell stops a script's loop only for a program that the signal has ended.
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    reported
}

impl Run<'_> {
    /// Plays one game, and counts it unless the run is stopped first.
    fn play(&self, seed: u32) -> CommandResult {
        let end = match self.play_to_end(seed) {
            // Stopping kills the bots, and what follows from that is no failure of its own.
            Err(failure) if !self.stop.is_due() => {
                self.stop.has_failed.store(true, Relaxed);
                return Err(failure);
            }
            end => end.ok().flatten(),
        };
        if let Some(end) = end {
            let mut totals = self.totals.lock().unwrap_or_else(PoisonError::into_inner);
            totals.add((seed - self.args.seed) as usize, end, &self.rules);
        }
        Ok(())
    }

    /// The last position and the number of moves.
    fn play_to_end(&self, seed: u32) -> Result<Option<(Position, usize)>, Failure> {
        let Self { args, rules, stop, .. } = self;
        let is_plain = args.save.is_none() && self.board.is_none() && args.until.is_none();
        if is_plain
            && matches!(self.player, SimPlayer::BuiltIn(Computer::Random))
            && variant(rules) == variant(&Rules::default())
        {
            return Ok(Some(Random::classic_game(seed)));
        }
        let mut game = match self.board {
            Some(board) => Game::from_board(*rules, seed, board).map_err(context::board_failure)?,
            None => Game::new(*rules, seed),
        };
        let is_enough = |game: &Game| {
            stop.is_due() || args.until.is_some_and(|tile| game.board().largest_value() >= tile)
        };
        match &self.player {
            SimPlayer::BuiltIn(computer) => {
                play_out(&mut game, &mut *computer.player(seed), is_enough);
            }
            SimPlayer::Bot(command, bots) => {
                let slot = &bots[rayon::current_thread_index().unwrap_or(0)];
                let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
                let bot = slot.take().map_or_else(|| self.start_bot(command), Ok)?;
                let bot = slot.insert(bot);
                while !game.is_over() && !is_enough(&game) {
                    let direction = bot.choose(&game).map_err(|why| self.failure(why, &game))?;
                    if game.play(direction).is_err() {
                        break;
                    }
                }
            }
        }
        if stop.is_due() {
            return Ok(None);
        }
        let end = (Position { board: *game.board(), score: game.score() }, game.moves().len());
        self.save(game)?;
        Ok(Some(end))
    }

    /// A bot's failure. Its game is kept, unless the run was stopped and that is why.
    fn failure(&self, why: String, game: &Game) -> Failure {
        Failure::Input(match (!self.stop.is_due()).then(|| self.save(game.clone())) {
            Some(Ok(Some(path))) => t!("sim-kept", cause = why, file = path.display().to_string()),
            Some(Err(error)) => t!("sim-not-kept", cause = why, error = error.to_string()),
            Some(Ok(None)) | None => why,
        })
    }

    /// Returns where, if `--save` asks for it.
    fn save(&self, game: Game) -> Result<Option<PathBuf>, ReadError> {
        let Some(folder) = &self.args.save else { return Ok(None) };
        let path = folder.join(format!("{}.json", game.seed()));
        let found = || File::open(&path).and_then(read_limited);
        if path.is_file()
            && found()
                .is_ok_and(|bytes| !bytes.is_empty() && GameFile::parse_leniently(&bytes).is_err())
        {
            return Err(ReadError::new(&path, io::Error::other(t!("sim-other-file"))));
        }
        let mut file = GameFile::autoplayed(game);
        file.kind = if self.args.bot.is_some() { Kind::Guest } else { Kind::Own };
        let text = file.to_json().map_err(|error| ReadError::new(&path, error))?;
        write_atomically(&path, text.as_bytes()).map_err(|error| ReadError::new(&path, error))?;
        Ok(Some(path))
    }

    fn start_bot(&self, command: &str) -> Result<Bot, Failure> {
        let stop = self.stop.clone();
        let bot = Bot::start(command, self.args.timeout, move || stop.is_due());
        bot.map_err(|error| Failure::Input(format!("--bot: {error}")))
    }
}

fn report(
    args: &SimArgs,
    name: &str,
    rules: Rules,
    totals: &Totals,
    seconds: f64,
    context: &Context,
) -> CommandResult {
    let Totals { stats, moves, .. } = totals;
    let is_interrupted = stats.games() < args.games as usize;
    if is_interrupted {
        context.warn(&t!("sim-interrupted", count = stats.games()));
    }
    if context.json {
        return super::print_json(&json!({
            "games": stats.games(),
            "moves": moves,
            "wins": stats.wins,
            "mean_score": stats.mean(),
            "mean_score_margin": stats.margin(),
            "max_score": stats.highest(),
            "max_tiles": stats.max_tiles,
            "seconds": seconds,
            "interrupted": is_interrupted,
        }));
    }
    let rounded = |number: f64| grouped(number.round() as u64);
    let mean = rounded(stats.mean());
    let mean = match stats.margin() {
        Some(margin) => t!("sim-margin", mean = mean, margin = rounded(margin)),
        None => mean,
    };
    let (count, rules) = (stats.games(), rules_name(&rules));
    let heading = t!("sim-heading", player = name, count = count, rules = rules, seed = args.seed);
    let figures = [
        [t!("label-average"), mean],
        [t!("best"), grouped(stats.highest())],
        [t!("label-wins"), grouped(stats.wins)],
        [t!("label-moves"), t!("sim-moves", count = *moves, seconds = decimal(seconds))],
    ];
    context.print(&format!("{heading}\n\n{}\n{}", table(figures, 0..0), histogram(stats)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_only_once_all_before_it_have_ended() {
        let (mut totals, rules) = (Totals::default(), Rules::default());
        let end = |score| (Position { board: *Game::new(rules, 1).board(), score }, 1);
        let counts = [(1, 10), (3, 10), (0, 900)].map(|(number, score)| {
            totals.add(number, end(score), &rules);
            (totals.stats.games(), totals.stats.mean())
        });
        assert_eq!(counts, [(0, 0.0), (0, 0.0), (2, 455.0)]);
    }
}
