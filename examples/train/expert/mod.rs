//! How the expert's neural network learns: from its own games and, at first, from the solver.
//!
//! Two workers play and sum their slopes side by side, and then one step is taken. So the result
//! does not depend on the threads.

mod descent;
mod games;
mod starts;
mod teacher;
mod terms;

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
use terms::{TERMS, Term};

const RISING_STEPS: f32 = 500.0;
/// For each step, each worker plays so many moves, and learns from as many of its recent ones.
const BATCH: usize = 4096;
/// The reprieve fades over this share of a term.
const REPRIEVED: f32 = 0.04;
/// How far a par moves toward its stage's starts when its turn comes.
const PAR_STEP: f32 = 0.3;
const LOWEST_PAR: f32 = 0.05;
const GRAIN: i16 = 4;

struct Learner {
    descent: Descent,
    /// For each worker, [`Starts::arrivals`].
    arrivals: [Vec<Bitboard>; 2],
}

pub(crate) fn train(args: &Args) -> io::Result<()> {
    let (mut learner, done) = if args.checkpoint.exists() {
        Learner::load(&args.checkpoint)?
    } else {
        let descent = Descent::new(&mut args.random(0));
        (Learner { descent, arrivals: [(); 2].map(|()| vec![Bitboard(0); Starts::BOARDS]) }, 0)
    };
    let terms = TERMS.map(|term| Term { rounds: args.rounds.unwrap_or(term.rounds), ..term });
    let plan = terms.iter().flat_map(|term| (0..term.rounds).map(move |round| (term, round)));
    let (rounds, mut teacher) = (plan.clone().count(), None);
    for (number, (term, round)) in (1..).zip(plan).skip(done as usize) {
        let is_taught = (round + 1) as f32 <= term.taught * term.rounds as f32;
        teacher = is_taught.then(|| teacher.unwrap_or_else(Teacher::new));
        let started = Instant::now();
        let tally;
        (learner, tally) = learner.after_round(term, round, args.random(number), teacher.as_ref());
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
    /// With the tally of the first worker's games. A term's rounds count from 0.
    fn after_round(
        self,
        term: &Term,
        round: u32,
        mut random: SplitMix64,
        teacher: Option<&Teacher>,
    ) -> (Self, [[f32; 2]; 7]) {
        let Self { mut descent, arrivals } = self;
        let mut workers = arrivals.map(|arrivals| {
            let starts = Starts::new(arrivals, &term.mix);
            (Games::new(starts, SplitMix64::new(random.draw().0)), Slope::new(term.is_fine))
        });
        let steps = (MOVES_PER_ROUND / 2 - REMEMBERED) / BATCH;
        for step in 0..steps {
            let taken = (round as usize * steps + step) as f32;
            let progress = taken / (term.rounds as usize * steps) as f32;
            let left = (1.0 - progress / REPRIEVED).max(0.0);
            let sources = Sources {
                network: &descent.network,
                teacher,
                reprieve: term.reprieve * left * left * left,
                looks_twice: term.is_fine,
            };
            workers.par_iter_mut().for_each(|(games, slope)| {
                games.play_until(REMEMBERED + step * BATCH, sources);
                for at in 0..BATCH {
                    let (board, target) = games.lesson(step * BATCH + at);
                    slope.add(&descent, board, target);
                }
            });
            let rate = term.rate * (1.0 - progress) * (taken / RISING_STEPS).min(1.0);
            descent.step(workers.each_mut().map(|worker| &mut worker.1), rate);
            let (stage, network) = (step % STAGES, &mut descent.network);
            if let Some(par) = workers[step % 2].0.starts.par(stage, network) {
                network.pars[stage] += PAR_STEP * (par.max(LOWEST_PAR) - network.pars[stage]);
            }
        }
        let tally = workers[0].0.tally;
        (Self { descent, arrivals: workers.map(|worker| worker.0.starts.arrivals) }, tally)
    }

    /// Writes the rounds done, the starts and the weights.
    fn save(&self, path: &Path, rounds: u32) -> io::Result<()> {
        let boards = self.arrivals.iter().flatten().map(|board| board.0);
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
        let rounds = words.next().unwrap_or(0) as u32;
        let arrivals =
            [(); 2].map(|()| words.by_ref().take(Starts::BOARDS).map(Bitboard).collect());
        let floats: Vec<f32> =
            floats.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        Ok((Self { descent: Descent::from_floats(&floats), arrivals }, rounds))
    }
}
