//! `localStorage.gameState` of the original web game: a position and a score, but no moves.

use serde::Deserialize;

use super::{ImportError, game_at};
use crate::game::catalogue::t;
use crate::game::engine::Game;
use crate::game::text::excerpt;

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
    /// Column by column.
    cells: Vec<Vec<Option<Tile>>>,
}

#[derive(Deserialize)]
struct Tile {
    position: Place,
    value: u64,
}

#[derive(Deserialize, PartialEq)]
struct Place {
    x: usize,
    y: usize,
}

/// `None` if the text is something else.
pub(crate) fn read(text: &str) -> Option<Result<Game, ImportError>> {
    let text = text.trim_start_matches('\u{feff}').trim();
    // A browser's console copies it in single quotes, or as a JSON string.
    let unescaped = serde_json::from_str::<String>(text);
    let json = unescaped.as_deref().unwrap_or(text).trim_matches('\'');
    let is_state =
        json.starts_with('{') && json.contains("\"grid\"") && !json.contains("\"version\"");
    is_state.then(|| game(json).map_err(ImportError::WebState))
}

fn game(json: &str) -> Result<Game, String> {
    let State { grid: Grid { size, cells }, score } =
        serde_json::from_str(json).map_err(|error| excerpt(&error.to_string(), 120))?;
    if cells.len() != size || cells.iter().any(|column| column.len() != size) {
        return Err(t!("import-cells", size = size));
    }
    let value = |x: usize, y: usize| match &cells[x][y] {
        None => Ok(0),
        Some(tile) if tile.position == (Place { x, y }) => Ok(tile.value),
        Some(_) => Err(t!("import-position", x = x, y = y)),
    };
    let rows = (0..size).map(|y| (0..size).map(|x| value(x, y)).collect());
    let rows: Vec<Vec<u64>> = rows.collect::<Result<_, String>>()?;
    game_at(&rows, score)
}
