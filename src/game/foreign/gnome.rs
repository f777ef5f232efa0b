//! The `saved` file of GNOME 2048: a line with the numbers of rows and columns, the rows, and the score.

use super::{ImportError, game_at};
use crate::game::catalogue::t;
use crate::game::engine::Game;
use crate::game::text::excerpt;

/// `None` if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Game, ImportError>> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    // Prose may stand around it, as around any board.
    let mut lines = lines.skip_while(|line| numbers(line).is_err());
    let [height, width] = numbers(lines.next()?).ok()?[..] else { return None };
    let mut lines: Vec<&str> = lines.collect();
    while lines.pop_if(|line| numbers(line).is_err()).is_some() {}
    let is_saved_file = numbers(lines.first()?).is_ok_and(|row| row.len() as u64 == width);
    is_saved_file.then(|| game(height, width, &lines).map_err(ImportError::Gnome))
}

fn game(height: u64, width: u64, lines: &[&str]) -> Result<Game, String> {
    if height != width {
        return Err(t!("import-shape", rows = height, columns = width));
    }
    let mut rows: Vec<Vec<u64>> = lines.iter().copied().map(numbers).collect::<Result<_, _>>()?;
    match rows.pop().as_deref() {
        Some(&[score]) if rows.len() as u64 == height => game_at(&rows, score),
        _ => Err(t!("import-rows", rows = height)),
    }
}

fn numbers(line: &str) -> Result<Vec<u64>, String> {
    let number =
        |word: &str| word.parse().map_err(|_| t!("import-number", text = excerpt(word, 24)));
    line.split_whitespace().map(number).collect()
}
