//! Numbers and foreign text, made fit for people and for terminals.

use std::time::Duration;

use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};

use crate::game::catalogue::{key, t};
use crate::game::engine::Direction;

/// `16,120`, as the language writes it.
pub(crate) fn grouped(number: impl TryInto<u64>) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let digits = number.to_string();
    if number < 1000
        || t!("thousands-separator", "from").parse().is_ok_and(|from: u64| number < from)
    {
        return digits;
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(&t!("thousands-separator"))
}

/// The digits if they fit the width, else `131k`, `16M` and so on. Any number fits in four.
pub(crate) fn shortened(number: u64, width: usize) -> String {
    let (mut number, mut unit) = (number, "");
    for next in ["k", "M", "G", "T", "P", "E"] {
        if number < 1000 || number.ilog10() as usize + 1 + unit.len() <= width {
            break;
        }
        (number, unit) = (number / 1000, next);
    }
    format!("{number}{unit}")
}

/// Grouped if that fits so many columns, else shortened.
pub(crate) fn fitted(number: u64, room: usize) -> String {
    Some(grouped(number)).filter(|text| width(text) <= room).unwrap_or(shortened(number, room))
}

/// Of wordings that get shorter, the first that fits, or else the last.
pub(crate) fn first_that_fits(
    wordings: impl IntoIterator<Item = String>,
    fits: impl Fn(&str) -> bool,
) -> String {
    wordings
        .into_iter()
        .reduce(|longer, next| if fits(&longer) { longer } else { next })
        .unwrap_or_default()
}

/// `12.5`
pub(crate) fn decimal(number: f64) -> String {
    format!("{number:.1}").replace('.', &t!("decimal-mark"))
}

/// `14:07`, or `2:14:07` from an hour on.
pub(crate) fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Whether a terminal would obey it, reorder the line for it, or show nothing of it.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// The text with its control characters spelled out, so that a terminal cannot obey them.
pub(crate) fn escaped(text: impl std::fmt::Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        if is_unprintable(letter) {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// The escaped text, ended with `…` if it is wider than `room`.
pub(crate) fn excerpt(text: &str, room: usize) -> String {
    let start = |room: usize| {
        let mut used = 0;
        let overflows = |letter: char| {
            used += width(letter.encode_utf8(&mut [0; 4])).max(is_unprintable(letter).into());
            used > room
        };
        &text[..text.find(overflows).unwrap_or(text.len())]
    };
    if start(room) == text { escaped(text) } else { escaped(start(room.saturating_sub(1))) + "…" }
}

/// The ASCII for what a Chinese or Japanese input method types in its place.
pub(crate) fn from_full_width(letter: char) -> Option<char> {
    match letter {
        '\u{3000}' => Some(' '),
        '。' => Some('.'),
        '、' => Some(','),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        _ => None,
    }
}

/// The columns that it takes on a screen.
pub(crate) fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// The pieces between which a line may break: at a space, or beside a wide letter, as Chinese has no
/// spaces. A path, a challenge or the name of a move stays whole.
fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |letter: char| width(letter.encode_utf8(&mut [0; 4])) > 1;
    let ends = unicode_linebreak::linebreaks(line).map(|it| it.0).filter(move |&at| {
        let (before, after) = line.split_at(at);
        after.is_empty()
            || before.ends_with(|it| it == ' ' || is_wide(it))
            || after.starts_with(is_wide)
    });
    let moves = line.contains(is_wide).then(|| Direction::ALL.map(key));
    let ends = ends.filter(move |&at| {
        let is_cut = |name: &String| {
            line.match_indices(name).any(|(start, _)| start < at && at < start + name.len())
        };
        !moves.iter().flatten().any(is_cut)
    });
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

/// The text in lines no wider than `width`.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1))
        .word_separator(WordSeparator::Custom(pieces))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A bar that fills a share of the width, to an eighth of a column. Only nothing gives no bar.
pub(crate) fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (8 * width) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// The text of a file. A byte-order mark is obeyed and dropped.
pub(crate) fn decoded(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 16_120, 1_000_000].map(grouped), ["0", "999", "16,120", "1,000,000"]);
    }

    #[test]
    fn numbers_are_shortened_and_never_cut() {
        assert_eq!([6, 5, 4].map(|width| shortened(131_072, width)), ["131072", "131k", "131k"]);
        assert_eq!([5, 4].map(|width| shortened(1 << 20, width)), ["1048k", "1M"]);
        assert!((0..64).all(|power| shortened(1 << power, 4).len() <= 4));
    }

    #[test]
    fn text_is_cut_and_wrapped_by_its_width() {
        assert_eq!(
            [8, 7, 6].map(|room| excerpt("游戏结束", room)),
            ["游戏结束", "游戏结…", "游戏…"]
        );
        assert_eq!(
            wrapped("请按向左。它合并两个 16。", 8),
            ["请按向", "左。它合", "并两个", "16。"]
        );
        crate::game::catalogue::Language::of_locale("zh-CN").unwrap().make_current();
        assert_eq!(wrapped("请先按向左", 8), ["请先按", "向左"]);
    }

    #[test]
    fn the_clock_gains_hours() {
        let shown = [7, 847, 8047].map(|seconds| clock(Duration::from_secs(seconds)));
        assert_eq!(shown, ["0:07", "14:07", "2:14:07"]);
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(escaped("é\x1b[2J\u{9b}\n"), "é\\u{1b}[2J\\u{9b}\\n");
        assert_eq!(escaped("\u{202e}a\u{2067}\u{61c}"), "\\u{202e}a\\u{2067}\\u{61c}");
    }
}
