//! How the corrections for tight boards learn: by TD(0), a stage of the game at a time.
//!
//! A stage is the making of one more 512, and the large tiles that stand meanwhile are the binary
//! digits of its number. Those with the most are played most, each from boards at which an earlier
//! play of the stage before has ended.

mod table;

use std::io;
use std::path::Path;
use std::time::Instant;

use tty2048::internal::crisis::{WINDOWS, WindowHash, sights};
use tty2048::internal::network::{self, logistic};
use tty2048::internal::tidiness::Tidiness;
use tty2048::internal::{Bitboard, SplitMix64};

use crate::{Args, HORIZON, Round, Schedule, write_checkpoint};
use table::Table;

const SCHEDULE: Schedule = Schedule { rounds: 200, rates: (2.0, 0.12) };
/// After this share of the rounds, the table is cut down to what will be kept, which then adapts.
const PRUNED_AFTER: f32 = 0.88;
const STAGES: usize = 64;
const STAGE_SUM: u32 = 512;
/// A stage ends this far into the next, when its last merges have been made.
const OVERLAP: u32 = 64;
/// How often a stage is played, by its count of large tiles.
const TURNS: [usize; 7] = [1, 1, 1, 1, 4, 16, 80];
const STARTS: usize = 1024;
/// The search keeps better order than this play does, so only one untidy end in so many is started from.
const UNTIDY_EVERY: usize = 4;
const TIDY: f32 = 0.99;

/// A board that awaits its new tile, with all that its value is made of.
#[derive(Clone, Copy, Default)]
struct Seen {
    board: Bitboard,
    sights: Option<[WindowHash; WINDOWS.len()]>,
    log_odds: f32,
    tidiness: f32,
}

struct Learner {
    table: Table,
    /// For each stage in turn, the boards that it starts from.
    starts: Vec<Bitboard>,
    tidiness: Tidiness,
}

pub(crate) fn train(args: &Args) -> io::Result<()> {
    let (mut learner, done) = if args.checkpoint.exists() {
        Learner::load(&args.checkpoint)?
    } else {
        (Learner::new(&mut SplitMix64::new(u64::from(args.seed) << 48)), 0)
    };
    let last_open = (PRUNED_AFTER * SCHEDULE.length(args) as f32) as u32;
    for (number, round) in SCHEDULE.rounds_after(done, args) {
        let started = Instant::now();
        let [five, six] = learner.play_round(round, number <= last_open);
        if number == last_open {
            learner.table.prune();
        }
        println!(
            "round {number}: {five:.3} get past five large tiles and {six:.3} past six, in {:.0?}",
            started.elapsed()
        );
        learner.save(&args.checkpoint, number)?;
    }
    learner.table.prune();
    std::fs::write(&args.output, learner.table.pack())
}

fn sum(board: Bitboard) -> u32 {
    board.ranks().filter(|&rank| rank > 0).map(|rank| 1 << rank).sum()
}

impl Learner {
    /// Returns the shares of the stages with five and with six large tiles that were passed.
    fn play_round(&mut self, Round { mut random, moves, rate }: Round, is_open: bool) -> [f64; 2] {
        let large = |stage: usize| stage.count_ones() as usize;
        let turns: Vec<usize> = (0..STAGES).flat_map(|it| vec![it; TURNS[large(it)]]).collect();
        let (mut line, mut made, mut tally) = (Vec::new(), 0, [[0.0; 2]; TURNS.len()]);
        while made < moves {
            let stage = turns[random.draw().pick(turns.len())];
            let board = self.starts[stage * STARTS + random.draw().pick(STARTS)];
            let end = self.play_stage(board, stage, &mut line, &mut random);
            self.learn(&line, end, rate, is_open);
            made += line.len();
            let has_passed = self.best_slide(end).is_some();
            tally[large(stage)][usize::from(has_passed)] += 1.0;
            if stage + 1 < STAGES && self.is_a_start(end, &mut random) {
                self.starts[(stage + 1) * STARTS + random.draw().pick(STARTS)] = end;
            }
        }
        [tally[5], tally[6]].map(|[lost, passed]| passed / (lost + passed))
    }

    fn is_a_start(&mut self, end: Bitboard, random: &mut SplitMix64) -> bool {
        self.best_slide(end).is_some()
            && (self.tidiness.of(end) > TIDY || random.draw().pick(UNTIDY_EVERY) == 0)
    }

