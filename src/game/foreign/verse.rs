//! Replays from 2048verse: a header, two opening tiles, then each move with its new tile.

use std::time::Duration;

use super::{ImportError, verse_in_text};
use crate::game::catalogue::t;
use crate::game::engine::Direction::{Down, Left, Right, Up};
use crate::game::engine::{Board, Direction, Game, GameFile, RecordedTile, Rules, Spawn};
use crate::game::text::{decoded, escaped, grouped};

/// They follow ASCII 32 to 126 in the old form's alphabet.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// In milliseconds: for each range of times, its step and its start.
const TIME_RANGES: [(u64, u64); 8] = [
    (1, 0),
    (3, 256),
    (12, 1024),
    (48, 4096),
    (192, 16_384),
    (768, 65_536),
    (3072, 266_734),
    (12_288, 1_053_166),
];
const UNKNOWN_TIME: usize = (1 << 11) - 1;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum ReplayError {
    #[error("{}", t!("import-shape", rows = *_0, columns = *_1))]
    Shape(usize, usize),
    /// Records count from 1.
    #[error("{}", t!("replay-record", number = grouped(*number), fault = why))]
    Record { number: usize, why: String },
}

struct ReplayEntry {
    direction: Direction,
    tile: RecordedTile,
    time: Duration,
}

/// How many letters a record has, and what they mean.
type Form = (usize, fn(&[char]) -> Result<ReplayEntry, String>);

/// A replay, alone or among other text. `None` if there is none.
pub(super) fn find(bytes: &[u8]) -> Option<Result<GameFile, ImportError>> {
    let error = match find_in(&decoded(bytes))? {
        Ok(file) => return Some(Ok(file)),
        Err(error) => error,
    };
    // The site writes both UTF-8 and Latin-1, and only the right reading is a possible game.
    // Of two wrong ones, that which came further names the real refusal.
    let in_latin_1 = find_in(&encoding_rs::WINDOWS_1252.decode(bytes).0)?;
    let is_utf8 = str::from_utf8(bytes).is_ok();
    Some(in_latin_1.map_err(|other| if is_utf8 { error } else { error.max(other) }.into()))
}

fn find_in(text: &str) -> Option<Result<GameFile, ReplayError>> {
    match read_text(text) {
        Some(Ok(file)) => Some(Ok(file)),
        Some(Err(error)) => Some(verse_in_text::read(text).and_then(Result::ok).ok_or(error)),
        None => verse_in_text::read(text),
    }
}

/// Whether the text begins as a replay does.
pub(super) fn begins(text: &str) -> bool {
    parts(text).is_some()
}

pub(super) fn read_text(text: &str) -> Option<Result<GameFile, ReplayError>> {
    parts(text).map(|(shape, records, form)| play(shape, records, form))
}

/// The letters that its header and so many records take.
pub(super) fn letters_up_to(text: &str, records: usize) -> Option<usize> {
    let (_, all, (length, _)) = parts(text)?;
    Some(text.chars().count() - all.chars().count() + records * length)
}

/// The board's rows and columns, the records, and their form.
fn parts(text: &str) -> Option<((usize, usize), &str, Form)> {
    let text = text.trim_start();
    Some(if let Some(rest) = text.strip_prefix("replay") {
        let rest = rest.strip_prefix(['_', ':'])?;
        let named = rest.split_at_checked(3).and_then(|(name, rest)| Some((shape(name)?, rest)));
        let (shape, records) = named.unwrap_or(((4, 4), rest));
        (shape, records, (1, old_record))
    } else {
        let (name, rest) = text.split_once('-')?;
        (shape(name)?, rest.split_once('_')?.1.trim_end(), (3, record))
    })
}

fn shape(name: &str) -> Option<(usize, usize)> {
    let (rows, columns) = name.split_once('x')?;
    Some((rows.parse().ok()?, columns.parse().ok()?))
}

fn play(
    (rows, columns): (usize, usize),
    text: &str,
    (length, read): Form,
) -> Result<GameFile, ReplayError> {
    let rules = Rules::usual(rows, Spawn::TwoFour).ok().filter(|_| rows == columns);
    let rules = rules.ok_or(ReplayError::Shape(rows, columns))?;
    let letters: Vec<char> = text.chars().filter(|letter| !matches!(letter, '\r' | '\n')).collect();
    let refusal =
        |number: usize, why: &dyn ToString| ReplayError::Record { number, why: why.to_string() };
    let record = |number: usize| {
        let letters = letters.get((number - 1) * length..number * length);
        letters.ok_or_else(|| t!("fault-cut")).and_then(read).map_err(|why| refusal(number, &why))
    };
    let mut board = Board::empty(rows);
    for number in 1..=2 {
        board = record(number)?.tile.put_on(board, &rules).map_err(|why| refusal(number, &why))?;
    }
    let mut file =
        GameFile::new(Game::from_board(rules, 0, board).map_err(|why| refusal(2, &why))?);
    for number in 3..=letters.len().div_ceil(length) {
        let played = record(number).and_then(|ReplayEntry { direction, tile, time }| {
            file.game.record(direction, tile).map(|()| time).map_err(|why| refusal(number, &why))
        });
        match played {
            Ok(time) => file.time += time,
            // In the old form a space is a record, so only one that cannot be played is padding.
            Err(_) if letters[(number - 1) * length..].iter().all(|it| it.is_whitespace()) => break,
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(file)
}

fn stray(letter: char) -> String {
    match letter {
        char::REPLACEMENT_CHARACTER => t!("fault-bytes"),
        _ => t!("fault-alphabet", letter = escaped(letter)),
    }
}

/// Three digits in base 128.
fn record(letters: &[char]) -> Result<ReplayEntry, String> {
    let digit = |letter: char| match letter {
        '0'..='9' => Ok(letter as usize - '0' as usize),
        'a'..='z' => Ok(letter as usize - 'a' as usize + 10),
        'A'..='Z' => Ok(letter as usize - 'A' as usize + 36),
        'À'..='ÿ' => Ok(letter as usize - 'À' as usize + 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(stray(letter)),
    };
    let bits =
        letters.iter().try_fold(0, |bits, &letter| digit(letter).map(|low| bits << 7 | low))?;
    if bits & 8 != 0 {
        return Err(t!("fault-tile"));
    }
    let (step, start) = TIME_RANGES[bits >> 10 & 7];
    let time = if bits >> 10 == UNKNOWN_TIME { 0 } else { start + step * (bits >> 13) as u64 };
    Ok(ReplayEntry {
        direction: [Up, Down, Left, Right][bits & 3],
        tile: RecordedTile::new((bits >> 7 & 7, bits >> 4 & 7), bits & 4 != 0),
        time: Duration::from_millis(time),
    })
}

/// One letter, which may be a space.
fn old_record(letters: &[char]) -> Result<ReplayEntry, String> {
    let bits = (' '..='~').chain(OLD_LETTERS.chars()).position(|known| letters == [known]);
    let bits = bits.ok_or_else(|| stray(letters[0]))?;
    Ok(ReplayEntry {
        direction: [Up, Right, Down, Left][bits >> 5],
        tile: RecordedTile::new((bits & 3, bits >> 2 & 3), bits & 16 != 0),
        time: Duration::ZERO,
    })
}
