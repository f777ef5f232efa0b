//! A 2048verse replay in a message: wrapped, quoted, and with words around it.
//!
//! A replay has no length and no check. So it ends only where it cannot go on and words begin.

use super::verse::{self, ReplayError};
use crate::game::engine::GameFile;

const FENCE: &str = "```";
const LONGEST_WORD: usize = 16;

pub(super) fn read(text: &str) -> Option<Result<GameFile, ReplayError>> {
    let pieces = new_form(text).or_else(|| old_form(text))?;
    let whole = pieces.concat();
    let error = match verse::read_text(&whole)? {
        Err(error @ ReplayError::Record { .. }) => error,
        read => return Some(read),
    };
    let ReplayError::Record { number, .. } = error else { return Some(Err(error)) };
    let sound = verse::letters_up_to(&whole, number - 1)?;
    let ends = pieces
        .iter()
        .scan(0, |end, piece| Some(*end + piece.chars().count()).inspect(|next| *end = *next));
    let kept = ends.take_while(|&end| end <= sound).count();
    // A short word may fall within the sound records by chance, and leave the last of them cut off.
    let mut counts = (1..=kept)
        .rev()
        .take(3)
        .take_while(|&count| pieces.get(count).is_some_and(|it| is_prose(it)));
    Some(counts.find_map(|count| verse::read_text(&pieces[..count].concat())?.ok()).ok_or(error))
}

fn is_prose(piece: &str) -> bool {
    piece.split_whitespace().all(|word| {
        let has_a_code = word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
        let is_plain = !word.chars().skip(1).any(char::is_uppercase) && !has_a_code;
        is_plain && word.chars().count() <= LONGEST_WORD && !word.contains('ÿ')
    })
}

/// Its words from the header on. No letter of this form is white space or punctuation.
fn new_form(text: &str) -> Option<Vec<&str>> {
    let is_header = |it: &[u8]| matches!(it, [b'0'..=b'9', b'x', b'0'..=b'9', b'-']);
    let mut starts = text.as_bytes().windows(4).enumerate().filter(|it| is_header(it.1));
    let (start, _) =
        starts.find(|(at, _)| text[*at..].chars().take(LONGEST_WORD).any(|it| it == '_'))?;
    let is_a_mark = |letter: char| letter.is_ascii_punctuation() && !"-_".contains(letter);
    let words = text[start..].split(FENCE).next()?.split_whitespace();
    Some(words.map(|word| word.trim_matches(is_a_mark)).filter(|word| !word.is_empty()).collect())
}

/// Its lines from the header on. Any sign is a record here, so only the header's own quote marks go.
fn old_form(text: &str) -> Option<Vec<&str>> {
    let start = text.find("replay_")?;
    let line = text[..start].rsplit(['\n', '\r']).next()?;
    let quote = &line[..line.len() - line.trim_start_matches(['>', ' ']).len()];
    let lines =
        text[start..].split(['\n', '\r']).map(|line| line.strip_prefix(quote).unwrap_or(line));
    let lines = lines.take_while(|line| !line.starts_with(FENCE));
    let lines: Vec<&str> =
        lines.filter(|line| !line.is_empty() && *line != quote.trim_end()).collect();
    // A file's name may begin the same way.
    lines.iter().any(|line| !line.is_ascii()).then_some(lines)
}
