//! What can be seen to differ between the boards after two moves, in favour of the better one.

use super::preview::{are_neighbours, nearest_largest, row_along};
use super::{Change, Placed, Preview, Reason};
use crate::coach::Home;
use crate::game::engine::{Board, Cell, Direction, Spawn};

/// A board with no more empty cells than this is crowded.
const CROWDED: usize = 2;
/// From this value on, it matters where a tile stands.
pub(super) const LARGE: u64 = 32;

/// Two moves on one board.
pub(super) struct MovePair {
    pub better: Preview,
    pub worse: Preview,
}

impl MovePair {
    pub(super) fn of(board: &Board, better: Direction, worse: Direction) -> Option<Self> {
        Some(Self { better: Preview::of(board, better)?, worse: Preview::of(board, worse)? })
    }

    /// The new tile ends the game more often after the worse move.
    pub(super) fn end_of_the_game(&self, spawn: Spawn) -> Option<Reason> {
        let odds = |after: &Board| -> f64 {
            after.spawns(spawn).filter(|it| it.0.is_stuck()).map(|it| it.1).sum()
        };
        let after = &self.worse.after;
        let cell = after.cells().find(|&cell| after.is_vacant(cell))?;
        let ends = |is_large: bool| after.with(cell, spawn.tile(is_large)).is_stuck();
        let tile = (ends(false) != ends(true)).then(|| spawn.tile(ends(true)).value());
        (odds(after) > odds(&self.better.after)).then_some(Reason::EndsGame { cell, tile })
    }

    /// The better move has a largest tile in this corner, and the worse has not.
    pub(super) fn corner(&self, corner: Cell) -> Option<Reason> {
        let Self { better, worse } = self;
        let holds = |board: &Board| board.value(corner) == board.largest_value();
        if !holds(&better.after) || holds(&worse.after) {
            return None;
        }
        if !holds(&better.before) {
            let change = if better.is_merged(corner) { Change::Merged } else { Change::Moved };
            return Some(Reason::ReachesCorner(better.tile(corner), change));
        }
        match worse.moved_from(corner)? {
            tile if tile.cell != corner => Some(Reason::LeavesCorner(tile)),
            _ => worse.tiles().max_by_key(|tile| tile.value).map(Reason::OutgrowsCorner),
        }
    }

    pub(super) fn any_corner(&self) -> Option<Reason> {
        let is_lost = self.worse.after.anchored_corner().is_none();
        let own = self.better.before.anchored_corner().and_then(|corner| self.corner(corner));
        own.or_else(|| self.corner(self.better.after.anchored_corner()?).filter(|_| is_lost))
    }

    /// The better move brings the largest tile nearer to the corner than it was, and than the worse does.
    pub(super) fn nearer(&self, corner: Cell) -> Option<Reason> {
        let Self { better, worse } = self;
        let [now, ours, theirs] =
            [&better.before, &better.after, &worse.after].map(|it| nearest_largest(it, corner));
        let (distance, cell) = ours?;
        if better.after.anchored_corner() == Some(cell) {
            return self.corner(cell);
        }
        (distance < now?.0.min(theirs?.0) && !better.is_merged(cell))
            .then(|| Reason::NearsCorner { tile: better.tile(cell), corner })
    }

    /// The worse move is the key to avoid.
    pub(super) fn off_the_wall(&self, home: Home) -> Option<Reason> {
        let worse = Some(&self.worse).filter(|it| it.way == home.fourth_key())?;
        let (wall, corner, largest) = (home.wall(), home.corner(), worse.before.largest_value());
        if worse.before.value(corner) != largest {
            return Some(Reason::NeedsCorner { wall });
        }
        let row = row_along(wall, &worse.before).into_iter();
        let moved = row.filter_map(|cell| worse.moved_from(cell).filter(|it| it.cell != cell));
        Some(
            moved
                .max_by_key(|it| it.value)
                .map_or(Reason::LeavesWall(wall), |tile| Reason::LeavesRow { tile, wall }),
        )
    }

