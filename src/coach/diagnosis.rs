//! Finding a reason: what the board shows against one move and for another.

use super::reason::{Flaw, Reason};
use crate::engine::{Board, Cell, Direction, Motion, Spawn, Tile, Travel};

/// A smaller tile is not worth keeping a corner for.
const SMALLEST_ANCHOR: u64 = 64;
/// From this tile on a pair is hard to come by, and a tile is hard to get past.
const LARGE_TILE: u64 = 16;
/// With no more empty cells than this, every merge is needed.
const CROWDED: usize = 4;
/// A smaller risk of a forced move is not worth naming.
const LEAST_RISK: f64 = 0.08;

/// What a move leaves, before its new tile.
struct Slid {
    board: Board,
    motion: Motion,
}

pub(super) struct Comparison<'a> {
    before: &'a Board,
    spawn: Spawn,
    played: Slid,
    better: Slid,
}

impl Slid {
    fn new(before: &Board, direction: Direction) -> Option<Self> {
        let board = before.slide(direction)?.0;
        Some(Self { board, motion: Motion::between(before, direction, &board) })
    }

    /// Where the tiles in these cells were before the move.
    fn origins(&self, cells: &[Cell]) -> Vec<Cell> {
        let travels = self.motion.travels.iter().filter(|travel| cells.contains(&travel.to));
        travels.map(|travel| travel.from).collect()
    }

    /// Where a tile went, unless it merged.
    fn end_of(&self, from: Cell) -> Option<Cell> {
        let travel = self.motion.travels.iter().find(|travel| travel.from == from)?;
        (!self.motion.merges.contains(&travel.to)).then_some(travel.to)
    }

    /// Where each two large tiles came from that now touch, the first twice the second.
    fn links(&self) -> Vec<[Cell; 2]> {
        let is_large = |travel: &&Travel| {
            travel.tile.value() >= LARGE_TILE && self.end_of(travel.from).is_some()
        };
        let large = || self.motion.travels.iter().filter(is_large);
        let pairs = large().flat_map(|one| large().map(move |other| (one, other)));
        pairs
            .filter(|(one, other)| {
                one.tile.value() == 2 * other.tile.value() && touch(one.to, other.to)
            })
            .map(|(one, other)| [one.from, other.from])
            .collect()
    }

    /// Where the largest merge is, and the value of each of its two tiles.
    fn largest_merge(&self) -> Option<(Cell, u64)> {
        let merges = self.motion.merges.iter().map(|&cell| (cell, self.board.value(cell) / 2));
        merges.max_by_key(|&(_, value)| value)
    }

    /// The largest tile that the move merges, or leaves ready to merge.
    fn largest_paired(&self) -> u64 {
        let ready = largest_ready_pair(&self.board).map(|[cell, _]| self.board.value(cell));
        ready.max(self.largest_merge().map(|(_, value)| value)).unwrap_or(0)
    }
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(
        before: &'a Board,
        spawn: Spawn,
        played: Direction,
        better: Direction,
    ) -> Option<Self> {
        let (played, better) = (Slid::new(before, played)?, Slid::new(before, better)?);
        Some(Self { before, spawn, played, better })
    }

    pub(crate) fn reason(&self) -> Option<Reason> {
        let is_crowded = self.played.board.empty_count() <= CROWDED;
        self.fatal()
            .or_else(|| self.corner())
            .or_else(|| self.forced_move())
            .or_else(|| self.missed_merge(LARGE_TILE))
            .or_else(|| self.trap())
            .or_else(|| self.open_row())
            .or_else(|| self.parting())
            .or_else(|| self.missed_pair(LARGE_TILE))
            .or_else(|| self.missed_merge(0).filter(|_| is_crowded))
            .or_else(|| self.missed_pair(0).filter(|_| is_crowded))
            .or_else(|| self.fewer_pairs().filter(|_| is_crowded))
    }

    fn fatal(&self) -> Option<Reason> {
        let tenths = |after: &Board| {
            let fatal = after.spawns(self.spawn).filter(|(board, _)| board.is_stuck());
            (10.0 * fatal.map(|(_, odds)| odds).sum::<f64>()).round() as u8
        };
        let risk = tenths(&self.played.board);
        let better = &self.better.board;
        let pair =
            largest_ready_pair(better).and_then(|[(row, column), _]| better.get(row, column));
        (risk > tenths(better)).then(|| Reason::new(Flaw::Fatal { tenths: risk, pair }, []))
    }

