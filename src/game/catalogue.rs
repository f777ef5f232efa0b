//! The catalogue has what a player reads, as Fluent messages in `assets/locales`.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::{I18nAssets, LanguageLoader};

use jiff::civil::Date;

use super::engine::{Cell, Direction, Rules, Spawn};
use super::text::{grouped, shortened};

#[derive(rust_embed::Embed)]
#[folder = "assets/locales"]
struct Locales;

/// Parsing takes longer than all else that the first frame needs, so the messages above this heading are parsed apart.
const END_OF_FIRST_SCREEN: &[u8] = b"\n### Beyond the first screen";

/// The files of [`Locales`], up to that heading.
struct FirstScreen;

impl I18nAssets for FirstScreen {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let head = |file: Cow<[u8]>| {
            let end =
                file.windows(END_OF_FIRST_SCREEN.len()).position(|it| it == END_OF_FIRST_SCREEN);
            file[..end.unwrap_or(file.len())].to_vec().into()
        };
        Locales.get_files(path).into_iter().map(head).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Locales.filenames_iter()
    }
}

fn load(assets: &dyn I18nAssets) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    // The build has already parsed the same file, to check each message that the code names.
    _ = loader.load_fallback_language(assets);
    // Terminals print the marks that would isolate an argument's direction of writing.
    loader.set_use_isolating(false);
    loader.with_bundles_mut(|bundle| {
        _ = bundle.add_function("GROUPED", |numbers, _| match numbers {
            [FluentValue::Number(number)] => grouped(number.value as u64).into(),
            _ => FluentValue::Error,
        });
    });
    loader
}

/// The part of the catalogue that has a message. Each is parsed when it is first needed.
pub(crate) fn with_message(id: &str) -> &'static FluentLanguageLoader {
    static FIRST_SCREEN: LazyLock<FluentLanguageLoader> = LazyLock::new(|| load(&FirstScreen));
    static WHOLE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| load(&Locales));
    if FIRST_SCREEN.has(id) { &FIRST_SCREEN } else { &WHOLE }
}

/// A message with its arguments: `t!("game-made", goal = 2048, voice = "you")`.
/// An unknown message or argument fails the build.
macro_rules! t {
    ($id:literal $($rest:tt)*) => {
        i18n_embed_fl::fl!($crate::game::catalogue::with_message($id), $id $($rest)*)
    };
}
pub(crate) use t;

/// A message without arguments, for a table that is built when compiling.
#[derive(Clone, Copy)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) text: fn() -> String,
}

/// `message!("button-undo")`
macro_rules! message {
    ($id:literal) => {
        $crate::game::catalogue::Message { id: $id, text: || $crate::game::catalogue::t!($id) }
    };
}
pub(crate) use message;

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.text)())
    }
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_has_its_plurals_and_no_hidden_marks() {
        let told = [1, 2, 9].map(|count| t!("focus-last-pair", count = count, voice = "they"));
        assert_eq!(
            told,
            ["once", "twice", "9 times"].map(|it| format!("They left nothing to merge {it}."))
        );
    }
}
