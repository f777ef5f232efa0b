//! Model players: rules of thumb that people use, with a little foresight and an unsteady hand.
//! The coach learns from those here. The benchmarks share this file, and have others of their own.

use tty2048::Direction;
use tty2048::internal::lessons::{Home, LessonCheck, Lessons};
use tty2048::internal::{Bitboard, SplitMix64};

/// The rank of 2048.
pub(crate) const WINNING_RANK: u8 = 11;

/// How much a style likes a move, given the board before it and the board after.
type Liking = Box<dyn Fn(Bitboard, Direction, Bitboard) -> f32 + Sync>;

pub(crate) struct Style {
    pub name: &'static str,
    pub liking: Liking,
    /// A move that is liked this much less is played 1/e times as often.
    pub unsteadiness: f32,
    /// Where it keeps the lessons, once it has them.
    pub home: Home,
}

impl Style {
    pub(crate) fn new(
        name: &'static str,
        unsteadiness: f32,
        liking: impl Fn(Bitboard, Direction, Bitboard) -> f32 + Sync + 'static,
    ) -> Self {
        Self { name, liking: Box::new(liking), unsteadiness, home: Home::default() }
    }

    /// The same style, whose row is along the first wall and whose corner is toward the second.
    pub(crate) fn at_home(self, wall: Direction, along: Direction) -> Self {
        Self { home: Home::toward(wall, along), ..self }
    }

    /// The move that it likes among those that some lessons leave, and the board after it. `None` when the game is over.
    pub(crate) fn choose(
        &self,
        board: Bitboard,
        (home, lessons): (Home, Lessons),
        random: &mut SplitMix64,
    ) -> Option<(Direction, Bitboard)> {
        let lesson_check =
            LessonCheck::on_bits(board, WINNING_RANK.max(board.top_rank() + 1), home, lessons);
        let slides = Direction::ALL.map(|way| board.slide(way).filter(|_| lesson_check.keeps(way)));
        if let (Some(only), 1) = (lesson_check.kept().next(), lesson_check.kept().count()) {
            return Some((only, slides[only as usize]?));
        }
        let mut likings = [f32::NEG_INFINITY; 4];
        for (at, way) in Direction::ALL.into_iter().enumerate() {
            likings[at] = slides[at].map_or(likings[at], |after| (self.liking)(board, way, after));
        }
        let most = likings.into_iter().fold(f32::MIN, f32::max);
        let odds = likings.map(|liking| ((liking - most) / self.unsteadiness).exp());
        let mut left =
            odds.iter().sum::<f32>() * random.draw().pick(1 << 20) as f32 / (1 << 20) as f32;
        let at = odds.iter().position(|odds| {
            left -= odds;
            left < 0.0
        })?;
        Some((Direction::ALL[at], slides[at]?))
    }

    /// A style that wants boards of a low cost, and pictures one more slide without the new tile.
    pub(crate) fn foreseeing(name: &'static str, unsteadiness: f32, costs: LineCosts) -> Self {
        let liking = move |_, _, after: Bitboard| {
            let next = after.slides().into_iter().flatten().map(|next| costs.of(next));
            -(next.fold(f32::MAX, f32::min) + 0.2 * costs.of(after))
        };
        Self::new(name, unsteadiness, liking)
    }

    /// The same style, which likes each move less by its `taboo`.
    pub(crate) fn shunning(
        self,
        taboo: impl Fn(Bitboard, Direction, Bitboard) -> f32 + Sync + 'static,
    ) -> Self {
        let Self { name, liking, unsteadiness, home } = self;
        let liking =
            move |before, way, after| liking(before, way, after) - taboo(before, way, after);
        Self { name, liking: Box::new(liking), unsteadiness, home }
    }
}

/// What each row, from the top, and then each column, from the left, costs with any tiles in it.
pub(crate) struct LineCosts(Vec<[f32; 8]>);

impl LineCosts {
    /// `cost` gets the number of the line and its ranks.
    pub(crate) fn new(cost: impl Fn(usize, [f32; 4]) -> f32) -> Self {
        let ranks = |bits: u16| [0, 4, 8, 12].map(|shift| f32::from(bits >> shift & 0xf));
        Self(
            (0..=u16::MAX)
                .map(|bits| std::array::from_fn(|line| cost(line, ranks(bits))))
                .collect(),
        )
    }

    #[inline]
    pub(crate) fn of(&self, board: Bitboard) -> f32 {
        let (rows, columns) = (board.0, board.transposed().0);
        let line = |bits: u64, at: usize| &self.0[usize::from((bits >> (16 * at)) as u16)];
        (0..4).map(|at| line(rows, at)[at] + line(columns, at)[4 + at]).sum()
    }
}

/// The tiles of a line, without the gaps between them.
pub(crate) fn tiles(ranks: [f32; 4]) -> Vec<f32> {
    ranks.into_iter().filter(|&rank| rank > 0.0).collect()
}

pub(crate) fn ready_pairs(ranks: [f32; 4]) -> f32 {
    tiles(ranks).windows(2).filter(|pair| pair[0] == pair[1]).count() as f32
}

/// How much the weights along a line rise in all.
pub(crate) fn rise(weights: [f32; 4]) -> f32 {
    weights.windows(2).map(|pair| (pair[1] - pair[0]).max(0.0)).sum()
}

/// The styles that the lessons were chosen with, and that the coach learns from: two beginners
/// and two keen players.
pub(crate) fn teachers() -> [Style; 4] {
    [swiper(), merger(), corner(), three_keys()]
}

/// What a slide scores.
pub(crate) fn points(before: Bitboard, after: Bitboard) -> f32 {
    let worth = |board: Bitboard| {
        board.ranks().map(|rank| u32::from(rank.saturating_sub(1)) << rank).sum::<u32>()
    };
    worth(after).saturating_sub(worth(before)) as f32
}

/// Swipes any way, and leans a little to a move that merges.
fn swiper() -> Style {
    Style::new("swiper", 1.0, |before, _, after| points(before, after).min(1.0))
}

/// Takes the most points in two slides.
fn merger() -> Style {
    Style::new("merger", 0.01, |before, _, after| {
        let next = after.slides().into_iter().flatten().map(|next| points(after, next));
        points(before, after) + next.fold(0.0, f32::max)
    })
}

/// Wants the tiles to fall away from the top left corner.
fn corner() -> Style {
    let costs = LineCosts::new(|_, ranks| {
        let weights = ranks.map(|rank| rank.powf(2.5));
        let filled: f32 = tiles(weights).iter().map(|weight| weight / 2.0 + 12.0).sum();
        filled - 15.0 * ready_pairs(ranks) + rise(weights)
    });
    Style::foreseeing("corner", 4.0, costs)
}

/// Never plays Up, nor Right while that would shift the bottom row, unless it must. Otherwise it
/// counts the merges of this move and the next, and likes its large tiles low and to the left.
fn three_keys() -> Style {
    let costs = LineCosts::new(|line, ranks| {
        let distance = |at: usize| if line < 4 { at + 4 } else { 3 * (3 - at) } as f32;
        let spread: f32 = (0..4).map(|at| distance(at) * ranks[at].powf(2.5)).sum();
        0.1 * spread + 5.0 * (tiles(ranks).len() as f32 - ready_pairs(ranks))
    });
    Style::foreseeing("three keys", 0.5, costs).at_home(Direction::Down, Direction::Left).shunning(
        |before, way, after| match way {
            Direction::Up => 2000.0,
            Direction::Right if before.0 >> 48 != after.0 >> 48 => 1000.0,
            _ => 0.0,
        },
    )
}