    pub(super) fn no_pair(&self) -> Option<Reason> {
        let is_bare = |it: &Preview| it.after.empty_count() <= CROWDED && it.lined_up().is_empty();
        (is_bare(&self.worse) && !is_bare(&self.better)).then_some(Reason::NoPair)
    }

    /// The largest pair that only one of the moves merges or lines up is the better move's.
    pub(super) fn pair(&self, least: u64) -> Option<Reason> {
        let (ours, theirs) = (self.better.pairs(), self.worse.pairs());
        let lacks = |pairs: &[(u64, Reason)], value: u64| pairs.iter().all(|it| it.0 != value);
        let &(value, reason) = ours.iter().find(|it| lacks(&theirs, it.0))?;
        (value >= least && !theirs.iter().any(|it| it.0 > value && lacks(&ours, it.0)))
            .then_some(reason)
    }

    /// The largest tile that stands beside its double after only one of the moves does so after the better.
    pub(super) fn neighbours(&self) -> Option<Reason> {
        let values =
            std::iter::successors(Some(self.better.before.largest_value() / 2), |it| Some(it / 2));
        let both =
            |value: u64| [&self.better, &self.worse].map(|it| it.side_by_side(value, 2 * value));
        let [ours, _] = values
            .take_while(|&value| value >= LARGE)
            .map(both)
            .find(|[ours, theirs]| ours.is_some() != theirs.is_some())?;
        let [tile, larger] = ours?;
        self.next_to(tile, larger)
    }

    /// `None` if their sizes are far apart, or the worse move has such tiles side by side too, or has merged one of them away.
    pub(super) fn next_to(&self, tile: Placed, larger: Placed) -> Option<Reason> {
        let change = self.better.change(tile, larger);
        let has = |value: u64| self.worse.tiles().any(|it| it.value == value);
        let is_missed = larger.value <= 4 * tile.value
            && self.worse.side_by_side(tile.value, larger.value).is_none()
            && has(larger.value)
            && (change == Change::Merged || has(tile.value));
        is_missed.then_some(Reason::NextTo { tile, larger, change })
    }

    pub(super) fn full_row(&self, wall: Direction) -> Option<Reason> {
        let row = row_along(wall, &self.better.before);
        let is_full = |board: &Board| row.iter().all(|&cell| !board.is_vacant(cell));
        let after = &self.better.after;
        let is_locked =
            is_full(after) && row.windows(2).all(|it| after.value(it[0]) != after.value(it[1]));
        let change = if is_full(&self.better.before) { Change::Kept } else { Change::Moved };
        (is_locked && !is_full(&self.worse.after)).then_some(Reason::FullRow { wall, change })
    }

    /// The worse move leaves more tiles whose neighbours are all far too large to merge with them.
    pub(super) fn cut_off(&self) -> Option<Reason> {
        let shut_in = |preview: &Preview| -> Vec<Placed> {
            let is_shut_in = |tile: &Placed| {
                let mut around =
                    preview.after.cells().filter(|&cell| are_neighbours(cell, tile.cell));
                around.all(|cell| preview.after.value(cell) >= 4 * tile.value)
            };
            preview.tiles().filter(is_shut_in).collect()
        };
        let (ours, theirs) = (shut_in(&self.better), shut_in(&self.worse));
        let own =
            theirs.iter().find(|tile| !ours.contains(tile)).filter(|_| theirs.len() > ours.len());
        own.copied().map(Reason::CutsOff)
    }

    pub(super) fn room(&self) -> Option<Reason> {
        let [empty, less] = [&self.better, &self.worse].map(|it| it.after.empty_count());
        let has_more_pairs = self.better.lined_up().len() > self.worse.lined_up().len();
        (empty > less)
            .then_some(Reason::MoreRoom { empty })
            .or(has_more_pairs.then_some(Reason::MorePairs))
    }
}
