//! Drawing the coach's advice: a small board that shows the danger, and the status line.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::app::widgets::Page;
use crate::app::widgets::layout::TALL_FOR_ADVICE;
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::coach::{CellWording, Explanation};
use crate::game::text::wrapped;

/// The board after the worse move with the cells of its danger marked, if it has any and there is room.
pub(crate) fn draw_danger(
    explanation: Option<&Explanation>,
    area: Rect,
    page: &mut Page,
) -> CellWording {
    let drawn = explanation.and_then(|it| it.danger.as_ref()).and_then(|(way, after, danger)| {
        let title = format!("After {}", way.name()).fg(page.palette.bad);
        let area = Rect { height: area.height.min(2 * after.size() as u16 + 2), ..area };
        SmallBoard { danger, ..SmallBoard::new(title, after) }.draw(area, page)
    });
    if drawn.is_some() { CellWording::Marked } else { CellWording::Named }
}

/// Whether some advice fits the status line, which in a tall window has two rows.
pub(crate) fn fits(text: &str, page: &Page) -> bool {
    wrapped(text, page.window.width.into()).len()
        <= if page.window.height >= TALL_FOR_ADVICE { 2 } else { 1 }
}

/// Advice as a status line, which is cut rather than cover the tiles.
pub(crate) fn status(text: String, page: &Page) -> Status {
    if fits(&text, page) { Status::from(text).wrapping() } else { text.into() }
}
