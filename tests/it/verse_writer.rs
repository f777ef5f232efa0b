//! Writes a game as 2048verse does. The benchmarks share this file.

use tty2048::{Board, Direction, Game};

/// Each tile that appeared, with the move before it: the row, the column, and whether it is a 4.
fn records(game: &Game) -> Vec<(Direction, usize, usize, bool)> {
    let new_tiles = |direction, before: Option<Board>, after: Board| {
        let cells = (0..after.size())
            .flat_map(move |row| (0..after.size()).map(move |column| (row, column)));
        let is_new = move |&(row, column): &(usize, usize)| {
            before.is_none_or(|it| it.get(row, column).is_none())
        };
        cells.filter(is_new).filter_map(move |(row, column)| {
            Some((direction, row, column, after.get(row, column)?.value() == 4))
        })
    };
    let mut again = Game::new(*game.rules(), game.seed());
    let mut records: Vec<_> = new_tiles(Direction::Up, None, *again.board()).collect();
    for &direction in game.moves() {
        let slid = again.board().slide(direction).map(|(slid, _)| slid);
        _ = again.play(direction);
        records.extend(new_tiles(direction, slid, *again.board()));
    }
    records
}

/// Each move takes 250 ms.
pub(crate) fn current_form(game: &Game) -> String {
    let digits: Vec<char> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let letters = records(game).into_iter().flat_map(|(direction, row, column, is_four)| {
        let bits = [2, 0, 3, 1][direction as usize]
            | usize::from(is_four) << 2
            | column << 4
            | row << 7
            | 250 << 13;
        [bits >> 14, bits >> 7 & 127, bits & 127].map(|digit| digits[digit])
    });
    format!("{0}x{0}-1_{1}", game.rules().size(), letters.collect::<String>())
}

pub(crate) fn old_form(game: &Game) -> String {
    let alphabet: Vec<char> =
        (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let letters = records(game).into_iter().map(|(direction, row, column, is_four)| {
        alphabet
            [[3, 0, 1, 2][direction as usize] << 5 | usize::from(is_four) << 4 | column << 2 | row]
    });
    format!("replay_{}", letters.collect::<String>())
}
