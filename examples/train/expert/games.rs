//! The games that the network learns from, a stage at a time.
//!
//! A board's target is the mean over the new tiles that can come, and not the one that came: a risk
//! of one in a thousand would else be lost in the luck.

use tty2048::internal::neural::{Neural, stage};
use tty2048::internal::{Bitboard, SplitMix64};

use super::starts::Starts;
use super::teacher::Teacher;

/// How much of the next board's error is added to a target.
const LAMBDA: f32 = 0.5;
/// On a board with more empty cells, so many stand for all. With fewer, none is left out.
const SAMPLED_CELLS: usize = 3;
/// A second look is for boards with at most so many empty cells, and moves this close in log-odds.
const TIGHT: u32 = 3;
const CLOSE: f32 = 0.3;
const LARGE_SHARE: f32 = 0.1;
/// One move in so many has a short line beside it that begins with another move, as a search has.
const SIDE_LINE_EVERY: usize = 8;
const LONGEST_SIDE_LINE: usize = 5;
/// So many boards are kept to learn from, since those of one game are too alike to take in a row.
pub(super) const REMEMBERED: usize = 1 << 17;
const KNOWN_BITS: u32 = 10;

/// What the targets come from.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub network: &'a Neural,
    pub teacher: Option<&'a Teacher>,
    /// The chance, at each move, that a stage ends well by itself.
    pub reprieve: f32,
    /// Whether close moves on a tight board are told apart by a search.
    pub looks_twice: bool,
}

pub(super) struct Games {
    pub starts: Starts,
    random: SplitMix64,
    /// Boards that await their new tile, each with its target.
    lessons: Vec<(Bitboard, f32)>,
    moves: usize,
    /// For each count of large tiles, the stages that were lost and those that were passed.
    pub tally: [[f32; 2]; 7],
}

/// The play of one stage.
struct Play<'a> {
    sources: Sources<'a>,
    stage: usize,
    known: [(Bitboard, f32); 1 << KNOWN_BITS],
}

impl Games {
    pub(super) fn new(starts: Starts, random: SplitMix64) -> Self {
        let lessons = vec![Default::default(); REMEMBERED];
        Self { starts, random, lessons, moves: 0, tally: Default::default() }
    }

    /// Numbers in a row give each lesson once, and far apart.
    pub(super) fn lesson(&self, number: usize) -> (Bitboard, f32) {
        self.lessons[number.wrapping_mul(81_007) % REMEMBERED]
    }

    /// Plays whole stages until it has made so many moves in all.
    pub(super) fn play_until(&mut self, moves: usize, sources: Sources) {
        while self.moves < moves {
            let board = self.starts.draw(&mut self.random);
            let mut play = Play { sources, stage: stage(board), known: [Default::default(); _] };
            let Some((after, _)) = play.best(board) else { continue };
            let arrival = self.line(&mut play, after, None);
            self.tally[play.stage.count_ones() as usize][usize::from(arrival.is_some())] += 1.0;
            // Two 16384s merge into one, which is no start of an earlier stage.
            if let Some(arrival) = arrival.filter(|&it| stage(it) > play.stage) {
                self.starts.note(arrival, sources.network, &mut self.random);
            }
        }
    }

    /// Plays on from a move, for a side line's length or else to the end. Returns the first board of
    /// the next stage.
    fn line(
        &mut self,
        play: &mut Play,
        after: Bitboard,
        length: Option<usize>,
    ) -> Option<Bitboard> {
        /// Tiles beyond 32768 may never end their stage.
        const LONGEST: usize = 400;
        let (mut met, mut next) = (Vec::new(), Some(after));
        while let Some(after) = next.filter(|&it| stage(it) == play.stage)
            && met.len() < length.unwrap_or(LONGEST)
        {
            let mean = play.mean(after, &mut self.random);
            let board = after.spawned(self.random.draw());
            let choice = play.best(board).map(|first| self.second_look(play, board, first));
            met.push((after, play.value(after), mean + choice.map_or(0.0, |it| it.1)));
            next = choice.map(|it| it.0);
            if length.is_none() && self.random.draw().pick(SIDE_LINE_EVERY) == 0 {
                self.side_line(play, after);
            }
        }
        let (Sources { teacher, reprieve, .. }, mut error) = (play.sources, 0.0);
        for (after, value, mean) in met.into_iter().rev() {
            let target = mean + LAMBDA * error;
            let exact = teacher.and_then(|teacher| teacher.value(after));
            let target = exact.unwrap_or(target + (1.0 - target) * reprieve);
            self.remember(after, target);
            error = target - value;
        }
        next.filter(|&it| stage(it) != play.stage)
    }

