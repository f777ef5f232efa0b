//! Draws an arrow on the edge of the board toward which a move slides.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::layout::{BoardLayout, centred, last_row};
use super::{Page, panel};
use crate::game::engine::Direction;

/// A small board has no room for one.
pub(crate) fn mark(
    direction: Direction,
    word: &str,
    style: Style,
    layout: &BoardLayout,
    page: &mut Page,
) {
    if !layout.geometry.rim || layout.geometry.pitch <= 2 {
        return;
    }
    let (arrow, board) = (panel::arrow(direction), layout.board);
    let (text, rows, edge) = match direction {
        Direction::Left => (format!("{arrow} "), 3, Rect { width: 2, ..board }),
        Direction::Right => {
            (format!(" {arrow}"), 3, Rect { x: board.right() - 2, width: 2, ..board })
        }
        Direction::Up => (format!(" {arrow} {word} "), 1, Rect { height: 1, ..board }),
        Direction::Down => (format!(" {arrow} {word} "), 1, last_row(board, board)),
    };
    let mark = Span::styled(text, style.reversed().bold());
    let area = centred(Size::new(mark.width() as u16, rows), edge);
    page.clear(area);
    page.rows(std::iter::repeat(&mark), area);
}
