//! Self-play, and learning from it.

use tty2048::internal::network::FIRST_LATE_RANK;
use tty2048::internal::tuples::Stage;
use tty2048::internal::{Bitboard, Greedy, SplitMix64, TOP_RANK};
use tty2048::{Player, Rules};

use crate::model::Model;

/// How much of a move's target comes from the moves after the next.
const LAMBDA: f32 = 0.5;
/// A lost game is played again from its middle this often, since its end is the hard part.
const RESTARTS: usize = 3;
const SHORTEST_RESTART: usize = 40;
const DOUBLED_STARTS: usize = 10;
/// Weak play adds one move for every so many of the network's own, so that hints and reviews know
/// the boards that people reach.
const MOVES_PER_WEAK_MOVE: usize = 14;

/// Figures for the progress line.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: usize,
    pub reached_16384: usize,
}

/// Who makes the moves.
#[derive(Clone, Copy)]
enum Mover {
    Network,
    /// The network, but so many moves in 100 are random.
    Careless(usize),
    /// The greedy player, but for so many moves in 100 that are the network's.
    Greedy(usize),
}

struct Step {
    after: Bitboard,
    points: f32,
    /// What the best move was worth, if a weak player made another.
    passed_over: Option<f32>,
}

pub struct Learner<'a> {
    pub model: &'a Model,
    pub random: SplitMix64,
    pub stage: Stage,
    pub rate: f32,
}

impl Learner<'_> {
    /// Plays and learns for at least this many moves.
    pub fn run(&mut self, moves: usize) -> Tally {
        let (mut tally, mut own, mut weak) = (Tally::default(), 0, 0);
        while own + weak < moves {
            let start = self.start();
            let steps = self.episode(start, Mover::Network);
            tally.games += 1;
            tally.reached_16384 +=
                usize::from(steps.iter().any(|step| step.points >= (2 << TOP_RANK) as f32));
            own += steps.len() + self.restart(&steps);
            // In the late stage, weak play costs the network much of its strength.
            if self.stage == Stage::Early {
                own += self.play_doubled(&steps);
                while weak * MOVES_PER_WEAK_MOVE < own {
                    let (start, mover) = (self.start(), self.weak_mover());
                    weak += self.episode(start, mover).len();
                }
            }
        }
        tally
    }

    /// An opening; for the late stage, the lifted board on which the early stage hands over.
    fn start(&mut self) -> Bitboard {
        loop {
            let mut board = Bitboard(0).spawned(self.random.draw()).spawned(self.random.draw());
            if self.stage == Stage::Early {
                return board;
            }
            while let Some(step) = self.step(board, Stage::Early, Mover::Network) {
                board = step.after.spawned(self.random.draw());
                if board.top_rank() >= FIRST_LATE_RANK {
                    return board.lifted();
                }
            }
        }
    }

    fn weak_mover(&mut self) -> Mover {
        use Mover::{Careless, Greedy};
        let movers = [
            Careless(3),
            Careless(15),
            Careless(50),
            Careless(100),
            Greedy(0),
            Greedy(0),
            Greedy(30),
        ];
        movers[self.random.draw().pick(movers.len())]
    }

    /// Plays from boards on their way to 8192, with the large tiles doubled. Without these, the
    /// network never finds the way to 16384. Returns the moves made.
    fn play_doubled(&mut self, steps: &[Step]) -> usize {
        let is_ripe = |board: &Bitboard| {
            let sum: u32 = board.ranks().map(|rank| 1 << rank).sum();
            board.top_rank() == TOP_RANK - 1 && (3 << (TOP_RANK - 2)..1 << TOP_RANK).contains(&sum)
        };
        let ripe: Vec<Bitboard> = steps.iter().map(|step| step.after).filter(is_ripe).collect();
        let play = |_| {
            let board = ripe.get(self.random.draw().pick(ripe.len()))?;
            let start =
                board.raised(4 + self.random.draw().pick(5) as u8, 1).spawned(self.random.draw());
            Some(self.episode(start, Mover::Network).len())
        };
        (0..DOUBLED_STARTS).filter_map(play).sum()
    }

    /// Plays again from the middle, and from the middle of that. Returns the moves made.
    fn restart(&mut self, steps: &[Step]) -> usize {
        let middle = |steps: &[Step]| {
            (steps.len() >= SHORTEST_RESTART).then(|| steps[steps.len() / 2].after)
        };
        let (mut from, mut moves) = (middle(steps), 0);
        for _ in 0..RESTARTS {
            let Some(start) = from.map(|board| board.spawned(self.random.draw())) else { break };
            let steps = self.episode(start, Mover::Network);
            (from, moves) = (middle(&steps), moves + steps.len());
        }
        moves
    }

    /// Plays to the end, then learns backward, so that each move sees what followed it.
    fn episode(&mut self, mut board: Bitboard, mover: Mover) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(step) = self.step(board, self.stage, mover) {
            board = step.after.spawned(self.random.draw());
            steps.push(step);
        }
        let mut target = 0.0;
        for step in steps.iter().rev() {
            let value = self.model.learn(step.after, self.stage, target, self.rate);
            // What a weak move led to says nothing about the board before it.
            target = step.passed_over.unwrap_or(step.points + value + LAMBDA * (target - value));
        }
        steps
    }

    fn step(&mut self, board: Bitboard, stage: Stage, mover: Mover) -> Option<Step> {
        let slides = board.slides();
        let worth = |slid: (Bitboard, u32)| (slid, slid.1 as f32 + self.model.value(slid.0, stage));
        let (best, best_worth) =
            slides.into_iter().flatten().map(worth).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let played = match mover {
            Mover::Careless(share) if self.random.draw().pick(100) < share => {
                let legal = || slides.into_iter().flatten();
                legal().nth(self.random.draw().pick(legal().count()))?
            }
            Mover::Greedy(share) if self.random.draw().pick(100) >= share => {
                board.slide(Greedy::default().choose(&board.to_board(), &Rules::default())?)?
            }
            _ => best,
        };
        let passed_over = (played != best).then_some(best_worth);
        Some(Step { after: played.0, points: played.1 as f32, passed_over })
    }
}
