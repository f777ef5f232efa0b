//! Finding a board's rows in the text around them.

use super::cells::{is_gap, tokens, ungrouped, value, words};

use crate::game::text::from_full_width;

/// The text with plain line ends, numbers and vertical lines, cut down to a code fence if it has
/// one, and without the panels that stand beside a board on the game's own screen.
pub(crate) fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text: String = text.chars().map(|it| from_full_width(it).unwrap_or(it)).collect();
    let fenced = text.split("```").nth(1).filter(|_| text.matches("```").count() == 2);
    let text = fenced.unwrap_or(&text);
    let width = score_column(text).unwrap_or(usize::MAX);
    let lines: Vec<String> = text.lines().map(|line| line.chars().take(width).collect()).collect();
    // Tiles that have outlines of their own stand a space apart.
    let text = ungrouped(&lines.join("\n")).replace("│ │", "|").replace(['│', '┃', '║'], "|");
    with_square_brackets(with_plain_empties(text))
}

/// Where the score begins on the game's own screen: at the top edge of its card, or of its panel.
fn score_column(text: &str) -> Option<usize> {
    let card = text.lines().zip(text.lines().skip(1)).find_map(|(edge, below)| {
        let start = edge.trim_end().strip_suffix('▄')?.trim_end_matches('▄').chars().count();
        below.chars().nth(start + 2)?.is_alphabetic().then_some(start)
    });
    // A frame around the board may have a title too, but has no tile on its left.
    let panel = |line: &str| {
        let (before, title) =
            ["╭─ ", "┌─ ", "+- "].into_iter().find_map(|it| line.split_once(it))?;
        let start = before.chars().count();
        let has_a_tile = |line: &str| line.chars().take(start).any(|it| it.is_ascii_digit());
        (title.starts_with(char::is_alphabetic) && text.lines().any(has_a_tile)).then_some(start)
    };
    card.or_else(|| text.lines().find_map(panel))
}

/// Cells such as `__` or `--` as dots, so that a row of them is not taken for a ruled line.
fn with_plain_empties(text: String) -> String {
    let is_dashes = |token: &&str| token.len() > 1 && token.bytes().all(|it| it == b'-');
    let is_underscores = |token: &&str| token.len() > 1 && token.bytes().all(|it| it == b'_');
    let has_a_tile = |line: &&str| tokens(without_label(line)).any(|it| value(it) > Some(0));
    let with_tiles = || text.lines().filter(has_a_tile);
    // Dashes are the usual rule under a heading, and so are cells only if they stand beside a tile.
    let dashes_are_cells = with_tiles().flat_map(words).any(|word| is_dashes(&word));
    let is_mark = |word: &&str| is_underscores(word) || dashes_are_cells && is_dashes(word);
    let rows: Vec<&str> = text.lines().map(without_label).filter(|line| is_row(line)).collect();
    let is_square = rows.first().is_some_and(|row| tokens(row).count() == rows.len());
    if text.contains('|') || is_square && !dashes_are_cells {
        return text;
    }
    let plain = |line: &str| -> String {
        let is_one_rule = words(line).count() == 1;
        let plain_part = |part: &str| {
            let word = part.trim_end_matches(is_gap);
            if !is_one_rule && is_mark(&word) { part.replace(word, ".") } else { part.into() }
        };
        line.split_inclusive(is_gap).map(plain_part).collect()
    };
    text.split_inclusive('\n').map(plain).collect()
}

/// C's arrays and Python's tuples as lists, and `[ ]` as a cell that is empty.
fn with_square_brackets(text: String) -> String {
    let dense: String = text.split_whitespace().collect();
    let text = [("{{", '{', '}'), ("((", '(', ')')]
        .into_iter()
        .filter(|(start, ..)| dense.contains(start))
        .fold(text, |text, (_, open, close)| {
            text.replace(['[', ']'], "").replace(open, "[").replace(close, "]")
        });
    let filled = |part: &str| {
        part.trim_start().strip_prefix(']').map_or(part.into(), |rest| format!(".]{rest}"))
    };
    text.split('[').map(filled).collect::<Vec<String>>().join("[")
}

