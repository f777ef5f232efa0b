//! Drawing the coach's advice: a small board that shows the danger, and the status line.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};

use crate::app::widgets::Page;
use crate::app::widgets::layout::{TALL_FOR_ADVICE, centred};
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::coach::Explanation;
use crate::coach::reason::Danger;
use crate::game::catalogue::{key, t};
use crate::game::text::{first_that_fits, wrapped};

/// The board after the worse move with the cell of its danger marked, if it has one and there is room.
pub(crate) fn draw_danger(explanation: Option<&Explanation>, area: Rect, page: &mut Page) {
    if let Some(Danger { way, after, cell }) = explanation.and_then(Explanation::danger) {
        let title = t!("after-move", key = key(way)).fg(page.palette.bad);
        let area = Rect { height: area.height.min(2 * after.size() as u16 + 2), ..area };
        SmallBoard { danger: &[cell], ..SmallBoard::new(title, &after) }.draw(area, page);
    }
}

/// How many words one thought may have.
pub(crate) fn most_words() -> usize {
    t!("most-words").parse().unwrap_or(usize::MAX)
}

fn fits_in(text: &str, room: Size) -> bool {
    text.split_whitespace().count() <= most_words()
        && wrapped(text, room.width.into()).len() <= room.height.into()
}

/// Whether some advice fits the status line, which in a tall window has two rows.
pub(crate) fn fits(text: &str, page: &Page) -> bool {
    fits_in(
        text,
        Size::new(page.window.width, 1 + u16::from(page.window.height >= TALL_FOR_ADVICE)),
    )
}

/// Of wordings that get shorter, writes the first that fits the rows above a board, or else the last.
/// With no such rows, it returns that for the status line.
pub(crate) fn draw_above(
    wordings: Vec<String>,
    color: Color,
    top: Rect,
    page: &mut Page,
) -> Option<String> {
    // A wide window can spare a margin.
    let margin = top.width / 40;
    let top = Rect { x: top.x + margin, width: top.width - 2 * margin, ..top };
    let text = first_that_fits(wordings, |text| fits_in(text, top.as_size()));
    let lines = wrapped(&text, top.width.into());
    let area = centred(Size::new(top.width, lines.len() as u16), top);
    page.centred_rows(lines.into_iter().map(|line| line.fg(color).bold()), area);
    (top.height == 0).then_some(text)
}

/// Advice as a status line, which is cut rather than cover the tiles.
pub(crate) fn status(text: String, page: &Page) -> Status {
    if fits(&text, page) { Status::from(text).wrapping() } else { text.into() }
}
