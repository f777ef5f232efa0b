//! A clue is a visible feature, such as a pair ready to merge, that the better move leaves and the worse does not.

use std::fmt;

use crate::game::engine::{Board, Cell, Direction, Motion, Spawn};

/// More would not be taken in at a glance.
const MOST_PAIRS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Clue {
    /// The values that can merge next, largest first.
    Pairs(Vec<u64>),
    /// An empty cell has a neighbour of this value, which is that of the likely new tile.
    Gap(u64),
}

impl Clue {
    /// From the boards after the better move and after the worse.
    pub(super) fn between(
        board: &Board,
        spawn: Spawn,
        [ours, theirs]: [&Board; 2],
    ) -> Option<Self> {
        let own = pair_values(ours);
        let rival = pair_values(theirs);
        let small = spawn.values()[0];
        let count = |pairs: &[u64], value: u64| pairs.iter().filter(|&&it| it == value).count();
        let merged =
            |value: u64| cells_with(theirs, 2 * value).len() > cells_with(board, 2 * value).len();
        let mut pairs = own.clone();
        pairs.retain(|&value| count(&own, value) > count(&rival, value) && !merged(value));
        if pairs.is_empty() && own.len() > rival.len() {
            pairs = own;
        }

        let has_a_gap = || has_a_gap_beside(ours, small) && !has_a_gap_beside(theirs, small);
        Self::of_pairs(pairs).or_else(|| has_a_gap().then_some(Self::Gap(small)))
    }

    pub(super) fn pairs_on(board: &Board) -> Option<Self> {
        Self::of_pairs(pair_values(board))
    }

    fn of_pairs(mut values: Vec<u64>) -> Option<Self> {
        values.dedup();
        values.truncate(MOST_PAIRS);
        (!values.is_empty()).then_some(Self::Pairs(values))
    }

    pub(super) fn has_a_pair_from(&self, value: u64) -> bool {
        matches!(self, Self::Pairs(values) if values.iter().any(|&it| it >= value))
    }

    /// The tiles that make up its largest pair, where they stand before the better move.
    pub(super) fn tiles(&self, board: &Board, better: Direction) -> Vec<Cell> {
        let (Self::Pairs(values), Some((after, _))) = (self, board.slide(better)) else {
            return Vec::new();
        };
        let pair = ready_pairs(&after).into_iter().find(|pair| values.first() == Some(&pair.0));
        let cells = pair.map(|pair| pair.1).unwrap_or_default();
        let travels = Motion::between(board, better, &after).travels.into_iter();
        travels.filter(|travel| cells.contains(&travel.to)).map(|travel| travel.from).collect()
    }
}

/// It follows the name of the better move.
impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pairs(values) => {
                let names: Vec<String> = values.iter().map(|value| format!("{value}s")).collect();
                match names.split_last() {
                    Some((only, [])) => write!(out, "leaves two {only} to merge"),
                    Some((last, larger)) => {
                        write!(out, "leaves {} and {last} lined up to merge", larger.join(", "))
                    }
                    None => Ok(()),
                }
            }
            Self::Gap(value) => {
                write!(out, "leaves a gap beside a {value}, where a new {value} can merge")
            }
        }
    }
}

pub(super) fn cells_with(board: &Board, value: u64) -> Vec<Cell> {
    board.cells().filter(|&cell| board.value(cell) == value).collect()
}

/// The value and cells of each pair that can merge in the next move, unless a new tile parts it;
/// largest first.
fn ready_pairs(board: &Board) -> Vec<(u64, Vec<Cell>)> {
    let merging = |way: Direction| {
        let (after, _) = board.slide(way)?;
        let Motion { merges, travels, .. } = Motion::between(board, way, &after);
        Some(merges.into_iter().map(move |cell| {
            let cells = travels.iter().filter(|it| it.to == cell).map(|it| it.from);
            (after.value(cell) / 2, cells.collect())
        }))
    };
    let mut pairs: Vec<(u64, Vec<Cell>)> =
        [Direction::Left, Direction::Up].into_iter().filter_map(merging).flatten().collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.0));
    pairs
}

fn pair_values(board: &Board) -> Vec<u64> {
    ready_pairs(board).into_iter().map(|pair| pair.0).collect()
}

fn has_a_gap_beside(board: &Board, value: u64) -> bool {
    let touches = |gap: Cell, tile: &Cell| gap.0.abs_diff(tile.0) + gap.1.abs_diff(tile.1) == 1;
    let tiles = cells_with(board, value);
    board.cells().any(|gap| board.is_vacant(gap) && tiles.iter().any(|tile| touches(gap, tile)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Direction::{Down, Left, Right, Up};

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
                "256 128 32 2/128 64 16 8/64 32 8 4/8 8 2 4",
                [Up, Left],
                Some("leaves two 8s to merge"),
            ),
            (
                "4 8 16 32/64 128 256 512/8 16 32 64/2 4 8 .",
                [Right, Down],
                Some("leaves a gap beside a 2, where a new 2 can merge"),
            ),
        ] {
            let board: Board = board.parse().unwrap();
            let slid = ways.map(|way| board.slide(way).unwrap().0);
            let clue = Clue::between(&board, Spawn::TwoFour, slid.each_ref());
            assert_eq!(clue.map(|clue| clue.to_string()).as_deref(), words, "{board}");
        }
    }

    #[test]
    fn the_tiles_of_a_pair_are_those_that_go_into_it() {
        let board: Board = "256 128 64 16/128 64 4 8/16 32 16 4/8 2 2 .".parse().unwrap();
        let mut tiles = Clue::Pairs(vec![4]).tiles(&board, Right);
        tiles.sort_unstable();
        assert_eq!(tiles, [(2, 3), (3, 1), (3, 2)]);
    }
}