    fn corner(&self) -> Option<Reason> {
        let (corner, tile) = anchor(&self.better.board)?;
        let cornered =
            |board: &Board| board.corners().map(|cell| board.value(cell)).into_iter().max();
        let held = self.before.value(corner);
        let flaw = match Tile::new(held) {
            Some(kept) if held == self.before.largest_value() && held >= SMALLEST_ANCHOR => {
                (cornered(&self.played.board) < Some(held)).then_some(Flaw::LeavesCorner(kept))
            }
            _ => {
                let is_out = |board: &Board| cornered(board) < Some(tile.value());
                let exists = self.before.largest_value() == tile.value();
                (exists && is_out(self.before) && is_out(&self.played.board))
                    .then_some(Flaw::MissesCorner(tile))
            }
        };
        let cells = self.better.origins(&[corner]);
        flaw.map(|flaw| Reason::new(flaw, cells))
    }

    fn forced_move(&self) -> Option<Reason> {
        let risk = |after: &Board, way: Direction| -> f64 {
            let is_forced = |board: &Board| {
                board.legal_moves().eq([way])
                    && anchor(board).is_some()
                    && board.slide(way).is_some_and(|(next, _)| anchor(&next).is_none())
            };
            after
                .spawns(self.spawn)
                .filter(|(board, _)| is_forced(board))
                .map(|(_, odds)| odds)
                .sum()
        };
        let (corner, _) = anchor(&self.played.board)?;
        let way = Direction::ALL.into_iter().find(|&way| {
            let played = risk(&self.played.board, way);
            played >= LEAST_RISK && played > 2.0 * risk(&self.better.board, way)
        })?;
        Some(Reason::new(Flaw::MayForce(way), self.played.origins(&[corner])))
    }

    fn open_row(&self) -> Option<Reason> {
        let (corner, _) = anchor(self.before)?;
        let sides = Direction::ALL.into_iter().map(|side| (side, edge(self.before, side)));
        let weight =
            |cells: &[Cell]| cells.iter().map(|&cell| self.before.value(cell)).sum::<u64>();
        let (side, cells) = sides
            .filter(|(_, cells)| cells.contains(&corner))
            .max_by_key(|(_, cells)| weight(cells))?;
        let is_full = |board: &Board| cells.iter().all(|&cell| !board.is_vacant(cell));
        let flaw = Flaw::OpensRow { side, was_full: is_full(self.before) };
        (is_full(&self.better.board) && !is_full(&self.played.board)).then(|| {
            Reason::new(flaw, cells.iter().copied().filter(|&cell| !self.before.is_vacant(cell)))
        })
    }

    fn trap(&self) -> Option<Reason> {
        let board = &self.played.board;
        let trap = traps(board).max_by_key(|trap| trap.depth)?;
        if traps(&self.better.board).any(|other| other.depth >= trap.depth) {
            return None;
        }
        let [tile, one, other] = trap.cells.map(|(row, column)| board.get(row, column));
        let marked = self.played.origins(&trap.cells);
        let was_trapped =
            traps(self.before).any(|old| old.cells.iter().all(|cell| marked.contains(cell)));
        Some(Reason::new(Flaw::Traps { tile: tile?, between: [one?, other?], was_trapped }, marked))
    }

    fn missed_merge(&self, least: u64) -> Option<Reason> {
        let (cell, value) = self.better.largest_merge()?;
        let merged = self.played.largest_merge().map_or(0, |(_, value)| value);
        // A large pair that can still merge next move is not missed yet.
        let kept = if least == 0 { merged } else { self.played.largest_paired() };
        let flaw = Flaw::MissesMerge(Tile::new(value)?);
        (value >= least && kept < value).then(|| Reason::new(flaw, self.better.origins(&[cell])))
    }

    fn missed_pair(&self, least: u64) -> Option<Reason> {
        let pair = largest_ready_pair(&self.better.board)?;
        let (value, marked) = (self.better.board.value(pair[0]), self.better.origins(&pair));
        let flaw = Flaw::MissesPair(Tile::new(value)?);
        // With more than two origins, one of the pair is made by the better move itself.
        (value >= least && marked.len() == 2 && self.played.largest_paired() < value)
            .then(|| Reason::new(flaw, marked))
    }