/// Whether the rows have labels that say that they are columns, or are out of order.
pub(crate) fn are_mislabelled(text: &str) -> bool {
    let labels = text.lines().filter_map(|line| line.strip_suffix(without_label(line)));
    let labels: Vec<String> =
        labels.filter(|label| !label.is_empty()).map(str::to_lowercase).collect();
    labels.len() > 1 && (!labels.is_sorted() || labels.iter().any(|label| label.contains("col")))
}

pub(crate) fn find(text: &str) -> Vec<&str> {
    if let Some(list) = bracketed(text) {
        return list;
    }
    let lines: Vec<&str> = text.lines().map(without_label).filter(|line| !is_blank(line)).collect();
    // A line of words between two rows is no prose, and gets its error.
    let Some((first, last)) =
        lines.iter().position(|line| is_row(line)).zip(lines.iter().rposition(|line| is_row(line)))
    else {
        return Vec::new();
    };
    let lines = without_rules(&lines[first..=last]);
    // A spreadsheet puts `;` between cells, and people put it between rows.
    let ends_rows =
        lines.iter().flat_map(|line| line.split([';', '/'])).any(|part| tokens(part).count() > 1);
    let ends: &[char] = if ends_rows { &['/', ';'] } else { &['/'] };
    lines.into_iter().flat_map(|line| line.split(ends)).filter(|row| !is_blank(row)).collect()
}

/// The rows of a list of lists, or the one of a plain list.
fn bracketed(text: &str) -> Option<Vec<&str>> {
    let list = text
        .get(text.find('[')?..text.rfind(']')?)
        .filter(|list| is_row(list) && tokens(list).count() >= 9)?;
    let rows = list.split(']').map(|row| row.rsplit('[').next().unwrap_or(row));
    Some(
        rows.map(|row| row.trim().trim_end_matches(','))
            .filter(|row| tokens(row).count() > 0)
            .collect(),
    )
}

/// Tabs alone are a row of empty cells.
fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() && letter != '\t')
}

/// `Row 1: 2, 4, 8` without its label.
fn without_label(line: &str) -> &str {
    let cells = line.rsplit_once(':').filter(|(label, _)| label.contains(char::is_alphabetic));
    cells
        .map(|(_, cells)| cells)
        .filter(|cells| tokens(cells).count() >= 3 && is_row(cells))
        .unwrap_or(line)
}

/// Whether it has only separators, or most of its words could be cells and it begins with no word.
fn is_row(line: &str) -> bool {
    // Exponents too, so that a grid of them gets its error.
    let is_cell = |token: &&str| value(token).is_some_and(|it| it < 18 || it.is_power_of_two());
    let is_word = |token: &str| token.chars().all(char::is_alphabetic) && value(token).is_none();
    !is_rule(line)
        && match tokens(line).next() {
            None => line.contains([',', ';', '|', '\t']),
            Some(first) => {
                !is_word(first) && 2 * tokens(line).filter(is_cell).count() > tokens(line).count()
            }
        }
}

/// A line drawn across a table. Underscores between vertical lines are the floors of its cells.
fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| matches!(letter, '+' | '=' | '─'..='▟');
    let has_floor = line.contains("__") && !line.contains('|');
    !line.contains(|letter: char| letter.is_ascii_digit())
        && (line.contains(is_drawn)
            || line.contains("--")
            || line.contains(":-")
            || line.contains("-:")
            || has_floor)
}

/// Where a table has a rule under each row, a row may be several lines high.
fn without_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let bands: Vec<&[&str]> =
        lines.split(|line| is_rule(line)).filter(|band| !band.is_empty()).collect();
    let is_filled = |line: &&&str| tokens(line).count() > 0;
    // A Markdown table must have a heading, which people leave blank.
    if let [[heading], rows] = bands[..]
        && !is_filled(&heading)
        && heading.matches('|').count() == rows.len() + 1
    {
        return rows.to_vec();
    }
    if bands.len() < 3 || bands.iter().any(|band| band.iter().filter(is_filled).count() > 1) {
        return bands.concat();
    }
    bands.iter().map(|band| *band.iter().find(is_filled).unwrap_or(&band[0])).collect()
}
