//! What a player can see at a glance of why one move is better. The odds prove it; this shows where to look.

use std::fmt;

use crate::engine::{Board, Cell, Direction, Motion, Spawn};

/// More would not be taken in at a glance.
const MOST_PAIRS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// The values that can merge next, largest first.
    Pairs(Vec<u64>),
    /// Empty cells after the better move, and after the worse.
    Room(usize, usize),
    /// An empty cell has a neighbour of this value, which is that of the likely new tile.
    Gap(u64),
}

impl Sign {
    /// From the boards after the better move and after the worse.
    pub(super) fn between(
        board: &Board,
        spawn: Spawn,
        [ours, theirs]: [&Board; 2],
    ) -> Option<Self> {
        let (mut pairs, small) = (ready_pairs(ours), spawn.values()[0]);
        let count = |pairs: &[u64], value: u64| pairs.iter().filter(|&&it| it == value).count();
        let (own, rival) = (pairs.clone(), ready_pairs(theirs));
        let merged =
            |value: u64| cells_with(theirs, 2 * value).len() > cells_with(board, 2 * value).len();
        pairs.retain(|&value| count(&own, value) > count(&rival, value) && !merged(value));
        pairs.dedup();
        pairs.truncate(MOST_PAIRS);
        let [room, cramped] = [ours, theirs].map(Board::empty_count);
        if !pairs.is_empty() {
            Some(Self::Pairs(pairs))
        } else if room > cramped {
            Some(Self::Room(room, cramped))
        } else {
            (has_a_gap_beside(ours, small) && !has_a_gap_beside(theirs, small))
                .then_some(Self::Gap(small))
        }
    }

    /// The tiles that it names, where it is plain which they are.
    pub(super) fn tiles(&self, board: &Board) -> Vec<Cell> {
        let Self::Pairs(values) = self else { return Vec::new() };
        values
            .iter()
            .map(|&value| cells_with(board, value))
            .filter(|cells| cells.len() == 2)
            .flatten()
            .collect()
    }
}

/// It follows the name of the better move.
impl fmt::Display for Sign {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pairs(values) => match &values[..] {
                [larger @ .., _, last] => {
                    let larger: Vec<String> =
                        values[..=larger.len()].iter().map(|value| format!("{value}s")).collect();
                    write!(out, "leaves {} and {last}s lined up to merge", larger.join(", "))
                }
                one => one.iter().try_for_each(|value| write!(out, "leaves two {value}s to merge")),
            },
            Self::Room(room, cramped) => write!(out, "leaves {room} cells empty, not {cramped}"),
            Self::Gap(value) => {
                write!(out, "leaves a gap beside a {value}, where a new {value} can merge")
            }
        }
    }
}

/// The tiles from which a larger one can come.
pub(super) struct Chain {
    pub tiles: Vec<Cell>,
    /// The value that has to merge first. `None` where new tiles are needed too.
    pub first: Option<u64>,
}

pub(super) fn chain(board: &Board, tile: u64, within: u8) -> Chain {
    let (mut tiles, mut needed) = (Vec::new(), 2_usize);
    for value in (1..=within).map(|halvings| tile >> halvings).take_while(|&value| value > 0) {
        let found = cells_with(board, value);
        needed = 2 * needed.saturating_sub(found.len());
        tiles.extend(found);
        if needed == 0 {
            return Chain { tiles, first: Some(value) };
        }
    }
    Chain { tiles, first: None }
}

pub(super) fn cells_with(board: &Board, value: u64) -> Vec<Cell> {
    board.cells().filter(|&cell| board.value(cell) == value).collect()
}

/// A value for each pair that can merge in the next move, unless a new tile parts it; largest first.
fn ready_pairs(board: &Board) -> Vec<u64> {
    let merging = |way: Direction| {
        let (after, _) = board.slide(way)?;
        let merges = Motion::between(board, way, &after).merges;
        Some(merges.into_iter().map(move |cell| after.value(cell) / 2))
    };
    let mut values: Vec<u64> =
        [Direction::Left, Direction::Up].into_iter().filter_map(merging).flatten().collect();
    values.sort_unstable_by(|one, other| other.cmp(one));
    values
}

fn has_a_gap_beside(board: &Board, value: u64) -> bool {
    let touches = |gap: Cell, tile: &Cell| gap.0.abs_diff(tile.0) + gap.1.abs_diff(tile.1) == 1;
    let tiles = cells_with(board, value);
    board.cells().any(|gap| board.is_vacant(gap) && tiles.iter().any(|tile| touches(gap, tile)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Direction::{Down, Left, Right, Up};

    #[test]
    fn a_sign_is_what_the_better_move_leaves_and_the_worse_does_not() {
        for (board, ways, words) in [
            (
                "8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4",
                [Up, Right],
                Some("leaves two 64s to merge"),
            ),
            ("8 16 32 ./16 128 64 8/128 256 512 64/2 4 8 4", [Right, Up], None),
            (
                "64 8 4 2/32 16 2 4/. 32 . 16/. . . .",
                [Left, Right],
                Some("leaves 32s and 16s lined up to merge"),
            ),
            (
                "4 4 16 32/. . . ./. . . ./. . . .",
                [Left, Down],
                Some("leaves 13 cells empty, not 12"),
            ),
            (
                "4 8 16 32/64 128 256 512/8 16 32 64/2 4 8 .",
                [Right, Down],
                Some("leaves a gap beside a 2, where a new 2 can merge"),
            ),
        ] {
            let board: Board = board.parse().unwrap();
            let slid = ways.map(|way| board.slide(way).unwrap().0);
            let sign = Sign::between(&board, Spawn::TwoFour, slid.each_ref());
            assert_eq!(sign.map(|sign| sign.to_string()).as_deref(), words, "{board}");
        }
    }
}
