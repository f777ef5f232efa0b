//! Solves 3×3, and lists the boards on which the search's own move costs most.
//!
//! A move keeps the sum of the tiles and a new tile raises it, so the boards fall into layers by
//! their sum, and each layer's values follow from the two above it.

use rayon::prelude::*;
use tty2048::Spawn;
use tty2048::internal::{Bitboard, Expert, book};

type Board = Bitboard<3>;

/// So many boards fit the package.
const ENTRIES: usize = 60_000;
/// A board that perfect play meets less often than this is not looked at.
const RAREST: f64 = 3e-6;
/// For the small tile and the large: its chance, and by how many layers it raises the sum.
const TILES: [(f64, usize); 2] = [(0.9, 1), (0.1, 2)];

/// The canonical boards of one sum that await a move.
#[derive(Default)]
struct Layer {
    /// Sorted.
    boards: Vec<u64>,
    /// The points that perfect play still scores from each.
    values: Vec<f32>,
}

impl Layer {
    fn place_of(&self, board: Board) -> usize {
        self.boards.partition_point(|&other| other < board.0)
    }
}

/// Each canonical board that a new tile can make, with its chance and its layer.
fn with_a_tile(after: Board, layer: usize) -> impl Iterator<Item = (Board, f64, usize)> {
    let cells = f64::from(after.empty_cells().count_ones());
    let boards = after.spawns().flat_map(|boards| boards.into_iter().zip(TILES));
    boards.map(move |(board, (chance, rise))| (board.canonical(), chance / cells, layer + rise))
}

fn openings() -> impl Iterator<Item = (Board, f64, usize)> {
    with_a_tile(Bitboard(0), 0).flat_map(|(board, first, layer)| {
        with_a_tile(board, layer).map(move |(board, second, layer)| (board, first * second, layer))
    })
}

/// What its tiles have scored, if all came from the small tile.
fn points(board: Board) -> f64 {
    board.ranks().map(|rank| f64::from(u32::from(rank.saturating_sub(1)) << rank)).sum()
}

/// Of some boards, each with its chance and its layer.
fn mean_value(layers: &[Layer], boards: impl Iterator<Item = (Board, f64, usize)>) -> f64 {
    let value = |(board, chance, layer): (Board, f64, usize)| {
        chance * f64::from(layers[layer].values[layers[layer].place_of(board)])
    };
    boards.map(value).sum()
}

/// The points still to come after each move, with its own.
fn move_values(layers: &[Layer], board: Board, layer: usize) -> [Option<f64>; 4] {
    board.slides().map(|after| {
        after.map(|after| {
            points(after) - points(board) + mean_value(layers, with_a_tile(after, layer))
        })
    })
}

fn best(values: [Option<f64>; 4]) -> Option<(usize, f64)> {
    (0..4)
        .filter_map(|way| Some((way, values[way]?)))
        .max_by(|one, other| one.1.total_cmp(&other.1))
}

fn solve() -> Vec<Layer> {
    // No board adds up to 2048.
    let mut layers: Vec<Layer> = (0..1024 + 2).map(|_| Layer::default()).collect();
    openings().for_each(|(board, _, layer)| layers[layer].boards.push(board.0));
    for layer in 0..layers.len() {
        let boards = &mut layers[layer].boards;
        boards.sort_unstable();
        boards.dedup();
        boards.shrink_to_fit();
        let slid = boards.iter().flat_map(|&bits| Bitboard::<3>(bits).slides()).flatten();
        let mut slid: Vec<u64> = slid.map(|after| after.canonical().0).collect();
        slid.sort_unstable();
        slid.dedup();
        for (board, _, above) in
            slid.into_iter().flat_map(|bits| with_a_tile(Bitboard(bits), layer))
        {
            layers[above].boards.push(board.0);
        }
    }
    for layer in (0..layers.len()).rev() {
        let value = |&bits: &u64| {
            best(move_values(&layers, Bitboard(bits), layer)).map_or(0.0, |it| it.1 as f32)
        };
        layers[layer].values = layers[layer].boards.par_iter().map(value).collect();
    }
    layers
}

/// Each board that perfect play meets often enough, with how often and its layer.
fn common_boards(layers: &[Layer]) -> Vec<(Board, f64, usize)> {
    let mut chances: Vec<Vec<f64>> = layers.iter().map(|it| vec![0.0; it.boards.len()]).collect();
    for (board, chance, layer) in openings() {
        chances[layer][layers[layer].place_of(board)] += chance;
    }
    let mut common = Vec::new();
    for layer in 0..layers.len() {
        let met = layers[layer].boards.iter().zip(std::mem::take(&mut chances[layer]));
        for (board, chance) in met.filter(|it| it.1 > 0.0).map(|(&bits, it)| (Bitboard(bits), it)) {
            common.extend((chance >= RAREST).then_some((board, chance, layer)));
            let after = best(move_values(layers, board, layer)).and_then(|it| board.slides()[it.0]);
            for (next, share, above) in after.into_iter().flat_map(|it| with_a_tile(it, layer)) {
                chances[above][layers[above].place_of(next)] += chance * share;
            }
        }
    }
    common
}

/// The file that the game embeds.
pub(crate) fn make() -> Vec<u8> {
    let layers = solve();
    let count: usize = layers.iter().map(|layer| layer.boards.len()).sum();
    println!("{count} boards; perfect play averages {:.1}", mean_value(&layers, openings()));
    let cost = |(board, chance, layer): (Board, f64, usize)| {
        let values = move_values(&layers, board, layer);
        let (way, top) = best(values)?;
        let own = Expert::default().searched_values(&board.to_board(), Spawn::TwoFour).best()?;
        Some((chance * (top - values[own as usize]?), book::entry(board, way)?))
            .filter(|it| it.0 > 0.0)
    };
    let mut costs: Vec<(f64, u32)> =
        common_boards(&layers).into_par_iter().filter_map(cost).collect();
    costs.sort_by(|one, other| other.0.total_cmp(&one.0));
    let total = |costs: &[(f64, u32)]| costs.iter().map(|it| it.0).sum::<f64>();
    let (erring, lost) = (costs.len(), total(&costs));
    costs.truncate(ENTRIES);
    println!(
        "the search loses {lost:.0} points on {erring} common boards; the book has {:.0} of them",
        total(&costs)
    );
    costs.sort_by_key(|it| it.1);
    costs.into_iter().flat_map(|it| it.1.to_le_bytes()).collect()
}
