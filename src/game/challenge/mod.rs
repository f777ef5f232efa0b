//! A whole game as one word that a chat leaves alone. `docs/formats.md` describes it.

mod body;
mod letters;

use percent_encoding::percent_decode_str;

use crate::game::catalogue::t;
use crate::game::engine::GameFile;

const PREFIX: &str = "2048:";
const VERSION: u8 = 1;
/// The version, the body's length in three bytes, and a check of those and the body in four.
const HEAD: usize = 8;
/// So many places in a text are tried, so that no text takes long.
const MOST_TRIES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("{}", t!("challenge-damaged"))]
    Damaged,
    #[error("{}", t!("challenge-newer"))]
    Newer,
    #[error("{}", t!("challenge-impossible"))]
    Impossible,
    #[error("{}", t!("too-many-moves"))]
    TooLong,
    #[error("{}", t!("challenge-several"))]
    Several,
}

/// Why a game has no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("no-challenge"))]
pub struct NoChallenge;

fn check(head: [u8; 4], body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&head);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

fn sealed(version: u8, body: &[u8]) -> String {
    let [low, middle, high, _] = (body.len() as u32).to_le_bytes();
    let (head, mut text) = ([version, low, middle, high], PREFIX.to_owned());
    letters::write(&[head, check(head, body)].concat(), &mut text);
    letters::write(body, &mut text);
    text
}

/// The version and the body at the start of some letters, if their check holds.
fn unsealed(letters: &[u8]) -> Option<(u8, Vec<u8>)> {
    let bytes = letters::read(letters, HEAD)?;
    let (&head @ [version, low, middle, high], found) = bytes.split_first_chunk()?;
    let length = u32::from_le_bytes([low, middle, high, 0]) as usize;
    let body = letters::read(&letters[letters::length(HEAD)..], length)?;
    (check(head, &body) == found).then_some((version, body))
}

/// The challenge for the moves that stand.
///
/// # Errors
/// For a game from a board.
pub fn write(file: &GameFile) -> Result<String, NoChallenge> {
    let body = file.game().start().is_none().then(|| body::pack(file)).flatten();
    Ok(sealed(VERSION, &body.ok_or(NoChallenge)?))
}

/// The challenge in some text, however it was wrapped, quoted or escaped for a link. `None` if there
/// is no sign of one.
pub fn read(text: &str) -> Option<Result<GameFile, ChallengeError>> {
    // A link that is wrapped in another, as mail filters do, is escaped twice.
    let text = unescaped(&unescaped(text));
    let is_quoted = |line: &&str| line.trim_start().starts_with('>');
    let (quoted, own): (String, String) = text.split_inclusive(['\n', '\r']).partition(is_quoted);
    // An answer often quotes the challenge that it answers, which must never stand in for it.
    let answer = find(&quoted).and_then(|_| find(&own));
    Some(answer.or_else(|| find(&text))?.and_then(|body| body::unpack(&body)))
}

fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The body of the one challenge in some text.
fn find(text: &str) -> Option<Result<Vec<u8>, ChallengeError>> {
    let stream: String =
        text.chars().filter(|&it| it.is_ascii_alphanumeric() || it == ':').collect();
    let starts = stream.match_indices(PREFIX).take(MOST_TRIES);
    let mut found = starts.filter_map(|(at, _)| unsealed(&stream.as_bytes()[at + PREFIX.len()..]));
    let Some(first) = found.next() else {
        return (has_the_prefix(text) || has_a_changed_prefix(text, &stream))
            .then_some(Err(ChallengeError::Damaged));
    };
    Some(match first {
        _ if found.any(|other| other != first) => Err(ChallengeError::Several),
        (VERSION, body) => Ok(body),
        _ => Err(ChallengeError::Newer),
    })
}

/// Prose has a space after its colon, and so does not count.
fn has_the_prefix(text: &str) -> bool {
    let begins = |rest: &str| !rest.starts_with(char::is_whitespace) || text.trim() == PREFIX;
    text.split(PREFIX).skip(1).any(begins)
}

/// Whether sound letters stand just after the start of a word, or of a `2048` in `stream`.
fn has_a_changed_prefix(text: &str, stream: &str) -> bool {
    let holds_one = |rest: &str| {
        let mut starts = rest.char_indices().take(2 * PREFIX.len());
        starts.any(|(at, _)| unsealed(&rest.as_bytes()[at..]).is_some())
    };
    let after_2048 = stream.match_indices("2048").map(|(at, _)| &stream[at..]);
    text.split_whitespace().take(MOST_TRIES).chain(after_2048.take(MOST_TRIES)).any(holds_one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_check_does_not_excuse_what_it_covers() {
        let refusal = |version, body: &[u8]| read(&sealed(version, body)).unwrap().err();
        let facts = |size: u8, moves: &[u8]| [&[size, 11, 1], moves, &[0; 5]].concat();
        assert_eq!(refusal(1, &[facts(4, &[1]), vec![0]].concat()), None);
        assert_eq!(refusal(2, &facts(4, &[0])), Some(ChallengeError::Newer));
        assert_eq!(refusal(1, &facts(4, &[0xff, 0xff, 0xff, 0x7f])), Some(ChallengeError::TooLong));
        let all_left = [facts(4, &[100]), vec![0; 25]].concat();
        for body in [vec![], facts(9, &[0]), facts(4, &[5]), all_left] {
            assert_eq!(refusal(1, &body), Some(ChallengeError::Impossible), "{body:?}");
        }
    }
}
