//! How the expert's neural network learns: from its own games and, at first, from the solver.
//!
//! Two workers play and sum their slopes side by side, and then one step is taken. So the result
//! does not depend on the threads.

mod descent;
mod games;
mod starts;
mod teacher;

use std::io;
use std::path::Path;
use std::time::Instant;

use rayon::prelude::*;
use tty2048::internal::neural::{STAGES, stage};
use tty2048::internal::{Bitboard, SplitMix64};

use crate::{Args, MOVES_PER_ROUND, write_checkpoint};
use descent::{Descent, Slope};
use games::{Games, REMEMBERED, Sources};
use starts::Starts;
use teacher::Teacher;

const ROUNDS: u32 = 100;
/// The step falls evenly from this to nothing, once it has risen over the first so many.
const RATE: f32 = 6e-4;
const RISING_STEPS: f32 = 500.0;
/// For each step, each worker plays so many moves, and learns from as many of its recent ones.
const BATCH: usize = 4096;
/// A beginner passes no stage, and so would learn nothing. It is let off at first, over this share of the rounds.
const FIRST_REPRIEVE: f32 = 0.03;
const REPRIEVED: f32 = 0.04;
/// After this share of the rounds it goes on without the solver, since it may also move the block.
const TAUGHT: f32 = 0.3;
/// How far a par moves toward its stage's starts when its turn comes.
const PAR_STEP: f32 = 0.3;
const LOWEST_PAR: f32 = 0.05;
const GRAIN: i16 = 4;

struct Learner {
    descent: Descent,
    starts: [Starts; 2],
}

pub(crate) fn train(args: &Args) -> io::Result<()> {
    let (mut learner, done) = if args.checkpoint.exists() {
        Learner::load(&args.checkpoint)?
    } else {
        let descent = Descent::new(&mut args.random(0));
        (Learner { descent, starts: [Starts::new(), Starts::new()] }, 0)
    };
    let (rounds, mut teacher) = (args.rounds.unwrap_or(ROUNDS), None);
    for number in done + 1..=rounds {
        let is_taught = number as f32 <= TAUGHT * rounds as f32;
        teacher = is_taught.then(|| teacher.unwrap_or_else(Teacher::new));
        let started = Instant::now();
        let tally;
        (learner, tally) =
            learner.after_round(number, rounds, args.random(number), teacher.as_ref());
        let [four, five, six] = [4, 5, 6].map(|it| tally[it][1] / (tally[it][0] + tally[it][1]));
        let (network, opening) = (&learner.descent.network, Bitboard(0x11));
        println!(
            "round {number}/{rounds}: {four:.3} get past four large tiles, {five:.3} five and {six:.3} six; it gives itself {:.3} for 32768 and {:.3} in the last crisis; {:.0?}",
            network.prospect(stage(opening)),
            network.prospect(STAGES - 3),
            started.elapsed()
        );
        learner.save(&args.checkpoint, number)?;
    }
    std::fs::write(&args.output, learner.descent.pack(GRAIN))
}

impl Learner {
    /// With the tally of the first worker's games.
    fn after_round(
        self,
        number: u32,
        rounds: u32,
        mut random: SplitMix64,
        teacher: Option<&Teacher>,
    ) -> (Self, [[f32; 2]; 7]) {
        let Self { mut descent, starts } = self;
        let mut workers =
            starts.map(|it| (Games::new(it, SplitMix64::new(random.draw().0)), Slope::new()));
        let steps = (MOVES_PER_ROUND / 2 - REMEMBERED) / BATCH;
        for step in 0..steps {
            let taken = ((number - 1) as usize * steps + step) as f32;
            let progress = taken / (rounds as usize * steps) as f32;
            let left = (1.0 - progress / REPRIEVED).max(0.0);
            let (network, reprieve) = (&descent.network, FIRST_REPRIEVE * left * left * left);
            workers.par_iter_mut().for_each(|(games, slope)| {
                games.play_until(REMEMBERED + step * BATCH, Sources { network, teacher, reprieve });
                for at in 0..BATCH {
                    let (board, target) = games.lesson(step * BATCH + at);
                    slope.add(network, board, target);
                }
            });
            let rate = RATE * (1.0 - progress) * (taken / RISING_STEPS).min(1.0);
            descent.step(workers.each_mut().map(|worker| &mut worker.1), rate);
            let (stage, network) = (step % STAGES, &mut descent.network);
            if let Some(par) = workers[step % 2].0.starts.par(stage, network) {
                network.pars[stage] += PAR_STEP * (par.max(LOWEST_PAR) - network.pars[stage]);
            }
        }
        let tally = workers[0].0.tally;
        (Self { descent, starts: workers.map(|worker| worker.0.starts) }, tally)
    }

    /// Writes the rounds done, the starts and the weights.
    fn save(&self, path: &Path, rounds: u32) -> io::Result<()> {
        let boards = self.starts.iter().flat_map(|starts| &starts.arrivals).map(|board| board.0);
        let mut bytes: Vec<u8> =
            [rounds.into()].into_iter().chain(boards).flat_map(u64::to_le_bytes).collect();
        bytes.extend(self.descent.to_floats().into_iter().flat_map(f32::to_le_bytes));
        write_checkpoint(path, &bytes)
    }

    /// With the rounds done.
    fn load(path: &Path) -> io::Result<(Self, u32)> {
        let bytes = std::fs::read(path)?;
        let (words, floats) = bytes
            .split_at_checked(8 * (1 + 2 * Starts::BOARDS))
            .filter(|(_, floats)| floats.len() == 4 * Descent::FLOATS)
            .ok_or_else(|| io::Error::other("not a checkpoint of the expert"))?;
        let mut words = words.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let (rounds, mut starts) =
            (words.next().unwrap_or(0) as u32, [Starts::new(), Starts::new()]);
        for (board, word) in starts.iter_mut().flat_map(|it| &mut it.arrivals).zip(words) {
            *board = Bitboard(word);
        }
        let floats: Vec<f32> =
            floats.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        Ok((Self { descent: Descent::from_floats(&floats), starts }, rounds))
    }
}
