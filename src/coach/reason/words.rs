//! A reason as messages of the catalogue.

use super::{Change, Explanation, Placed, Preview, Reason};
use crate::game::catalogue::{corner_name, key, row_name, t};
use crate::game::engine::{Cell, Direction};

impl Explanation {
    /// What the better move does, or each of several that are advised, if the reason says, and what the worse one does.
    fn sentences(&self, advised: usize) -> (Option<String>, String) {
        let key = key(self.worse);
        // A message for the better move, whose attribute `worse` takes the arguments after the semicolon.
        macro_rules! both {
            ($id:literal $(, $name:ident = $value:expr)*; $($own:ident = $given:expr),*) => {
                (Some(t!($id, advised = advised $(, $name = $value)*)), t!($id, "worse", key = key $(, $own = $given)*))
            };
        }
        match self.reason {
            Reason::Wins { tile, within: 1 } => both!("wins-now", tile = tile; tile = tile),
            Reason::Wins { tile, within } => {
                both!("wins-soon", tile = tile, count = within; tile = tile)
            }
            Reason::LeadsTo { tile, within } => {
                both!("leads-to", tile = tile, count = within; tile = tile)
            }
            Reason::ReachesCorner(Placed { value, cell }, Change::Merged) => {
                both!("merges-in-corner", tile = (value / 2), corner = corner_name(cell); corner = corner_name(cell))
            }
            Reason::ReachesCorner(Placed { value, cell }, _) => {
                both!("reaches-corner", tile = value, corner = corner_name(cell); tile = value, corner = corner_name(cell))
            }
            Reason::ClearsPath { tile, corner, .. } => {
                both!("clears-path", tile = tile.value, corner = corner_name(corner);)
            }
            Reason::NearsCorner { tile, corner } => (
                Some(Self::nearing(tile, corner, advised)),
                t!("nears-corner", "worse", key = key, tile = tile.value),
            ),
            Reason::NeedsCorner { wall } => (
                Some(t!("needs-corner", row = row_name(wall), key = key.as_str())),
                t!("leaves-wall", key = key, row = row_name(wall)),
            ),
            Reason::Merges(Placed { value, .. }) => (
                Some(self.merging(value / 2, advised)),
                t!("merges", "worse", key = key, tile = (value / 2)),
            ),
            Reason::LinesUp { pair: [Placed { value, .. }, _], change, .. } => match change {
                Change::Kept => both!("keeps-pair", tile = value; tile = value),
                Change::Moved => both!("lines-up", tile = value; tile = value),
                Change::Merged => {
                    both!("merges-into-line", half = (value / 2), tile = value; tile = value)
                }
            },
            Reason::NextTo { tile, larger, change } => {
                let (tile, larger) = (tile.value, larger.value);
                match change {
                    Change::Kept => {
                        both!("keeps-next", tile = tile, larger = larger; tile = tile, larger = larger)
                    }
                    Change::Moved => {
                        both!("puts-next", tile = tile, larger = larger; tile = tile, larger = larger)
                    }
                    Change::Merged => {
                        both!("merges-next", half = (tile / 2), larger = larger; larger = larger)
                    }
                }
            }
            Reason::InRow { tile, larger, wall } => {
                both!("puts-in-row", tile = tile.value, larger = larger.value, row = row_name(wall); tile = tile.value, row = row_name(wall))
            }
            Reason::FullRow { wall, change: Change::Kept } => {
                both!("keeps-row", row = row_name(wall); row = row_name(wall))
            }
            Reason::FullRow { wall, .. } => {
                both!("fills-row", row = row_name(wall); row = row_name(wall))
            }
            Reason::MoreRoom { empty } => both!("more-room", count = empty;),
            Reason::MorePairs => both!("more-pairs";),
            Reason::EndsGame { tile: None, .. } => (None, t!("ends-game", key = key)),
            Reason::EndsGame { tile: Some(tile), .. } => {
                (None, t!("may-end-game", key = key, tile = tile))
            }
            Reason::NoPair => (None, t!("no-pair", key = key)),
            Reason::RunsOut { within, games } => {
                (None, t!("runs-out", key = key, games = games, count = within))
            }
            Reason::LeavesCorner(tile) => (None, t!("leaves-corner", key = key, tile = tile.value)),
            Reason::OutgrowsCorner(_) => (None, t!("outgrows-corner", key = key)),
            Reason::MayLoseCorner { within, games } => {
                (None, t!("may-lose-corner", key = key, games = games, count = within))
            }
            Reason::LeavesRow { tile: Placed { value: ..16, .. }, wall } => {
                (None, t!("opens-row", key = key, row = row_name(wall)))
            }
            Reason::LeavesRow { tile, wall } => {
                (None, t!("leaves-row", key = key, tile = tile.value, row = row_name(wall)))
            }
            Reason::LeavesWall(wall) => (None, t!("leaves-wall", key = key, row = row_name(wall))),
            Reason::Trap { avoid, corner, .. } => (None, self.trap(avoid, corner)),
            Reason::CutsOff(tile) => (None, t!("cuts-off", key = key, tile = tile.value)),
            Reason::Unseen => (None, t!("harder", key = key)),
        }
    }

