//! The commands that matter now, as many as fit.

use ratatui::layout::Rect;

use super::Page;
use super::buttons::{Button, ButtonRow};

const MOST_ENTRIES: usize = 7;

/// Those of the highest rank are left out first.
pub(crate) fn draw(buttons: &[Button], area: Rect, page: &mut Page) {
    let mut by_rank: Vec<usize> = (0..buttons.len()).collect();
    by_rank.sort_by_key(|&at| buttons[at].label.rank);
    let row = |count: usize, gap: u16| {
        let kept = (0..).zip(buttons).filter(|(at, _)| by_rank[..count].contains(at));
        ButtonRow { buttons: kept.map(|(_, it)| (it, it.width())).collect(), gap }
    };
    let counts = (1..=buttons.len().min(MOST_ENTRIES)).rev();
    let mut rows = counts.flat_map(|count| [row(count, 3), row(count, 2)]);
    // A wide bar keeps off the edges; a narrow one needs every column.
    let room = area.width - area.width / 40;
    if let Some(row) = rows.find(|row| row.width() <= room) {
        row.draw_centred(area, page);
    }
}