    fn parting(&self) -> Option<Reason> {
        let (kept, others) = (self.better.links(), self.played.links());
        let only_in = |links: &[[Cell; 2]], others: &[[Cell; 2]]| {
            let own = links.iter().copied().filter(|link| !others.contains(link));
            own.max_by_key(|link| link.map(|cell| self.before.tile(cell)))
        };
        let link @ [one, other] = only_in(&kept, &others)?;
        let values = |link: [Cell; 2]| link.map(|cell| self.before.value(cell));
        let tiles = [Tile::new(self.before.value(one))?, Tile::new(self.before.value(other))?];
        let flaw = Flaw::Parts { tiles, were_together: touch(one, other) };
        // A tile that the move merges is not parted from anything.
        let stands = |cell: Cell| self.played.end_of(cell).is_some();
        (stands(one) && stands(other) && only_in(&others, &kept).map(values) < Some(values(link)))
            .then(|| Reason::new(flaw, link))
    }

    fn fewer_pairs(&self) -> Option<Reason> {
        // A merge made is as good as one that is ready.
        let count = |slid: &Slid| slid.motion.merges.len() + ready_pairs(&slid.board).count();
        let ready: Vec<Cell> = ready_pairs(&self.better.board).flatten().collect();
        let marked = self.better.origins(&[&ready[..], &self.better.motion.merges].concat());
        (count(&self.played) < count(&self.better)).then(|| Reason::new(Flaw::FewerMerges, marked))
    }
}

/// The largest tile and its corner, if it has one and is worth it.
fn anchor(board: &Board) -> Option<(Cell, Tile)> {
    board.anchored_corner().zip(board.largest().filter(|tile| tile.value() >= SMALLEST_ANCHOR))
}

fn edge(board: &Board, side: Direction) -> Vec<Cell> {
    let last = board.size() - 1;
    let is_on =
        |&(row, column): &Cell| [column == 0, row == 0, column == last, row == last][side.index()];
    board.cells().filter(is_on).collect()
}

fn touch(one: Cell, other: Cell) -> bool {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
}

/// Each two equal tiles in a row or column with nothing between them.
fn ready_pairs(board: &Board) -> impl Iterator<Item = [Cell; 2]> {
    let is_filled = |cell: &Cell| !board.is_vacant(*cell);
    let pairs = board.cells().filter(is_filled).flat_map(move |cell @ (row, column)| {
        let across = (column + 1..board.size()).map(|column| (row, column)).find(is_filled);
        let down = (row + 1..board.size()).map(|row| (row, column)).find(is_filled);
        across.into_iter().chain(down).map(move |other| [cell, other])
    });
    pairs.filter(|&[one, other]| board.tile(one) == board.tile(other))
}

fn largest_ready_pair(board: &Board) -> Option<[Cell; 2]> {
    ready_pairs(board).max_by_key(|&[one, _]| board.tile(one))
}

struct Trap {
    /// The small tile, then the two large ones.
    cells: [Cell; 3],
    /// The smaller of the large tiles: the small one must grow to that.
    depth: u64,
}

/// Each tile with a much larger one on both sides, or on the two sides that a corner has.
fn traps(board: &Board) -> impl Iterator<Item = Trap> {
    let last = board.size() - 1;
    let inward = move |at: usize| if at == 0 { 1 } else { last - 1 };
    let walls = move |cell @ (row, column): Cell| {
        let across =
            (1..last).contains(&column).then(|| [cell, (row, column - 1), (row, column + 1)]);
        let along = (1..last).contains(&row).then(|| [cell, (row - 1, column), (row + 1, column)]);
        let cornered = [cell, (row, inward(column)), (inward(row), column)];
        across
            .into_iter()
            .chain(along)
            .chain((across.is_none() && along.is_none()).then_some(cornered))
    };
    board.cells().flat_map(walls).filter_map(|cells| {
        let [tile, one, other] = cells.map(|cell| board.value(cell));
        let depth = one.min(other);
        (tile > 0 && depth >= LARGE_TILE.max(4 * tile)).then_some(Trap { cells, depth })
    })
}