    /// A tile that is still nearer to another corner would not be seen to head for this one.
    fn nearing(tile: Placed, corner: Cell, advised: usize) -> String {
        let is_near = tile.cell.0.abs_diff(corner.0).max(tile.cell.1.abs_diff(corner.1)) <= 1;
        let corner = corner_name(corner);
        if is_near {
            t!("nears-corner", advised = advised, tile = tile.value, corner = corner)
        } else {
            t!("nears-corner", "far", corner = corner)
        }
    }

    /// The opposite move merges the same pair, so this says what else speaks for the merge.
    fn merging(&self, tile: u64, advised: usize) -> String {
        let previews = Direction::ALL.into_iter().filter_map(|way| Preview::of(&self.board, way));
        let made: Vec<u64> =
            previews.flat_map(|it| it.merged().collect::<Vec<_>>()).map(|it| it.value).collect();
        let is_the_largest =
            made.iter().max() == Some(&(2 * tile)) && made.iter().any(|&it| it < 2 * tile);
        match self.kept_corner() {
            Some(corner) => {
                t!(
                    "merges",
                    "in-corner",
                    advised = advised,
                    tile = tile,
                    largest = self.board.value(corner)
                )
            }
            None if is_the_largest => {
                t!("merges", "largest", advised = advised, tile = tile)
            }
            None => t!("merges", advised = advised, tile = tile),
        }
    }

    /// The corner of the largest tile, if the better move leaves that tile as it is.
    pub(super) fn kept_corner(&self) -> Option<Cell> {
        let (corner, after) = (self.board.anchored_corner()?, self.board.slide(self.better)?.0);
        let largest = self.board.value(corner);
        (after.value(corner) == largest && after.largest_value() == largest).then_some(corner)
    }

    fn trap(&self, avoid: Direction, corner: Cell) -> String {
        let (forced, key) = (key(avoid), key(self.worse));
        let board = self.trapped().unwrap_or(self.board);
        let holds = board
            .slide(avoid)
            .is_some_and(|(after, _)| after.value(corner) == after.largest_value());
        if board.legal_moves().eq([avoid]) {
            t!("trap-forces", key = key, forced = forced)
        } else if holds {
            t!("trap-either", key = key, forced = forced)
        } else if board
            .legal_moves()
            .filter_map(|way| board.slide(way))
            .any(|it| it.0.value(corner) >= board.largest_value())
        {
            // That tile can stay, but a larger one is then made elsewhere.
            t!("trap-outgrows-corner", key = key)
        } else {
            t!("trap-costs-corner", key = key, tile = board.largest_value())
        }
    }

    /// What the worse move does. It does not give the better one away.
    pub fn warning(&self) -> String {
        self.sentences(1).1
    }

    /// What the better move does, if the reason says.
    pub(crate) fn praise(&self) -> Option<String> {
        self.sentences(1).0
    }

    /// One sentence to follow the names of so many moves that are advised.
    pub fn thought(&self, advised: usize) -> String {
        let (praise, warning) = self.sentences(advised);
        praise.unwrap_or(warning)
    }

    /// Which move is better, and why.
    pub fn in_words(&self) -> String {
        let better = key(self.better);
        match self.sentences(1) {
            _ if self.reason == Reason::Unseen => {
                t!("better-bare", better = better, key = key(self.worse))
            }
            (Some(praise), _) if self.better == self.worse => {
                t!("hint", keys = better, reason = praise)
            }
            (_, warning) if matches!(self.reason, Reason::NeedsCorner { .. }) => {
                t!("better-against", better = better, reason = warning)
            }
            (Some(praise), _) => t!("better-for", better = better, reason = praise),
            (None, warning) => t!("better-against", better = better, reason = warning),
        }
    }
}
