//! The exact odds of an outcome, such as surviving three moves, with best play over all possible new tiles.
//! It uses no network.

use rustc_hash::FxHashMap;

use crate::ai::grid::{Grid, Wide, packed, rank_of};
use crate::ai::{Bitboard, MoveValues};
use crate::game::engine::{Board, Direction, Spawn};

/// A win counts as certain if it takes no more moves than this.
pub const FURTHEST_WIN: u8 = 6;
/// How many boards one search may look at, so that an open board cannot hold up the game.
const PACKED_EFFORT: u32 = 400_000;
const WIDE_EFFORT: u32 = 20_000;
const FIRST_CAPACITY: usize = 7000;

/// Something that the next moves, counting this one, may bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// All of them can be made.
    Survive,
    /// All of them can be made, and each leaves a largest tile in a corner.
    Corner,
    /// One of them merges two tiles into this one.
    Make(u64),
}

impl Outcome {
    /// Whether it is something to reach once, and not to keep up.
    pub(crate) fn is_a_gain(self) -> bool {
        matches!(self, Self::Make(_))
    }
}

/// A search from one board for one outcome. What it finds at one depth helps it at the next.
pub struct Odds(SearchOnGrid);

enum SearchOnGrid {
    Packed(Search<Bitboard>),
    Small(Search<Bitboard<3>>),
    Wide(Box<Search<Wide>>),
}

/// Runs the same code on each kind of search.
macro_rules! on_grid {
    ($odds:expr, $search:ident => $code:expr) => {
        match &mut $odds.0 {
            SearchOnGrid::Packed($search) => $code,
            SearchOnGrid::Small($search) => $code,
            SearchOnGrid::Wide($search) => $code,
        }
    };
}

impl Odds {
    pub fn new(board: &Board, spawn: Spawn, outcome: Outcome) -> Self {
        Self(if let Some(bits) = packed::<4>(board, spawn) {
            SearchOnGrid::Packed(Search::new(bits, spawn, outcome, PACKED_EFFORT))
        } else if let Some(bits) = packed::<3>(board, spawn) {
            SearchOnGrid::Small(Search::new(bits, spawn, outcome, PACKED_EFFORT))
        } else {
            SearchOnGrid::Wide(Box::new(Search::new(
                Wide(*board, spawn),
                spawn,
                outcome,
                WIDE_EFFORT,
            )))
        })
    }

    /// The odds of lasting, where a line that makes the goal has lasted.
    pub fn of_lasting_until(board: &Board, spawn: Spawn, goal: u64) -> Self {
        let mut odds = Self::new(board, spawn, Outcome::Make(goal));
        on_grid!(odds, search => search.outcome = Outcome::Survive);
        odds
    }

    /// Divides the effort that the search may take.
    pub fn with_less_effort(mut self, share: u32) -> Self {
        on_grid!(self, search => search.effort /= share);
        self
    }

    /// It gives 0 for any odds short of 1, which is far quicker.
    fn all_or_nothing(mut self) -> Self {
        on_grid!(self, search => search.all_or_nothing = true);
        self
    }

    /// `None` if the move changes nothing, or the search has used up its effort.
    pub fn after(&mut self, way: Direction, within: u8) -> Option<f64> {
        on_grid!(self, search => search.first(way, within))
    }

    pub fn of_each(&mut self, within: u8) -> MoveValues {
        MoveValues::from_fn(|way| self.after(way, within))
    }
}

/// For each of [`Direction::ALL`], in how many moves it makes a tile whatever comes.
pub fn certain_in(board: &Board, spawn: Spawn, tile: u64, furthest: u8) -> [Option<u8>; 4] {
    let mut found = [None; 4];
    if board.largest_value() << furthest < tile {
        return found;
    }
    let mut odds = Odds::new(board, spawn, Outcome::Make(tile)).all_or_nothing();
    for within in 1..=furthest {
        for (way, moves) in Direction::ALL.into_iter().zip(&mut found) {
            *moves = moves.or_else(|| (odds.after(way, within)? == 1.0).then_some(within));
        }
    }
    found
}

struct Search<G> {
    root: G,
    slides: [Option<G>; 4],
    outcome: Outcome,
    /// The rank of the tile to make, or 0.
    rank: u32,
    /// The mass of the tiles of that rank or more, which grows only when one is made.
    made: u64,
    /// Whether the tiles are large enough for that, within the moves that are being counted.
    can_be_made: bool,
    all_or_nothing: bool,
    effort: u32,
    seen: FxHashMap<(G, u8), f64>,
}

