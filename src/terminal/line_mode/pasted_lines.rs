//! A board that is pasted on several lines. Its lines are gathered, since one such as `4 8 4 2` could be played as keys.

use super::words;
use crate::app::kit::action::Controls;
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
        let is_a_command = || words::read(controls, line, false).is_ok_and(|it| !it.is_empty());
        if line.contains(char::is_alphabetic) {
            let opens_a_list = line.contains("[[") || line.trim_end().ends_with(['[', '{']);
            return (self.open_brackets > 0 || opens_a_list) && !is_a_command();
        }
        // Tabs alone are a row of empty cells.
        let is_blank = line.trim().is_empty() && !line.contains('\t');
        if is_blank || !self.text.is_empty() {
            return !is_blank;
        }
        let cells = words::split(line);
        let is_a_tile = |cell: &&str| cell.parse().is_ok_and(u64::is_power_of_two);
        let is_only_tiles = !cells.is_empty() && cells.iter().all(is_a_tile);
        let is_one_number = line.trim().parse::<u64>().is_ok();
        let is_a_whole_board = line.contains(['/', ';']) && cells.len() > *SIZES.end();
        !is_one_number
            && !is_a_whole_board
            && !words::is_around_a_paste(line)
            && (is_only_tiles || !is_a_command())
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
        is_closed
            || text.lines().count() > MOST_LINES
            || read_board(text).is_ok()
            || read_game(text.as_bytes()).is_ok()
    }
}
