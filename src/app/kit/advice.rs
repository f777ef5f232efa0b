//! Drawing the coach's advice: a small board that shows the danger, and the status line.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::app::widgets::Page;
use crate::app::widgets::layout::TALL_FOR_ADVICE;
use crate::app::widgets::small_board::SmallBoard;
use crate::app::widgets::status::Status;
use crate::coach::Explanation;
use crate::coach::reason::Danger;
use crate::game::catalogue::{key, t};
use crate::game::text::wrapped;

/// The board after the worse move with the cell of its danger marked, if it has one and there is room.
pub(crate) fn draw_danger(explanation: Option<&Explanation>, area: Rect, page: &mut Page) {
    if let Some(Danger { way, after, cell }) = explanation.and_then(Explanation::danger) {
        let title = t!("after-move", key = key(way)).fg(page.palette.bad);
        let area = Rect { height: area.height.min(2 * after.size() as u16 + 2), ..area };
        SmallBoard { danger: &[cell], ..SmallBoard::new(title, &after) }.draw(area, page);
    }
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
