//! A board that is pasted on several lines. Its lines are gathered, since one such as `4 8 4 2` could be played as keys.

use super::words;
use crate::app::kit::action::Controls;
use crate::app::kit::dropped;
use crate::game::engine::{FILE_LIMIT, SIZES};
use crate::game::foreign::{read_board, read_game};

/// A drawn table of the largest board has fewer lines.
const MOST_LINES: usize = 64;

/// The lines so far.
#[derive(Default)]
pub(super) struct PastedLines {
    pub text: String,
    open_brackets: isize,
}

impl PastedLines {
    /// Whether a line begins a board, or goes on with one.
    pub(super) fn takes(&self, line: &str, controls: &Controls) -> bool {
        let opens_a_list = line.contains("[[") || line.trim_end().ends_with(['[', '{']);
        let is_in_a_list = self.open_brackets > 0 || opens_a_list;
        if !is_in_a_list && line.contains(char::is_alphabetic) {
            return false;
        }
        let cells = words::split(line);
        let is_a_tile = |cell: &&str| cell.parse().is_ok_and(u64::is_power_of_two);
        let is_one_number = line.trim_matches([' ', '\r', '\n']).parse::<u64>().is_ok();
        let is_only_tiles = !cells.is_empty() && cells.iter().all(is_a_tile) && !is_one_number;
        let is_a_command = words::read(controls, line, false).is_ok_and(|it| !it.is_empty())
            || dropped::paths(line).is_some();
        if is_a_command && !is_only_tiles {
            // A list may have one number on a line, and GNOME's save ends with its score.
            return is_one_number
                && !self.text.is_empty()
                && (self.open_brackets > 0 || is_whole(&(self.text.clone() + line)));
        }
        if is_in_a_list {
            return !cells.is_empty();
        }
        let length = cells.len().max(line.split([',', '\t']).count());
        let is_a_row = is_only_tiles || length >= *SIZES.start() && !is_more_than_a_row(line);
        if self.text.is_empty() {
            is_a_row && !words::is_around_a_paste(line)
        } else {
            is_a_row || cells.len() == 1
        }
    }

    /// Adds a line, and says whether no more are awaited.
    pub(super) fn add(&mut self, line: &str) -> bool {
        let count = |brackets: [char; 3]| line.matches(brackets).count() as isize;
        self.open_brackets += count(['[', '{', '(']) - count([']', '}', ')']);
        self.text += line;
        if self.open_brackets > 0 {
            return self.text.len() > FILE_LIMIT;
        }
        let text = &self.text;
        let is_closed = text.starts_with('{') || text.trim_end().ends_with("]]");
        is_closed || is_more_than_a_row(line) || text.lines().count() > MOST_LINES || is_whole(text)
    }
}

fn is_whole(text: &str) -> bool {
    read_board(text).is_ok() || read_game(text.as_bytes()).is_ok()
}

/// A row has no more cells than the largest board and its own number.
fn is_more_than_a_row(line: &str) -> bool {
    let cells = words::split(line).into_iter().filter(|cell| !cell.contains(['|', '│', '[', ']']));
    line.contains('/') || cells.count() > SIZES.end() + 1 || is_whole(line)
}
