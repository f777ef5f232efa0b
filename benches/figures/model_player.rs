//! Model players on the real board, and the games that they play.

use tty2048::internal::lessons::{Lesson, Lessons};
use tty2048::internal::{Bitboard, SplitMix64, TOP_RANK, play_out};
use tty2048::{Board, Direction, Game, Player, Rules, Spawn};

use crate::strangers::strangers;
use crate::styles::{LineCosts, Style, WINNING_RANK, teachers};

/// What a board with no move costs.
const LOST: f32 = 2e4;

/// The coach's teachers, and then the styles that it has never seen.
pub(crate) fn all_styles() -> Vec<Style> {
    teachers().into_iter().chain(strangers()).collect()
}

/// A style that pictures a 2 in up to so many of the empty cells, and its best answer to each.
pub(crate) fn picturing(
    name: &'static str,
    unsteadiness: f32,
    costs: LineCosts,
    cells: usize,
) -> Style {
    let liking = move |_, _, after: Bitboard| {
        let (mut sum, mut count) = (0.0, 0.0);
        for [board, _] in after.spawns().step_by(after.spawns().count().div_ceil(cells)) {
            let answers = board.slides().into_iter().flatten().map(|next| costs.of(next));
            (sum, count) = (sum + answers.fold(LOST, f32::min), count + 1.0);
        }
        -sum / count
    };
    Style::new(name, unsteadiness, liking)
}

/// Whether a largest tile is in a corner.
pub(crate) fn is_cornered(board: Bitboard) -> bool {
    [0, 3, 12, 15].into_iter().any(|cell| board.ranks().nth(cell) == Some(board.top_rank()))
}

/// A style that keeps some lessons, and may forget each now and then.
pub(crate) struct ModelPlayer<'a> {
    style: &'a Style,
    pub lessons: Lessons,
    /// It forgets each lesson on one move in so many; never, if that is 0.
    pub forgets: usize,
    pub random: SplitMix64,
}

impl<'a> ModelPlayer<'a> {
    pub(crate) fn new(style: &'a Style, lessons: Lessons, seed: u32) -> Self {
        Self { style, lessons, forgets: 0, random: SplitMix64::new(1 << 32 | u64::from(seed)) }
    }

    fn slide(&mut self, board: Bitboard) -> Option<(Direction, Bitboard)> {
        let recalls = |_: &Lesson| self.forgets == 0 || self.random.draw().pick(self.forgets) > 0;
        let lessons = self.lessons.each().filter(recalls).collect();
        self.style.choose(board, (self.style.home, lessons), &mut self.random)
    }

    /// Plays on to 2048 from a board that awaits its new tile, and returns the last board.
    /// `watch` sees each board and the move that is played on it.
    pub(crate) fn play_from(
        &mut self,
        mut after: Bitboard,
        mut watch: impl FnMut(Bitboard, Direction),
    ) -> Bitboard {
        while after.top_rank() < WINNING_RANK {
            let board = after.spawned(self.random.draw());
            let Some((way, next)) = self.slide(board) else { return board };
            watch(board, way);
            after = next;
        }
        after
    }

    /// The share of some play-outs from a board, awaiting its new tile, that reach 2048.
    pub(crate) fn chance_of_2048(&mut self, after: &Board, play_outs: usize) -> f64 {
        let Some(after) = bits(after) else { return 0.0 };
        let wins =
            (0..play_outs).filter(|_| self.play_from(after, |_, _| {}).top_rank() >= WINNING_RANK);
        wins.count() as f64 / play_outs as f64
    }

    pub(crate) fn play_a_game(&mut self, watch: impl FnMut(Bitboard, Direction)) -> Bitboard {
        let first = Bitboard(0).spawned(self.random.draw());
        self.play_from(first, watch)
    }
}

impl Player for ModelPlayer<'_> {
    fn choose(&mut self, board: &Board, _rules: &Rules) -> Option<Direction> {
        Some(self.slide(bits(board)?)?.0)
    }
}

fn bits(board: &Board) -> Option<Bitboard> {
    Bitboard::lowered(board, Spawn::TwoFour, TOP_RANK)
}

/// A classic game, stopped at 2048.
pub(crate) fn game_to_2048(player: &mut dyn Player, seed: u32) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    play_out(&mut game, player, Game::is_won);
    game
}

/// The board before each move.
pub(crate) fn boards(game: &Game) -> Vec<Board> {
    let mut again = Game::new(*game.rules(), game.seed());
    let before = |&direction: &Direction| (*again.board(), again.play(direction)).0;
    game.moves().iter().map(before).collect()
}

pub(crate) fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// The mean, and half the width of its 95% interval.
pub(crate) fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
