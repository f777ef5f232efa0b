//! What keys, places, rules and days are called.

use jiff::civil::Date;

use super::t;
use crate::game::engine::{Cell, Direction, Rules, Spawn};
use crate::game::text::shortened;

/// The name of a move's key.
pub(crate) fn key(way: Direction) -> String {
    match way {
        Direction::Left => t!("left"),
        Direction::Up => t!("up"),
        Direction::Right => t!("right"),
        Direction::Down => t!("down"),
    }
}

/// `Left or Down`
pub(crate) fn keys(ways: impl Iterator<Item = Direction>) -> String {
    match &ways.map(key).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        [first, second] => t!("two-keys", first = first, second = second),
        [first, second, third] => t!("three-keys", first = first, second = second, third = third),
        _ => t!("all-keys"),
    }
}

pub(crate) fn corner_name(corner: Cell) -> String {
    match corner {
        (0, 0) => t!("top-left"),
        (0, _) => t!("top-right"),
        (_, 0) => t!("bottom-left"),
        _ => t!("bottom-right"),
    }
}

/// The name of the row or column along the wall that a move leads to.
pub(crate) fn row_name(wall: Direction) -> String {
    match wall {
        Direction::Left => t!("left-column"),
        Direction::Up => t!("top-row"),
        Direction::Right => t!("right-column"),
        Direction::Down => t!("bottom-row"),
    }
}

/// As a player counts, from 1.
pub(crate) fn cell_name((row, column): Cell) -> String {
    t!("cell", row = (row + 1), column = (column + 1))
}

/// `2 and 4`
pub(crate) fn spawn_name(spawn: Spawn) -> String {
    let [small, large] = spawn.values();
    t!("two-tiles", small = small, large = large)
}

/// `4×4`, with the new tiles unless they are the usual ones.
pub(crate) fn variant_name((size, spawn): (usize, Spawn)) -> String {
    if spawn == Spawn::default() {
        t!("board-size", size = size)
    } else {
        t!("board-size", "with-tiles", size = size, tiles = spawn_name(spawn))
    }
}

/// The same, with the tile that wins unless it is the usual one.
pub(crate) fn rules_name(rules: &Rules) -> String {
    let board = variant_name((rules.size(), rules.spawn()));
    match rules.target() {
        Some(tile) if tile == Rules::default_target(rules.size()) => board,
        Some(tile) => t!("rules-with-goal", board = board, tile = shortened(tile, 7)),
        None => t!("rules-endless", board = board),
    }
}

/// `Jan 2`
pub(crate) fn day_and_month(date: Date) -> String {
    t!("day-and-month", day = date.day(), month = date.month())
}

/// The language's own word for a command in line mode, if it has one.
pub(crate) fn own_word(name: &str) -> Option<String> {
    let (_, words) = typed_words().into_iter().find(|it| it.0 == name && it.0 != it.1)?;
    words.split(' ').next().map(String::from)
}

/// The commonest commands, each with the language's own words for it in line mode.
pub(crate) fn typed_words() -> [(&'static str, String); 13] {
    [
        ("left", t!("typed", "left")),
        ("up", t!("typed", "up")),
        ("right", t!("typed", "right")),
        ("down", t!("typed", "down")),
        ("undo", t!("typed", "undo")),
        ("restart", t!("typed", "restart")),
        ("hint", t!("typed", "hint")),
        ("menu", t!("typed", "menu")),
        ("help", t!("typed", "help")),
        ("back", t!("typed", "back")),
        ("quit", t!("typed", "quit")),
        ("yes", t!("typed", "yes")),
        ("cancel", t!("typed", "cancel")),
    ]
}
