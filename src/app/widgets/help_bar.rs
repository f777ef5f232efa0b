//! The commands that matter now, as many as fit.

use ratatui::layout::Rect;

use super::Page;
use super::buttons::{Button, ButtonRow};

pub(crate) fn draw(buttons: &[Button], area: Rect, page: &mut Page) {
    let muted = page.palette.muted;
    let row = |rank: u8, gap: u16| {
        let buttons = buttons.iter().filter(|button| button.label.rank <= rank).collect();
        ButtonRow { buttons, gap, muted }
    };
    let last_rank = buttons.iter().map(|button| button.label.rank).max().unwrap_or(0);
    let mut rows = (0..=last_rank).rev().flat_map(|rank| [row(rank, 3), row(rank, 2)]);
    // A wide bar keeps off the edges; a narrow one needs every column.
    let room = area.width - area.width / 40;
    if let Some(row) = rows.find(|row| row.width() <= room) {
        row.draw_centred(area, page);
    }
}
