//! Trains the expert's network by self-play. See `docs/expert.md`.

mod episode;
mod model;
mod pack;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use rayon::prelude::*;
use tty2048::internal::SplitMix64;
use tty2048::internal::tuples::Stage;

use episode::{Learner, Tally};
use model::Model;

const MOVES_PER_ROUND: usize = 10_000_000;
const EARLY_ROUNDS: u64 = 48;
/// The last rounds take small steps, which averages out noise.
const SETTLING_ROUNDS: u64 = 8;
const ROUNDS_PER_CHECKPOINT: u64 = 8;

/// Trains the expert's network
#[derive(Parser)]
enum Command {
    /// Learn by self-play on all cores, resuming from the checkpoint if it exists
    Learn {
        checkpoint: PathBuf,
        /// Stop after this round; a round is 10 million moves
        #[arg(long, default_value_t = 160)]
        rounds: u64,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
        seed: u16,
    },
    /// Write a checkpoint in the form that the game embeds
    Pack {
        checkpoint: PathBuf,
        output: PathBuf,
        /// How many whole tuples to keep for the early stage
        #[arg(long, default_value_t = 600_000)]
        early: usize,
        /// The same for the late stage
        #[arg(long, default_value_t = 1_500_000)]
        late: usize,
    },
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Learn { checkpoint, rounds, seed } => learn(&checkpoint, rounds, seed),
        Command::Pack { checkpoint, output, early, late } => {
            let model = Model::new();
            model.load(&checkpoint)?;
            std::fs::write(output, pack::pack(&model, [early, late]))
        }
    }
}

fn learn(checkpoint: &Path, rounds: u64, seed: u16) -> io::Result<()> {
    let model = Model::new();
    let done = if checkpoint.exists() { model.load(checkpoint)? } else { 0 };
    let threads = rayon::current_num_threads();
    for round in done + 1..=rounds {
        let started = Instant::now();
        let stage = if round <= EARLY_ROUNDS { Stage::Early } else { Stage::Late };
        if round == EARLY_ROUNDS + 1 {
            model.begin_late_stage();
        }
        // Errors within a game agree in sign, so coherence alone leaves the steps too large.
        let rate = match round {
            _ if round <= EARLY_ROUNDS / 2 => 1.0,
            _ if round + SETTLING_ROUNDS <= rounds => 0.2,
            _ => 0.05,
        };
        let play = |thread: usize| {
            // A game's seed has 32 bits, so no game can be one that was trained on.
            let random = SplitMix64::new(u64::from(seed) << 48 | round << 32 | thread as u64);
            Learner { model: &model, random, stage, rate }.run(MOVES_PER_ROUND / threads)
        };
        let tallies: Vec<Tally> = (0..threads).into_par_iter().map(play).collect();
        let total = |figure: fn(&Tally) -> usize| tallies.iter().map(figure).sum::<usize>() as f64;
        println!(
            "round {round}/{rounds}, {stage:?} stage: 16384 in {:.1}% of {} games, {:.0} s",
            total(|tally| tally.reached_16384) / total(|tally| tally.games) * 100.0,
            total(|tally| tally.games),
            started.elapsed().as_secs_f64(),
        );
        if round.is_multiple_of(ROUNDS_PER_CHECKPOINT) || round == rounds {
            model.save(checkpoint, round)?;
        }
    }
    Ok(())
}