impl<G: Grid> Search<G> {
    fn new(root: G, spawn: Spawn, outcome: Outcome, effort: u32) -> Self {
        let rank = if let Outcome::Make(tile) = outcome { rank_of(tile, spawn) } else { 0 };
        let made = if rank > 0 { root.mass(rank..u32::MAX) } else { 0 };
        let (slides, seen) = (root.slides(), FxHashMap::default());
        Self {
            root,
            slides,
            outcome,
            rank,
            made,
            can_be_made: false,
            all_or_nothing: false,
            effort,
            seen,
        }
    }

    fn first(&mut self, way: Direction, within: u8) -> Option<f64> {
        self.can_be_made = self.rank > 0 && self.is_in_reach(self.root, within);
        let after = self.slides[way.index()]?;
        if self.outcome.is_a_gain() && !self.can_be_made {
            return Some(0.0);
        }
        let odds = self.settled(after, within - 1).unwrap_or_else(|| self.mean(after, within - 1));
        (self.effort > 0).then_some(odds)
    }

    /// The odds on a board that awaits its new tile, with so many moves left, where they are plain.
    #[inline(always)]
    fn settled(&self, after: G, left: u8) -> Option<f64> {
        match self.outcome {
            // A board with an empty cell has a move, and a move fills one cell at most.
            Outcome::Survive => (after.room() > left.into() || self.has_made(after)).then_some(1.0),
            Outcome::Corner if !after.is_cornered() => Some(0.0),
            Outcome::Corner => (left == 0).then_some(1.0),
            Outcome::Make(_) if self.has_made(after) => Some(1.0),
            Outcome::Make(_) => (!self.is_in_reach(after, left)).then_some(0.0),
        }
    }

    #[inline]
    fn has_made(&self, after: G) -> bool {
        self.can_be_made && after.mass(self.rank..u32::MAX) > self.made
    }

    /// A tile doubles once a move at most, so only those so many ranks below can have a part.
    #[inline]
    fn is_in_reach(&self, board: G, moves: u8) -> bool {
        let lowest = self.rank.saturating_sub(moves.into()).max(1);
        let new_tiles = if lowest <= 2 { 4 * u64::from(moves) } else { 0 };
        moves > 0 && board.mass(lowest..self.rank) + new_tiles >= 1 << self.rank
    }

    fn mean(&mut self, after: G, left: u8) -> f64 {
        if let Some(&odds) = self.seen.get(&(after, left)) {
            return odds;
        }
        // Two sums, so that a certain outcome is exactly 1 and an impossible one exactly 0.
        let (mut good, mut bad) = (0.0, 0.0);
        'tiles: for [small, large] in after.spawns() {
            for (board, tenths) in [(small, 9.0), (large, 1.0)] {
                let odds = self.best(board, left);
                (good, bad) = (good + tenths * odds, bad + tenths * (1.0 - odds));
                if self.effort == 0 || self.all_or_nothing && odds < 1.0 {
                    (good, bad) = (0.0, 1.0);
                    break 'tiles;
                }
            }
        }
        if self.seen.is_empty() {
            // Growing from nothing takes a tenth of a long search's time.
            self.seen.reserve((self.effort as usize / 4).min(FIRST_CAPACITY));
        }
        self.seen.insert((after, left), good / (good + bad));
        good / (good + bad)
    }

    fn best(&mut self, board: G, left: u8) -> f64 {
        self.effort = self.effort.saturating_sub(1);
        let (mut open, mut count) = ([(board, 0); 4], 0);
        for after in board.slides().into_iter().flatten() {
            match self.settled(after, left - 1) {
                Some(1.0) => return 1.0,
                Some(_) => {}
                None => {
                    // The move that merges most is the likeliest to settle it, and so comes first.
                    let (room, mut at) = (after.room(), count);
                    while at > 0 && open[at - 1].1 < room {
                        open[at] = open[at - 1];
                        at -= 1;
                    }
                    (open[at], count) = ((after, room), count + 1);
                }
            }
        }
        let mut top = 0.0_f64;
        for &(after, _) in &open[..count] {
            top = top.max(self.mean(after, left - 1));
            if top == 1.0 {
                break;
            }
        }
        top
    }
}
