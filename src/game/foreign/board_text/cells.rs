//! What one cell may look like.

const EMPTY_MARKS: &[&str] =
    &[".", "-", "·", "–", "—", "x", "none", "null", "nan", "empty", "empty."];
/// What points at a tile, and may stand apart from it.
const POINTERS: [char; 6] = ['<', '>', '▶', '◀', '►', '◄'];
/// What may stand between the thousands of a number.
const GROUP_MARKS: [char; 6] = [',', '.', '\'', ' ', '\u{a0}', '\u{202f}'];

pub(crate) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;/[]|".contains(letter)
}

/// What stands between the gaps of a row.
pub(crate) fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_gap).filter(|word| !word.is_empty())
}

/// The cells of a row, taking no notice of blank ones.
pub(crate) fn tokens(row: &str) -> impl Iterator<Item = &str> {
    words(row).map(bare).filter(|cell| !cell.is_empty())
}

/// Without the quotes, padding and pointers around it. Padding alone is an empty cell, and must not
/// vanish, or the cells that are left could make a smaller board.
pub(crate) fn bare(cell: &str) -> &str {
    let cell =
        cell.trim_matches(|letter: char| letter.is_whitespace() || POINTERS.contains(&letter));
    match cell.trim_matches(|letter: char| letter.is_whitespace() || "\"'`*_".contains(letter)) {
        "" if !cell.is_empty() => ".",
        bare => bare,
    }
}

pub(crate) fn is_empty_mark(cell: &str) -> bool {
    value(cell) == Some(0)
}

/// 0 for an empty cell. Whether it is a tile is not asked here.
pub(crate) fn value(cell: &str) -> Option<u64> {
    if cell.is_empty() || EMPTY_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell)) {
        return Some(0);
    }
    // numpy writes `1.024e+03`.
    if cell.contains(['e', 'E']) {
        let number =
            cell.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        return number.map(|number| number as u64);
    }
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    // Three zeros may be a group of thousands.
    whole
        .parse()
        .ok()
        .filter(|_| fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0'))
}

/// Joins `16,384` and the like. No tile splits into groups that are tiles themselves, so this takes
/// no other reading away.
pub(crate) fn ungrouped(text: &str) -> String {
    let (mut joined, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        joined.push_str(&rest[..start]);
        let (mut digits, mut after) = split_digits(&rest[start..]);
        let mut number = digits.to_owned();
        rest = after;
        let mut longer = number.clone();
        while digits.len() <= 3 && longer.len() < 20 {
            (digits, after) = split_digits(after.strip_prefix(GROUP_MARKS).unwrap_or_default());
            if digits.len() != 3 || longer.starts_with('0') || after.starts_with(['e', 'E']) {
                break;
            }
            longer.push_str(digits);
            if longer.parse().is_ok_and(u64::is_power_of_two) {
                (number, rest) = (longer.clone(), after);
            }
        }
        joined.push_str(&number);
    }
    joined + rest
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()))
}