    /// With the starts that the network comes to by itself.
    fn new(random: &mut SplitMix64) -> Self {
        let starts = (0..STARTS).map(|_| Bitboard::opening(random.draw(), random.draw())).collect();
        let mut learner = Self { table: Table::new(), starts, tidiness: Tidiness::default() };
        while let stage @ ..STAGES = learner.starts.len() / STARTS {
            let board = learner.starts[(stage - 1) * STARTS + random.draw().pick(STARTS)];
            let end = learner.play_stage(board, stage - 1, &mut Vec::new(), random);
            if learner.is_a_start(end, random) {
                learner.starts.push(end);
            }
        }
        learner
    }

    /// Returns the board that it ends on.
    fn play_stage(
        &mut self,
        mut board: Bitboard,
        stage: usize,
        line: &mut Vec<Seen>,
        random: &mut SplitMix64,
    ) -> Bitboard {
        let mut total = sum(board);
        line.clear();
        while total < (stage as u32 + 1) * STAGE_SUM + OVERLAP
            && let Some((seen, _)) = self.best_slide(board)
        {
            let draw = random.draw();
            total += 2 << u8::from(draw.is_large());
            board = seen.board.spawned(draw);
            line.push(seen);
        }
        board
    }

    /// With its value. `None` when the game is over.
    #[inline]
    fn best_slide(&mut self, board: Bitboard) -> Option<(Seen, f32)> {
        let (mut legal, mut count) = ([Seen::default(); 4], 0);
        for slid in board.slides() {
            legal[count % 4].board = slid.unwrap_or(board);
            count += usize::from(slid.is_some());
        }
        // Reading the table for every move first lets the cache misses overlap.
        legal[..count].iter_mut().for_each(|seen| seen.sights = sights(seen.board));
        let corrections = legal.each_ref().map(|seen| self.correction(seen));
        let mut best = (0, f64::MIN);
        for (at, seen) in legal[..count].iter_mut().enumerate() {
            seen.log_odds = network::expert().log_odds(seen.board);
            seen.tidiness = self.tidiness.of(seen.board);
            let odds_against = f64::from((-seen.log_odds - corrections[at]).exp());
            let value = f64::from(seen.tidiness) / (1.0 + odds_against);
            best = std::hint::select_unpredictable(value > best.1, (at, value), best);
        }
        (count > 0).then(|| (legal[best.0], best.1 as f32))
    }

    #[inline]
    fn correction(&self, seen: &Seen) -> f32 {
        seen.sights.as_ref().map_or(0.0, |sights| self.table.log_odds(sights))
    }

    /// Backward through a line, each board toward the value of the next.
    fn learn(&mut self, line: &[Seen], end: Bitboard, rate: f32, is_open: bool) {
        let mut value = self.best_slide(end).map_or(0.0, |best| best.1);
        for seen in line.iter().rev() {
            let lasting = (value / seen.tidiness).min(1.0);
            let mut log_odds = seen.log_odds + self.correction(seen);
            if let Some(sights) = &seen.sights {
                let step = rate * (lasting + (1.0 - lasting) / HORIZON - logistic(log_odds));
                self.table.learn(sights, step, is_open);
                log_odds += step;
            }
            value = logistic(log_odds) * seen.tidiness;
        }
    }

    /// Writes the rounds done, the starts and the table, as words of 64 bits.
    fn save(&self, path: &Path, rounds: u32) -> io::Result<()> {
        let starts = self.starts.iter().map(|board| board.0);
        let words = [rounds.into()].into_iter().chain(starts).chain(self.table.to_words());
        write_checkpoint(path, &words.flat_map(u64::to_le_bytes).collect::<Vec<u8>>())
    }

    /// With the rounds done.
    fn load(path: &Path) -> io::Result<(Self, u32)> {
        let (tidiness, count) = (Tidiness::default(), STAGES * STARTS);
        let bytes = std::fs::read(path)?;
        if bytes.len() != 8 * (1 + count + Table::WORDS) {
            return Err(io::Error::other("not a checkpoint of the corrections"));
        }
        let mut words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let rounds = words.next().unwrap_or(0) as u32;
        let starts = words.by_ref().take(count).map(Bitboard).collect();
        Ok((Self { table: Table::from_words(words), starts, tidiness }, rounds))
    }
}