    fn remember(&mut self, after: Bitboard, target: f32) {
        self.lessons[self.moves % REMEMBERED] = (after, target);
        self.moves += 1;
    }

    /// The move that is best one move deeper, of those close to the first choice, and what it adds
    /// to the target of the board before. The moves that are passed over are lessons too.
    fn second_look(
        &mut self,
        play: &mut Play,
        board: Bitboard,
        (first, top): (Bitboard, f32),
    ) -> (Bitboard, f32) {
        if !play.sources.looks_twice || first.empty_cells().count_ones() > TIGHT {
            return (first, 0.0);
        }
        let (mut chosen, mut gain) = (None, 0.0);
        for rival in board.slides().into_iter().flatten().filter(|&it| it != first) {
            if top - play.value(rival) < CLOSE * top * (1.0 - top) {
                let best = chosen.get_or_insert_with(|| (first, play.exact_mean(first)));
                let mut other = (rival, play.exact_mean(rival));
                if other.1 > best.1 {
                    gain += other.1 - best.1;
                    std::mem::swap(best, &mut other);
                }
                if stage(other.0) == play.stage {
                    self.remember(other.0, other.1);
                }
            }
        }
        let chosen = chosen.map_or(first, |chosen| chosen.0);
        // The gain counts once more, for what the game's deeper search finds: a value is then the
        // expert's own chance, also in a block, which needs more care than a snake.
        (chosen, play.value(chosen) - top + gain)
    }

    /// After another new tile, the second best move or, now and then, any.
    fn side_line(&mut self, play: &mut Play, after: Bitboard) {
        let slides = after.spawned(self.random.draw()).slides().into_iter().flatten();
        let mut moves: Vec<(Bitboard, f32)> = slides.map(|it| (it, play.value(it))).collect();
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        let place = [1, 1, 1, 1, 1, 1, 2, 3][self.random.draw().pick(8)];
        if let Some(&(after, _)) = moves.get(place).or(moves.last()) {
            let length = 1 + self.random.draw().pick(LONGEST_SIDE_LINE);
            self.line(play, after, Some(length));
        }
    }
}

impl Play<'_> {
    #[inline]
    fn value(&mut self, after: Bitboard) -> f32 {
        let slot = after.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - KNOWN_BITS);
        let known = &mut self.known[slot as usize];
        if known.0 != after {
            *known = (after, self.sources.network.value(after, self.stage));
        }
        known.1
    }

    /// The board after the best move, and its value. `None` when the game is over.
    #[inline]
    fn best(&mut self, board: Bitboard) -> Option<(Bitboard, f32)> {
        let valued = board.slides().into_iter().flatten().map(|it| (it, self.value(it)));
        valued.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// The mean value after the next move.
    fn exact_mean(&mut self, after: Bitboard) -> f32 {
        let of_cell = |boards: [Bitboard; 2]| {
            let [small, large] = boards.map(|it| self.best(it).map_or(0.0, |best| best.1));
            small + LARGE_SHARE * (large - small)
        };
        after.spawns().map(of_cell).sum::<f32>() / after.empty_cells().count_ones() as f32
    }

    /// The same, exact on a tight board and else unbiased.
    fn mean(&mut self, after: Bitboard, random: &mut SplitMix64) -> f32 {
        let cells = after.empty_cells().count_ones() as usize;
        let (smalls, larges) =
            if cells < SAMPLED_CELLS { (cells, cells) } else { (SAMPLED_CELLS, 1) };
        let (first, mut mean) = (random.draw().pick(cells), 0.0);
        for (at, [small, large]) in after.spawns().enumerate() {
            let mut best = |board: Bitboard| self.best(board).map_or(0.0, |best| best.1);
            let turn = (at + first) % cells;
            if turn < smalls {
                let value = best(small);
                mean += value / smalls as f32;
                if turn < larges {
                    mean += LARGE_SHARE * (best(large) - value) / larges as f32;
                }
            }
        }
        mean
    }
}
