//! Trains the networks in `assets/`. See `docs/expert.md`.

mod book;
mod course;
mod expert;
mod game;
mod goals;
mod jumbling;
mod model;
mod pack;
mod self_play;
mod solver;
mod styles;
mod watching;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Parser, ValueEnum};
use tty2048::internal::network::SHAPE_3X3;
use tty2048::internal::tuples::Shape;
use tty2048::internal::{SplitMix64, lasting};

use model::Model;
use self_play::SelfPlay;
use watching::Watching;

const MOVES_PER_ROUND: usize = 10_000_000;

/// Trains a network, and writes it in the form that the game embeds
#[derive(Parser)]
struct Args {
    network: Which,
    /// Written after each round; a run resumes from it if it exists
    checkpoint: PathBuf,
    output: PathBuf,
    /// Rounds of ten million moves, for the expert in each of its terms [default: as many as the shipped weights had]
    #[arg(long)]
    rounds: Option<u32>,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    seed: u16,
}

impl Args {
    /// A game's seed has 32 bits, so no game can be one that was trained on.
    fn random(&self, round: u32) -> SplitMix64 {
        SplitMix64::new(u64::from(self.seed) << 48 | u64::from(round) << 32)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Which {
    Expert,
    #[value(name = "expert-3x3")]
    Small,
    /// The perfect moves for 3×3. Like the last three, it has no use for a checkpoint.
    Book,
    Coach,
    /// The part of a table that turns the coach's values into the chance of a tile.
    Goals,
    /// The expert's part of that table.
    ExpertGoals,
    /// The example and the tasks of each lesson.
    Course,
}

struct Schedule {
    rounds: u32,
    /// The step of the first round and of the last. It shrinks by the same factor in each.
    rates: (f32, f32),
}

impl Schedule {
    fn length(&self, args: &Args) -> u32 {
        args.rounds.unwrap_or(self.rounds)
    }

    /// Each with its number, from 1.
    fn rounds_after(&self, done: u32, args: &Args) -> impl Iterator<Item = (u32, Round)> {
        let (rounds, (first, last)) = (self.length(args), self.rates);
        (done + 1..=rounds).map(move |number| {
            let round = Round {
                random: args.random(number),
                moves: MOVES_PER_ROUND,
                rate: first * (last / first).powf((number - 1) as f32 / (rounds - 1).max(1) as f32),
            };
            (number, round)
        })
    }
}

struct Recipe {
    schedule: Schedule,
    /// How coarsely the weights are rounded.
    grain: f32,
}

struct Round {
    random: SplitMix64,
    moves: usize,
    rate: f32,
}

#[derive(Default)]
struct Tally {
    moves: usize,
    losses: usize,
}

/// A source of games to learn from.
trait Teacher<const SIDE: usize> {
    fn teach(&self, model: &mut Model<SIDE>, round: Round) -> Tally;
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    match args.network {
        Which::Expert => expert::train(&args),
        Which::Small => {
            let recipe =
                Recipe { schedule: Schedule { rounds: 20, rates: (2.0, 0.08) }, grain: 8.0 };
            train(&args, SHAPE_3X3, &SelfPlay, &recipe)
        }
        Which::Book => std::fs::write(&args.output, book::make()),
        Which::Goals | Which::ExpertGoals => {
            let curves = serde_json::from_slice(&std::fs::read(&args.output)?)?;
            let curves = goals::fit(curves, matches!(args.network, Which::ExpertGoals));
            std::fs::write(&args.output, serde_json::to_string(&curves)? + "\n")
        }
        Which::Course => {
            std::fs::write(&args.output, serde_json::to_string(&course::find())? + "\n")
        }
        Which::Coach => {
            let recipe =
                Recipe { schedule: Schedule { rounds: 16, rates: (1.0, 0.02) }, grain: 16.0 };
            let styles = styles::teachers();
            println!("watching {:?}", styles.each_ref().map(|style| style.name));
            let teacher = Watching { styles: &styles, horizon: lasting::HORIZON };
            train(&args, lasting::SHAPE, &teacher, &recipe)
        }
    }
}

/// A run that is cut off meanwhile leaves the checkpoint before.
fn write_checkpoint(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_extension("partial");
    std::fs::write(&partial, bytes)?;
    std::fs::rename(partial, path)
}

fn train<const SIDE: usize>(
    args: &Args,
    shape: Shape<SIDE>,
    teacher: &impl Teacher<SIDE>,
    recipe: &Recipe,
) -> io::Result<()> {
    let (mut model, rounds) = (Model::new(shape), recipe.schedule.length(args));
    let done = if args.checkpoint.exists() { model.load(&args.checkpoint)? } else { 0 };
    for (number, round) in recipe.schedule.rounds_after(done, args) {
        let started = Instant::now();
        let Tally { moves, losses } = teacher.teach(&mut model, round);
        println!(
            "round {number}/{rounds}: a loss every {} moves, {:.2} million moves a second",
            moves / losses.max(1),
            moves as f64 / 1e6 / started.elapsed().as_secs_f64(),
        );
        model.save(&args.checkpoint, number)?;
    }
    std::fs::write(&args.output, pack::pack(&model, recipe.grain))
}
